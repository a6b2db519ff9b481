#include "core/playback/watch.h"

#include "core/assembly/route_course.h"

namespace trunnion {
namespace {

constexpr Millimetres couplingRingRadius = 7;
constexpr Millimetres couplingAxisReach = 15;
constexpr Millimetres traceDotRadius = 1.2;
constexpr Millimetres samePoint = 1;

bool isBlank(const Overlay& overlay) {
    return overlay.rings.empty() && overlay.lines.empty() && overlay.labels.empty();
}

/// The tension of each cord, spring and rubber band, beside it.
std::vector<Label> tensionLabels(const Mechanism& mechanism, const Frame& frame) {
    const PoseOfPart poseOf = [&](PartIndex part) {
        return frame.of(mechanism, part).motion * mechanism.layout[part].pose;
    };
    std::vector<Label> labels;
    for (std::size_t i = 0; i < mechanism.routes().size() && labels.size() < mostCurves; ++i) {
        const Route& route = mechanism.routes()[i];
        if (!route.pulls() || mechanism.layout[route.part].hidden)
            continue;
        const double newtons = std::round(frame.routes[i].tension.value * 100) / 100 + 0.0;
        const bool isSlack = newtons == 0 && frame.routes[i].slack > 0.01;
        labels.push_back({middleOf(posedRoute(mechanism.layout, route, poseOf)),
                          isSlack ? Text::tr("slack") : Text::tr("%1 N").arg(newtons)});
    }
    return labels;
}

} // namespace

Watch::Watch(Editor& editor, const Player& player) : editor_(editor), player_(player) {
    subscriptions_ = {player.frameChanged.connect([this] {
                          markCouplings();
                          markTraces();
                      }),
                      player.outdated.connect([this] { markCouplings(); }), player.mechanismChanged.connect([this] {
                          findRows();
                          markTraces();
                      }),
                      player.earlierRunsChanged.connect([this] { compare(compared_); }), editor.opened.connect([this] {
                          watchCouplings({});
                          clearTraces();
                      })};
}

void Watch::watchCouplings(std::span<const std::size_t> rows) {
    const Mechanism& mechanism = player_.mechanism();
    rows_.assign(rows.begin(), rows.begin() + std::min(std::ssize(rows), std::ptrdiff_t(mostCurves)));
    watched_.couplings.clear();
    for (const std::size_t row : rows_)
        watched_.couplings.push_back(mechanism.keyOf(mechanism.couplings[row]));
    markCouplings();
    couplingsChanged();
}

void Watch::toggleTrace(const TracedPoint& point) {
    const auto same = [&](const TracedPoint& other) {
        return other.part == point.part && glm::distance(other.local, point.local) < samePoint;
    };
    if (std::erase_if(watched_.points, same) == 0)
        watched_.points.insert(watched_.points.begin(), point);
    watched_.points.resize(std::min(watched_.points.size(), mostCurves));
    traceEarlierRuns();
    pointsChanged();
}

void Watch::clearTraces() {
    watched_.points.clear();
    traceEarlierRuns();
    pointsChanged();
}

void Watch::compare(std::size_t runs) {
    compared_ = runs;
    traceEarlierRuns();
    comparedRunsChanged();
}

std::vector<const Run*> Watch::comparedRuns() const {
    std::vector<const Run*> runs;
    for (const Run& run : player_.earlierRuns())
        if (runs.size() < compared_)
            runs.push_back(&run);
    return runs;
}

void Watch::findRows() {
    std::vector<std::size_t> found;
    for (const CouplingKey& key : watched_.couplings)
        if (const auto row = player_.mechanism().find(key))
            found.push_back(*row);
    watchCouplings(found);
}

void Watch::traceEarlierRuns() {
    earlierTraces_.clear();
    for (const Run* run : comparedRuns())
        for (const TracedPoint& point : watched_.points)
            earlierTraces_.push_back({traceOf(*run, point, *run->recording.frames().back()), Tone::Neutral, true});
    markTraces();
}

void Watch::markCouplings() {
    Overlay marks;
    for (std::size_t i = 0; player_.upToDate() && i < rows_.size(); ++i) {
        const Coupling& coupling = player_.mechanism().couplings[rows_[i]];
        const Pose motion = motionOf(coupling.joint ? coupling.second : coupling.owner);
        const Ray axis{motion.point(coupling.axis.origin), motion.direction(coupling.axis.direction)};
        marks.rings.push_back({axis, couplingRingRadius, Tone::Accent});
        marks.lines.push_back({{axis.at(-couplingAxisReach), axis.at(couplingAxisReach)}, Tone::Accent, true});
    }
    if (player_.frame() && !player_.mechanism().settings.motionOnly)
        marks.labels = tensionLabels(player_.mechanism(), *player_.frame());
    show(OverlayOwner::Simulation, std::move(marks));
}

void Watch::markTraces() {
    Overlay marks{.lines = earlierTraces_};
    for (const TracedPoint& point : watched_.points) {
        const auto part = player_.mechanism().find(point.part);
        if (!part)
            continue;
        const Pose pose = motionOf(*part) * player_.mechanism().layout[*part].pose;
        marks.rings.push_back({{pose.point(point.local), pose.direction(zAxis)}, traceDotRadius, Tone::Warning, true});
        if (const Frame* frame = player_.frame())
            marks.lines.push_back({traceOf(player_.run(), point, *frame), Tone::Warning});
    }
    show(OverlayOwner::Traces, std::move(marks));
}

Pose Watch::motionOf(PartIndex part) const {
    return player_.frame() ? player_.frame()->of(player_.mechanism(), part).motion : Pose();
}

void Watch::show(OverlayOwner owner, Overlay overlay) {
    const auto shown = editor_.overlays().find(owner);
    if (!isBlank(overlay) || (shown != editor_.overlays().end() && !isBlank(shown->second)))
        editor_.setOverlay(owner, std::move(overlay));
}

} // namespace trunnion
