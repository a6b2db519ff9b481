#pragma once

#include "core/properties/property.h"

#include <span>

namespace trunnion {

enum class FontWeight { Light, Regular, Bold };
enum class StreamShader { Unlit, Lit, GreenScreen };

/// The properties of scene items, and of the scene as a whole.
namespace property {

extern const Property<Vec3> size; ///< When unset, the item's usual one.
extern const Property<double> opacity;
extern const Property<bool> grabbable;

extern const Property<double> intensity;
extern const Property<Vec3> target; ///< The point that a light or camera is aimed at, in the world.
extern const Property<double> zoom;

extern const Property<std::string> text;
extern const Property<double> fontSize;
extern const Property<FontWeight> fontWeight;

extern const Property<std::string> file; ///< Relative to the document's folder.
extern const Property<double> page;
extern const Property<double> widthCrop;
extern const Property<double> heightCrop;
extern const Property<std::string> room; ///< A room's name, or an RTSP or HTTP address. Never a token.
extern const Property<StreamShader> shader;
extern const Property<Colour> keyColour;
extern const Property<double> keyNear;
extern const Property<double> keyBorder;

extern const Property<Colour> skyColour;
extern const Property<std::string> backgroundSound;
extern const Property<RawJson> customItems;
extern const Property<RawJson> scripts;

extern const Property<NodeId> inScene; ///< The only scene that has it. When unset, every scene does.

extern const Property<RawJson> data; ///< Of a record.

/// What an imported item, group or scene had that has no counterpart here, kept to be written back.
extern const Property<RawJson> imported;

} // namespace property

std::span<const PropertyDescriptor* const> sceneProperties();

} // namespace trunnion
