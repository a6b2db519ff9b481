#include "core/snapping/layering.h"

#include "core/assembly/connections.h"
#include "core/assembly/overlap.h"
#include "core/kinematics/kinematics.h"
#include "core/snapping/floor.h"

namespace trunnion {
namespace {

constexpr std::size_t mostParts = 300;
constexpr std::size_t mostLinks = 4;
constexpr int mostLayers = 2;
constexpr Degrees sweepStep{6};
constexpr Millimetres thickestLink = 3;

/// Layers up or down, for each link.
using Shifts = std::vector<int>;

/// Every choice of shifts, the smallest first.
std::vector<Shifts> allShifts(std::size_t links) {
    std::vector<Shifts> all{{}};
    for (std::size_t i = 0; i < links; ++i)
        for (const Shifts& shorter : std::exchange(all, {}))
            for (int shift = mostLayers; shift >= -mostLayers; --shift) {
                all.push_back(shorter);
                all.back().push_back(shift);
            }
    std::ranges::stable_sort(all, {}, [](const Shifts& shifts) {
        return std::transform_reduce(shifts.begin(), shifts.end(), 0, std::plus(),
                                     [](int shift) { return std::abs(shift); });
    });
    return all;
}

/// A copy of a closed linkage, on which other layers can be tried.
class Linkage {
public:
    Linkage(const Bench& bench, PartIndices originals, const Link& link)
        : bench_(bench), originals_(std::move(originals)), newStack_(link.bolts.front().stack) {
        for (const PartIndex original : originals_) {
            PlacedPart part = bench.layout()[original];
            if (const auto moved = std::ranges::find(link.moves, original, &PartPose::part); moved != link.moves.end())
                part.moveTo(moved->pose);
            parts_.add(std::move(part));
        }
        PlacedPart bolt = link.bolts.front().preview(bench.document);
        bolt.order = {bench.environment().nextSequence(), 0};
        newBolt_ = parts_.add(std::move(bolt));
        parts_.reindex();
        structure_ = deriveStructure(parts_);
        const auto grounded = std::ranges::find(structure_.bodies, true, &Body::grounded);
        base_ = BodyIndex(grounded == structure_.bodies.end() ? 0 : grounded - structure_.bodies.begin());
        findLinks();
        sweep();
    }

    [[nodiscard]] std::size_t linkCount() const { return links_.size(); }
    [[nodiscard]] std::size_t poseCount() const { return motions_.size(); }

    /// Two parts that meet in one of the first `poses` poses, or a part that meets the floor.
    [[nodiscard]] std::optional<Text> clash(const Shifts& shifts, std::size_t poses) const {
        const std::vector<PlacedPart> shifted = partsAt(shifts);
        for (const PartIndex part : inPlay_)
            if (depthBelowFloor(bench_.layout(), shifted[slot(part)].exactBounds().min.z) > 0)
                return throughTheFloor();
        for (const std::vector<Pose>& motion : std::span(motions_).first(poses)) {
            std::vector<PlacedPart> posed = shifted;
            for (std::size_t i = 0; i < posed.size(); ++i)
                posed[i].moveTo(motion[slot(structure_.bodyOf(PartIndex(i)))] * posed[i].pose);
            for (const PartIndex part : inPlay_)
                for (std::size_t other = 0; other < posed.size(); ++other)
                    if (other != slot(part) && overlap(posed[slot(part)], posed[other]))
                        return Text::tr("%1 would hit %2. Choose other holes.")
                            .arg(posed[slot(part)].label())
                            .arg(posed[other].label());
        }
        return std::nullopt;
    }

    void applyTo(Link& link, const Shifts& shifts) const {
        const std::vector<PlacedPart> shifted = partsAt(shifts);
        link.moves.clear();
        link.bolts = {planAt(newBolt_, shifts)};
        link.bolts.front().replaces.reset();
        for (std::size_t i = 0; i < originals_.size(); ++i) {
            if (shifted[i].pose != bench_.layout()[originals_[i]].pose)
                link.moves.push_back({originals_[i], shifted[i].pose});
            if (isRestacked(PartIndex(i), shifts)) {
                link.bolts.push_back(planAt(PartIndex(i), shifts));
                link.bolts.back().replaces = originals_[i];
            }
        }
    }

private:
    [[nodiscard]] bool isFlatLink(BodyIndex body) const {
        Span thickness{infinity, -infinity};
        for (const PartIndex index : structure_[body].parts) {
            const PlacedPart& part = parts_[index];
            if (index != newBolt_ && (part.locked || part.instances != bench_.scope))
                return false;
            const Box box =
                part.definition->bounds.moved(Pose{Vec3(0), glm::conjugate(frameFrom(axis(), xAxis))} * part.pose);
            if (!part.definition->isBolt())
                thickness = {std::min(thickness.from, box.min.z), std::max(thickness.to, box.max.z)};
        }
        return body != base_ && thickness.length() < thickestLink &&
               std::ranges::all_of(structure_.joints, [&](const Joint& joint) {
                   const bool isPivot = parts_[joint.pin].definition->isBolt() &&
                                        std::abs(glm::dot(joint.axis.direction, axis())) > 0.9999;
                   return isPivot || (joint.first != body && joint.second != body);
               });
    }

    /// The flat links nearest to the new bolt, with all the parts that shifting them would touch.
    void findLinks() {
        for (const PartIndex part : joinedTo(parts_, std::span(&newBolt_, 1), Joined::AtAll))
            if (const BodyIndex body = structure_.bodyOf(part);
                links_.size() < mostLinks && !isLink(body) && isFlatLink(body))
                links_.push_back(body);
        inPlay_ = {newBolt_};
        for (const BodyIndex body : links_)
            inPlay_.insert(structure_[body].parts.begin(), structure_[body].parts.end());
        for (const Joint& joint : structure_.joints)
            if (isLink(joint.first) || isLink(joint.second))
                inPlay_.insert(joint.pin);
    }

    /// Records how the bodies move as each joint on the base is turned as far as it goes, both ways.
    void sweep() {
        motions_.emplace_back(structure_.bodies.size());
        if (countFreedoms(parts_, structure_) != 1)
            return;
        for (std::size_t j = 0; j < structure_.joints.size(); ++j)
            for (const Degrees step : {sweepStep, -sweepStep}) {
                const Joint& joint = structure_.joints[j];
                const bool onBase =
                    (joint.first == base_ && isLink(joint.second)) || (joint.second == base_ && isLink(joint.first));
                if (!onBase)
                    continue;
                Poser poser(parts_, structure_, structure_[base_].parts.front());
                for (int i = 0; i < Degrees(360) / sweepStep && poser.turn(JointIndex(j), step) / step > 0.01; ++i) {
                    std::vector<Pose>& motion = motions_.emplace_back(structure_.bodies.size());
                    for (const auto& [part, pose] : poser.poses())
                        motion[slot(structure_.bodyOf(part))] = pose * parts_[part].pose.inverse();
                }
            }
    }

    [[nodiscard]] const Vec3& axis() const { return newStack_.line.direction; }
    [[nodiscard]] bool isLink(BodyIndex body) const { return std::ranges::count(links_, body) > 0; }

    [[nodiscard]] Vec3 offsetOf(PartIndex part, const Shifts& shifts) const {
        const auto link = std::ranges::find(links_, structure_.bodyOf(part));
        const Millimetres layer = pivotGap(newStack_.system) + newStack_.layers.back().span.length();
        return link == links_.end() ? Vec3(0) : axis() * (layer * shifts[link - links_.begin()]);
    }

    /// Whether a bolt's holes shift by different amounts.
    [[nodiscard]] bool isRestacked(PartIndex bolt, const Shifts& shifts) const {
        return inPlay_.contains(bolt) && parts_[bolt].definition->isBolt() &&
               std::ranges::any_of(holesOn(parts_, {bolt, SocketIndex(0)}), [&](const Engagement& hole) {
                   return offsetOf(hole.hole.part, shifts) != offsetOf(bolt, shifts);
               });
    }

    [[nodiscard]] PlannedBolt planAt(PartIndex bolt, const Shifts& shifts) const {
        PlannedBolt planned = planOf(parts_, bolt);
        for (const auto& [hole, span] : std::exchange(planned.stack.layers, {})) {
            const Millimetres shift = glm::dot(offsetOf(hole.part, shifts), planned.stack.line.direction);
            planned.stack.insert({hole, {span.from + shift, span.to + shift}});
        }
        return planned;
    }

    [[nodiscard]] std::vector<PlacedPart> partsAt(const Shifts& shifts) const {
        std::vector<PlacedPart> shifted;
        for (const PartIndex part : parts_.all()) {
            const bool restacked = isRestacked(part, shifts);
            shifted.push_back(restacked ? planAt(part, shifts).preview(bench_.document) : parts_[part]);
            if (!restacked)
                shifted.back().moveTo(Pose{offsetOf(part, shifts)} * parts_[part].pose);
        }
        return shifted;
    }

    const Bench& bench_;
    PartIndices originals_; ///< The document's slot of each part here, but the new bolt.
    Stack newStack_;
    Layout parts_;
    PartIndex newBolt_{};
    Structure structure_;
    BodyIndex base_{};
    std::vector<BodyIndex> links_;
    std::set<PartIndex> inPlay_;
    std::vector<std::vector<Pose>> motions_; ///< Of each body, in each pose. The first is as it stands.
};

} // namespace

Result<> chooseLayers(const Bench& bench, const std::array<PartIndex, 2>& ends, Link& link) {
    std::size_t count = 0;
    PartIndices parts = joinedTo(bench.layout(), ends, Joined::AtAll, [&](PartIndex) { return ++count > mostParts; });
    if (count > mostParts)
        return {};
    const Linkage linkage(bench, std::move(parts), link);
    std::vector<Shifts> choices = allShifts(linkage.linkCount());
    const Shifts asItIs = choices.front();
    std::optional<Shifts> standing;
    for (const Shifts& shifts : choices) {
        if (linkage.clash(shifts, 1))
            continue;
        if (!linkage.clash(shifts, linkage.poseCount())) {
            linkage.applyTo(link, shifts);
            return {};
        }
        standing = standing.value_or(shifts);
    }
    if (!standing)
        return refuse(*linkage.clash(asItIs, 1));
    linkage.applyTo(link, *standing);
    link.warning = Text::tr("It cannot turn all the way: %1").arg(*linkage.clash(*standing, linkage.poseCount()));
    return {};
}

} // namespace trunnion
