#include "core/assembly/moulded/guessing.h"

#include "core/assembly/gearing.h"
#include "core/assembly/moulded/fit_joints.h"
#include "core/assembly/moulded/freedom.h"
#include "core/assembly/moulded/press_fits.h"

namespace trunnion {
namespace {

constexpr Millimetres touchingReach = 0.6;
/// A few parts that lie against each other are being built with; more are a model, and meant to be in one piece.
constexpr std::size_t smallestModel = 10;

Joint guessedJoint(JointKind kind, PartIndex held, PartIndex holder, const Ray& axis, const Span& stops) {
    return {.kind = kind,
            .pin = held,
            .firstPart = holder,
            .secondPart = held,
            .owner = held,
            .axis = axis,
            .pinRadius = factsOf(PartSystem::LDraw).shaftDiameter / 2,
            .stops = stops};
}

/// That it sticks is no guess.
bool isSticker(const PartDefinition& part) {
    constexpr Millimetres thickest = 0.25;
    const Vec3 size = part.bounds.size();
    return std::min({size.x, size.y, size.z}) < thickest;
}

/// Whether joints hold a rack to `guide` already: one between the two, a rail, or a pair of swinging arms.
bool isGuided(Bonds& bonds, PartIndex rack, PartIndex guide, const Vec3& along) {
    int arms = 0;
    for (const auto& [neighbour, joint] : bonds.neighboursOf(rack)) {
        const bool slides = joint->kind == JointKind::Slider || joint->kind == JointKind::Cylindrical;
        if (bonds.bodyOf(neighbour) == bonds.bodyOf(guide) || (slides && areAligned(joint->axis.direction, along)))
            return true;
        for (const auto& [next, pivot] : bonds.neighboursOf(neighbour))
            if (joint->kind != JointKind::Ball && pivot->kind != JointKind::Ball &&
                bonds.bodyOf(next) == bonds.bodyOf(guide))
                ++arms;
    }
    return arms >= 2;
}

/// A part of the largest other body that a rack touches.
std::optional<PartIndex> bedOf(const Layout& layout, PartIndex rack, const Pairs& pairs, Bonds& bonds) {
    std::optional<PartIndex> bed;
    std::size_t largest = std::max(bonds.sizeOf(bonds.bodyOf(rack)), smallestModel);
    for (const PartIndex other : layout.near(layout[rack].bounds.grown(factsOf(PartSystem::LDraw).pitch)))
        if (bonds.has(other) && bonds.sizeOf(bonds.bodyOf(other)) > largest && !pairs.areFreed(rack, other)) {
            largest = bonds.sizeOf(bonds.bodyOf(other));
            bed = other;
        }
    return bed;
}

/// The sets of bodies that joints hold together.
class Assemblies {
public:
    Assemblies(const Layout& layout, const PartIndices& ordered, Bonds& bonds)
        : bodies_(layout.slotCount()), sets_(layout.slotCount()), sizes_(layout.slotCount()) {
        for (const PartIndex part : ordered) {
            bodies_[slot(part)] = slot(bonds.bodyOf(part));
            ++sizes_[slot(bonds.bodyOf(part))];
        }
    }

    std::size_t of(PartIndex part) { return sets_.find_set(bodies_[slot(part)]); }
    std::size_t sizeAround(PartIndex part) { return sizes_[of(part)]; }

    void join(PartIndex one, PartIndex other) {
        const std::size_t first = of(one);
        const std::size_t second = of(other);
        if (first != second) {
            sets_.link(first, second);
            sizes_[first] = sizes_[second] = sizes_[first] + sizes_[second];
        }
    }

private:
    std::vector<std::size_t> bodies_;
    boost::disjoint_sets_with_storage<> sets_;
    std::vector<std::size_t> sizes_;
};

/// A part of a smaller assembly against one of a larger.
struct Touch {
    PartIndex stray{};
    PartIndex holder{};
    double worth = 0;
};

class StrayFinder {
public:
    StrayFinder(const Layout& layout, const PartIndices& ordered, Bonds& bonds, Assemblies& assemblies)
        : layout_(layout), bonds_(bonds), assemblies_(assemblies) {
        for (const PartIndex part : ordered)
            if (isWheel(*layout[part].definition) && isMoulded(*layout[part].definition))
                wheels_.try_emplace(bonds.bodyOf(part), part);
        std::erase_if(wheels_, [&](const auto& wheel) { return bonds.sizeOf(wheel.first) >= 2 * smallestModel; });
    }

    /// The best first.
    std::vector<Touch> touchesOf(const PartIndices& ordered) {
        std::size_t largest = 0;
        for (const PartIndex part : ordered)
            largest = std::max(largest, assemblies_.sizeAround(part));
        std::vector<Touch> touches;
        for (const PartIndex part : ordered)
            if (isMoulded(*layout_[part].definition) && (assemblies_.sizeAround(part) < largest || largest == 1))
                addTouches(part, touches);
        std::ranges::stable_sort(touches, {}, [&](const Touch& touch) {
            return std::tuple(-touch.worth, layout_[touch.stray].order, layout_[touch.holder].order);
        });
        return touches;
    }

    /// A gear or wheel of the part's body, if that is a shaft.
    std::optional<PartIndex> wheelWith(PartIndex part) {
        const auto found = wheels_.find(bonds_.bodyOf(part));
        return found == wheels_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    void addTouches(PartIndex part, std::vector<Touch>& touches) {
        // In a heap, some neighbours are as good as all.
        constexpr std::size_t enough = 48;
        const std::size_t before = touches.size();
        for (const PartIndex other : layout_.near(layout_[part].bounds.grown(touchingReach))) {
            if (!bonds_.has(other) || !isMoulded(*layout_[other].definition) || !isSmaller(part, other))
                continue;
            // What turns is a poor thing to hold on to, and a part in the wrong place belongs with its twin.
            const double weight = coincide(layout_[part], layout_[other]) ? 1e3
                                  : wheelWith(other)                      ? 1e-4
                                  : wheelWith(part)                       ? 1e-2
                                                                          : 1;
            if (const double shared = closeness(layout_[part], layout_[other]); shared > 0)
                touches.push_back({part, other, std::round(shared * 100) * weight});
            if (touches.size() - before == enough)
                return;
        }
    }

    bool isSmaller(PartIndex part, PartIndex other) {
        const auto rank = [&](PartIndex any) {
            return std::tuple(assemblies_.sizeAround(any), !wheelWith(any), layout_[any].definition->mass.mass,
                              layout_[any].order);
        };
        return assemblies_.of(part) != assemblies_.of(other) && rank(part) < rank(other);
    }

    const Layout& layout_;
    Bonds& bonds_;
    Assemblies& assemblies_;
    std::unordered_map<BodyIndex, PartIndex> wheels_;
};

} // namespace

void guideRacks(const Layout& layout, const PartIndices& ordered, const Pairs& pairs, Bonds& bonds, Guesses& guesses) {
    std::vector<PartIndex> idle;
    std::unordered_map<BodyIndex, std::size_t> sliders;
    std::unordered_set<BodyIndex> driven;
    for (const PartIndex rack : ordered) {
        if (!isMoulded(*layout[rack].definition) || teethOfKind(*layout[rack].definition, GearKind::Rack) == nullptr)
            continue;
        idle.push_back(rack);
        for (const GearMesh& mesh : meshesOf(layout, rack)) {
            const PartIndices carriers =
                bonds.has(mesh.first) ? bonds.carriersOf(mesh.first, mesh.firstSide.axis) : PartIndices();
            const BodyIndex body = bonds.bodyOf(rack);
            const Ray& line = mesh.secondSide.axis;
            driven.insert(body);
            if (carriers.empty() || bonds.bodyOf(carriers.front()) == body || pairs.areFreed(rack, carriers.front()) ||
                sliders.contains(body) || isGuided(bonds, rack, carriers.front(), line.direction))
                continue;
            sliders.emplace(body, guesses.joints.size());
            guesses.joints.push_back(guessedJoint(JointKind::Slider, rack, carriers.front(), line, {0, 0}));
            guesses.pairs.push_back({rack, carriers.front()});
        }
    }
    for (const PartIndex rack : idle) {
        const GearTeeth& teeth = *teethOfKind(*layout[rack].definition, GearKind::Rack);
        const Pose frame = layout[rack].pose * teeth.frame;
        if (const auto slider = sliders.find(bonds.bodyOf(rack)); slider != sliders.end()) {
            // It slides as far as the teeth of all its racks go.
            Joint& joint = guesses.joints[slider->second];
            for (const double tooth : {0, teeth.count - 1}) {
                const Millimetres slide = -joint.axis.along(frame.point(xAxis * (tooth * teeth.toothPitch())));
                joint.stops = {std::min(joint.stops.from, slide), std::max(joint.stops.to, slide)};
            }
        } else if (const auto bed = bedOf(layout, rack, pairs, bonds);
                   bed && !driven.contains(bonds.bodyOf(rack)) &&
                   !isGuided(bonds, rack, *bed, frame.direction(xAxis))) {
            bonds.weld(rack, *bed);
            guesses.pairs.push_back({rack, *bed});
        }
    }
}

void threadActuators(Bonds& bonds, Guesses& guesses) {
    std::vector<TwoParts> stuck;
    for (const Joint& slider : bonds.joints()) {
        if (slider.lead == 0)
            continue;
        const auto neighbours = bonds.neighboursOf(slider.secondPart);
        const auto input = std::ranges::find_if(neighbours, [&](const auto& neighbour) {
            const Joint& joint = *neighbour.second;
            return joint.kind == JointKind::Hinge && joint.secondPart == slider.secondPart &&
                   areRoughlyCoaxial(joint.axis, slider.axis);
        });
        if (input == neighbours.end()) {
            stuck.push_back({slider.firstPart, slider.secondPart});
            continue;
        }
        Joint& screw = guesses.joints.emplace_back(
            guessedJoint(JointKind::Screw, slider.firstPart, input->first, slider.axis, Joint().stops));
        screw.lead = slider.lead;
    }
    for (const auto& [piston, body] : stuck)
        bonds.weld(piston, body);
}

void holdStrays(const Layout& layout, const PartIndices& ordered, const Pairs& pairs,
                std::span<const std::vector<Engagement>> bolted, Bonds& bonds, Guesses& guesses) {
    Assemblies assemblies(layout, ordered, bonds);
    for (const std::vector<Joint>* joints : {&bonds.joints(), &std::as_const(guesses.joints)})
        for (const Joint& joint : *joints)
            assemblies.join(joint.firstPart, joint.secondPart);
    for (const std::vector<Engagement>& holes : bolted)
        for (const Engagement& hole : holes)
            assemblies.join(hole.pin.part, hole.hole.part);

    StrayFinder finder(layout, ordered, bonds, assemblies);
    const std::vector<Touch> touches = finder.touchesOf(ordered);
    Assemblies heaps = assemblies;
    for (const Touch& touch : touches)
        heaps.join(touch.stray, touch.holder);
    const auto wouldRejoin = [&](const Touch& touch) {
        const auto sides = std::minmax({assemblies.of(touch.stray), assemblies.of(touch.holder)});
        return std::ranges::any_of(pairs.freed(), [&](const TwoParts& pair) {
            return std::minmax({assemblies.of(pair[0]), assemblies.of(pair[1])}) == sides;
        });
    };

    std::vector<TwoParts> welds;
    for (const Touch& touch : touches) {
        const bool isMeant =
            heaps.sizeAround(touch.stray) >= smallestModel || layout[touch.stray].definition->sockets.empty();
        if (!isMeant || assemblies.of(touch.stray) == assemblies.of(touch.holder) || wouldRejoin(touch))
            continue;
        assemblies.join(touch.stray, touch.holder);
        if (!isSticker(*layout[touch.stray].definition))
            guesses.pairs.push_back({touch.stray, touch.holder});
        const auto wheel = finder.wheelWith(touch.stray);
        if (wheel && !coincide(layout[touch.stray], layout[touch.holder])) {
            const PlacedPart& part = layout[*wheel];
            const Ray axle{part.pose.point(part.definition->axle.origin),
                           part.pose.direction(part.definition->axle.direction)};
            guesses.joints.push_back(guessedJoint(JointKind::Hinge, *wheel, touch.holder, axle, {0, 0}));
        } else
            welds.push_back({touch.stray, touch.holder});
    }
    for (const auto& [stray, holder] : welds)
        bonds.weld(stray, holder);
}

} // namespace trunnion
