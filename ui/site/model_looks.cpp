#include "ui/site/model_looks.h"

#include "core/site/dice.h"
#include "ui/records/grey_images.h"

#include <numbers>

namespace trunnion::site {
namespace {

constexpr Degrees swingStep{5};

/// Courses of blocks with darker joints.
QImage masonryOf(const Texture& texture) {
    constexpr int side = 120;
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const int course = y * texture.courses / side;
            const int along = (x + (texture.staggered ? course % 2 * side / texture.blocks / 2 : 0)) % side;
            const int block = course * texture.blocks + along * texture.blocks / side;
            const bool joint =
                y * texture.courses % side < 2 * texture.courses || along * texture.blocks % side < 2 * texture.blocks;
            const int grey = joint ? 165 : Dice(slot(block)).between(220, 255);
            image.setPixel(x, y, qRgb(grey, grey, grey));
        }
    return image;
}

/// Every shape is rings of points about its upright axis, within a unit cube.
struct Lathe {
    int sides = 4;
    std::vector<Vec2> rings; ///< Radius and height, from the bottom up.
};

Lathe latheOf(PieceShape shape) {
    constexpr double corner = std::numbers::sqrt2 / 2;
    switch (shape) {
    case PieceShape::Cylinder:
        return {8, {{0, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {0, 0.5}}};
    case PieceShape::Cone:
        return {6, {{0, -0.5}, {0.5, -0.5}, {0, 0.5}}};
    case PieceShape::Pyramid:
        return {4, {{0, -0.5}, {corner, -0.5}, {0, 0.5}}};
    case PieceShape::Ball:
        return {6, {{0, -0.5}, {0.5, -0.24}, {0.5, 0.24}, {0, 0.5}}};
    case PieceShape::Box:
        break;
    }
    return {4, {{0, -0.5}, {corner, -0.5}, {corner, 0.5}, {0, 0.5}}};
}

/// A flat, convex face.
void addFace(SurfaceMesh& mesh, std::vector<Vec3> corners, Colour colour) {
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    const Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& at : corners) {
        const Vec2 onImage =
            std::abs(normal.z) > 0.95 ? Vec2(at) : Vec2(std::abs(normal.x) > std::abs(normal.y) ? at.y : at.x, at.z);
        mesh.vertices.push_back({at, normal, onImage, colour});
    }
    for (std::uint32_t i = 2; i < corners.size(); ++i)
        mesh.triangles.insert(mesh.triangles.end(), {first, first + i - 1, first + i});
}

void addPiece(SurfaceMesh& mesh, const Piece& piece, const Lathe& lathe, Degrees swing) {
    const Pose swung = piece.hinge ? turnAbout({*piece.hinge, zAxis}, swing)
                                   : turnAbout({piece.at + zAxis * piece.size.z / 2.0, xAxis}, swing * piece.swing);
    const Colour colour = piece.part == 0 ? piece.colour : Colour::fromRgb(0xffffff);
    const auto point = [&](const Vec2& ring, int side) {
        const double angle = 2 * std::numbers::pi * (side + 0.5) / lathe.sides;
        return swung.point(piece.at + piece.size * Vec3(ring.x * std::cos(angle), ring.x * std::sin(angle), ring.y));
    };
    for (std::size_t i = 1; i < lathe.rings.size(); ++i) {
        const Vec2& low = lathe.rings[i - 1];
        const Vec2& high = lathe.rings[i];
        std::vector<Vec3> cap;
        for (int side = 0; side < lathe.sides; ++side)
            if (low.y == high.y)
                cap.push_back(low.x > 0 ? point(low, side) : point(high, -side));
            else
                addFace(mesh, {point(low, side), point(low, side + 1), point(high, side + 1), point(high, side)},
                        colour);
        if (!cap.empty())
            addFace(mesh, std::move(cap), colour);
    }
}

} // namespace

const QImage& ModelLooks::imageOf(const Texture* texture) {
    const auto [entry, isNew] = images_.try_emplace(texture);
    if (isNew && texture != nullptr)
        entry->second =
            texture->image.pixels.empty() && texture->courses > 0 ? masonryOf(*texture) : toQt(texture->image);
    return entry->second;
}

const ModelLooks::Meshes& ModelLooks::meshesOf(const Form& form) {
    const auto [entry, isNew] = meshes_.try_emplace(form);
    const auto& [model, detail, steps] = form;
    if (!isNew || model->pieces.empty())
        return entry->second;
    const auto meshFor = [&meshes = entry->second](const Piece& piece) -> SurfaceMesh& {
        return *meshes.try_emplace(piece.part, std::make_shared<SurfaceMesh>(SurfaceMesh{.faceted = true}))
                    .first->second;
    };
    if (detail == Detail::Full) {
        for (const Piece& piece : piecesOf(*model))
            addPiece(meshFor(piece), piece, latheOf(piece.shape), swingStep * steps);
    } else {
        // From afar, three faces in the colour of its bulkiest piece are enough.
        Piece bulk = std::ranges::max(model->pieces, {},
                                      [](const Piece& each) { return each.size.x * each.size.y * each.size.z; });
        const double top = bulk.at.z + bulk.size.z / 2;
        bulk.at.z = bulk.size.z = top;
        addPiece(meshFor(bulk), bulk, {3, {{0.65, -0.85}, {0, 0.15}}}, Degrees(0));
    }
    return entry->second;
}

const std::shared_ptr<const Appearance>& ModelLooks::of(const Body& body, Detail detail, Degrees swing) {
    const Form form{body.model, detail, static_cast<int>(std::lround(swing / swingStep))};
    std::shared_ptr<const Appearance>& known = appearances_[{form, body.coats, body.scale.x, body.scale.z}];
    if (!known) {
        Appearance appearance{.scale = body.scale};
        for (const auto& [part, mesh] : meshesOf(form)) {
            const Coat coat = part == 0                         ? Coat{Colour::fromRgb(0xffffff)}
                              : slot(part) <= body.coats.size() ? body.coats[slot(part - 1)]
                                                                : Coat{Piece().colour};
            appearance.surfaces.push_back(
                {mesh, {.colour = coat.tint, .image = imageOf(coat.texture), .metal = static_cast<float>(coat.shine)}});
        }
        known = std::make_shared<const Appearance>(std::move(appearance));
    }
    return known;
}

void ModelLooks::clear() {
    meshes_.clear();
    images_.clear();
    appearances_.clear();
}

} // namespace trunnion::site
