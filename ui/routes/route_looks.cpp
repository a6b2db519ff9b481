#include "ui/routes/route_looks.h"

#include "core/catalog/route_shapes.h"

namespace trunnion {
namespace {

/// At this tension a part is half-way to red.
constexpr Newtons halfStrain{5};

Colour strained(Colour colour, Newtons tension) {
    const double share = std::abs(tension.value) / (std::abs(tension.value) + halfStrain.value);
    const Colour red = Colour::fromRgb(0xe8380d);
    const auto mixed = [&](std::uint8_t from, std::uint8_t to) {
        return static_cast<std::uint8_t>(std::lerp(from, to, share));
    };
    return {mixed(colour.red, red.red), mixed(colour.green, red.green), mixed(colour.blue, red.blue), colour.alpha};
}

} // namespace

Appearance routeAppearance(const Layout& layout, const Route& route, const PoseOfPart& poseOf,
                           const std::optional<RouteReading>& reading) {
    const Route posed = posedRoute(layout, route, poseOf);
    const bool winds = route.windsOn(0) || route.windsOn(route.stops.size() - 1);
    const Millimetres slack = reading ? reading->slack : route.restLength - (winds ? route : posed).length;
    std::vector<Vec3> course = courseOf(posed, slack, poseOf(route.stops.front().part));
    const Pose back = poseOf(route.part).inverse();
    for (Vec3& point : course)
        point = back.point(point);

    const Mesh mesh = meshAlong(route.kind, course);
    auto surface = std::make_shared<SurfaceMesh>();
    for (const Vertex& vertex : mesh.vertices)
        surface->vertices.push_back({vertex.position, vertex.normal});
    for (const Triangle& triangle : mesh.triangles)
        surface->triangles.insert(surface->triangles.end(), triangle.begin(), triangle.end());
    const Colour colour = strained(layout[route.part].colour, reading ? reading->tension : Newtons());
    return {.surfaces = {{std::move(surface), {.colour = colour}}}, .moving = true};
}

RouteLooks::RouteLooks(const Editor& editor, const Player& player, Appearances& appearances, QObject* parent)
    : QObject(parent), editor_(editor), player_(player), appearances_(appearances) {
    subscriptions_ = {editor.shownPosesChanged.connect([this] { follow(); }),
                      editor.environment().applied.connect([this](const ChangeSet&) { forget(); })};
}

void RouteLooks::follow() {
    const std::shared_ptr<const PartPoses>& shown = editor_.shownPoses();
    if (!shown)
        return forget();
    const Layout& layout = editor_.layout();
    if (!routes_)
        routes_ = routesIn(layout);
    std::unordered_map<PartIndex, Pose> poses;
    for (const Route& route : *routes_) {
        poses[route.part] = layout[route.part].pose;
        for (const Waypoint& stop : route.stops)
            poses[stop.part] = layout[stop.part].pose;
    }
    if (poses.empty())
        return;
    for (const auto& [part, pose] : *shown)
        if (const auto wanted = poses.find(part); wanted != poses.end())
            wanted->second = pose;
    const PoseOfPart poseOf = [&](PartIndex part) { return poses.at(part); };
    for (const Route& route : *routes_)
        appearances_.set(route.part, routeAppearance(layout, route, poseOf, readingOf(route.part)));
}

void RouteLooks::forget() {
    for (const Route& route : std::exchange(routes_, {}).value_or(std::vector<Route>()))
        appearances_.remove(route.part);
}

std::optional<RouteReading> RouteLooks::readingOf(PartIndex part) const {
    const std::span<const Route> routes = player_.mechanism().routes();
    const auto found = std::ranges::find(routes, part, &Route::part);
    if (player_.frame() == nullptr || found == routes.end())
        return std::nullopt;
    return player_.frame()->routes[found - routes.begin()];
}

} // namespace trunnion
