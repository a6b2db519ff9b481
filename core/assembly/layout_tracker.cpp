#include "core/assembly/layout_tracker.h"

#include "core/assembly/connections.h"
#include "core/assembly/heaps.h"
#include "core/assembly/route_course.h"
#include "core/assembly/route_finder.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/model/presence.h"

namespace trunnion {

LayoutTracker::LayoutTracker(const Document& document) : document_(document) {
    subscription_ = document.environment().applied.connect([this](const ChangeSet& changes) {
        for (const Change& change : changes)
            note(change);
    });
    library_ = document.catalog().libraryChanged.connect([this] { definitionsChanged_ = true; });
}

const Layout& LayoutTracker::current() {
    if (!staleRoots_.empty() || !staleSubmodels_.empty() || definitionsChanged_ || scenesChanged_)
        catchUp();
    return layout_;
}

std::span<const PartIndex> LayoutTracker::slotsOf(const NodeId& root) const {
    const auto found = slotsOfRoot_.find(root);
    return found == slotsOfRoot_.end() ? std::span<const PartIndex>() : found->second;
}

void LayoutTracker::note(const Change& change) {
    const Environment& environment = document_.environment();
    const auto& [before, after] = change;
    for (const NodePtr& node : {before, after}) {
        if (node && node->kind == NodeKind::PartRecipe)
            definitionsChanged_ = true;
        else if (const NodeId submodel = node ? submodelOf(environment, *node) : NodeId())
            staleSubmodels_.insert(submodel);
    }
    if ((!before || !after) && isScene(after ? *after : *before))
        noteScenes();

    // Another document may use a part's id for a group.
    if ((before && before->isPlaced()) || (after && after->isPlaced())) {
        staleRoots_.push_back(change.id());
    } else if (before && after && after->kind == NodeKind::Group) {
        const auto passedOn = [](const Node& group) {
            return std::tuple(group.parent, group.get(property::hidden), group.get(property::locked));
        };
        if (passedOn(*before) != passedOn(*after))
            for (const NodePtr& node : withContents(environment, std::span(&after->id, 1)))
                staleRoots_.push_back(node->id);
    }
}

void LayoutTracker::catchUp() {
    NodeIds roots = std::exchange(staleRoots_, {});
    if (std::exchange(definitionsChanged_, false))
        for (const auto& [root, slots] : slotsOfRoot_)
            roots.push_back(root);
    if (!staleSubmodels_.empty())
        std::ranges::copy(instancesOf(std::exchange(staleSubmodels_, {})), std::back_inserter(roots));
    if (std::exchange(scenesChanged_, false))
        std::ranges::copy(keptToScenes(document_.environment()), std::back_inserter(roots));
    for (const NodeId& root : roots)
        refresh(root);
    layout_.reindex();
    reseatBolts();
    relayRoutes();
    layout_.reindex();

    PartIndices touched = std::exchange(touched_, {});
    std::ranges::sort(touched);
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    if (!touched.empty())
        changed(touched);
}

/// The roots that show any of these submodels, at whatever depth.
NodeIds LayoutTracker::instancesOf(const std::set<NodeId>& submodels) const {
    const Environment& environment = document_.environment();
    std::map<NodeId, bool> known;
    const std::function<bool(const NodePtr&)> shows = [&](const NodePtr& node) {
        if (!node || node->kind != NodeKind::Instance)
            return false;
        const auto [answer, isNew] = known.try_emplace(node->submodel, submodels.contains(node->submodel));
        if (isNew && !answer->second)
            answer->second = std::ranges::any_of(withContents(environment, std::span(&node->submodel, 1)), shows);
        return answer->second;
    };
    NodeIds roots;
    for (const auto& [root, slots] : slotsOfRoot_)
        if ((slots.empty() || !layout_[slots.front()].instances.empty()) && shows(environment.find(root)))
            roots.push_back(root);
    return roots;
}

void LayoutTracker::refresh(const NodeId& root) {
    const Environment& environment = document_.environment();
    const NodePtr& node = environment.find(root);
    const bool isRoot =
        node && node->isPlaced() && !submodelOf(environment, *node) && isPresent(environment, *node, document_.scene());
    std::vector<PlacedPart> parts = isRoot ? document_.expanded(node) : std::vector<PlacedPart>();

    PartIndices& slots = slotsOfRoot_[root];
    for (; slots.size() > parts.size(); slots.pop_back()) {
        disturb(layout_[slots.back()].bounds);
        touched_.push_back(slots.back());
        layout_.remove(slots.back());
    }
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
        if (i == slots.size())
            slots.push_back(layout_.add({}));
        parts[i].order = {node->sequence, i};
        put(slots[i], std::move(parts[i]));
    }
    if (!isRoot)
        slotsOfRoot_.erase(root);
}

void LayoutTracker::put(PartIndex index, PlacedPart part) {
    const PlacedPart& old = layout_[index];
    // A bolt nearly always sits as it did, so keeping its fitting saves indexing it twice.
    if (old.node && part.definition->isBolt() && old.definition->type == part.definition->type) {
        part.definition = old.definition;
        part.moveTo(part.pose);
    }
    if (part == old)
        return;
    if (part.definition->isBolt() || part.pose != old.pose || part.definition != old.definition) {
        disturb(part.bounds);
        if (old.node)
            disturb(old.bounds);
    }
    if (part.definition->route)
        stopsOf_[index].clear();
    touched_.push_back(index);
    layout_.replace(index, std::move(part));
}

void LayoutTracker::disturb(const Box& region) {
    disturbedEverywhere_ = disturbedEverywhere_ || disturbed_.size() > layout_.size() / 4;
    if (!disturbedEverywhere_)
        disturbed_.push_back(region);
}

void LayoutTracker::reseatBolts() {
    const std::vector<Box> disturbed = std::exchange(disturbed_, {});
    PartIndices suspects;
    // In a heap each box finds every part, so the search is given up once it has found a few times as many.
    const std::size_t enough = 8 * layout_.size();
    for (const Box& box : disturbed)
        if (!disturbedEverywhere_ && suspects.size() <= enough)
            std::ranges::copy(layout_.near(box), std::back_inserter(suspects));
    if (std::exchange(disturbedEverywhere_, false) || suspects.size() > enough) {
        suspects = layout_.all();
    } else {
        std::ranges::sort(suspects);
        suspects.erase(std::unique(suspects.begin(), suspects.end()), suspects.end());
    }
    std::erase_if(suspects, [&](PartIndex index) { return !layout_[index].definition->isBolt(); });
    for (const PartIndex index : removeHeaps(layout_, suspects))
        refit(index, seating(layout_[index], {}));
    for (const PartIndex index : suspects)
        refit(index, seating(layout_[index], holesOn(layout_, {index, SocketIndex(0)})));
}

void LayoutTracker::refit(PartIndex index, const Fitting& fitting) {
    if (fitting == layout_[index].definition->fitting)
        return;
    PlacedPart part = layout_[index];
    part.definition = &document_.catalog().fitted(*part.definition, fitting);
    part.moveTo(part.pose);
    touched_.push_back(index);
    layout_.replace(index, std::move(part));
}

void LayoutTracker::relayRoutes() {
    std::erase_if(stopsOf_, [&](const auto& entry) {
        return !layout_.contains(entry.first) || !layout_[entry.first].definition->route;
    });
    if (stopsOf_.empty() || touched_.empty())
        return;
    std::ranges::sort(touched_);
    const auto isTouched = [&](PartIndex part) { return std::ranges::binary_search(touched_, part); };
    PartIndices stale;
    for (const auto& [part, stops] : stopsOf_)
        if (stops.empty() || std::ranges::any_of(stops, isTouched))
            stale.push_back(part);
    if (stale.empty())
        return;
    const RouteFinder finder(layout_, stale, layout_.all());
    for (const PartIndex part : stale) {
        const Result<Route> route = finder.routeOf(part);
        PartIndices& stops = stopsOf_[part] = {};
        if (route)
            std::ranges::transform(route->stops, std::back_inserter(stops), &Waypoint::part);
        refit(part, route ? Fitting{.course = restingCourse(layout_, *route)} : Fitting());
    }
}

} // namespace trunnion
