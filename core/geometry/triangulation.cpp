#include "core/geometry/triangulation.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace trunnion {
namespace {

class Triangulator {
public:
    explicit Triangulator(const std::vector<Contour>& contours) {
        for (const Contour& contour : contours) {
            const auto first = static_cast<Index>(corners_.size());
            const auto size = static_cast<Index>(contour.size());
            // On a fine grid, points that should share an X do so exactly.
            for (Index i = 0; i < size; ++i)
                corners_.push_back(
                    {glm::round(contour[i] * 1e6) / 1e6, first + (i + size - 1) % size, first + (i + 1) % size});
        }
    }

    std::vector<Triangle> run() {
        std::vector<Index> order(corners_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, [this](Index a, Index b) { return precedes(a, b); });
        for (const Index corner : order)
            visit(corner);
        return std::move(triangles_);
    }

private:
    using Index = std::uint32_t;

    struct Corner {
        Vec2 point;
        Index previous;
        Index next;
    };

    /// Material that the sweep line crosses: the border of what is filled so far, from its lower edge to its upper.
    struct Front {
        std::deque<Index> chain;
        Index newest;
    };

    [[nodiscard]] bool precedes(Index a, Index b) const {
        const Vec2& p = corners_[a].point;
        const Vec2& q = corners_[b].point;
        return std::tie(p.x, p.y, a) < std::tie(q.x, q.y, b);
    }

    [[nodiscard]] bool turnsLeft(Index a, Index b, Index c) const {
        return cross(corners_[b].point - corners_[a].point, corners_[c].point - corners_[a].point) > 1e-13;
    }

    void extendLower(Front& front, Index corner) {
        for (auto& chain = front.chain; chain.size() > 1 && turnsLeft(chain[1], chain[0], corner); chain.pop_front())
            triangles_.push_back({chain[1], chain[0], corner});
        front.chain.push_front(front.newest = corner);
    }

    void extendUpper(Front& front, Index corner) {
        for (auto& chain = front.chain; chain.size() > 1 && turnsLeft(chain.back(), chain.end()[-2], corner);
             chain.pop_back())
            triangles_.push_back({chain.back(), chain.end()[-2], corner});
        front.chain.push_back(front.newest = corner);
    }

    void visit(Index corner) {
        const auto above = std::ranges::find_if(
            fronts_, [&](const Front& front) { return corners_[front.chain.front()].next == corner; });
        const auto below = std::ranges::find_if(
            fronts_, [&](const Front& front) { return corners_[front.chain.back()].previous == corner; });
        if (above == fronts_.end() && below == fronts_.end())
            return open(corner);
        if (above != fronts_.end())
            extendLower(*above, corner);
        if (below != fronts_.end() && below != above)
            extendUpper(*below, corner);
        if (above == fronts_.end() || below == fronts_.end())
            return;
        if (below != above)
            below->chain.insert(below->chain.end(), above->chain.begin() + 1, above->chain.end());
        fronts_.erase(above);
    }

    /// A corner with both edges ahead of it starts a front, or splits the one that it lies in.
    void open(Index corner) {
        const auto around = std::ranges::find_if(fronts_, [&](const Front& front) {
            const Index lower = front.chain.front();
            const Index upper = front.chain.back();
            return turnsLeft(lower, corners_[lower].next, corner) && turnsLeft(corners_[upper].previous, upper, corner);
        });
        if (around == fronts_.end())
            return fronts_.push_back({{corner}, corner});
        const auto newest = std::ranges::find(around->chain, around->newest);
        Front upper{{newest, around->chain.end()}, corner};
        around->chain.erase(newest + 1, around->chain.end());
        extendUpper(*around, corner);
        extendLower(upper, corner);
        fronts_.push_back(std::move(upper));
    }

    std::vector<Corner> corners_;
    std::vector<Front> fronts_;
    std::vector<Triangle> triangles_;
};

} // namespace

std::vector<Triangle> triangulate(const std::vector<Contour>& contours) {
    return Triangulator(contours).run();
}

} // namespace trunnion
