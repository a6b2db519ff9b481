#include "core/model/scene_properties.h"

#include <array>

namespace trunnion {
namespace property {

using enum ItemKind;

const Property<Vec3> size{{.key = "size",
                           .label = Text::tr("Size"),
                           .help = Text::tr("Along the item's own X, Y and Z."),
                           .subject = Subject::Item,
                           .fallback = Vec3(1000),
                           .optional = true,
                           .unit = Unit::Millimetre,
                           .minimum = 0.01,
                           .maximum = 1e6,
                           .items = {Cube, Sphere, Cylinder, Cone, Floor, Wall, Billboard, LiveKitStream, VideoWall,
                                     Presentation, Lettering, Custom, Area}}};
const Property<double> opacity{{.key = "opacity",
                                .label = Text::tr("Opacity"),
                                .help = Text::tr("From 0, clear, to 1, solid."),
                                .subject = Subject::Item,
                                .fallback = 1.0,
                                .minimum = 0,
                                .maximum = 1,
                                .items = {Cube, Sphere, Cylinder, Cone, Floor, Wall}}};
const Property<bool> grabbable{{.key = "grabbable",
                                .label = Text::tr("Grabbable"),
                                .help = Text::tr("A visitor can pick it up in walk mode."),
                                .subject = Subject::Item,
                                .fallback = false}};

const Property<double> intensity{{.key = "intensity",
                                  .label = Text::tr("Intensity"),
                                  .help = Text::tr("How bright the light is."),
                                  .subject = Subject::Item,
                                  .fallback = 20.0,
                                  .optional = true,
                                  .minimum = 0,
                                  .maximum = 1e6,
                                  .items = {DirectionalLight, PointLight}}};
const Property<Vec3> target{{.key = "target",
                             .label = Text::tr("Target"),
                             .help = Text::tr("The point that it is aimed at."),
                             .subject = Subject::Item,
                             .fallback = Vec3(0),
                             .unit = Unit::Millimetre,
                             .minimum = -1e6,
                             .maximum = 1e6,
                             .items = {DirectionalLight, Camera}}};
const Property<double> zoom{{.key = "zoom",
                             .label = Text::tr("Zoom"),
                             .help = Text::tr("The field of view is 50° divided by this."),
                             .subject = Subject::Item,
                             .fallback = 1.0,
                             .minimum = 1,
                             .maximum = 10,
                             .items = {Camera}}};

const Property<std::string> text{{.key = "text",
                                  .label = Text::tr("Text"),
                                  .help = Text::tr("The words to show. Shift+Enter starts a new line."),
                                  .subject = Subject::Item,
                                  .fallback = std::string("Text"),
                                  .items = {Lettering}}};
const Property<double> fontSize{{.key = "font_size",
                                 .label = Text::tr("Font size"),
                                 .help = Text::tr("Scales the letters, with the item's size."),
                                 .subject = Subject::Item,
                                 .fallback = 5.0,
                                 .minimum = 0.001,
                                 .maximum = 1e4,
                                 .items = {Lettering}}};
const Property<FontWeight> fontWeight{{.key = "font_weight",
                                       .label = Text::tr("Weight", "of a font"),
                                       .help = Text::tr("How heavy the letters are."),
                                       .subject = Subject::Item,
                                       .fallback = toValue(FontWeight::Regular),
                                       .choices = {{"light", Text::tr("Light", "font weight")},
                                                   {"regular", Text::tr("Regular")},
                                                   {"bold", Text::tr("Bold")}},
                                       .items = {Lettering}}};

const Property<std::string> file{{.key = "file",
                                  .label = Text::tr("File"),
                                  .help = Text::tr("The picture, video, PDF or GLB to show."),
                                  .subject = Subject::Item,
                                  .fallback = std::string(),
                                  .items = {Billboard, VideoWall, Presentation, Custom},
                                  .namesFile = true}};
const Property<double> page{{.key = "page",
                             .label = Text::tr("Page"),
                             .help = Text::tr("The page that is shown first."),
                             .subject = Subject::Item,
                             .fallback = 1.0,
                             .minimum = 1,
                             .maximum = 1e5,
                             .items = {Presentation}}};
const Property<double> widthCrop{
    {.key = "width_crop",
     .label = Text::tr("Width crop"),
     .help = Text::tr("The share of the picture's width to cut away, half from each side."),
     .subject = Subject::Item,
     .fallback = 0.0,
     .minimum = 0,
     .maximum = 1,
     .items = {VideoWall, LiveKitStream}}};
const Property<double> heightCrop{
    {.key = "height_crop",
     .label = Text::tr("Height crop"),
     .help = Text::tr("The share of the picture's height to cut away, half from each side."),
     .subject = Subject::Item,
     .fallback = 0.0,
     .minimum = 0,
     .maximum = 1,
     .items = {VideoWall, LiveKitStream}}};
const Property<std::string> room{
    {.key = "room",
     .label = Text::tr("Room or address"),
     .help = Text::tr(
         "A LiveKit room, or an RTSP or HTTP address. Passwords and tokens are not kept: give them when you connect."),
     .subject = Subject::Item,
     .fallback = std::string("Gas Station"),
     .items = {LiveKitStream}}};
const Property<StreamShader> shader{
    {.key = "shader",
     .label = Text::tr("Shading"),
     .help = Text::tr("How the stream is drawn."),
     .subject = Subject::Item,
     .fallback = Choice{},
     .choices = {{"unlit", Text::tr("Unlit")}, {"lit", Text::tr("Lit")}, {"greenscreen", Text::tr("Green screen")}},
     .items = {LiveKitStream}}};
const Property<Colour> keyColour{{.key = "key_colour",
                                  .label = Text::tr("Screen colour"),
                                  .help = Text::tr("The colour that a green screen removes."),
                                  .subject = Subject::Item,
                                  .fallback = Colour::fromRgb(0x00ff00),
                                  .items = {LiveKitStream}}};
const Property<double> keyNear{{.key = "key_near",
                                .label = Text::tr("Screen tolerance"),
                                .help = Text::tr("Colours this near to the screen's are removed too."),
                                .subject = Subject::Item,
                                .fallback = 0.3,
                                .minimum = 0,
                                .maximum = 1,
                                .items = {LiveKitStream}}};
const Property<double> keyBorder{{.key = "key_border",
                                  .label = Text::tr("Screen border"),
                                  .help = Text::tr("How softly the edge of what is removed fades."),
                                  .subject = Subject::Item,
                                  .fallback = 0.1,
                                  .minimum = 0,
                                  .maximum = 1,
                                  .items = {LiveKitStream}}};

const Property<Colour> skyColour{{.key = "sky_colour",
                                  .label = Text::tr("Sky colour"),
                                  .help = Text::tr("Replaces the theme's background."),
                                  .subject = Subject::Settings,
                                  .fallback = Colour::fromRgb(0xffffff),
                                  .optional = true}};
const Property<std::string> backgroundSound{{.key = "background_sound",
                                             .label = Text::tr("Background sound"),
                                             .help = Text::tr("Plays over and over in walk mode."),
                                             .subject = Subject::Settings,
                                             .fallback = std::string(),
                                             .namesFile = true}};
const Property<RawJson> customItems{
    {.key = "custom_items", .label = Text::tr("Custom Items"), .subject = Subject::Internal, .fallback = RawJson{}}};
const Property<RawJson> scripts{
    {.key = "scripts", .label = Text::tr("Scripts"), .subject = Subject::Internal, .fallback = RawJson{}}};
const Property<NodeId> inScene{
    {.key = "in_scene", .label = Text::tr("Scene"), .subject = Subject::Internal, .fallback = NodeId()}};
const Property<RawJson> data{{.key = "data", .subject = Subject::Internal, .fallback = RawJson{}}};
const Property<RawJson> imported{{.key = "imported", .subject = Subject::Internal, .fallback = RawJson{}}};

} // namespace property

std::span<const PropertyDescriptor* const> sceneProperties() {
    using namespace property;
    static const auto all = std::to_array<const PropertyDescriptor*>(
        {&size,       &opacity,   &grabbable, &intensity,       &target,      &zoom,    &text,    &fontSize,
         &fontWeight, &file,      &page,      &widthCrop,       &heightCrop,  &room,    &shader,  &keyColour,
         &keyNear,    &keyBorder, &skyColour, &backgroundSound, &customItems, &scripts, &inScene, &data,
         &imported});
    return all;
}

} // namespace trunnion
