#include "core/operations/arrays.h"
#include "core/operations/mirroring.h"
#include "ui/building/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace trunnion {
namespace {

constexpr std::array worldAxes{xAxis, yAxis, zAxis};

int largestOf(const Vec3& vector) {
    const Vec3 size = glm::abs(vector);
    return size.z >= size.x && size.z >= size.y ? 2 : size.x >= size.y ? 0 : 1;
}

/// What the dialogs that make copies have in common.
class CopyingDialog : public OperationDialog {
    Q_OBJECT

protected:
    using OperationDialog::OperationDialog;

    struct PointFields {
        std::array<AmountField*, 3> fields{};

        [[nodiscard]] Vec3 value() const { return {*fields[0]->value(), *fields[1]->value(), *fields[2]->value()}; }
        void setValue(const Vec3& point) const {
            for (int i = 0; i < 3; ++i)
                fields.at(i)->setValue(point[i]);
        }
    };

    PointFields addPoint(const QString& label, const QString& name, const Vec3& point) {
        PointFields added;
        auto* row = new QHBoxLayout;
        for (int i = 0; i < 3; ++i) {
            const QChar letter("XYZ"[i]);
            added.fields.at(i) = newAmount(name + '.' + letter.toLower(), Unit::Millimetre, point[i]);
            added.fields.at(i)->setAccessibleName(label + ' ' + letter);
            added.fields.at(i)->setMaximumWidth(fontMetrics().horizontalAdvance("-0000.0000 mm"));
            row->addWidget(new QLabel(letter));
            row->addWidget(added.fields.at(i));
        }
        form()->addRow(label, row);
        return added;
    }

    QSpinBox* addCount(int count) {
        auto* field = new QSpinBox;
        field->setObjectName("count");
        field->setRange(2, 10000);
        field->setValue(count);
        field->setToolTip(tr("How many there will be, with the original."));
        connect(field, &QSpinBox::valueChanged, this, &CopyingDialog::refresh);
        form()->addRow(tr("&Count"), field);
        field->setFocus();
        field->selectAll();
        return field;
    }

    QComboBox* addAxis(const QString& label, const QStringList& names, int axis) {
        auto* choice = new QComboBox;
        choice->setObjectName("axis");
        choice->addItems(names);
        choice->setCurrentIndex(axis);
        connect(choice, &QComboBox::activated, this, &CopyingDialog::refresh);
        form()->addRow(label, choice);
        return choice;
    }
};

class LinearArrayDialog final : public CopyingDialog {
    Q_OBJECT

public:
    LinearArrayDialog(Editor& editor, const Row& row, QWidget* parent)
        : CopyingDialog(editor, tr("Linear Array"), parent), count_(addCount(row.count)),
          step_(addPoint(tr("Step"), "step", row.step)) {
        pickHoles(tr("For the step, click a hole and then the hole that its first copy goes to."),
                  [this](const Ray& hole, const std::optional<Ray>& before) {
                      if (before)
                          step_.setValue(stepBetween(*before, hole));
                  });
    }

private:
    /// Holes a layer or two apart count as level, so that copies keep their own layer.
    static Vec3 stepBetween(const Ray& from, const Ray& to) {
        constexpr Millimetres layers = 5;
        const Millimetres rise = from.along(to.origin);
        const bool level = std::abs(rise) < layers && from.distanceTo(to.origin) > layers;
        return to.origin - from.at(level ? rise : 0);
    }

    [[nodiscard]] Operation operation() const override {
        return [count = count_->value(), step = step_.value()](const Bench& bench, const NodeIds& ids) {
            return linearArray(bench, ids, count, step);
        };
    }
    [[nodiscard]] double multiple() const override { return count_->value() - 1; }
    [[nodiscard]] std::vector<Polyline> guides() const override {
        const Vec3 start = selectedBounds().centre();
        return {{{start, start + step_.value() * multiple()}, Tone::Accent, true}};
    }

    QSpinBox* count_;
    PointFields step_;
};

class CircularArrayDialog final : public CopyingDialog {
    Q_OBJECT

public:
    CircularArrayDialog(Editor& editor, QWidget* parent)
        : CopyingDialog(editor, tr("Circular Array"), parent), count_(addCount(4)),
          sweep_(newAmount("sweep", Unit::Degree, 360)) {
        sweep_->setRange(-360, 360);
        form()->addRow(tr("&Over"), sweep_);
        axis_ = addAxis(tr("&Axis"), {"X", "Y", "Z"}, 2);
        centre_ = addPoint(tr("Centre"), "centre", Vec3(0));
        pickHoles(tr("Click a hole to go round it."), [this](const Ray& hole, const std::optional<Ray>&) {
            holeDirection_ = hole.direction;
            centre_.setValue(hole.origin);
            if (axis_->count() == 3)
                axis_->addItem(tr("The hole's"));
            axis_->setCurrentIndex(3);
        });
    }

private:
    [[nodiscard]] Ray axis() const {
        return {centre_.value(), axis_->currentIndex() == 3 ? holeDirection_ : worldAxes.at(axis_->currentIndex())};
    }

    [[nodiscard]] Operation operation() const override {
        return [count = count_->value(), axis = axis(), sweep = Degrees(*sweep_->value())](
                   const Bench& bench, const NodeIds& ids) { return circularArray(bench, ids, count, axis, sweep); };
    }
    [[nodiscard]] double multiple() const override { return count_->value() - 1; }
    [[nodiscard]] std::vector<Polyline> guides() const override {
        constexpr int chords = 72;
        const Box bounds = selectedBounds();
        const Millimetres level = axis().along(bounds.centre());
        const Millimetres reach = glm::length(bounds.size()) / 2;
        Polyline arc{{}, Tone::Accent, true};
        for (int i = 0; i <= chords; ++i)
            arc.points.push_back(turnAbout(axis(), Degrees(*sweep_->value() * i / chords)).point(bounds.centre()));
        return {arc, {{axis().at(level - reach), axis().at(level + reach)}, Tone::Accent}};
    }

    QSpinBox* count_;
    AmountField* sweep_;
    QComboBox* axis_ = nullptr;
    PointFields centre_;
    Vec3 holeDirection_ = zAxis;
};

class MirrorDialog final : public CopyingDialog {
    Q_OBJECT

public:
    MirrorDialog(Editor& editor, QWidget* parent)
        : CopyingDialog(editor, tr("Mirror"), parent),
          axis_(addAxis(tr("&Swap"), {tr("Left and right (X)"), tr("Front and back (Y)"), tr("Top and bottom (Z)")},
                        selectedBounds().size().y + pitch() < selectedBounds().size().x ? 1 : 0)),
          position_(newAmount("position", Unit::Millimetre, usualPosition())),
          keep_(new QCheckBox(tr("&Keep the original"))) {
        position_->setStep(pitch() / 2);
        form()->addRow(tr("&Plane at"), position_);
        keep_->setObjectName("keep");
        keep_->setChecked(true);
        form()->addRow({}, keep_);
        connect(keep_, &QCheckBox::toggled, this, &MirrorDialog::refresh);
        connect(axis_, &QComboBox::currentIndexChanged, this, [this] { position_->setValue(usualPosition()); });
        pickHoles(tr("Click a hole to put the plane through it, and a second to put it midway between the two."),
                  [this](const Ray& hole, const std::optional<Ray>& before) {
                      const Vec3 first = before.value_or(hole).origin;
                      if (first != hole.origin)
                          axis_->setCurrentIndex(largestOf(hole.origin - first));
                      position_->setValue((first + hole.origin)[axis_->currentIndex()] / 2);
                  });
        position_->setFocus();
    }

private:
    /// Clear of the selection, and on the grid of half pitches.
    [[nodiscard]] Millimetres usualPosition() const {
        return (std::ceil(2 * selectedBounds().max[axis_->currentIndex()] / pitch()) + 1) * pitch() / 2;
    }

    [[nodiscard]] Ray plane() const {
        const Vec3& normal = worldAxes.at(axis_->currentIndex());
        return {normal * *position_->value(), normal};
    }

    [[nodiscard]] Operation operation() const override {
        return [plane = plane(), originals = keep_->isChecked() ? Originals::Kept : Originals::Replaced](
                   const Bench& bench, const NodeIds& ids) { return mirrorNodes(bench, ids, plane, originals); };
    }
    [[nodiscard]] std::vector<Polyline> guides() const override {
        const int normal = axis_->currentIndex();
        const Box bounds = selectedBounds().grown(pitch());
        Polyline outline{{}, Tone::Accent, true};
        Vec3 corner = bounds.min;
        corner[normal] = *position_->value();
        for (int i = 0; i < 5; ++i) {
            outline.points.push_back(corner);
            const int along = (normal + 1 + i % 2) % 3;
            corner[along] = i < 2 ? bounds.max[along] : bounds.min[along];
        }
        return {outline};
    }

    QComboBox* axis_;
    AmountField* position_;
    QCheckBox* keep_;
};

} // namespace

OperationDialog* newLinearArrayDialog(Editor& editor, QWidget* parent) {
    return new LinearArrayDialog(editor, likelyRow(editor.bench(), editor.selection().ids()), parent);
}

OperationDialog* newCircularArrayDialog(Editor& editor, QWidget* parent) {
    return new CircularArrayDialog(editor, parent);
}

OperationDialog* newMirrorDialog(Editor& editor, QWidget* parent) {
    return new MirrorDialog(editor, parent);
}

} // namespace trunnion

#include "copying_dialogs.moc"
