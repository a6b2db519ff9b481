#include "tests/steps/builder.h"

#include "core/assembly/connections.h"
#include "core/assembly/overlap.h"
#include "core/assembly/routes.h"

namespace trunnion::test {
namespace {

class Builder {
public:
    Builder(const Document& document, const std::vector<NodeIds>& steps) : layout_(document.layout()) {
        for (std::size_t step = 0; step < steps.size(); ++step)
            for (const PartIndex part : document.partsOf(steps[step]))
                if (!stepOf_.emplace(part, step).second)
                    complain(part, "is fitted twice");
        for (const PartIndex part : layout_.all())
            if (!layout_[part].definition->item && !stepOf_.contains(part))
                complain(part, "is never fitted");
        if (!complaints.isEmpty())
            return;
        for (const auto& [part, step] : stepOf_)
            check(part);
        checkSupport(steps.size());
    }

    QStringList complaints;

private:
    void complain(PartIndex part, const char* words) {
        complaints << QString::fromStdString(layout_[part].path() + " (" + layout_[part].node->type.text() + ") " +
                                             words);
    }

    void check(PartIndex part) {
        const PartDefinition& definition = *layout_[part].definition;
        if (!layout_[part].instances.empty())
            return;
        if (definition.route)
            return checkRoute(part);
        if (definition.isBolt())
            return checkBolt(part);
        const bool isRod = definition.sockets.size() == 1 && isAxle(definition.sockets.front().type);
        if (isRod)
            for (const Engagement& engagement : holesOn(layout_, {part, SocketIndex(0)}))
                if (const PlacedPart& held = layout_[engagement.hole.part];
                    !held.definition->teeth.empty() && held.instances.empty() &&
                    stepOf_.at(engagement.hole.part) != stepOf_.at(part) && rodsIn(engagement.hole.part).size() == 1)
                    complain(engagement.hole.part, "is not threaded as its rod goes in");

        // A rod, or a part that goes over one, moves along it.
        std::vector<Vec3> ways;
        for (const Engagement& rod : isRod ? holesOn(layout_, {part, SocketIndex(0)}) : rodsIn(part))
            if (stepOf_.at(isRod ? rod.hole.part : rod.pin.part) < stepOf_.at(part))
                ways = {layout_.axisOf(rod.pin).direction};
        const Pose& pose = layout_[part].pose;
        std::vector<Vec3> sidesteps{Vec3(0)};
        if (ways.empty()) {
            ways = {zAxis, pose.direction(xAxis), pose.direction(yAxis), pose.direction(zAxis)};
            for (const Vec3& way : ways)
                sidesteps.insert(sidesteps.end(), {way * 16.0, way * -16.0});
        }
        const auto leadsOut = [&](const Vec3& sidestep) {
            return slides(part, Vec3(0), sidestep) && std::ranges::any_of(ways, [&](const Vec3& way) {
                       return slides(part, sidestep, way * 5000.0) || slides(part, sidestep, way * -5000.0);
                   });
        };
        if (std::ranges::none_of(sidesteps, leadsOut))
            complain(part, "is shut in");
    }

    [[nodiscard]] std::vector<Engagement> rodsIn(PartIndex part) const {
        std::vector<Engagement> rods = pinsIn(layout_, part);
        std::erase_if(rods, [&](const Engagement& each) { return !isAxle(layout_[each.pin].type); });
        return rods;
    }

    void checkRoute(PartIndex part) {
        const Route route = routeOf(layout_, part).value();
        for (const Waypoint& stop : route.stops)
            if (stepOf_.at(stop.part) > stepOf_.at(part))
                complain(part, "is led over what is not there");
    }

    /// A bolt needs two parts to join, and is in by the time the last is.
    void checkBolt(PartIndex bolt) {
        std::vector<std::size_t> steps;
        for (const Engagement& engagement : holesOn(layout_, {bolt, SocketIndex(0)}))
            steps.push_back(stepOf_.at(engagement.hole.part));
        std::ranges::sort(steps);
        if (steps.size() > 1 && (stepOf_.at(bolt) < steps[1] || stepOf_.at(bolt) > steps.back()))
            complain(bolt, "does not come with what it joins");
    }

    /// A part may give a little, so it may lean half a millimetre to either side to pass what it only grazes.
    [[nodiscard]] bool slides(PartIndex part, const Vec3& start, const Vec3& travel) const {
        const Vec3 way = travel == Vec3(0) ? zAxis : glm::normalize(travel);
        PlacedPart moved = layout_[part];
        // Its own bolts are undone to let it in.
        std::set<PartIndex> undone;
        for (const Engagement& each : pinsIn(layout_, part))
            if (layout_[each.pin.part].definition->isBolt())
                undone.insert(each.pin.part);
        const auto inTheWay = [&](PartIndex other) {
            return !undone.contains(other) && stepOf_.contains(other) && stepOf_.at(other) < stepOf_.at(part) &&
                   !overlap(layout_[part], layout_[other]);
        };
        const Quat across = rotationBetween(zAxis, way);
        for (int distance = 1; distance < glm::length(travel) && moved.bounds.intersects(layout_.bounds()); ++distance)
            if (std::ranges::all_of(std::array{Vec3(0), xAxis, -xAxis, yAxis, -yAxis}, [&](const Vec3& lean) {
                    moved.moveTo(Pose{start + way * (1.0 * distance) + across * lean * 0.5} * layout_[part].pose);
                    return firstOverlap(layout_, moved, inTheWay).has_value();
                }))
                return false;
        return true;
    }

    /// What touches `start` by the end of a step, directly or through others.
    [[nodiscard]] std::set<PartIndex> heapOf(const PartIndices& start, std::size_t step) const {
        std::set<PartIndex> heap(start.begin(), start.end());
        for (PartIndices open = start; !open.empty();) {
            const PartIndex part = open.back();
            open.pop_back();
            for (const PartIndex other : layout_.near(layout_[part].bounds.grown(0.5)))
                if (stepOf_.contains(other) && stepOf_.at(other) <= step && !layout_[other].definition->route &&
                    heap.insert(other).second)
                    open.push_back(other);
        }
        return heap;
    }

    /// Each heap of the finished model grows from one place, or from what is grounded.
    void checkSupport(std::size_t steps) {
        PartIndices inOrder;
        for (const auto& [part, step] : stepOf_)
            if (!layout_[part].definition->route)
                inOrder.push_back(part);
        std::ranges::stable_sort(inOrder, {}, [&](PartIndex part) { return stepOf_.at(part); });
        std::set<PartIndex> begun;
        PartIndices footings;
        for (std::size_t step = 0; step < steps; ++step) {
            for (const PartIndex part : inOrder)
                if (stepOf_.at(part) == step && (layout_[part].grounded || !begun.contains(part))) {
                    footings.push_back(part);
                    begun.merge(heapOf({part}, steps));
                }
            const std::set<PartIndex> standing = heapOf(footings, step);
            for (const PartIndex part : inOrder)
                if (stepOf_.at(part) == step && !standing.contains(part))
                    complain(part, "hangs in the air");
        }
    }

    const Layout& layout_;
    std::map<PartIndex, std::size_t> stepOf_;
};

} // namespace

QStringList complaintsAbout(const Document& document, const std::vector<NodeIds>& steps) {
    return Builder(document, steps).complaints;
}

} // namespace trunnion::test
