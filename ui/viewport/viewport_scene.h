#pragma once

#include "core/editor/editor.h"
#include "ui/render/appearance.h"
#include "ui/render/renderer.h"

#include <QPalette>

namespace trunnion {

/// Keeps a renderer's scene in step with an editor, touching only the parts that have changed.
class ViewportScene {
public:
    ViewportScene(const Editor& editor, const Stage& stage, const Appearances& appearances, Renderer& renderer,
                  const QPalette& palette);

    void setPalette(const QPalette& palette);
    /// Brings the scene up to date, less the `lifted` parts, and returns the figures that move or are pointed at.
    std::vector<Figure> catchUp(std::span<const PartIndex> lifted, Audience audience);
    /// The shown poses have stopped changing, so their parts can join the scene.
    void settle();

    /// Gives the shot the scene's lamps, as of the last catchUp().
    void light(Shot& shot) const;

    [[nodiscard]] Figure ghostOf(const GhostPart& ghost, Tone tone) const;

private:
    struct Role {
        bool selected = false;
        bool lifted = false;
        std::optional<std::uint32_t> shown; ///< Its place in `shown_`, while it is away from home.
    };

    void recast(PartIndices& cast, PartIndices next, bool Role::*flag);
    void followPoses();
    void followView(Audience audience);
    void restage(PartIndex part);
    void addHighlights(std::vector<Figure>& live);
    void touch(std::span<const PartIndex> parts) { stale_.insert(stale_.end(), parts.begin(), parts.end()); }
    [[nodiscard]] Pose poseOf(PartIndex part) const;
    [[nodiscard]] Look lookOf(PartIndex part) const;
    [[nodiscard]] Figure figureOf(PartIndex part) const;

    const Editor& editor_;
    const Stage& stage_;
    const Appearances& appearances_;
    Renderer& renderer_;
    QPalette palette_;
    Colour accent_;
    Colour haze_;
    InstancePath scope_;
    ViewState view_;
    Audience audience_ = Audience::Author;

    std::vector<Role> roles_; ///< By slot.
    PartIndices stale_;
    PartIndices selected_;
    PartIndices lifted_;
    PartIndices moving_;
    PartPoses shown_;
    std::set<PartIndex> items_;
    std::set<PartIndex> playing_; ///< Their appearances move.
    std::map<PartIndex, Lamp> lamps_;
    std::optional<PartIndices> hovered_;
    bool selectionKnown_ = false;
    bool posesKnown_ = false;
    bool settled_ = false;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
