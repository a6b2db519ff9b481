#pragma once

#include "core/assembly/document.h"

#include <map>
#include <set>

namespace trunnion {

/// Keeps a Layout in step with a document's environment, touching only what has changed.
class LayoutTracker {
public:
    explicit LayoutTracker(const Document& document);

    const Layout& current();
    /// The slots of a top-level part or instance, as of the last current().
    [[nodiscard]] std::span<const PartIndex> slotsOf(const NodeId& root) const;
    /// Another scene is shown, or one has come or gone.
    void noteScenes() { scenesChanged_ = true; }

    /// Has the next current() look again at what the change touches.
    void note(const Change& change);

    Signal<PartIndices> changed;

private:
    void catchUp();
    [[nodiscard]] NodeIds instancesOf(const std::set<NodeId>& submodels) const;
    void refresh(const NodeId& root);
    void put(PartIndex index, PlacedPart part);
    void disturb(const Box& region);
    void reseatBolts();
    void refit(PartIndex index, const Fitting& fitting);
    void relayRoutes();

    const Document& document_;
    Layout layout_;
    NodeIdMap<PartIndices> slotsOfRoot_;
    Subscription subscription_;
    Subscription library_;

    NodeIds staleRoots_;
    std::set<NodeId> staleSubmodels_;
    bool definitionsChanged_ = false; ///< A recipe, or the library.
    bool scenesChanged_ = false;
    PartIndices touched_;
    /// For each slot that has held a cord or the like, the slots of its stops. None if it has no route.
    std::map<PartIndex, PartIndices> stopsOf_;
    std::vector<Box> disturbed_; ///< Where parts have arrived or left, so that bolts may sit differently.
    bool disturbedEverywhere_ = false;
};

} // namespace trunnion
