#include "ui/explaining/pages.h"

#include "core/assembly/part_bounds.h"
#include "core/gear_finder/placing.h"
#include "core/lots/stock.h"
#include "ui/explaining/train_diagram.h"
#include "ui/widgets/qt_types.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace trunnion {

using namespace gear_finder;

namespace {

class FinderPage final : public ExplainPage {
    Q_OBJECT

public:
    FinderPage(const ExplainContext& context, const MyParts& myParts)
        : ExplainPage(context, "finder"), myParts_(myParts), ratio_(new QLineEdit),
          system_(choice("finder.system", tr("Whose gears to use"))),
          stages_(choice("finder.stages", tr("The most pairs of gears to use"))),
          owned_(new QCheckBox(tr("Only my parts"))),
          place_(
              button("finder.place", tr("Place"), tr("Build this train beside the model, with its rods and a frame"))),
          list_(table("finder.list", {tr("Ratio"), tr("Error"), tr("Gears"), tr("Direction")})),
          diagram_(new TrainDiagram("finder.diagram")),
          subscription_(myParts.changed.connect([this] { searchAgain(); })) {
        ratio_->setObjectName("finder.ratio");
        ratio_->setPlaceholderText(tr("Ratio, such as 12"));
        ratio_->setToolTip(tr("Turns of the input for each turn of the output. A fraction such as 1/60 speeds up."));
        owned_->setObjectName("finder.owned");
        owned_->setToolTip(tr("Use no more gears than you have entered in the parts list"));
        for (const Kit& kit : kits())
            system_->addItem(translated(factsOf(kit.system).name));
        for (int stages = 1; stages <= mostStages; ++stages)
            stages_->addItem(translated(Text::tr("Up to %n stage(s)", nullptr, stages)));
        stages_->setCurrentIndex(3);
        stages_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        addControls({ratio_, place_});
        addControls({system_});
        addControls({owned_, stages_});
        addBody(list_);
        addBody(diagramFrame_);
        connect(ratio_, &QLineEdit::textChanged, this, &FinderPage::searchAgain);
        connect(system_, &QComboBox::currentIndexChanged, this, &FinderPage::searchAgain);
        connect(stages_, &QComboBox::currentIndexChanged, this, &FinderPage::searchAgain);
        connect(owned_, &QCheckBox::toggled, this, &FinderPage::searchAgain);
        connect(list_, &QTreeWidget::currentItemChanged, this, &FinderPage::showTrain);
        connect(list_, &QTreeWidget::itemActivated, this, &FinderPage::place);
        connect(place_, &QPushButton::clicked, this, &FinderPage::place);
    }

private:
    /// The list comes first where there is no room for both.
    void resizeEvent(QResizeEvent* /*event*/) override {
        diagramFrame_->setVisible(width() > fontMetrics().averageCharWidth() * 160);
    }

    [[nodiscard]] const Kit& kit() const { return kits()[system_->currentIndex()]; }
    [[nodiscard]] const FoundTrain* chosen() const {
        const int row = list_->indexOfTopLevelItem(list_->currentItem());
        return row < 0 || trains_.empty() ? nullptr : &trains_.at(row);
    }

    void searchAgain() {
        trains_.clear();
        refreshIfInFront();
    }

    /// The trains do not depend on the model, so those that have been found stay.
    void refresh(const StudyPtr& /*study*/) override {
        if (!trains_.empty())
            return;
        worker().callOff();
        list_->clear();
        showTrain();
        if (ratio_->text().trimmed().isEmpty())
            return answer({}, tr("Type the turns of the input for each turn of the output, to get the best trains that "
                                 "fit the holes."));
        const Result<double> ratio = parseRatio(ratio_->text().toStdString());
        if (!ratio)
            return answer({}, translated(ratio.error()));
        answer({}, tr("Searching…"));
        const GearSet gears =
            gearSetOf(editor().document().catalog(), kit(), owned_->isChecked() ? &myParts_.stock() : nullptr);
        worker().start([this, gears, ratio = *ratio, stages = stages_->currentIndex() + 1](const LatestWork::Job& job) {
            job.report([this, trains = findTrains(gears, ratio, stages, 5, job.stop)] { listTrains(trains); });
        });
    }

    static QString ratioText(const FoundTrain& train) { return QLocale().toString(train.ratio.value(), 'g', 8); }

    static QString errorText(const FoundTrain& train) {
        if (std::abs(train.error) < 1e-14)
            return tr("exact");
        const double percent = train.error * 100;
        const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(std::abs(percent)))), 0, 10);
        return (percent > 0 ? tr("+%L1 %") : tr("−%L1 %")).arg(std::abs(percent), 0, 'f', decimals);
    }

    void listTrains(const std::vector<FoundTrain>& trains) {
        trains_ = trains;
        for (const FoundTrain& train : trains_) {
            QStringList pairs;
            for (const Train::Link& link : train.diagram().links)
                pairs << QString("%1:%2").arg(link.fromTeeth).arg(link.toTeeth);
            new QTreeWidgetItem(list_, {ratioText(train), errorText(train), pairs.join("  "),
                                        train.reverses() ? tr("opposite") : tr("same")});
        }
        list_->setCurrentItem(list_->topLevelItem(0));
        if (trains_.empty())
            answer(
                {},
                tr("No two of your gears mesh on the holes. Enter what you own in the parts list, or use all gears."));
    }

    void showTrain() {
        const FoundTrain* train = chosen();
        place_->setEnabled(train != nullptr);
        diagram_->setTrain(train != nullptr ? train->diagram() : Train());
        if (train == nullptr)
            return;
        const QString way =
            train->reverses() ? tr("The output turns the opposite way.") : tr("The output turns the same way.");
        answer(tr("%1 : %2", "a ratio").arg(train->ratio.numerator).arg(train->ratio.denominator),
               std::abs(train->error) < 1e-14
                   ? tr("That is exact. %1").arg(way)
                   : tr("That is %1, off by %2. %3").arg(ratioText(*train), errorText(*train), way));
    }

    void place() {
        const FoundTrain* train = chosen();
        if (train == nullptr)
            return;
        const auto words = [](const Text& text) { return translated(text).toStdString(); };
        const std::string name = tr("Gear train, %1 : 1").arg(ratioText(*train)).toStdString();
        if (!editor().perform(placeTrain(editor().bench(), kit(), *train, name, words)))
            return;
        editor().reveal(boundsOf(editor().layout(), editor().selectedParts()));
    }

    const MyParts& myParts_;
    QLineEdit* ratio_;
    QComboBox* system_;
    QComboBox* stages_;
    QCheckBox* owned_;
    QPushButton* place_;
    QTreeWidget* list_;
    TrainDiagram* diagram_;
    QWidget* diagramFrame_ = diagram_->scrolling();
    std::vector<FoundTrain> trains_;
    Subscription subscription_;
};

} // namespace

ExplainPage* finderPage(const ExplainContext& context, const MyParts& myParts) {
    return new FinderPage(context, myParts);
}

} // namespace trunnion

#include "finder_page.moc"
