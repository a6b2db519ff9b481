#include "ui/building/operation_dialog.h"

#include "core/assembly/part_bounds.h"
#include "ui/actions/patient_edit.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace trunnion {
namespace {

/// More would make typing a setting sluggish.
constexpr double mostPartsPreviewed = 3000;

QString summaryOf(const ChangeSet& changes) {
    const auto count = [&](bool before, bool after) {
        return static_cast<int>(std::ranges::count_if(changes, [&](const Change& change) {
            return !!change.before == before && !!change.after == after &&
                   (after ? change.after : change.before)->isPlaced();
        }));
    };
    QStringList sentences;
    if (const int added = count(false, true))
        sentences << translated(Text::tr("Adds %n part(s).", nullptr, added));
    if (const int changed = count(true, true))
        sentences << translated(Text::tr("Changes %n part(s).", nullptr, changed));
    if (const int removed = count(true, false))
        sentences << translated(Text::tr("Removes %n bolt(s) that would join nothing.", nullptr, removed));
    return sentences.empty() ? OperationDialog::tr("Nothing changes.") : sentences.join(' ');
}

} // namespace

OperationDialog::OperationDialog(Editor& editor, const QString& title, QWidget* parent)
    : QDialog(parent, Qt::Tool), editor_(editor), tool_(std::make_shared<PreviewTool>(editor)), form_(new QFormLayout),
      outcome_(new QLabel) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(340);
    outcome_->setObjectName("outcome");
    outcome_->setTextFormat(Qt::PlainText);
    outcome_->setWordWrap(true);
    outcome_->setAlignment(Qt::AlignTop);
    outcome_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    apply_ = buttons->button(QDialogButtonBox::Ok);
    apply_->setObjectName("apply");
    apply_->setText(tr("Apply"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_, 1);
    column->addWidget(outcome_);
    column->addWidget(buttons);
}

void OperationDialog::start(const QWidget& viewport) {
    constexpr int margin = 12;
    editor_.setTool(tool_);
    subscriptions_ = {editor_.selectionChanged.connect([this] { refresh(); }), editor_.toolChanged.connect([this] {
                          if (editor_.tool() != tool_)
                              reject();
                      })};
    refresh();
    adjustSize();
    move(parentWidget()->mapToGlobal(QPoint(margin, 0)).x(), viewport.mapToGlobal(QPoint(0, margin)).y());
    show();
    activateWindow();
}

void OperationDialog::done(int result) {
    // A field stays modified while it refuses what was typed.
    if (result == Accepted && std::ranges::any_of(findChildren<AmountField*>(), &QLineEdit::isModified))
        return;
    const auto run = [chosen = operation(), ids = editor_.selection().ids()](const Bench& bench, const Progress&) {
        return chosen(bench, ids);
    };
    subscriptions_.clear();
    if (editor_.tool() == tool_)
        editor_.setTool(nullptr);
    // Once closed, the dialog may be deleted while the operation runs.
    Editor& editor = editor_;
    QWidget* window = parentWidget();
    const QString title = windowTitle();
    QDialog::done(result);
    window->activateWindow();
    if (result == Accepted)
        performPatiently(editor, window, title, run);
}

bool OperationDialog::event(QEvent* event) {
    // A tool window shares its parent's shortcuts, which would take the arrows and letters from the fields.
    if (event->type() == QEvent::ShortcutOverride &&
        !static_cast<QKeyEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->accept();
        return true;
    }
    return QDialog::event(event);
}

void OperationDialog::refresh() {
    if (static_cast<double>(editor_.selectedParts().size()) * multiple() > mostPartsPreviewed) {
        outcome_->setText(tr("That is too many parts to preview, but it can be applied."));
        apply_->setEnabled(true);
        return tool_->show({}, guides());
    }
    const Result<Edit> edit = operation()(editor_.bench(), editor_.selection().ids());
    outcome_->setText(edit ? summaryOf(edit->changes) : translated(edit.error()));
    apply_->setEnabled(edit.has_value());
    tool_->show(edit ? edit->changes : ChangeSet(), guides());
}

void OperationDialog::pickHoles(const QString& hint, const PreviewTool::Picked& picked) {
    form_->addRow(new Note(hint));
    tool_->pickHoles(fromQt(hint), [this, picked](const Ray& hole, const std::optional<Ray>& before) {
        picked(hole, before);
        refresh();
        activateWindow();
    });
}

AmountField* OperationDialog::newAmount(const QString& name, Unit unit, double value) {
    auto* field = new AmountField(unit);
    field->setObjectName(name);
    field->setPitch(pitch());
    field->setStep(unit == Unit::Millimetre ? pitch() : 15);
    field->setValue(value);
    connect(field, &AmountField::edited, this, &OperationDialog::refresh);
    return field;
}

Box OperationDialog::selectedBounds() const {
    const Box bounds = boundsOf(editor_.layout(), editor_.selectedParts());
    return bounds.empty() ? Box{Vec3(0), Vec3(0)} : bounds;
}

Millimetres OperationDialog::pitch() const {
    const PartIndices parts = editor_.document().partsOf(NodeIds{editor_.selection().current()}, editor_.mode().scope);
    return parts.empty() ? halfInch : factsOf(editor_.layout()[parts.front()].definition->system).pitch;
}

} // namespace trunnion
