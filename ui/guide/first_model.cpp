#include "ui/guide/first_model.h"

#include "core/assembly/structure.h"

namespace trunnion {
namespace {

constexpr int stepCount = 8;
/// With more parts than this, the user has gone on to a model of their own.
constexpr std::size_t mostGuidedParts = 60;

} // namespace

FirstModelGuide::FirstModelGuide(Editor& editor, MainWindow& window)
    : QObject(&window), editor_(editor), window_(window) {
    soon_.setSingleShot(true);
    soon_.callOnTimeout(this, &FirstModelGuide::advance);
}

void FirstModelGuide::offer() {
    QSettings settings;
    if (settings.value("guideOffered").toBool() || editor_.layout().size() > 0)
        return;
    settings.setValue("guideOffered", true);
    window_
        .showBanner(Banner::Topic::Guide, Banner::Kind::Information,
                    tr("New here? Build a moving linkage in five minutes."))
        ->addAnswer("startGuide", tr("Guide Me"), [this] {
            start();
            return true;
        });
}

void FirstModelGuide::start() {
    if (editor_.layout().size() > 0)
        window_.registry().find("file.new")->trigger();
    // The user may have chosen to keep the model that is open.
    if (editor_.layout().size() > 0)
        return;
    editor_.setView(
        {.camera = Camera{.target = {60, 20, 0}, .distance = 380, .yaw = Degrees(0), .pitch = Degrees(55)}});
    window_.showPanel(Dock::Parts);
    window_.showPanel(Dock::Simulation);
    following_ = {editor_.environment().applied.connect([this](const ChangeSet&) { soon_.start(); }),
                  editor_.shownPosesChanged.connect([this] { soon_.start(); })};
    show({});
    advance();
}

void FirstModelGuide::show(const QString& text) {
    if (!banner_ || !banner_->topic() || banner_->text() != text)
        banner_ = window_.showBanner(Banner::Topic::Guide, Banner::Kind::Information, text);
}

QStringList FirstModelGuide::remainingSteps() const {
    const Layout& layout = editor_.layout();
    const PartIndices parts = layout.all();
    const std::size_t pivots = deriveStructure(layout).joints.size();
    const auto any = [&](auto holds) {
        return std::ranges::any_of(parts, [&](PartIndex part) { return holds(layout[part]); });
    };
    const std::array<std::pair<bool, QString>, stepCount> steps{{
        {!parts.empty(), tr("Type “strip 11” in the Parts search, and drag the 11-hole strip onto the floor.")},
        {any([](const PlacedPart& part) { return part.grounded; }),
         tr("With the strip selected, tick Grounded in the inspector. That fixes it to the world.")},
        {pivots >= 1, tr("Drag a 3-hole strip onto its first hole. It gets a pivot, and will be the crank.")},
        {pivots >= 2, tr("Drag a 6-hole strip onto the long strip's seventh hole.")},
        {pivots >= 3, tr("Drag an 8-hole strip onto the free end of the crank.")},
        {pivots >= 4, tr("Drag the 8-hole strip's free end onto the tip of the 6-hole strip, to close the linkage.")},
        {any([](const PlacedPart& part) { return part.node->properties.find(property::driveRpm).has_value(); }),
         tr("Click the crank, and tick Drive in the inspector.")},
        {editor_.shownPoses() != nullptr, tr("Click Run in the Simulation panel.")},
    }};
    QStringList remaining;
    for (const auto& [done, text] : steps)
        if (!done || !remaining.isEmpty())
            remaining << text;
    return remaining;
}

void FirstModelGuide::advance() {
    const bool closed = !banner_ || !banner_->topic();
    if (closed || editor_.layout().size() > mostGuidedParts) {
        following_.clear();
        window_.dismissBanner(Banner::Topic::Guide);
    } else if (const QStringList remaining = remainingSteps(); !remaining.isEmpty()) {
        show(tr("Step %1 of %2. %3").arg(stepCount + 1 - remaining.size()).arg(stepCount).arg(remaining.front()));
    } else {
        following_.clear();
        show(tr(
            "It runs. Next, make a pivot tight and ask the Explain panel why it will not move, or open an example."));
    }
}

} // namespace trunnion
