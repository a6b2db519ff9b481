#include "core/assembly/moulded/freedom.h"

namespace trunnion {
namespace {

constexpr Millimetres sameLine = 1.5;
/// Half a bush is often left out.
constexpr Millimetres unmeantFloat = 4.5;

bool turns(const Joint& joint) {
    return joint.kind == JointKind::Hinge || joint.kind == JointKind::Cylindrical;
}

bool slides(const Joint& joint) {
    return joint.kind == JointKind::Slider || joint.kind == JointKind::Cylindrical;
}

bool swivels(const Joint& joint) {
    return joint.kind == JointKind::Ball || joint.kind == JointKind::Universal;
}

std::optional<Joint> aboutOneAxis(Joint first, const Joint& second) {
    if (!areAligned(first.axis.direction, second.axis.direction))
        return std::nullopt;
    const bool turning = turns(first) && turns(second) && areRoughlyCoaxial(first.axis, second.axis);
    const bool sliding = slides(first) && slides(second);
    if (!turning && !sliding)
        return std::nullopt;
    const bool mayFloat = first.kind == JointKind::Cylindrical || second.kind == JointKind::Cylindrical;
    const bool alike = (glm::dot(first.axis.direction, second.axis.direction) > 0) == (first.first == second.first);
    const Span theirs = alike ? second.stops : Span{-second.stops.to, -second.stops.from};
    first.kind = !sliding ? JointKind::Hinge : turning ? JointKind::Cylindrical : JointKind::Slider;
    first.stops = {std::max(first.stops.from, theirs.from), std::min(first.stops.to, theirs.to)};
    first.stiffness += second.stiffness;
    first.drag = turning ? first.drag + second.drag : NewtonMetres(0);
    return mayFloat ? withoutFloat(first) : first;
}

/// A way to move: a turn about a line, or a slide, as an angular and a linear velocity.
struct Twist {
    Vec3 spin{0};
    Vec3 drift{0};

    [[nodiscard]] double dot(const Twist& other) const {
        return glm::dot(spin, other.spin) + glm::dot(drift, other.drift);
    }
};

void addTwists(const Joint& joint, const Vec3& arm, std::vector<Twist>& twists) {
    const auto turnAbout = [&](const Vec3& axis) { twists.push_back({axis, glm::cross(arm, axis)}); };
    if (joint.kind == JointKind::Ball)
        std::ranges::for_each(std::array{xAxis, yAxis, zAxis}, turnAbout);
    if (turns(joint) || joint.kind == JointKind::Universal)
        turnAbout(joint.axis.direction);
    if (joint.kind == JointKind::Universal)
        turnAbout(joint.across);
    if (slides(joint))
        twists.push_back({Vec3(0), joint.axis.direction});
}

/// Gram-Schmidt, taking the largest that is left each time, so that what remains at the end is a fair measure.
bool areIndependent(std::vector<Twist> twists) {
    constexpr double clearlyApart = 0.1;
    while (!twists.empty()) {
        const auto largest = std::ranges::max_element(twists, {}, [](const Twist& twist) { return twist.dot(twist); });
        const Twist pivot = *largest;
        if (pivot.dot(pivot) < clearlyApart * clearlyApart)
            return false;
        twists.erase(largest);
        for (Twist& twist : twists) {
            const double share = twist.dot(pivot) / pivot.dot(pivot);
            twist = {twist.spin - pivot.spin * share, twist.drift - pivot.drift * share};
        }
    }
    return true;
}

} // namespace

bool areAligned(const Vec3& first, const Vec3& second) {
    return std::abs(glm::dot(first, second)) > 0.996;
}

bool areRoughlyCoaxial(const Ray& first, const Ray& second) {
    return areAligned(first.direction, second.direction) &&
           std::min(first.distanceTo(second.origin), second.distanceTo(first.origin)) < sameLine;
}

std::optional<Joint> withoutFloat(Joint joint) {
    if (!slides(joint) || joint.stops.length() > unmeantFloat)
        return joint;
    if (joint.kind == JointKind::Slider)
        return std::nullopt;
    joint.kind = JointKind::Hinge;
    return joint;
}

std::optional<Joint> combined(Joint first, const Joint& second) {
    if (!swivels(first) && !swivels(second))
        return aboutOneAxis(first, second);
    if (!swivels(first))
        return combined(second, first);
    if (first.kind == JointKind::Universal || second.kind == JointKind::Universal)
        return std::nullopt;
    const Vec3 between = second.axis.origin - first.axis.origin;
    first.drag += second.drag;
    if (second.kind == JointKind::Ball && glm::length(between) < sameLine)
        return first;
    if (second.kind != JointKind::Ball && (!turns(second) || second.axis.distanceTo(first.axis.origin) > sameLine))
        return std::nullopt;
    first.kind = JointKind::Hinge;
    first.axis.direction = second.kind == JointKind::Ball ? glm::normalize(between) : second.axis.direction;
    return first;
}

int freedomsOf(const Joint& joint) {
    return joint.kind == JointKind::Ball                                       ? 3
           : joint.kind == JointKind::Hinge || joint.kind == JointKind::Slider ? 1
                                                                               : 2;
}

bool isRigidLoop(std::span<const Joint* const> loop) {
    Box box;
    for (const Joint* joint : loop)
        box.add(joint->axis.origin);
    const Millimetres scale = std::max(glm::length(box.size()) / 3, 15.0);
    std::vector<Twist> twists;
    for (const Joint* joint : loop)
        addTwists(*joint, (joint->axis.origin - box.centre()) / scale, twists);
    return areIndependent(std::move(twists));
}

} // namespace trunnion
