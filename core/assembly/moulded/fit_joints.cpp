#include "core/assembly/moulded/fit_joints.h"

#include "core/assembly/moulded/freedom.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/catalog/technic/mates.h"

namespace trunnion {
namespace {

/// So much of a pin stays in its hole.
constexpr Millimetres leastHold = 2;
constexpr Millimetres springTravel = 6;
constexpr Millimetres leastPlunge = 1;

/// How far the body of `fit` can slide towards one end of the pin, pushing others before it.
Millimetres roomTowards(double way, const Layout& layout, const Engagement& fit, std::span<const Engagement> onPin,
                        const std::function<BodyIndex(PartIndex)>& bodyOf) {
    const Socket& pin = layout[fit.pin];
    const auto seen = [&](const Span& span) {
        return way > 0 ? span : Span{pin.length - span.to, pin.length - span.from};
    };
    Millimetres room = infinity;
    Millimetres slack = infinity;
    Millimetres reached = 0;
    for (std::size_t i = 0; i < onPin.size(); ++i) {
        const Engagement& other = onPin[way > 0 ? i : onPin.size() - 1 - i];
        const Span span = seen(other.span);
        slack += std::max(span.from - reached, 0.0);
        reached = std::max(reached, span.to);
        if (const BodyIndex body = bodyOf(other.hole.part); body == bodyOf(fit.pin.part))
            room = std::min(room, slack);
        else if (body == bodyOf(fit.hole.part)) {
            if (slack == infinity)
                room = std::max(pin.length - span.from - leastHold, 0.0);
            slack = 0;
        }
    }
    const ClosedEnds closed = pin.mate.empty() ? closedEndsOf(*layout[fit.pin.part].definition, pin) : ClosedEnds{};
    return (way > 0 ? closed.end : closed.start) ? std::min(room, slack + std::max(pin.length - reached, 0.0)) : room;
}

/// Nothing but the teeth of its neighbours holds many a gear in its place, so none is let slide unless asked to.
bool isHeldLengthwise(const Layout& layout, const Engagement& fit, std::span<const Engagement> onPin) {
    const Socket& pin = layout[fit.pin];
    return pin.type == SocketType::Peg || pin.grips || layout[fit.hole].grips ||
           isWheel(*layout[fit.hole.part].definition) || std::ranges::any_of(onPin, [&](const Engagement& other) {
               const Socket& bore = layout[other.hole];
               return bore.gimballed || (holdsFast(pin, bore) && isWheel(*layout[other.hole.part].definition));
           });
}

std::optional<JointKind> kindOfFit(const Layout& layout, const Engagement& fit, std::span<const Engagement> onPin) {
    const Socket& pin = layout[fit.pin];
    const Socket& hole = layout[fit.hole];
    if (const JointOverride forced = overrideAt(layout, fit); forced != JointOverride::None)
        return kindForcedBy(forced);
    if (holdsFast(pin, hole)) {
        const bool loosened = isAxle(pin.type) && layout[fit.hole.part].node->get(property::joint) == Tightness::Hinge;
        return loosened ? std::optional(JointKind::Hinge) : std::nullopt;
    }
    if (pin.type == SocketType::Ball)
        return pin.flats > 0 ? JointKind::Universal : JointKind::Ball;
    if (pin.type == SocketType::KeyedShaft && hole.type == SocketType::KeyedBore)
        return hole.gimballed ? JointKind::Universal : JointKind::Slider;
    return isHeldLengthwise(layout, fit, onPin) ? JointKind::Hinge : JointKind::Cylindrical;
}

/// The arms of the cross stand square to each other, and each to its own shaft.
void placeCross(const Layout& layout, const Engagement& fit, Joint& joint) {
    joint.across = layout[fit.hole.part].pose.direction(layout[fit.hole].across);
    joint.axis = {layout.axisOf(fit.hole).origin, glm::normalize(glm::cross(joint.axis.direction, joint.across))};
}

} // namespace

std::optional<JointKind> kindForcedBy(JointOverride forced) {
    switch (forced) {
    case JointOverride::Hinge:
        return JointKind::Hinge;
    case JointOverride::Slider:
        return JointKind::Slider;
    case JointOverride::Cylindrical:
        return JointKind::Cylindrical;
    default:
        return std::nullopt;
    }
}

JointOverride overrideAt(const Layout& layout, const Engagement& fit) {
    return layout[ownerOf(layout, fit)].node->get(property::jointOverride);
}

std::optional<Joint> jointAt(const Layout& layout, const Engagement& fit, std::span<const Engagement> onPin,
                             const std::function<BodyIndex(PartIndex)>& bodyOf) {
    const std::optional<JointKind> kind = kindOfFit(layout, fit, onPin);
    if (!kind)
        return std::nullopt;
    const Socket& pin = layout[fit.pin];
    const Ray axis = layout.axisOf(fit.pin);
    const PartIndex owner = ownerOf(layout, fit);
    const Properties& settings = layout[owner].node->properties;
    Joint joint{.kind = *kind,
                .first = bodyOf(fit.pin.part),
                .second = bodyOf(fit.hole.part),
                .pin = fit.pin.part,
                .firstPart = fit.pin.part,
                .secondPart = fit.hole.part,
                .owner = owner,
                .axis = {axis.at(fit.span.middle()), axis.direction},
                .pinRadius = pin.radius,
                .angle = angleAbout(axis.direction, layout.frameOf(fit.pin).direction(xAxis),
                                    layout.frameOf(fit.hole).direction(xAxis)),
                .lowest = settings.find(property::limitMin),
                .highest = settings.find(property::limitMax),
                .stops = {0, 0},
                .drag = pin.drag + layout[fit.hole].drag,
                .stiffness = pin.stiffness};
    if (*kind == JointKind::Universal)
        placeCross(layout, fit, joint);
    if (*kind != JointKind::Slider && *kind != JointKind::Cylindrical)
        return joint;
    joint.stops = pin.stiffness > 0
                      ? Span{-springTravel, springTravel}
                      : Span{-roomTowards(-1, layout, fit, onPin, bodyOf), roomTowards(1, layout, fit, onPin, bodyOf)};
    if (pin.mate == mate::actuator) {
        joint.stops.from = std::min(pin.length - fit.span.to, 0.0);
        joint.lead = pin.lead;
        return joint;
    }
    // A drive shaft that could not plunge at all would bind as the suspension moves.
    if (layout[fit.hole].type == SocketType::KeyedBore && !layout[fit.hole].grips)
        joint.stops = {joint.stops.from - leastPlunge, joint.stops.to + leastPlunge};
    const bool mayFloat = *kind == JointKind::Cylindrical && overrideAt(layout, fit) == JointOverride::None;
    return mayFloat ? withoutFloat(joint) : joint;
}

bool isWheel(const PartDefinition& part) {
    return (!part.teeth.empty() && part.teeth.front().kind != GearKind::Rack) || mate::isIn(part, mate::tyre);
}

} // namespace trunnion
