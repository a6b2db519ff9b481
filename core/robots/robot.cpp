#include "core/robots/robot.h"

#include "core/solver/actuators.h"

namespace trunnion::robots {
namespace {

solver::CompiledModel withActuators(const Layout& layout, const Structure& structure) {
    solver::CompiledModel compiled = solver::compile(layout, structure);
    solver::addActuators(compiled, layout, structure);
    return compiled;
}

std::map<solver::BodyId, BodyIndex> bodiesById(const solver::CompiledModel& compiled) {
    std::map<solver::BodyId, BodyIndex> bodies;
    for (std::size_t body = 0; body < compiled.idOfBody.size(); ++body)
        bodies.emplace(compiled.idOfBody[body], static_cast<BodyIndex>(body));
    return bodies;
}

std::set<std::pair<BodyIndex, BodyIndex>> drivenPairs(const solver::CompiledModel& compiled) {
    std::map<solver::BodyId, BodyIndex> bodies = bodiesById(compiled);
    std::set<std::pair<BodyIndex, BodyIndex>> pairs;
    for (const solver::Actuator& actuator : compiled.mechanism.actuators)
        pairs.insert(std::minmax(bodies[actuator.bodies.first], bodies[actuator.bodies.second]));
    return pairs;
}

} // namespace

Robot::Robot(const Document& document)
    : layout(document.layout()), structure(deriveStructure(layout)), compiled(withActuators(layout, structure)),
      tree(layout, structure, drivenPairs(compiled)), bodyOfId_(bodiesById(compiled)) {
    for (const Joint& joint : structure.joints)
        jointsOn_.insert({{joint.first, &joint}, {joint.second, &joint}});
}

std::optional<LinkIndex> Robot::linkOf(solver::BodyId body) const {
    const auto found = bodyOfId_.find(body);
    return found == bodyOfId_.end() ? std::nullopt : tree.linkOf(found->second);
}

/// The bodies in which an axis of `body` stands still, the nearest first.
std::vector<BodyIndex> Robot::bodiesAround(BodyIndex body, const Ray& axis) const {
    std::vector<BodyIndex> bodies{body};
    for (std::size_t next = 0; next < bodies.size(); ++next)
        for (auto [entry, end] = jointsOn_.equal_range(bodies[next]); entry != end; ++entry) {
            const Joint& joint = *entry->second;
            const BodyIndex other = joint.first == entry->first ? joint.second : joint.first;
            if (areCoaxial(axis, joint.axis) && std::ranges::count(bodies, other) == 0)
                bodies.push_back(other);
        }
    return bodies;
}

Sum Robot::gearingOf(const GearMesh& mesh) const {
    const std::vector<BodyIndex> aroundFirst = bodiesAround(structure.bodyOf(mesh.first), mesh.firstSide.axis);
    const std::vector<BodyIndex> aroundSecond = bodiesAround(structure.bodyOf(mesh.second), mesh.secondSide.axis);
    const auto shared = std::ranges::find_first_of(aroundFirst, aroundSecond);
    const auto carrier = tree.linkOf(shared == aroundFirst.end() ? aroundFirst.back() : *shared);
    const auto first = linkOf(mesh.first);
    const auto second = linkOf(mesh.second);
    if (!carrier || !first || !second || tree[*first].assembly != tree[*second].assembly)
        return {};
    const bool rack = mesh.kind == MeshKind::Rack;
    const double perTooth = rack ? mesh.toothPitch * solver::metresPerMillimetre / (2 * pi) : 1.0 / mesh.secondTeeth;
    return tree
        .motionOf(*carrier, *second, rack ? Freedom::Kind::Slide : Freedom::Kind::Turn, mesh.secondSide.axis.direction)
        .add(tree.motionOf(*carrier, *first, Freedom::Kind::Turn, mesh.firstSide.axis.direction),
             -mesh.sense * mesh.firstTeeth * perTooth);
}

std::vector<Sum> Robot::gearings() const {
    std::vector<Sum> sums;
    for (const GearMesh& mesh : structure.meshes)
        if (structure.bodyOf(mesh.first) != structure.bodyOf(mesh.second))
            sums.push_back(gearingOf(mesh));
    return sums;
}

std::vector<Sum> Robot::guides() const {
    std::vector<Sum> sums;
    for (const solver::Guide& guide : compiled.mechanism.guides)
        if (const auto first = linkOf(guide.bodies.first), second = linkOf(guide.bodies.second); first && second)
            sums.push_back(tree.motionOf(*first, *second, Freedom::Kind::Turn, guide.axis));
    return sums;
}

std::vector<Effort> Robot::efforts() const {
    std::vector<Effort> efforts;
    for (const solver::Actuator& actuator : compiled.mechanism.actuators)
        if (const auto first = linkOf(actuator.bodies.first), second = linkOf(actuator.bodies.second); first && second)
            efforts.push_back(
                {tree[*second].name,
                 tree.motionOf(*first, *second, actuator.pushes ? Freedom::Kind::Slide : Freedom::Kind::Turn,
                               actuator.axis),
                 &actuator, *second});
    return efforts;
}

Result<> checkRobot(const Robot& robot) {
    constexpr std::size_t deepest = 400;
    if (robot.tree.links().empty())
        return refuse(Text::tr("The model has no parts to make a robot of. Add some first."));
    if (std::ranges::max(robot.tree.links(), {}, &Link::depth).depth > deepest)
        return refuse(
            Text::tr("It has a chain of more than %1 joints, which simulators cannot read. Make some of them tight.")
                .arg(deepest));
    return {};
}

} // namespace trunnion::robots
