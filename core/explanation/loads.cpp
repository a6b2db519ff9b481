#include "core/explanation/loads.h"

#include "core/simulation/simulation.h"

namespace trunnion::explanation {

std::vector<JointLoad> measureLoads(const Layout& layout, const Structure& structure,
                                    const SimulationSettings& settings, Seconds duration, const std::stop_token& stop,
                                    const std::function<void(double)>& progress) {
    constexpr int samples = 200;
    // The jolt with which an ideal drive starts, or a model lands, is no working load.
    constexpr Seconds settling{0.1};
    std::vector<JointLoad> loads;
    for (std::size_t joint = 0; joint < structure.joints.size(); ++joint)
        loads.push_back({JointIndex(joint)});
    if (loads.empty())
        return loads;
    Simulation simulation(layout, structure, settings);
    for (int sample = 0; sample <= samples && !stop.stop_requested(); ++sample) {
        const double share = static_cast<double>(sample) / samples;
        simulation.advanceTo(settling + (duration - settling) * share, stop);
        for (JointLoad& load : loads)
            if (const Newtons force = simulation.read(load.joint).force; force > load.force)
                load = {load.joint, force, simulation.time()};
        if (progress)
            progress(share);
    }
    std::ranges::stable_sort(loads, std::greater(), &JointLoad::force);
    return loads;
}

} // namespace trunnion::explanation
