#include "core/solver/parallelograms.h"

namespace trunnion::solver {
namespace {

constexpr double sameLength = 1e-4;
constexpr double samePlace = 3e-4;
constexpr double shortestSide = 2e-3;
/// A body with more pivots than this is a frame. Its parallelograms are found from the links that stand on it.
constexpr std::size_t mostPivotsOfALink = 16;

/// Where a pin passes through a body.
struct Corner {
    BodyId body;
    PartIndex pin;
    Vec3 point;
    Vec3 axis;
};

class ParallelogramFinder {
public:
    explicit ParallelogramFinder(const Mechanism& mechanism) : onBody_(mechanism.bodies.size()) {
        for (const Bearing& bearing : mechanism.bearings) {
            if (bearing.kind != JointKind::Hinge && bearing.kind != JointKind::Cylindrical)
                continue;
            const auto [first, second] = bearing.bodies;
            add({first, bearing.pin, mechanism.bodies[first].centre + bearing.onFirst, bearing.axis});
            add({second, bearing.pin, mechanism.bodies[second].centre + bearing.onSecond, bearing.axis});
        }
    }

    std::vector<Guide> run() {
        for (const std::vector<Corner>& link : onBody_)
            if (link.size() <= mostPivotsOfALink)
                for (std::size_t from = 0; from < link.size(); ++from)
                    for (std::size_t to = from + 1; to < link.size(); ++to)
                        if (glm::length(side(link[from], link[to])) > shortestSide)
                            searchFrom(link[from], link[to]);
        return std::move(guides_);
    }

private:
    void add(const Corner& corner) {
        if (cornerOf(corner.body, corner.pin) == nullptr) {
            onBody_[corner.body].push_back(corner);
            onPin_[corner.pin].push_back(corner);
        }
    }

    const Corner* cornerOf(BodyId body, PartIndex pin) {
        const std::vector<Corner>& corners = onPin_[pin];
        const auto found = std::ranges::find(corners, body, &Corner::body);
        return found == corners.end() ? nullptr : &*found;
    }

    /// From one pin to another, square to them; nothing if they are not parallel.
    static Vec3 side(const Corner& from, const Corner& to) {
        if (from.axis != to.axis && from.axis != -to.axis)
            return Vec3(0);
        const Vec3 offset = to.point - from.point;
        return offset - from.axis * glm::dot(offset, from.axis);
    }

    static bool match(const Vec3& a, const Vec3& b) {
        return glm::distance(a, b) < samePlace && std::abs(glm::length(a) - glm::length(b)) < sameLength;
    }

    /// Looks for a parallelogram that has the given side, by way of the two bodies that cross its ends.
    void searchFrom(const Corner& from, const Corner& to) {
        for (const Corner& base : onPin_[from.pin])
            for (const Corner& top : onPin_[to.pin]) {
                if (base.body == from.body || top.body == from.body || base.body == top.body)
                    continue;
                for (const Corner& baseEnd : onBody_[base.body]) {
                    const Vec3 along = side(base, baseEnd);
                    if (glm::length(along) > shortestSide)
                        for (const Corner& topEnd : onBody_[top.body])
                            if (match(along, side(top, topEnd)))
                                closeWith(from, to, baseEnd, topEnd);
                }
            }
    }

    void closeWith(const Corner& from, const Corner& to, const Corner& baseEnd, const Corner& topEnd) {
        for (const Corner& start : onPin_[baseEnd.pin]) {
            const Corner* end = cornerOf(start.body, topEnd.pin);
            if (end == nullptr || start.body == from.body || start.body == baseEnd.body || start.body == topEnd.body)
                continue;
            const Vec3 given = side(from, to);
            const Vec3 opposite = side(start, *end);
            if (match(given, opposite) && guided_.insert(std::minmax(from.body, start.body)).second)
                guides_.push_back(
                    {{from.body, start.body}, from.axis, toRadians(angleAbout(from.axis, opposite, given))});
        }
    }

    std::vector<std::vector<Corner>> onBody_;
    std::unordered_map<PartIndex, std::vector<Corner>> onPin_;
    std::set<std::pair<BodyId, BodyId>> guided_;
    std::vector<Guide> guides_;
};

} // namespace

std::vector<Guide> guidesOf(const Mechanism& mechanism) {
    return ParallelogramFinder(mechanism).run();
}

} // namespace trunnion::solver
