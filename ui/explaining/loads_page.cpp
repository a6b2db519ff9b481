#include "ui/explaining/pages.h"

#include "core/explanation/loads.h"
#include "core/simulation/simulation.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

namespace trunnion {

using namespace explanation;

namespace {

QString forceText(Newtons force) {
    return ExplainPage::tr("%L1 N").arg(force.value, 0, 'f', force.value < 1 ? 3 : force.value < 100 ? 2 : 0);
}

/// The scale of colours, from no load to the greatest.
class LoadLegend final : public QWidget {
public:
    LoadLegend() { setFixedHeight(fontMetrics().height() + 14); }

    void setGreatest(Newtons greatest) {
        greatest_ = greatest;
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QLinearGradient scale(0, 0, width(), 0);
        for (int tenth = 0; tenth <= 10; ++tenth)
            scale.setColorAt(tenth / 10.0, toQt(heatColour(tenth / 10.0)));
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, "0");
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, forceText(greatest_ / 2));
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, forceText(greatest_));
        painter.setPen(Qt::NoPen);
        painter.setBrush(scale);
        painter.drawRoundedRect(QRectF(0, 2, width(), 10), 3, 3);
    }

    Newtons greatest_;
};

class LoadsPage final : public ExplainPage {
    Q_OBJECT

public:
    explicit LoadsPage(const ExplainContext& context)
        : ExplainPage(context, "loads"), duration_(choice("loads.duration", tr("How long to run the model for"))),
          cancel_(button("loads.cancel", tr("Cancel"), tr("Stop measuring"))), legend_(new LoadLegend),
          list_(table("loads.list", {tr("Most force"), tr("At"), tr("Pin"), tr("In")})) {
        for (const int seconds : {2, 10, 60})
            duration_->addItem(tr("Over the first %L1 s of a run").arg(seconds), seconds);
        addControls({duration_, cancel_});
        addBelowAnswer(legend_);
        addBody(list_);
        connect(duration_, &QComboBox::activated, this, &LoadsPage::refreshIfInFront);
        connect(cancel_, &QPushButton::clicked, this, [this] {
            worker().callOff();
            cancel_->hide();
            answer({}, tr("Cancelled. Choose a time to measure again."));
        });
        connect(list_, &QTreeWidget::itemSelectionChanged, this, &LoadsPage::mark);
    }

private:
    void refresh(const StudyPtr& study) override {
        loads_.clear();
        list_->clear();
        legend_->hide();
        spotlight().show({}, {});
        cancel_->setVisible(!study->structure.joints.empty());
        if (study->structure.joints.empty())
            return answer({}, tr("The model has no joints. Loads are measured at pivots and bearings."));
        answer({}, tr("Running the model…"));
        worker().start([this, study, settings = SimulationSettings::from(editor().environment().settings()),
                        duration = Seconds(duration_->currentData().toInt())](const LatestWork::Job& job) {
            job.report([this, study,
                        loads = measureLoads(study->layout, study->structure, settings, duration, job.stop,
                                             progressOf(job))] { showLoads(*study, loads); });
        });
    }

    [[nodiscard]] Colour colourOf(const JointLoad& load) const {
        return heatColour(load.force / std::max(loads_.front().force, Newtons(1e-6)));
    }

    void showLoads(const Study& study, const std::vector<JointLoad>& loads) {
        loads_ = loads;
        const auto nameOf = [&](PartIndex part) { return translated(study.layout[part].label()); };
        for (const JointLoad& load : std::span(loads_).first(std::min(loads_.size(), mostRows))) {
            const Joint& joint = study.structure[load.joint];
            auto* row = new QTreeWidgetItem(list_, {forceText(load.force), tr("%L1 s").arg(load.time.value, 0, 'f', 2),
                                                    nameOf(joint.pin), nameOf(joint.secondPart)});
            row->setData(0, Qt::DecorationRole, toQt(colourOf(load)));
        }
        cancel_->hide();
        legend_->setGreatest(loads_.front().force);
        legend_->show();
        answer(tr("At most %1").arg(forceText(loads_.front().force)),
               tr("Each pivot and bearing is coloured by the greatest force that it carries."));
        mark();
    }

    void mark() {
        const StudyPtr current = study();
        if (!current || loads_.empty())
            return;
        Tints tints = fadedTints(current->layout);
        Overlay marks;
        // The heaviest last, so that a rod in several bearings takes its colour.
        std::for_each(loads_.rbegin(), loads_.rend(), [&](const JointLoad& load) {
            const Joint& joint = current->structure[load.joint];
            tint(tints, std::array{joint.pin}, colourOf(load));
            marks.rings.push_back({joint.axis, 2.5 * joint.pinRadius, Tone::Neutral, true, colourOf(load)});
        });
        const QList<QTreeWidgetItem*> rows = list_->selectedItems();
        const JointLoad& named = loads_.at(rows.isEmpty() ? 0 : list_->indexOfTopLevelItem(rows.first()));
        marks.labels.push_back(
            {current->structure[named.joint].axis.origin, fromQt(forceText(named.force)), Tone::Accent});
        spotlight().show(std::move(tints), std::move(marks));
    }

    QComboBox* duration_;
    QPushButton* cancel_;
    LoadLegend* legend_;
    QTreeWidget* list_;
    std::vector<JointLoad> loads_;
};

} // namespace

ExplainPage* loadsPage(const ExplainContext& context) {
    return new LoadsPage(context);
}

} // namespace trunnion

#include "loads_page.moc"
