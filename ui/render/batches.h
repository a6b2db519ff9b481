#pragma once

#include "ui/render/frame_graph.h"
#include "ui/render/ground.h"
#include "ui/render/miniatures.h"
#include "ui/render/panes.h"

namespace trunnion::render {

/// The entities that Qt3D draws: one for each level of detail in use in each pass, and a few for all the rest.
class Batches {
public:
    explicit Batches(FrameGraph& graph);
    ~Batches();

    void setLampCount(std::size_t count);
    void showParts(Pass pass, const DrawList& list);
    /// One without corners shows nothing.
    void showRelief(const Relief& relief);
    void showPanes(std::span<const PaneRun> runs);
    void showSurroundings(const Shot& shot, const GroundShadow& shadow, bool smoothGrid);

private:
    struct Entities;
    std::unique_ptr<Entities> entities_;
};

} // namespace trunnion::render
