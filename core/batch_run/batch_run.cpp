#include "core/batch_run/batch_run.h"

#include "core/site/populating.h"
#include "core/world/world.h"

namespace trunnion {

BatchRun::BatchRun(const Document& document)
    : world_(std::make_unique<World>(document.environment())), structure_(deriveStructure(document.layout())) {}

BatchRun::~BatchRun() = default;

Result<std::unique_ptr<BatchRun>> BatchRun::start(const Document& document) {
    std::unique_ptr<BatchRun> run(new BatchRun(document));
    World& world = *run->world_;
    if (!world.faults().empty())
        return refuse(world.faults().begin()->second);
    if (document.scene())
        world.show(document.scene());
    world.setSolidSource(
        [&document](const Terrain& terrain) { return site::solidsOn(document.environment(), terrain); });
    SimulationSettings settings = SimulationSettings::from(document.environment().settings());
    settings.land = world.land();
    run->director_.emplace(document.layout(), run->structure_, settings, scriptsOf(document));
    return run;
}

Result<> BatchRun::sample(Seconds duration, double rate, Degrees mostTurn, const Progress& progress,
                          const std::function<Result<>()>& look) {
    constexpr double shortestGap = 1e-3;
    for (Seconds time;;) {
        director_->advanceTo(time);
        if (Result<> looked = look(); !looked || time >= duration)
            return looked;
        if (!progress(time / duration))
            return refuse({});
        double spin = 0;
        for (const Body& body : structure_.bodies)
            spin = std::max(spin, glm::length(simulation().read(body.parts.front()).angularVelocity));
        // A motor may be about to start, so the first gaps are short.
        const double gap = std::min({1 / rate, toRadians(mostTurn) / spin, time.value});
        time += Seconds(std::max(gap, shortestGap));
        if (time + Seconds(shortestGap / 2) > duration)
            time = duration;
    }
}

} // namespace trunnion
