#pragma once

namespace trunnion {

/// The kinds of thing that a scene is staged with, besides construction parts.
enum class ItemKind {
    Cube,
    Sphere,
    Cylinder,
    Cone,
    Floor,
    Wall,
    DirectionalLight,
    PointLight,
    Entrance,
    Exit,
    Billboard,
    LiveKitStream,
    VideoWall,
    Presentation,
    Camera,
    Lettering,
    Custom,
    Area,
};

} // namespace trunnion
