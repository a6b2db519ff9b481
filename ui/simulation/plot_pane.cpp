#include "ui/simulation/plot_pane.h"

#include "core/playback/curves_csv.h"
#include "ui/files/storage.h"
#include "ui/plot/plot.h"
#include "ui/simulation/panel_widgets.h"
#include "ui/widgets/qt_types.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/translation.h"

#include <QBoxLayout>
#include <QComboBox>

namespace trunnion {

PlotPane::PlotPane(Playback& playback, const ActionRegistry& registry)
    : playback_(playback), measure_(new QComboBox), compared_(new QComboBox), plot_(new Plot) {
    setUpChoices();
    plot_->setObjectName("plot");
    plot_->setAccessibleName(tr("Plot"));
    plot_->setStatusTip(tr("Click to go to a time. The wheel zooms time, and with Ctrl the values; drag to pan; "
                           "double-click to see it all."));

    auto* choices = new QHBoxLayout;
    choices->setContentsMargins(4, 1, 4, 2);
    choices->setSpacing(4);
    choices->addWidget(measure_);
    choices->addWidget(compared_);
    choices->addStretch();
    choices->addWidget(flatButton(registry.find("simulate.trace")));
    choices->addWidget(flatButton(registry.find("simulate.exportPlot")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(choices);
    column->addWidget(plot_);

    connect(plot_, &Plot::clicked, this, [&player = playback.player](double seconds) {
        if (player.frame())
            player.seek(std::min(Seconds(seconds), player.status().end));
    });
    connect(&playback, &Playback::readingsChanged, this, &PlotPane::refresh);
    subscriptions_ = {playback.watch.couplingsChanged.connect([this] { refresh(); }),
                      playback.watch.pointsChanged.connect([this] { offerPoints(); }),
                      playback.watch.comparedRunsChanged.connect([this] { refresh(); })};
}

void PlotPane::setUpChoices() {
    measure_->setObjectName("plotMeasure");
    measure_->setAccessibleName(tr("What to plot"));
    measure_->setFocusPolicy(Qt::TabFocus);
    measure_->setMaxVisibleItems(static_cast<int>(allMeasures().size()));
    for (const MeasureInfo& info : allMeasures())
        measure_->addItem(translated(info.label));
    measure_->setCurrentIndex(static_cast<int>(Measure::JointSpeed));
    connect(measure_, &QComboBox::currentIndexChanged, this, &PlotPane::refresh);

    compared_->setObjectName("plotCompared");
    compared_->setAccessibleName(tr("Earlier runs"));
    compared_->setToolTip(tr("Earlier runs are dashed, in the plot and in traces."));
    compared_->setFocusPolicy(Qt::TabFocus);
    compared_->addItems({tr("This run alone"), tr("With the last run")});
    for (std::size_t runs = 2; runs <= Player::mostEarlierRuns; ++runs)
        compared_->addItem(tr("With the last %1 runs").arg(runs));
    compared_->setCurrentIndex(static_cast<int>(playback_.watch.compared()));
    connect(compared_, &QComboBox::currentIndexChanged, this, [this](int runs) { playback_.watch.compare(runs); });
}

void PlotPane::exportTable() {
    // Taken now, since the run goes on behind the dialog.
    const std::vector<Curves> runs = curves();
    if (std::ranges::all_of(runs, &Curves::empty)) {
        playback_.editor.notify({fromQt(placeholder()), Tone::Warning});
        return;
    }
    const QString path =
        askWhereToSave(this, tr("Export the Plot"), tr("CSV tables (*.csv)"), measure_->currentText() + ".csv");
    if (path.isEmpty())
        return;
    if (const Result<> written = writeAtomically(path, {toCsv(measure(), runs)}))
        playback_.editor.notify({fromQt(tr("Exported %1.").arg(QFileInfo(path).fileName())), Tone::Valid});
    else
        playback_.editor.notify({written.error(), Tone::Invalid});
}

void PlotPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

Measure PlotPane::measure() const {
    return static_cast<Measure>(measure_->currentIndex());
}

std::vector<Curves> PlotPane::curves() const {
    const Watch& watch = playback_.watch;
    std::vector<Curves> runs{curvesOf(playback_.player.run(), measure(), watch.watched())};
    for (const Run* run : watch.comparedRuns())
        runs.push_back(curvesOf(*run, measure(), watch.watched()));
    return runs;
}

QString PlotPane::placeholder() const {
    const Measured subject = infoOf(measure()).of;
    if (subject == Measured::Points && playback_.watch.watched().points.empty())
        return tr("Choose Simulate ▸ Trace a Point, and click a part.");
    if (!playback_.player.frame())
        return tr("Run the model to plot it.");
    if (subject == Measured::Drives)
        return tr("Nothing is driven.");
    if (subject == Measured::Routes)
        return tr("The model has no cord, spring or rubber band.");
    return subject == Measured::Joints ? tr("Select a joint that moves.") : tr("The traced part is gone.");
}

void PlotPane::offerPoints() {
    if (!playback_.watch.watched().points.empty() && infoOf(measure()).of != Measured::Points)
        measure_->setCurrentIndex(static_cast<int>(Measure::PointSpeed));
    refresh();
}

void PlotPane::refresh() {
    if (!isVisible())
        return;
    std::vector<Series> lines;
    std::vector<Curves> runs = curves();
    for (int age = 0; age < std::ssize(runs); ++age)
        for (int i = 0; i < std::ssize(runs[age]); ++i)
            lines.push_back({translated(runs[age][i].name), std::move(runs[age][i].points), i, age});
    const Player& player = playback_.player;
    plot_->setUnits(tr("s", "seconds"), translatedUnit(infoOf(measure()).unit));
    plot_->setPlaceholder(placeholder());
    plot_->setMarker(player.frame() ? std::optional(player.time().value) : std::nullopt);
    plot_->setSeries(std::move(lines));
}

} // namespace trunnion
