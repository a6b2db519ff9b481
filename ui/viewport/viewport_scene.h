#pragma once

#include "core/editor/editor.h"
#include "ui/render/renderer.h"

#include <QPalette>

namespace trunnion {

/// Keeps a renderer's scene in step with an editor, touching only the parts that have changed.
class ViewportScene {
public:
    ViewportScene(const Editor& editor, Renderer& renderer, const QPalette& palette);

    void setPalette(const QPalette& palette);
    /// Brings the scene up to date, less the `lifted` parts, and returns the figures that move or are pointed at.
    std::vector<Figure> catchUp(std::span<const PartIndex> lifted);
    /// The shown poses have stopped changing, so their parts can join the scene.
    void settle();

    [[nodiscard]] Figure ghostOf(const GhostPart& ghost, Tone tone) const;

private:
    struct Role {
        bool selected = false;
        bool lifted = false;
        std::optional<Pose> shownAt;
    };

    void recast(PartIndices& cast, PartIndices next, bool Role::*flag);
    void followPoses();
    void touch(std::span<const PartIndex> parts) { stale_.insert(stale_.end(), parts.begin(), parts.end()); }
    [[nodiscard]] Figure figureOf(PartIndex part) const;

    const Editor& editor_;
    Renderer& renderer_;
    QPalette palette_;
    Colour accent_;
    Colour haze_;
    InstancePath scope_;

    std::vector<Role> roles_; ///< By slot.
    PartIndices stale_;
    PartIndices selected_;
    PartIndices lifted_;
    PartIndices moving_;
    std::optional<PartIndices> hovered_;
    bool selectionKnown_ = false;
    bool posesKnown_ = false;
    bool settled_ = false;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
