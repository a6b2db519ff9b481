#pragma once

#include "core/assembly/layout.h"
#include "core/base/signal.h"

namespace trunnion {

class Land;

/// How a script has changed the look of a part or item.
struct Look {
    std::optional<bool> hidden;
    std::optional<Colour> colour;
};

enum class MediaAction { Play, Pause, Stop, NextPage, PreviousPage };

struct MediaCue {
    PartIndex item{};
    MediaAction action = MediaAction::Play;
};

/// Where the scene is seen from, in place of the editor's camera.
struct Viewpoint {
    Ray gaze;
    Degrees fieldOfView{50};
};

/// What a run or a walk has changed for show. None of it is in the document; the viewport and the media follow it.
class Stage {
public:
    [[nodiscard]] const std::map<PartIndex, Look>& looks() const { return looks_; }
    void setLook(PartIndex part, const Look& look);

    /// By PartIndex: colours that explain something, in place of the parts' own. They outlast a run.
    [[nodiscard]] const std::vector<Colour>& tints() const { return tints_; }
    void setTints(std::vector<Colour> tints);

    [[nodiscard]] const std::optional<Viewpoint>& viewpoint() const { return viewpoint_; }
    void setViewpoint(const std::optional<Viewpoint>& viewpoint);

    /// While a visitor walks, helpers are not drawn and the background sound plays.
    [[nodiscard]] bool walking() const { return walking_; }
    void setWalking(bool walking);

    /// The land of the map that is shown; null for a plain model.
    [[nodiscard]] std::shared_ptr<const Land> land() const { return landSource_ ? landSource_() : nullptr; }
    void setLandSource(std::function<std::shared_ptr<const Land>()> source) { landSource_ = std::move(source); }

    /// Takes back every look and the viewpoint.
    void clear();

    Signal<PartIndex> lookChanged;
    Signal<> tintsChanged;
    Signal<> viewpointChanged;
    Signal<> walkingChanged;
    Signal<MediaCue> cue;
    Signal<> cleared;
    Signal<> landReplaced; ///< Another map is shown, though the document is as it was.

private:
    std::map<PartIndex, Look> looks_;
    std::vector<Colour> tints_;
    std::optional<Viewpoint> viewpoint_;
    bool walking_ = false;
    std::function<std::shared_ptr<const Land>()> landSource_;
};

} // namespace trunnion
