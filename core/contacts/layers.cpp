#include "core/contacts/layers.h"

#include "core/solver/disjoint_sets.h"

namespace trunnion::solver {

Layers::Layers(const Mechanism& mechanism)
    : stacked_(familiesOf(mechanism.bearings, mechanism.bodies.size())), hinges_(mechanism.bodies.size()) {
    std::vector<Bearing> hinges;
    DisjointSets assemblies(mechanism.bodies.size());
    for (const Bearing& bearing : mechanism.bearings) {
        const auto [first, second] = bearing.bodies;
        assemblies.merge(first, second);
        if (bearing.kind != JointKind::Hinge)
            continue;
        hinges.push_back(bearing);
        const Ray axis{(mechanism.bodies[first].centre + bearing.onFirst) / metresPerMillimetre, bearing.axis};
        hinges_[first].push_back({second, axis});
        hinges_[second].push_back({first, axis});
    }
    hinged_ = familiesOf(hinges, mechanism.bodies.size());
    for (BodyId body = 0; body < mechanism.bodies.size(); ++body)
        assemblies_.push_back(assemblies.find(body));
}

Layers::Families Layers::familiesOf(std::span<const Bearing> bearings, std::size_t bodyCount) {
    using Direction = std::array<double, 3>;
    std::map<Direction, std::vector<BodyPair>> parallel;
    for (const Bearing& bearing : bearings) {
        const Vec3& axis = bearing.axis;
        parallel[std::max(Direction{axis.x, axis.y, axis.z}, Direction{-axis.x, -axis.y, -axis.z})].push_back(
            bearing.bodies);
    }
    Families families(bodyCount);
    for (const auto& [direction, pairs] : parallel) {
        DisjointSets sets(bodyCount);
        for (const auto [first, second] : pairs)
            sets.merge(first, second);
        for (const auto [first, second] : pairs)
            for (const BodyId body : {first, second}) {
                const Family family{{direction[0], direction[1], direction[2]}, sets.find(body)};
                if (families[body].empty() || families[body].back() != family)
                    families[body].push_back(family);
            }
    }
    return families;
}

std::optional<Vec3> Layers::shared(const Families& families, BodyPair bodies) {
    const auto found = std::ranges::find_first_of(families[bodies.first], families[bodies.second]);
    return found == families[bodies.first].end() ? std::nullopt : std::optional(found->axis);
}

} // namespace trunnion::solver
