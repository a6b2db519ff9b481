#include "core/robots/link_tree.h"

#include "core/model/node_properties.h"

namespace trunnion::robots {
namespace {

using enum Freedom::Kind;

solver::Range fromHere(double lowest, double highest) {
    return {std::min(0.0, lowest), std::max(0.0, highest)};
}

/// How a joint lets its second body move in its first.
std::vector<Freedom> freedomsOf(const Joint& joint) {
    constexpr double metres = solver::metresPerMillimetre;
    const Freedom turn{Turn, joint.axis,
                       fromHere(toRadians(joint.lowest.value_or(Degrees(-infinity)) - joint.angle),
                                toRadians(joint.highest.value_or(Degrees(infinity)) - joint.angle)),
                       joint.drag};
    const Freedom slide{.kind = Slide,
                        .axis = joint.axis,
                        .range = fromHere(std::max(joint.stops.from, joint.reach.from) * metres,
                                          std::min(joint.stops.to, joint.reach.to) * metres),
                        .stiffness = joint.stiffness / metres};
    switch (joint.kind) {
    case JointKind::Hinge:
        return {turn};
    case JointKind::Slider:
        return {slide};
    case JointKind::Cylindrical:
    case JointKind::Screw:
        return {turn, slide};
    case JointKind::Slot:
        return {turn,
                {Slide,
                 {joint.axis.origin, -joint.across},
                 fromHere(joint.travel.from * metres, joint.travel.to * metres)}};
    case JointKind::Universal:
        return {{Turn, joint.axis}, {Turn, {joint.axis.origin, joint.across}}};
    case JointKind::Ball:
        break;
    }
    return {{.kind = Ball, .axis = joint.axis, .drag = joint.drag}};
}

/// The name that the user gave to one of its parts, or else the id of the heaviest, or what that is.
std::string titleOf(const Layout& layout, const Body& body) {
    if (body.grounded)
        return "base";
    const PlacedPart& part = layout[std::ranges::max(body.parts, {}, [&](PartIndex index) {
        const PlacedPart& candidate = layout[index];
        return std::pair(candidate.node->properties.valueOf(property::name) != nullptr, candidate.mass().mass);
    })];
    constexpr std::size_t madeUpIdLength = 32;
    const bool telling =
        part.node->properties.valueOf(property::name) == nullptr && part.path().size() < madeUpIdLength;
    return telling ? part.path() : part.label().english();
}

} // namespace

Sum& Sum::add(const Sum& other, double factor) {
    for (const auto& [freedom, share] : other.terms)
        if (std::abs(terms[freedom] += share * factor) < 1e-9)
            terms.erase(freedom);
    return *this;
}

bool isPlainPivot(const Joint& joint) {
    return (joint.kind == JointKind::Hinge || joint.kind == JointKind::Ball) && !joint.lowest && !joint.highest &&
           joint.drag == NewtonMetres(0);
}

bool areCoaxial(const Ray& a, const Ray& b) {
    return glm::length(glm::cross(a.direction, b.direction)) < 0.02 && a.distanceTo(b.origin) < 1;
}

LinkTree::LinkTree(const Layout& layout, const Structure& structure,
                   const std::set<std::pair<BodyIndex, BodyIndex>>& driven)
    : layout_(layout), structure_(structure), linkOfBody_(structure.bodies.size()) {
    names_.take("world");
    std::vector<std::vector<JointIndex>> jointsOn(structure.bodies.size());
    for (std::size_t index = 0; index < structure.joints.size(); ++index)
        for (const BodyIndex body : {structure.joints[index].first, structure.joints[index].second})
            jointsOn[slot(body)].push_back(static_cast<JointIndex>(index));
    std::vector<BodyIndex> roots;
    for (std::size_t body = 0; body < structure.bodies.size(); ++body)
        if (std::ranges::any_of(structure.bodies[body].parts,
                                [&](PartIndex part) { return layout[part].definition->tangible; }))
            roots.push_back(static_cast<BodyIndex>(body));
    // A loose assembly hangs from its frame, which is likely to have the most parts.
    std::ranges::stable_sort(roots, std::greater(), [&](BodyIndex body) {
        return std::tuple(structure[body].grounded, structure[body].parts.size(), jointsOn[slot(body)].size());
    });
    for (const BodyIndex root : roots)
        if (!linkOf(root))
            grow(root, jointsOn, driven);
}

void LinkTree::grow(BodyIndex root, const std::vector<std::vector<JointIndex>>& jointsOn,
                    const std::set<std::pair<BodyIndex, BodyIndex>>& driven) {
    // Of equal ranks, a multimap keeps the earlier first, and so the tree is shallow.
    std::multimap<int, JointIndex> waiting;
    const auto reach = [&](BodyIndex body) {
        for (const JointIndex index : jointsOn[slot(body)])
            if (const Joint& joint = structure_[index]; !linkOf(joint.first == body ? joint.second : joint.first))
                waiting.emplace(driven.contains(std::minmax(joint.first, joint.second)) ? 0
                                : isPlainPivot(joint)                                   ? 2
                                                                                        : 1,
                                index);
        return addBody(body);
    };
    reach(root);
    while (!waiting.empty()) {
        const JointIndex index = waiting.extract(waiting.begin()).mapped();
        const Joint& joint = structure_[index];
        const std::optional<LinkIndex> first = linkOf(joint.first);
        const std::optional<LinkIndex> second = linkOf(joint.second);
        if (first && second)
            loops_.push_back(index);
        else if (first)
            attach(reach(joint.second), *first, joint, true);
        else if (second)
            attach(reach(joint.first), *second, joint, false);
    }
    ++assemblies_;
}

LinkIndex LinkTree::addBody(BodyIndex body) {
    const Body& members = structure_[body];
    Link link{.name = names_.take(titleOf(layout_, members)), .grounded = members.grounded, .assembly = assemblies_};
    for (const PartIndex part : members.parts) {
        link.mass += layout_[part].mass();
        if (layout_[part].definition->tangible)
            link.parts.push_back(part);
    }
    // Simulators refuse a body with no mass, such as one of unknown parts.
    if (link.mass.mass <= Grams(0))
        link.mass = {Grams(1), layout_[members.parts.front()].pose.position, Mat3(10)};
    link.mass.inertia += Mat3(1e-4);
    link.origin = link.grounded ? Vec3(0) : link.mass.centre;
    links_.push_back(std::move(link));
    return linkOfBody_[slot(body)].emplace(static_cast<LinkIndex>(links_.size() - 1));
}

void LinkTree::attach(LinkIndex child, LinkIndex parent, const Joint& joint, bool childIsSecond) {
    Link& link = links_[slot(child)];
    link.parent = parent;
    link.depth = (*this)[parent].depth + 1;
    link.origin = joint.axis.origin;
    std::vector<Freedom> freedoms = freedomsOf(joint);
    if (!childIsSecond)
        std::ranges::reverse(freedoms);
    for (Freedom& freedom : freedoms) {
        if (!childIsSecond)
            freedom.range = {-freedom.range.highest, -freedom.range.lowest};
        freedom.name = names_.take(link.name + std::array{"_turn", "_slide", "_ball"}[slot(freedom.kind)]);
        link.freedoms.push_back(static_cast<FreedomIndex>(freedoms_.size()));
        freedoms_.push_back(std::move(freedom));
    }
    if (joint.kind == JointKind::Screw)
        threads_.push_back(motionOf(parent, child, Slide, joint.axis.direction)
                               .add(motionOf(parent, child, Turn, joint.axis.direction),
                                    -joint.lead * solver::metresPerMillimetre / (2 * pi)));
}

void LinkTree::addTwinFor(JointIndex loop) {
    const Joint& joint = structure_[loop];
    const LinkIndex first = *linkOf(joint.first);
    const LinkIndex second = *linkOf(joint.second);
    const bool ofSecond = (*this)[second].depth >= (*this)[first].depth;
    Link& original = links_[slot(ofSecond ? second : first)];
    original.mass = {original.mass.mass / 2, original.mass.centre, original.mass.inertia / 2.0};
    links_.push_back({.name = names_.take(original.name + "_twin"),
                      .mass = original.mass,
                      .assembly = original.assembly,
                      .twin = ofSecond ? second : first});
    attach(static_cast<LinkIndex>(links_.size() - 1), ofSecond ? first : second, joint, ofSecond);
}

Sum LinkTree::wayBetween(LinkIndex from, LinkIndex to) const {
    Sum way;
    while (from != to) {
        const bool outwards = (*this)[to].depth >= (*this)[from].depth;
        LinkIndex& deeper = outwards ? to : from;
        const Link& link = (*this)[deeper];
        if (!link.parent)
            return {};
        for (const FreedomIndex freedom : link.freedoms)
            way.terms[freedom] = outwards ? 1 : -1;
        deeper = *link.parent;
    }
    return way;
}

Sum LinkTree::motionOf(LinkIndex from, LinkIndex to, Freedom::Kind kind, const Vec3& direction) const {
    Sum motion;
    for (const auto& [freedom, sense] : wayBetween(from, to).terms)
        if (const double along = glm::dot((*this)[freedom].axis.direction, direction);
            (*this)[freedom].kind == kind && std::abs(along) > 0.99)
            motion.terms[freedom] = std::copysign(1, along) * sense;
    return motion;
}

} // namespace trunnion::robots
