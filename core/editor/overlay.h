#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

/// What a mark means; the viewport chooses its colour.
enum class Tone { Neutral, Accent, Valid, Invalid, Warning, AxisX, AxisY, AxisZ };

struct GhostPart {
    const PartDefinition* definition = nullptr;
    Pose pose;
};

/// A circle about an axis, such as the rim of a socket.
struct Ring {
    Ray axis;
    Millimetres radius = 0;
    Tone tone = Tone::Neutral;
    bool filled = false;
    std::optional<Colour> colour; ///< In place of the tone's, for a reading on a scale.
};

struct Polyline {
    std::vector<Vec3> points;
    Tone tone = Tone::Neutral;
    bool dashed = false;
};

struct Label {
    Vec3 anchor{0};
    Text text;
    Tone tone = Tone::Neutral;
};

/// What is drawn over the model without being part of it.
struct Overlay {
    std::vector<GhostPart> ghosts; ///< Translucent.
    Tone ghostTone = Tone::Valid;
    std::vector<Ring> rings;
    std::vector<Polyline> lines;
    std::vector<Label> labels;
};

} // namespace trunnion
