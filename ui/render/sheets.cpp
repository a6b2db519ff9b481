#include "ui/render/shape.h"

namespace trunnion::render {
namespace {

constexpr float sheetError = 0.42F;
constexpr float smallestShare = 0.012F; ///< Of the surface, for a face to get a sheet.
constexpr float leastCoverage = 0.8F;
constexpr float finestScale = 3;    ///< Mask pixels a millimetre.
constexpr float longestSide = 1024; ///< Of one sheet's mask.
constexpr int padding = 4;

/// The triangles that share a plane.
struct Face {
    glm::vec3 normal{0};
    float offset = 0;
    float area = 0;
    Colour own;
    std::vector<glm::vec3> corners;

    [[nodiscard]] glm::vec3 across() const {
        const glm::vec3 hint = std::abs(normal.x) < 0.7F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0);
        return glm::normalize(hint - normal * glm::dot(hint, normal));
    }
    [[nodiscard]] QPointF flattened(const glm::vec3& point) const {
        return {glm::dot(point, across()), glm::dot(point, glm::cross(normal, across()))};
    }
    [[nodiscard]] glm::vec3 raised(const QPointF& point) const {
        return normal * offset + across() * float(point.x()) + glm::cross(normal, across()) * float(point.y());
    }
    [[nodiscard]] bool holds(const glm::vec3& point) const {
        return std::abs(glm::dot(point, normal) - offset) < 0.02F;
    }
    [[nodiscard]] QPolygonF flatCorners() const {
        QPolygonF points;
        for (const glm::vec3& corner : corners)
            points.append(flattened(corner));
        return points;
    }
};

/// The large faces, or none when they leave out too much of the surface.
std::vector<Face> mainFacesOf(const Level& level) {
    std::map<std::array<long, 4>, Face> planes;
    float surface = 0;
    for (std::size_t i = 0; i < level.triangles.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return level.vertices[level.triangles[i + k]].point; };
        const glm::vec3 product = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        const float area = glm::length(product) / 2;
        if (area < 1e-6F)
            continue;
        const glm::vec3 normal = glm::normalize(product);
        const float offset = glm::dot(normal, corner(0));
        Face& face = planes[{std::lround(normal.x * 50), std::lround(normal.y * 50), std::lround(normal.z * 50),
                             std::lround(offset * 9.7F)}];
        face = {normal, offset, face.area + area, level.vertices[level.triangles[i]].own, std::move(face.corners)};
        face.corners.insert(face.corners.end(), {corner(0), corner(1), corner(2)});
        surface += area;
    }
    std::vector<Face> faces;
    float covered = 0;
    for (auto& [key, face] : planes)
        if (face.area >= smallestShare * surface) {
            covered += face.area;
            faces.push_back(std::move(face));
        }
    constexpr std::size_t mostFaces = 16; // More are the facets of something round.
    return covered >= leastCoverage * surface && faces.size() <= mostFaces ? faces : std::vector<Face>();
}

void paintMask(QPainter& painter, const Face& face, const Level& exact) {
    const QPolygonF corners = face.flatCorners();
    painter.setPen(Qt::NoPen);
    painter.fillRect(corners.boundingRect(), Qt::black);
    painter.setBrush(Qt::white);
    for (qsizetype i = 0; i < corners.size(); i += 3)
        painter.drawConvexPolygon(&corners[i], 3);
    painter.setPen(QPen(QColor(140, 140, 140), 0.6));
    for (std::size_t i = 0; i < exact.edges.size(); i += 2) {
        const glm::vec3 from = exact.vertices[exact.edges[i]].point;
        const glm::vec3 to = exact.vertices[exact.edges[i + 1]].point;
        if (face.holds(from) && face.holds(to))
            painter.drawLine(face.flattened(from), face.flattened(to));
    }
}

} // namespace

std::optional<Level> sheetsOf(const Level& exact) {
    // A part of several materials, such as a motor, has too much between its plates, and a sheet has one colour.
    if (std::ranges::adjacent_find(exact.vertices, std::not_equal_to(), &LevelVertex::own) != exact.vertices.end())
        return std::nullopt;
    const std::vector<Face> faces = mainFacesOf(exact);
    if (faces.empty())
        return std::nullopt;

    std::vector<QRectF> extents;
    double scale = finestScale;
    for (const Face& face : faces) {
        extents.push_back(face.flatCorners().boundingRect());
        scale = std::min(scale, longestSide / std::max(extents.back().width(), extents.back().height()));
    }
    // The masks lie one below the other on a solid ground, so that a blurred sheet tends to solid.
    std::vector<QTransform> toMask;
    QSize size(0, padding);
    for (const QRectF& extent : extents) {
        toMask.push_back(
            QTransform().translate(padding, size.height()).scale(scale, scale).translate(-extent.x(), -extent.y()));
        const QSize own = (extent.size() * scale).toSize();
        size = {std::max(size.width(), own.width() + 2 * padding), size.height() + own.height() + padding};
    }

    Level level{.error = sheetError, .mask = QImage(size, QImage::Format_Grayscale8)};
    level.mask.fill(QColor(190, 190, 190));
    QPainter painter(&level.mask);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        painter.setTransform(toMask[i]);
        paintMask(painter, faces[i], exact);
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
            level.triangles.push_back(level.vertices.size() + corner);
        const QRectF& extent = extents[i];
        for (const QPointF& corner : {extent.topLeft(), extent.topRight(), extent.bottomRight(), extent.bottomLeft()}) {
            const QPointF onMask = toMask[i].map(corner);
            level.vertices.push_back({faces[i].raised(corner),
                                      faces[i].normal,
                                      faces[i].own,
                                      {onMask.x() / size.width(), onMask.y() / size.height()}});
        }
    }
    painter.end();
    return level;
}

} // namespace trunnion::render
