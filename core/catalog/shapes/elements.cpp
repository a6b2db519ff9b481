#include "core/catalog/shapes/elements.h"

namespace trunnion::shapes {
namespace {

Socket boreOf(SocketType type, const SystemFacts& system, const Shaft& shaft, Span heights) {
    return {.type = type,
            .origin = {0, 0, heights.from},
            .length = heights.length(),
            .radius = shaft.turningRadius(),
            .tolerance = system.fit,
            .flats = shaft.flats,
            .lead = shaft.lead};
}

/// The two tapped holes of a boss, which also show how it is turned.
void markSetScrews(PartBuilder& part, Millimetres radius, Span heights) {
    const Millimetres size = std::min(1.6, heights.length() / 3);
    const Stuff dark{Material::Steel, Colour::fromRgb(0x33353a), false};
    const Sweep mark = {{subdivided(circle(size), 0.5)}, [=](const Vec2& point, double along) {
                            return Vec3(polar(radius + 0.03 + 0.05 * along, point.x / radius),
                                        heights.middle() + point.y);
                        }};
    for (const double angle : {90, 270})
        part.add(mark.moved(turnAbout({}, Degrees(angle))), dark);
}

void requireFewHoles(double count) {
    constexpr int most = 3000;
    require(count <= most, Text::tr("A part can have at most %1 holes.").arg(most));
}

} // namespace

void require(bool sensible, const Text& otherwise) {
    if (!sensible)
        throw BadPart{otherwise};
}

Solid cylinder(Millimetres radius, Span heights, SolidRole role) {
    return {{{0, 0, heights.from}}, {Vec2(0)}, radius, heights.length(), role};
}

Solid prism(Contour convexOutline, Span heights, Millimetres rounding) {
    return {{{0, 0, heights.from}}, std::move(convexOutline), rounding, heights.length()};
}

void addRingSolids(PartBuilder& part, Span radii, Span heights) {
    const int count = radii.from < 20 ? 8 : 16;
    const double half = pi / count;
    Contour piece = arc(Vec2(0), radii.to, -half, half);
    // The inner side touches the circle, so that it never reaches into the hollow.
    const Vec2 inner(std::min(radii.from, radii.to * std::cos(half) - 0.1), radii.from * std::tan(half));
    piece.insert(piece.end(), {inner, {inner.x, -inner.y}});
    for (int i = 0; i < count; ++i)
        part.add(prism(convexHull(turned(piece, 2 * half * i)), heights));
}

Contour outlineIn(const Dimensions::Rows& rows) {
    Contour corners;
    std::vector<Millimetres> radii;
    for (const std::vector<double>& row : rows) {
        corners.emplace_back(row[0], row[1]);
        radii.push_back(row[2]);
    }
    return filleted(corners, radii);
}

std::vector<Contour> pierce(PartBuilder& part, const std::vector<Piercing>& holes, Span heights) {
    const SystemFacts& system = part.system();
    std::vector<Contour> outlines;
    for (const Piercing& hole : holes) {
        const Millimetres radius = (hole.diameter > 0 ? hole.diameter : system.holeDiameter) / 2;
        const Millimetres travel = glm::length(hole.travel);
        part.add(Socket{.origin = {hole.centre, heights.from},
                        .across = travel > 0 ? Vec3(hole.travel / travel, 0) : xAxis,
                        .length = heights.length(),
                        .radius = radius,
                        .tolerance = system.fit,
                        .travel = travel,
                        .accepted = {SocketType::Bolt, SocketType::Rod, SocketType::KeyedShaft, SocketType::ScrewedRod,
                                     SocketType::Peg}});
        if (travel > 0)
            outlines.push_back(inflated({hole.centre - hole.travel, hole.centre + hole.travel}, radius));
        else if (system.squareHoles && hole.diameter <= 0)
            outlines.push_back(regularPolygon(4, 2 * radius, hole.centre));
        else
            outlines.push_back(circle(radius, hole.centre));
    }
    return outlines;
}

std::vector<Piercing> holeGrid(const PartBuilder& part, int columns, int rows) {
    requireFewHoles(1.0 * columns * rows);
    std::vector<Piercing> holes;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            holes.push_back({Vec2(column, row) * part.system().pitch});
    return holes;
}

std::vector<Piercing> listedHoles(const PartBuilder& part, const Dimensions& size) {
    std::vector<Piercing> holes;
    for (const std::vector<double>& row : size.table("grids", 4, 6)) {
        for (const Piercing& hole : holeGrid(part, static_cast<int>(row[2]), static_cast<int>(row[3])))
            holes.push_back({hole.centre + Vec2(row[0], row[1]), {row[4], row[5]}});
        requireFewHoles(static_cast<double>(holes.size()));
    }
    for (const std::vector<double>& row : size.table("circles", 2, 5)) {
        requireFewHoles(static_cast<double>(holes.size()) + row[1]);
        for (int i = 0; i < row[1]; ++i) {
            const double angle = toRadians(Degrees(row[2])) + 2 * pi * i / row[1];
            holes.push_back({polar(row[0], angle), polar(row[3], angle), row[4]});
        }
    }
    for (const std::vector<double>& row : size.table("points", 2, 5))
        holes.push_back({{row[0], row[1]}, {row[2], row[3]}, row[4]});
    requireFewHoles(static_cast<double>(holes.size()));
    return holes;
}

std::vector<Contour> spokeWindows(const Dimensions& size, Span radii) {
    const int spokes = size.count("spokes", 0);
    if (spokes == 0)
        return {};
    const Millimetres half = size.number("width", radii.to / 6) / 2;
    const double step = 2 * pi / spokes;
    radii.from = std::max(radii.from, 1.2 * half / std::sin(step / 2));
    require(spokes > 1 && radii.length() > 1,
            Text::tr("There is no room between the spokes. Use fewer spokes, or a larger wheel."));
    const double outer = std::asin(half / radii.to);
    const double inner = std::asin(half / radii.from);
    Contour window = arc(Vec2(0), radii.to, outer, step - outer);
    std::ranges::copy(arc(Vec2(0), radii.from, step - inner, inner), std::back_inserter(window));
    std::vector<Contour> windows;
    windows.reserve(spokes);
    for (int i = 0; i < spokes; ++i)
        windows.push_back(turned(window, i * step));
    return windows;
}

Shaft Shaft::of(const PartBuilder& part, const Dimensions& size, std::string_view key) {
    if (size.has("thread"))
        return {size.number(key, part.system().boltDiameter), 0, size.number("thread")};
    const Shaft shaft{size.number(key, part.system().shaftDiameter), size.count("flats", part.system().shaftFlats)};
    require(shaft.flats < 2 || shaft.flats == 4 || shaft.flats == 6, Text::tr("A shaft has 0, 1, 4 or 6 flats."));
    return shaft;
}

Millimetres Shaft::turningRadius() const {
    return flats > 1 ? diameter / 2 / std::cos(pi / flats) : diameter / 2;
}

Contour Shaft::outline() const {
    constexpr double flatHalfAngle = 0.586; // Leaves 5.5 mm of a 6 mm shaft.
    if (flats == 1)
        return arc(Vec2(0), diameter / 2, flatHalfAngle, 2 * pi - flatHalfAngle);
    return flats == 0 ? circle(diameter / 2) : regularPolygon(flats, diameter);
}

void addPin(PartBuilder& part, const Shaft& shaft, Span heights) {
    const SocketType round = shaft.lead > 0 ? SocketType::ScrewedRod : SocketType::Rod;
    part.add(boreOf(shaft.flats > 0 ? SocketType::KeyedShaft : round, part.system(), shaft, heights));
    part.add(cylinder(shaft.turningRadius(), heights, SolidRole::Shank));
}

void addGrippingBore(PartBuilder& part, const Shaft& shaft, Span heights) {
    using enum SocketType;
    Socket bore = boreOf(shaft.lead > 0 ? Thread : shaft.flats > 0 ? KeyedBore : Boss, part.system(), shaft, heights);
    bore.accepted = bore.type == Thread ? std::vector{ScrewedRod, Bolt}
                    : bore.type == Boss ? std::vector{KeyedShaft, Rod, ScrewedRod, Bolt}
                                        : std::vector{KeyedShaft};
    part.add(bore);
}

void addBossBody(PartBuilder& part, const Shaft& shaft, Millimetres diameter, Span heights) {
    require(diameter / 2 > shaft.turningRadius() + 0.2, Text::tr("The bore is too wide for the boss. Widen the boss."));
    const bool brass = part.stuff.material == Material::Steel && !part.stuff.colour && shaft.flats == 0;
    part.add(extruded({circle(diameter / 2), {shaft.outline()}}, heights),
             brass ? part.madeOf(Material::Brass) : part.stuff);
    part.add(cylinder(diameter / 2, heights));
    if (shaft.lead == 0 && (part.stuff.material != Material::Plastic || shaft.flats == 0))
        markSetScrews(part, diameter / 2, heights);
}

Contour addHub(PartBuilder& part, const Dimensions& size, Span heights) {
    const Shaft shaft = Shaft::of(part, size);
    const Millimetres boss = size.number("boss", part.system().bossLength);
    if (!size.flag("grips", boss > 0 || shaft.flats > 0))
        return pierce(part, {{.diameter = size.has("bore") ? shaft.diameter : 0}}, heights).front();
    addGrippingBore(part, shaft, {heights.from, heights.to + boss});
    if (boss > 0)
        addBossBody(part, shaft, size.number("boss_diameter", part.system().bossDiameter),
                    {heights.to, heights.to + boss});
    return shaft.outline();
}

void addWheelPlate(PartBuilder& part, const Dimensions& size, Contour outline, Millimetres clearRadius, Span heights) {
    Profile plate{std::move(outline), {addHub(part, size, heights)}};
    std::ranges::move(pierce(part, listedHoles(part, size), heights), std::back_inserter(plate.holes));
    const Millimetres hub = std::max(part.system().bossDiameter * 0.6, clearRadius * 0.3);
    const Span spokes{size.count("spokes", 0) > 0 ? size.number("margin", hub) : 0, clearRadius};
    std::ranges::move(spokeWindows(size, spokes), std::back_inserter(plate.holes));
    part.add(extruded(std::move(plate), heights));
}

} // namespace trunnion::shapes
