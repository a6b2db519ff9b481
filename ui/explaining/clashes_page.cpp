#include "ui/explaining/pages.h"

#include "core/explanation/clashes.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

namespace trunnion {

using namespace explanation;

namespace {

class ClashesPage final : public ExplainPage {
    Q_OBJECT

public:
    explicit ClashesPage(const ExplainContext& context)
        : ExplainPage(context, "clashes"), freedoms_(choice("clashes.freedom", tr("What to move"))),
          start_(
              button("clashes.sweep", tr("Sweep"), tr("Move it through all its travel, and list what it runs into"))),
          list_(table("clashes.list", {tr("From"), tr("Until"), tr("Part"), tr("Runs into")})) {
        addControls({freedoms_, start_});
        addBody(list_);
        connect(start_, &QPushButton::clicked, this, [this] { sweeping_ ? reset() : startSweep(); });
        connect(freedoms_, &QComboBox::activated, this, &ClashesPage::reset);
        connect(list_, &QTreeWidget::itemSelectionChanged, this, &ClashesPage::showClash);
        connect(&spotlight(), &Spotlight::motionEnded, this, [this] { list_->clearSelection(); });
    }

private:
    void refresh(const StudyPtr& study) override {
        if (std::exchange(swept_, study) == study)
            return;
        const int current = std::max(freedoms_->currentIndex(), 0);
        freedoms_->clear();
        for (std::size_t index = 0; index < std::min(study->freedoms.size(), mostRows); ++index)
            freedoms_->addItem(translated(study->freedoms[index].description));
        freedoms_->setCurrentIndex(std::min(current, freedoms_->count() - 1));
        start_->setEnabled(freedoms_->count() > 0);
        reset();
    }

    void rest() override {
        if (sweeping_)
            reset();
    }

    void reset() {
        worker().callOff();
        setSweeping(false);
        list_->clear();
        answer({}, start_->isEnabled() ? tr("Sweep a drive or any other freedom through its travel, to find the parts "
                                            "that run into each other.")
                                       : tr("Nothing in the model can move, so there is nothing to sweep."));
    }

    void setSweeping(bool sweeping) {
        sweeping_ = sweeping;
        start_->setText(sweeping ? tr("Cancel") : tr("Sweep"));
    }

    void startSweep() {
        const StudyPtr current = study();
        if (!current)
            return;
        reset();
        setSweeping(true);
        answer({}, tr("Sweeping…"));
        worker().start([this, current, index = freedoms_->currentIndex()](const LatestWork::Job& job) {
            if (const auto swept =
                    sweep(current->analysis, current->freedoms[index], current->freedoms, progressOf(job)))
                job.report([this, swept] { showSweep(*swept); });
        });
    }

    [[nodiscard]] QString travelText(double travel) const {
        const bool turns = swept_->freedoms[freedoms_->currentIndex()].coordinate.turns;
        return (turns ? tr("%L1°") : tr("%L1 mm")).arg(std::round(travel * 10) / 10 + 0.0, 0, 'f', 1);
    }

    void showSweep(const SweptTravel& swept) {
        setSweeping(false);
        clashes_ = swept.clashes;
        for (const Clash& clash : std::span(clashes_).first(std::min(clashes_.size(), mostRows)))
            new QTreeWidgetItem(list_, {travelText(clash.from), travelText(clash.until),
                                        translated(swept_->layout[clash.moving].label()),
                                        translated(swept_->layout[clash.other].label())});
        const QString travel = swept.goesRound
                                   ? translated(Text::tr("Swept through %n turn(s).", nullptr,
                                                         static_cast<int>(std::ceil(swept.forth / 360 - 0.01))))
                                   : tr("It travels from %1 to %2, counted from where it stands.")
                                         .arg(travelText(swept.back), travelText(swept.forth));
        if (clashes_.empty())
            return answer(tr("No clashes"), travel);
        answer(clashes_.size() == 1 ? tr("A clash at %1").arg(travelText(clashes_.front().from))
                                    : tr("Clashes: %L1").arg(clashes_.size()),
               travel + ' ' + tr("Click a clash to see it."));
    }

    void showClash() {
        const QList<QTreeWidgetItem*> rows = list_->selectedItems();
        if (rows.isEmpty() || study() != swept_)
            return spotlight().clear();
        const Clash& clash = clashes_.at(list_->indexOfTopLevelItem(rows.first()));
        spotlight().pose(swept_, freedoms_->currentIndex(), clash.from);
        if (!spotlight().isMoving())
            return;
        Tints tints = fadedTints(swept_->layout);
        tint(tints, std::array{clash.moving}, faultColour);
        tint(tints, std::array{clash.other}, wayColour);
        const Text words = Text::tr("At %1, %2 runs into %3")
                               .arg(fromQt(travelText(clash.from)))
                               .arg(swept_->layout[clash.moving].label())
                               .arg(swept_->layout[clash.other].label());
        spotlight().show(std::move(tints), {.rings = {{{clash.place, zAxis}, 2.5, Tone::Invalid, true}},
                                            .labels = {{clash.place, words, Tone::Invalid}}});
    }

    QComboBox* freedoms_;
    QPushButton* start_;
    QTreeWidget* list_;
    StudyPtr swept_; ///< What the lists are of.
    std::vector<Clash> clashes_;
    bool sweeping_ = false;
};

} // namespace

ExplainPage* clashesPage(const ExplainContext& context) {
    return new ClashesPage(context);
}

} // namespace trunnion

#include "clashes_page.moc"
