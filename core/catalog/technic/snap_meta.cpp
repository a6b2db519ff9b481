#include "core/catalog/technic/snap_meta.h"

#include "core/base/words.h"
#include "core/catalog/technic/snap_shapes.h"
#include "core/ldraw/line.h"

namespace trunnion::technic {
namespace {

/// More than the largest baseplate has studs.
constexpr double largestGrid = 4096;
constexpr double largestCoordinate = 1e5;
constexpr std::size_t mostSections = 32;

/// The "[key=value]" pairs of a line, in lower case.
class MetaOptions {
public:
    explicit MetaOptions(std::string_view text) : text_(folded(text)) {}

    [[nodiscard]] std::string_view text(std::string_view key) const {
        const std::string opening = '[' + std::string(key) + '=';
        const std::size_t found = text_.find(opening);
        if (found == std::string::npos)
            return {};
        const std::string_view rest = std::string_view(text_).substr(found + opening.size());
        return rest.substr(0, rest.find(']'));
    }

    [[nodiscard]] std::vector<double> numbers(std::string_view key) const {
        std::vector<double> all;
        ldraw::Words words(text(key));
        for (auto number = words.number(); number && std::abs(*number) < largestCoordinate; number = words.number())
            all.push_back(*number);
        return all;
    }

    [[nodiscard]] Millimetres length(std::string_view key, double fallback) const {
        const std::vector<double> all = numbers(key);
        return (all.empty() ? fallback : all.front()) * ldraw::unit;
    }

    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const {
        return text(key).empty() ? fallback : text(key) == "true";
    }

private:
    std::string text_;
};

/// "[C] columns [C] rows step step" along X and Z, or the same with three axes. C centres an axis.
std::vector<Vec3> gridPoints(std::string_view grid) {
    std::vector<double> numbers;
    std::array<bool, 6> centred{};
    for (ldraw::Words words(grid); numbers.size() < centred.size();) {
        centred.at(numbers.size()) = words.skip("c");
        const auto number = words.number();
        if (!number)
            break;
        numbers.push_back(*number);
    }
    std::vector<Vec3> points{Vec3(0)};
    const std::size_t axes = numbers.size() == 4 || numbers.size() == 6 ? numbers.size() / 2 : 0;
    for (std::size_t i = 0; i < axes; ++i) {
        const double count = numbers[i];
        if (count < 1 || count * static_cast<double>(points.size()) > largestGrid)
            return {};
        const Vec3 step = Mat3(1)[static_cast<int>(axes == 2 ? 2 * i : i)] * numbers[axes + i] * ldraw::unit;
        std::vector<Vec3> more;
        for (int n = 0; n < static_cast<int>(count); ++n)
            for (const Vec3& point : points)
                more.push_back(point + step * (n - (centred.at(i) ? (count - 1) / 2 : 0)));
        points = std::move(more);
    }
    return points;
}

std::vector<ldraw::Transform> placesOf(const MetaOptions& options) {
    ldraw::Transform frame;
    if (const auto v = options.numbers("pos"); v.size() == 3)
        frame.offset = Vec3(v[0], v[1], v[2]) * ldraw::unit;
    if (const auto v = options.numbers("ori"); v.size() == 9)
        frame.linear = Mat3(v[0], v[3], v[6], v[1], v[4], v[7], v[2], v[5], v[8]);
    Mat3 scale(1);
    if (const auto v = options.numbers("scale"); v.size() == 3)
        scale = Mat3(xAxis * v[0], yAxis * v[1], zAxis * v[2]);
    std::vector<ldraw::Transform> places;
    if (std::abs(glm::determinant(frame.linear * scale)) > 1e-6)
        for (const Vec3& point : gridPoints(options.text("grid")))
            places.push_back(frame * ldraw::Transform{scale, point});
    return places;
}

std::vector<Section> sectionsOf(std::string_view text) {
    std::vector<Section> sections;
    for (ldraw::Words words(text);;) {
        const std::string_view shape = words.take();
        const auto radius = words.number();
        const auto length = words.number();
        if (!radius || !length || *length <= 0 || *length > largestCoordinate || sections.size() == mostSections)
            return sections;
        using enum Section::Shape;
        sections.push_back({shape == "a"   ? Cross
                            : shape == "s" ? Square
                            : shape == "r" ? Round
                                           : Lip,
                            *radius * ldraw::unit, *length * ldraw::unit});
    }
}

std::vector<Socket> shapeOf(std::string_view kind, const MetaOptions& options) {
    const Gender gender =
        options.text(kind == "snap_fgr" ? "genderofs" : "gender") == "f" ? Gender::Female : Gender::Male;
    const std::string group(options.text("group"));
    if (kind == "snap_cyl")
        return cylinderSockets({.gender = gender,
                                .sections = sectionsOf(options.text("secs")),
                                .group = group,
                                .centred = options.flag("center"),
                                .slides = options.flag("slide"),
                                .hasOneCap = options.text("caps").empty() || options.text("caps") == "one"});
    if (kind == "snap_clp")
        return {clipSocket(options.length("radius", 4), options.length("length", 8), options.flag("center"), group)};
    if (const std::vector<double> widths = options.numbers("seq"); kind == "snap_fgr" && !widths.empty())
        return {fingersSocket(gender, widths, options.flag("center", true), group)};
    if (kind != "snap_gen" && kind != "snap_sph")
        return {};
    ldraw::Words bounding(options.text("bounding"));
    const Millimetres radius =
        bounding.skip("sph") ? bounding.number().value_or(0) * ldraw::unit : options.length("radius", 0);
    const bool swivels = group.empty() || options.text("placement") == "free";
    if (radius > 0 && swivels)
        return {ballSocket(gender, radius)};
    return group.empty() ? std::vector<Socket>() : std::vector{plugSocket(gender, group)};
}

} // namespace

std::optional<SnapMeta> parseSnapMeta(std::string_view line) {
    ldraw::Words words(line);
    if (!words.skip("0") || !words.skip("!LDCAD"))
        return std::nullopt;
    const std::string kind = folded(words.take());
    const MetaOptions options(words.rest());
    SnapMeta meta{.id = std::string(options.text("id"))};
    if (kind == "snap_clear") {
        meta.verb = SnapMeta::Verb::Clear;
        return meta;
    }
    if (kind == "snap_incl") {
        meta.verb = SnapMeta::Verb::Include;
        meta.included = ldraw::fileName(options.text("ref"));
        meta.places = placesOf(options);
        return meta;
    }
    const std::string_view scale = options.text("scale");
    for (const Socket& socket : shapeOf(kind, options))
        for (const ldraw::Transform& place : placesOf(options))
            meta.sockets.push_back({transformed(socket, place), meta.id, scale == "yonly" || scale == "yandr",
                                    scale == "ronly" || scale == "yandr"});
    return meta.sockets.empty() ? std::nullopt : std::optional(std::move(meta));
}

Socket transformed(Socket socket, const ldraw::Transform& transform) {
    const Vec3 axis = transform.linear * socket.axis;
    const Vec3 across = transform.linear * socket.across;
    socket.origin = transform.point(socket.origin);
    socket.length *= glm::length(axis);
    socket.axis = glm::normalize(axis);
    socket.across = glm::normalize(across - socket.axis * glm::dot(across, socket.axis));
    return socket;
}

} // namespace trunnion::technic
