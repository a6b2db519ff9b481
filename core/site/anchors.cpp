#include "core/site/anchors.h"

namespace trunnion::site {

Fields fieldsOf(Cell& cell) {
    constexpr double farthest = 1e5;
    return {field("x", Text::tr("Column", "of tiles"), cell.x, -farthest, farthest),
            field("y", Text::tr("Row"), cell.y, -farthest, farthest)};
}

Cell Cell::turned(double degrees) const {
    return cellAt(turnAbout({}, Degrees(90 * std::round(degrees / 90))).direction(Vec3(centre(), 0)));
}

Cell cellAt(const Vec2& position) {
    const Vec2 whole = glm::floor(glm::clamp(position, -1e8, 1e8) + 0.5);
    return {static_cast<int>(whole.x), static_cast<int>(whole.y)};
}

std::vector<Cell> Anchor::cells() const {
    const Cell first = cellAt(position() - 0.25);
    const Cell last = cellAt(position() + 0.25);
    std::vector<Cell> all;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            all.push_back({x, y});
    return all;
}

std::vector<ChoiceName> namesOf(Slot /*tag*/) {
    return {{"floor", Text::tr("Floor")},
            {"ceiling", Text::tr("Ceiling")},
            {"object", Text::tr("Middle")},
            {"wall_n", Text::tr("North border")},
            {"wall_e", Text::tr("East border")},
            {"wall_s", Text::tr("South border")},
            {"wall_w", Text::tr("West border")},
            {"post_ne", Text::tr("North-east corner")},
            {"post_se", Text::tr("South-east corner")},
            {"post_sw", Text::tr("South-west corner")},
            {"post_nw", Text::tr("North-west corner")}};
}

Berth berthOf(Cell cell, Slot slot) {
    static constexpr std::array<Cell, 11> towards{
        {{}, {}, {}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
    const Level level = slot == Slot::Floor ? Level::Floor : slot == Slot::Ceiling ? Level::Ceiling : Level::Body;
    return {Anchor::of(cell, towards[trunnion::slot(slot)]), level};
}

bool AnchorMap::occupy(const Berth& berth, const NodeId& entity) {
    return occupants_.try_emplace(berth, entity).first->second == entity;
}

NodeId AnchorMap::occupant(const Berth& berth) const {
    const auto found = occupants_.find(berth);
    return found == occupants_.end() ? NodeId() : found->second;
}

} // namespace trunnion::site
