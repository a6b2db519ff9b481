#include "core/catalog/technic/columns.h"

#include "core/geometry/profile.h"

namespace trunnion::technic {
namespace {

constexpr Millimetres halfStud = 4;
constexpr int mostCellsAcross = 32;
constexpr std::size_t mostColumns = 12;
/// Steps in thickness up to this are not followed.
constexpr Millimetres finestStep = 2.5;

/// What lies over one square of the plan.
struct Cell {
    static constexpr int directions = 16;

    Span heights{infinity, -infinity};
    std::array<double, directions> reaches = [] {
        std::array<double, directions> none{};
        none.fill(-infinity);
        return none;
    }();
    std::array<Vec2, directions> extremes{};

    static const std::array<Vec2, directions>& compass() {
        static const auto all = [] {
            std::array<Vec2, directions> ways{};
            for (int i = 0; i < directions; ++i)
                ways.at(i) = polar(1, 2 * pi * i / directions);
            return ways;
        }();
        return all;
    }

    [[nodiscard]] bool empty() const { return heights.from > heights.to; }

    void add(const Vec3& point) {
        heights = {std::min(heights.from, point.z), std::max(heights.to, point.z)};
        const auto& ways = compass();
        for (int i = 0; i < directions; ++i)
            if (const double reach = glm::dot(ways[i], Vec2(point)); reach > reaches[i]) {
                reaches[i] = reach;
                extremes[i] = point;
            }
    }

    void add(const Cell& other) {
        for (const Vec2& point : other.extremes)
            add(Vec3(point, other.heights.from));
        heights.to = std::max(heights.to, other.heights.to);
    }
};

/// A triangle, cut by at most four lines.
struct Scrap {
    std::array<Vec3, 8> corners{};
    std::size_t count = 0;

    [[nodiscard]] Scrap beyond(int axis, double at, double side) const {
        Scrap kept;
        for (std::size_t i = 0; i < count && kept.count + 1 < corners.size(); ++i) {
            const Vec3& a = corners[i];
            const Vec3& b = corners[(i + 1) % count];
            const double fromA = (a[axis] - at) * side;
            const double fromB = (b[axis] - at) * side;
            if (fromA >= 0)
                kept.corners[kept.count++] = a;
            if (fromA * fromB < 0)
                kept.corners[kept.count++] = glm::mix(a, b, fromA / (fromA - fromB));
        }
        return kept;
    }

    /// The part within a row or column of cells, and clear of its edges, where the faces of the next one lie.
    [[nodiscard]] Scrap within(int axis, double from, double size) const {
        return beyond(axis, from + 1e-3, 1).beyond(axis, from + size - 1e-3, -1);
    }
};

class Plan {
public:
    explicit Plan(const Box& bounds)
        : size_(halfStud * std::ceil(std::max(bounds.size().x, bounds.size().y) / halfStud / mostCellsAcross + 1e-9)),
          origin_(glm::floor(Vec2(bounds.min) / halfStud + 1e-3) * halfStud),
          counts_(glm::max(glm::ceil((Vec2(bounds.max) - origin_) / size_ - 1e-3), Vec2(1))),
          cells_(static_cast<std::size_t>(counts_.x) * counts_.y) {}

    void add(const Facet& facet) {
        const auto& [a, b, c] = facet;
        const glm::ivec2 low = placeOf(Vec2(glm::min(a, glm::min(b, c))) + 1e-3);
        const glm::ivec2 high = placeOf(Vec2(glm::max(a, glm::max(b, c))) - 1e-3);
        if (low == high) {
            for (const Vec3& corner : facet)
                cells_[indexOf(low.x, low.y)].add(corner);
            return;
        }
        for (int y = low.y; y <= high.y; ++y) {
            const Scrap row = Scrap{{a, b, c}, 3}.within(1, origin_.y + y * size_, size_);
            for (int x = low.x; x <= high.x; ++x) {
                const Scrap scrap = row.within(0, origin_.x + x * size_, size_);
                for (const Vec3& corner : std::span(scrap.corners).first(scrap.count))
                    cells_[indexOf(x, y)].add(corner);
            }
        }
    }

    /// Rectangles of cells whose tops and bottoms are level within `step`, each merged into one.
    [[nodiscard]] std::vector<Cell> blocks(Millimetres step) const {
        std::vector<Cell> blocks;
        std::vector<bool> taken(cells_.size());
        for (int y = 0; y < counts_.y; ++y)
            for (int x = 0; x < counts_.x; ++x)
                if (!taken[indexOf(x, y)] && !cells_[indexOf(x, y)].empty())
                    blocks.push_back(blockFrom(x, y, step, taken));
        return blocks;
    }

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * counts_.x + x; }
    [[nodiscard]] glm::ivec2 placeOf(const Vec2& point) const {
        return glm::clamp(glm::ivec2(glm::floor((point - origin_) / size_)), glm::ivec2(0), counts_ - 1);
    }

    Cell blockFrom(int left, int bottom, Millimetres step, std::vector<bool>& taken) const {
        const Span level = cells_[indexOf(left, bottom)].heights;
        const auto matches = [&](int x, int y) {
            const Cell& cell = cells_[indexOf(x, y)];
            return !taken[indexOf(x, y)] && !cell.empty() && std::abs(cell.heights.from - level.from) <= step &&
                   std::abs(cell.heights.to - level.to) <= step;
        };
        int right = left + 1;
        while (right < counts_.x && matches(right, bottom))
            ++right;
        const auto rowMatches = [&](int y) {
            int x = left;
            while (x < right && matches(x, y))
                ++x;
            return x == right;
        };
        Cell block;
        for (int y = bottom; y < counts_.y && rowMatches(y); ++y)
            for (int x = left; x < right; ++x) {
                block.add(cells_[indexOf(x, y)]);
                taken[indexOf(x, y)] = true;
            }
        return block;
    }

    Millimetres size_;
    Vec2 origin_;
    glm::ivec2 counts_;
    std::vector<Cell> cells_;
};

/// The volume of the box around two blocks.
double roomFor(const Cell& first, const Cell& second) {
    const auto reach = [&](int quarter) {
        const int way = quarter * Cell::directions / 4;
        return std::max(first.reaches.at(way), second.reaches.at(way));
    };
    return (reach(0) + reach(2)) * (reach(1) + reach(3)) *
           (std::max(first.heights.to, second.heights.to) - std::min(first.heights.from, second.heights.from));
}

/// Merges the two blocks that waste the least room together.
void mergeClosest(std::vector<Cell>& blocks) {
    std::tuple best(infinity, std::size_t(0), std::size_t(1));
    for (std::size_t i = 0; i < blocks.size(); ++i)
        for (std::size_t j = i + 1; j < blocks.size(); ++j) {
            const Cell& a = blocks[i];
            const Cell& b = blocks[j];
            best = std::min(best, {roomFor(a, b) - roomFor(a, a) - roomFor(b, b), i, j});
        }
    const auto [waste, kept, merged] = best;
    blocks[kept].add(blocks[merged]);
    blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(merged));
}

Solid prismOf(const Cell& block, const Pose& frame) {
    Vec2 low(infinity);
    Vec2 high(-infinity);
    for (const Vec2& point : block.extremes) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const Span xs = shortened({low.x, high.x});
    const Span ys = shortened({low.y, high.y});
    Contour points;
    for (const Vec2& point : block.extremes)
        points.emplace_back(std::clamp(point.x, xs.from, xs.to), std::clamp(point.y, ys.from, ys.to));
    const Span heights = shortened(block.heights);
    return {frame * Pose{zAxis * heights.from}, convexHull(points), 0, heights.length()};
}

} // namespace

Span shortened(const Span& span) {
    const Millimetres half = std::max(span.length() / 2 - shortfall, std::max(span.length() / 4, 0.01));
    return {span.middle() - half, span.middle() + half};
}

Pose frameAlong(int axis) {
    return {Vec3(0), frameFrom(Mat3(1)[axis], Mat3(1)[(axis + 1) % 3])};
}

std::vector<Solid> columnsAround(std::span<const Facet> facets, const Box& bounds) {
    // A beam is a little narrower than it is thick, but its ends are round about its holes, which run along Y.
    const Vec3 size = bounds.size() * Vec3(1, 0.85, 1);
    const int axis = size.y <= std::min(size.x, size.z) ? 1 : size.z <= size.x ? 2 : 0;
    const auto inPlan = [&](const Vec3& point) {
        return Vec3(point[(axis + 1) % 3], point[(axis + 2) % 3], point[axis]);
    };
    Plan plan({inPlan(bounds.min), inPlan(bounds.max)});
    for (const auto& [a, b, c] : facets)
        plan.add({inPlan(a), inPlan(b), inPlan(c)});

    std::vector<Cell> blocks = plan.blocks(finestStep);
    for (Millimetres step = finestStep; blocks.size() > 3 * mostColumns && step < bounds.size()[axis];)
        blocks = plan.blocks(step *= 2);
    while (blocks.size() > mostColumns)
        mergeClosest(blocks);
    std::vector<Solid> solids;
    for (const Cell& block : blocks)
        if (Solid prism = prismOf(block, frameAlong(axis));
            prism.outline.size() > 2 && signedArea(prism.outline) > 1e-3)
            solids.push_back(std::move(prism));
    return solids;
}

} // namespace trunnion::technic
