#include "core/meshes/animation.h"

#include "core/batch_run/batch_run.h"

namespace trunnion {
namespace {

std::vector<Animation::Mover> moversOf(const Layout& layout, const Structure& structure) {
    std::vector<Animation::Mover> movers;
    for (const Body& body : structure.bodies) {
        // A cord belongs to the body of its drum, but must not spin with it.
        PartIndices parts = body.parts;
        std::erase_if(parts, [&](PartIndex part) { return bool(layout[part].definition->route); });
        if (body.grounded || parts.empty())
            continue;
        MassProperties mass;
        for (const PartIndex part : parts)
            mass += layout[part].mass();
        movers.push_back({std::move(parts), mass.centre});
    }
    return movers;
}

} // namespace

Result<Animation> recordAnimation(const Document& document, Seconds duration, double rate, const Progress& progress) {
    constexpr std::size_t mostPoses = 10'000'000;
    const Layout& layout = document.layout();
    return BatchRun::start(document).and_then([&](const std::unique_ptr<BatchRun>& run) {
        Animation animation{.movers = moversOf(layout, run->structure())};
        const auto addKey = [&]() -> Result<> {
            const double keys = std::max(duration.value * rate, static_cast<double>(animation.times.size()));
            if (keys * static_cast<double>(animation.movers.size()) > mostPoses)
                return refuse(Text::tr("The animation would hold over %1 poses. Export a shorter run.").arg(mostPoses));
            animation.times.push_back(run->simulation().time());
            for (Animation::Mover& mover : animation.movers) {
                const PartIndex part = mover.parts.front();
                mover.poses.push_back(run->simulation().read(part).pose * layout[part].pose.inverse() *
                                      Pose{mover.centre});
            }
            return {};
        };
        return run->sample(duration, rate, Degrees(60), progress, addKey).map([&] { return std::move(animation); });
    });
}

} // namespace trunnion
