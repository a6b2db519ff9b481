#pragma once

#include "core/catalog/part_definition.h"
#include "core/ldraw/colours.h"
#include "core/ldraw/line.h"
#include "core/model/node.h"

/// What the LDraw reader and writer agree on.
namespace trunnion::ldraw {

/// Heads the embedded file that a run of a model's own faces and lines becomes.
inline constexpr std::string_view looseFacesHeader = "0 Loose faces\n0 !LDRAW_ORG Unofficial_Subpart\n";
inline constexpr std::string_view stepLine = "0 STEP\n";

bool endsStep(std::string_view line);

/// Gives a part or an instance the pose and distortion of a reference. A part keeps its file's axes, whereas the
/// contents of a submodel are turned to have Z up.
void place(Node& node, const Transform& transform);
Transform transformOf(NodeKind kind, const Pose& pose, const Mat3& distortion);

/// A whole file for a part that is not one of LDraw's.
std::string partText(const PartDefinition& part, const std::string& name, const Colours& colours);

/// Rounded, with no trailing zeros, and with a space before it.
void appendNumber(std::string& line, double number, int decimals);

} // namespace trunnion::ldraw
