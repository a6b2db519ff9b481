#pragma once

#include "core/properties/properties.h"

#include <span>

namespace trunnion {
namespace property {

/// The code of a colour that the library does not name, to be written back.
extern const Property<double> ldrawColour;
/// The name of a missing file or of a submodel, as it was spelled.
extern const Property<std::string> ldrawName;
/// Comments and meta lines: those before a part, or at the head of a submodel or of the model.
extern const Property<std::string> ldrawBefore;
/// Those at the end of a submodel or of the model.
extern const Property<std::string> ldrawAfter;

} // namespace property

std::span<const PropertyDescriptor* const> ldrawProperties();

/// How a part or an instance is stretched, skewed or mirrored in its own frame, before its pose places it.
Mat3 distortionOf(const Properties& properties);
void setDistortion(Properties& properties, const Mat3& distortion);

} // namespace trunnion
