#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

constexpr Millimetres innerBend = 0.4;

/// What the panels of one folded part share.
struct Metal {
    Millimetres thickness = 0;
    Millimetres reach = 0;  ///< From a hole to the outer face of the next panel.
    Millimetres margin = 0; ///< From a hole to a free edge.
    Millimetres slot = 0;   ///< The travel of the slots in flanges.
    Degrees fold;
    bool bores = false; ///< Every third hole of the middle row is a large one.

    Metal(const PartBuilder& part, const Dimensions& size)
        : thickness(size.number("thickness", part.system().sheet)),
          reach(size.number("reach", part.system().pitch / 2 + thickness)),
          margin(size.number("margin", part.system().pitch / 2)), slot(size.number("slot", 0)),
          fold(size.number("angle", 90)), bores(size.has("bores")) {}

    [[nodiscard]] Millimetres outerBend() const { return thickness + innerBend; }
    /// From a hole to where the metal starts to bend.
    [[nodiscard]] Millimetres flat() const { return reach - outerBend(); }
};

/// A rectangle of holes. Each edge is free, or leads into a fold.
struct Panel {
    int columns = 1;
    int rows = 1;
    bool left = false;
    bool right = false;
    bool bottom = false;
    bool top = false;
    Millimetres slot = 0; ///< Along Y.
};

/// Puts a bearing's hole in place of each third hole of the middle row, and of the four around it.
void boreOut(std::vector<Piercing>& holes, const Panel& panel, Millimetres pitch) {
    constexpr Millimetres bore = 14;
    for (int column = 2; panel.rows == 5 && column + 2 < panel.columns; column += 3) {
        const Vec2 centre = Vec2(column, 2) * pitch;
        std::erase_if(holes, [&](const Piercing& hole) { return glm::distance(hole.centre, centre) < 1.1 * pitch; });
        holes.push_back({.centre = centre, .diameter = bore});
    }
}

/// Returns the panel's extent along X.
Span addPanel(PartBuilder& part, const Metal& metal, const Panel& panel) {
    std::vector<Piercing> holes = holeGrid(part, panel.columns, panel.rows);
    const Vec2 last = holes.back().centre;
    for (Piercing& hole : holes)
        hole.travel.y = hole.centre.y == last.y ? panel.slot : 0;
    if (metal.bores)
        boreOut(holes, panel, part.system().pitch);

    const auto extent = [&](Millimetres intoFold) {
        const auto edge = [&](bool folds) { return folds ? intoFold : metal.margin; };
        return rectangle(-Vec2(edge(panel.left), edge(panel.bottom)), last + Vec2(edge(panel.right), edge(panel.top)));
    };
    const bool tongue = (panel.columns == 1 && panel.bottom) || (panel.rows == 1 && !panel.bottom && !panel.top);
    const auto corner = [&](bool folds) { return folds ? 0 : metal.margin * (tongue ? 1 : 0.5); };
    const std::vector<Millimetres> radii{corner(panel.left || panel.bottom), corner(panel.right || panel.bottom),
                                         corner(panel.right || panel.top), corner(panel.left || panel.top)};
    const Span heights{0, metal.thickness};
    const Contour corners = extent(metal.flat());
    part.add(extruded({filleted(corners, radii), pierce(part, holes, heights)}, heights));
    // The solid takes in a square fold too.
    part.add(prism(filleted(extent(metal.fold == Degrees(90) ? metal.reach : metal.flat()), radii), heights));
    return {corners[0].x, corners[1].x};
}

/// The same metal from its other face, with Y kept and X reversed over `columns` holes.
Pose turnedOver(const PartBuilder& part, const Metal& metal, int columns) {
    return turnAbout({{(columns - 1) * part.system().pitch / 2, 0, metal.thickness / 2}, yAxis}, Degrees(180));
}

/// Folds a panel up beyond a row of holes that runs along X from the origin, on its +Y side.
/// `lip` rows are then folded back level.
void addFlange(PartBuilder& part, Metal metal, Panel panel, int lip = 0) {
    const Ray hinge{{0, metal.flat(), metal.outerBend()}, xAxis};
    const Pose raised = turnAbout(hinge, metal.fold) * Pose{{0, 2 * metal.flat(), 0}};
    panel.bottom = true;
    panel.top = lip > 0;
    panel.slot = metal.slot;
    Span along;
    part.at(raised, [&] { along = addPanel(part, metal, panel); });

    const Contour section = rectangle({along.from, 0}, {along.to, metal.thickness});
    const auto place = [=](const Vec2& point, double share) {
        return turnAbout(hinge, metal.fold * share).point({point.x, metal.flat(), point.y});
    };
    part.add(Sweep{{section}, place, 3});
    if (lip > 0)
        part.at(raised * Pose{{0, (panel.rows - 1) * part.system().pitch, 0}} * turnedOver(part, metal, panel.columns),
                [&] {
                    addFlange(part, metal, {panel.columns, lip});
                });
}

} // namespace

void folded(PartBuilder& part, const Dimensions& size) {
    const Metal metal(part, size);
    const int columns = metal.bores ? 3 * size.count("bores") + 2 : size.count("holes");
    const int rows = size.count("rows", 1);
    const int ends = size.count("ends", 0);
    const int sides = size.count("sides", 0);
    const Panel web{columns, rows, ends > 0, ends > 1, sides > 0, sides > 1};
    addPanel(part, metal, web);

    const Vec2 last = Vec2(columns - 1, rows - 1) * part.system().pitch;
    const auto edge = [](const Vec2& start, double angle) { return Pose{{start, 0}} * turnAbout({}, Degrees(angle)); };
    const auto addEnd = [&] { addFlange(part, metal, {rows, size.count("end_holes", 1)}, size.count("lip", 0)); };
    if (web.bottom) // From its far end, so that the flange still faces out.
        part.at(edge({last.x, 0}, 180), [&] { addFlange(part, metal, {columns, size.count("side_holes", 1)}); });
    if (web.top)
        part.at(edge({0, last.y}, 0), [&] { addFlange(part, metal, {columns, size.count("side_holes", 1)}); });
    if (web.left)
        part.at(edge({0, 0}, 90), addEnd);
    if (web.right)
        part.at(edge(last, -90) * (size.flag("reversed") ? turnedOver(part, metal, rows) : Pose()), addEnd);
}

void flange(PartBuilder& part, const Dimensions& size) {
    addFlange(part, Metal(part, size), {size.count("holes"), size.count("rows", 1)});
}

} // namespace trunnion::shapes
