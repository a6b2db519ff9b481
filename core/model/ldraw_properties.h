#pragma once

#include "core/properties/properties.h"

#include <span>

namespace trunnion {
namespace property {

/// The code of a colour that the library does not name. It holds while the colour is still `ldrawShade`.
extern const Property<double> ldrawColour;
extern const Property<Colour> ldrawShade;
/// The name of a missing file or of the main model, as it was spelled.
extern const Property<std::string> ldrawName;
/// Comments and meta lines: those before a part, or at the head of a submodel or of the model.
extern const Property<std::string> ldrawBefore;
/// Those at the end of a submodel or of the model.
extern const Property<std::string> ldrawAfter;
/// What a file holds outside its models and parts, such as pictures.
extern const Property<std::string> ldrawAppendix;

} // namespace property

std::span<const PropertyDescriptor* const> ldrawProperties();

/// How a part or an instance is stretched, skewed or mirrored in its own frame, before its pose places it.
Mat3 distortionOf(const Properties& properties);
void setDistortion(Properties& properties, const Mat3& distortion);

} // namespace trunnion
