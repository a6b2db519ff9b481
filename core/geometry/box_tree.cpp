#include "core/geometry/box_tree.h"

// Boost.Geometry 1.74 includes headers that Boost itself has deprecated.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include <algorithm>

namespace trunnion {
namespace {

namespace geometry = boost::geometry;
using TreePoint = geometry::model::point<double, 3, geometry::cs::cartesian>;
using TreeBox = geometry::model::box<TreePoint>;
using TreeEntry = std::pair<TreeBox, BoxTree::Key>;

struct SameKey {
    bool operator()(const TreeEntry& a, const TreeEntry& b) const { return a.second == b.second; }
};

using RTree =
    geometry::index::rtree<TreeEntry, geometry::index::linear<16>, geometry::index::indexable<TreeEntry>, SameKey>;

TreeBox toTree(const Box& box) {
    return {{box.min.x, box.min.y, box.min.z}, {box.max.x, box.max.y, box.max.z}};
}

Box fromTree(const TreeBox& box) {
    const auto vector = [](const TreePoint& point) { return Vec3(point.get<0>(), point.get<1>(), point.get<2>()); };
    return {vector(box.min_corner()), vector(box.max_corner())};
}

/// The stretch of the ray inside the box; its length is negative when the ray misses.
Span clipRay(const Ray& ray, const Box& box) {
    Span inside{0, infinity};
    for (int i = 0; i < 3; ++i) {
        const double slope = std::abs(ray.direction[i]) < 1e-12 ? 1e-12 : ray.direction[i];
        const double a = (box.min[i] - ray.origin[i]) / slope;
        const double b = (box.max[i] - ray.origin[i]) / slope;
        inside = {std::max(inside.from, std::min(a, b)), std::min(inside.to, std::max(a, b))};
    }
    return inside;
}

} // namespace

struct BoxTree::Tree {
    RTree index;
    std::vector<Box> boxes;
    std::vector<std::pair<Key, Box>> pending;
};

BoxTree::BoxTree() : tree_(std::make_unique<Tree>()) {}
BoxTree::BoxTree(const BoxTree& other) : tree_(std::make_unique<Tree>(*other.tree_)) {}
BoxTree::BoxTree(BoxTree&& other) noexcept = default;
BoxTree::~BoxTree() = default;

BoxTree& BoxTree::operator=(BoxTree other) noexcept {
    tree_ = std::move(other.tree_);
    return *this;
}

void BoxTree::set(Key key, const Box& box) {
    if (key >= tree_->boxes.size())
        tree_->boxes.resize(key + 1);
    tree_->pending.emplace_back(key, box);
}

void BoxTree::commit() {
    auto& [index, boxes, pending] = *tree_;
    // Packing a whole tree costs about as much as replacing a tenth of its entries.
    const bool repack = pending.size() > 16 + index.size() / 10;
    for (const auto& [key, box] : std::exchange(pending, {})) {
        if (!repack && boxes[key] != box) {
            if (!boxes[key].empty())
                index.remove(TreeEntry(toTree(boxes[key]), key));
            if (!box.empty())
                index.insert(TreeEntry(toTree(box), key));
        }
        boxes[key] = box;
    }
    if (!repack)
        return;
    std::vector<TreeEntry> entries;
    entries.reserve(boxes.size());
    for (Key key = 0; key < boxes.size(); ++key)
        if (!boxes[key].empty())
            entries.emplace_back(toTree(boxes[key]), key);
    index = RTree(entries.begin(), entries.end());
}

std::vector<BoxTree::Key> BoxTree::touching(const Box& box) const {
    std::vector<Key> keys;
    keys.reserve(16);
    tree_->index.query(
        geometry::index::intersects(toTree(box)),
        boost::make_function_output_iterator([&](const TreeEntry& entry) { keys.push_back(entry.second); }));
    std::sort(keys.begin(), keys.end());
    return keys;
}

std::vector<BoxTree::Key> BoxTree::along(const Ray& ray, Millimetres margin) const {
    std::vector<Key> keys;
    const Span inside = tree_->index.empty() ? Span{0, -1} : clipRay(ray, bounds().grown(margin));
    if (inside.length() < 0)
        return keys;
    // The boxes around many short pieces hold far less than the one around the whole ray.
    constexpr int pieces = 64;
    for (int i = 0; i < pieces; ++i) {
        Box piece;
        piece.add(ray.at(inside.from + inside.length() * i / pieces));
        piece.add(ray.at(inside.from + inside.length() * (i + 1) / pieces));
        for (const Key key : touching(piece.grown(margin + 1e-6)))
            if (clipRay(ray, tree_->boxes[key].grown(margin)).length() >= 0)
                keys.push_back(key);
    }
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

Box BoxTree::bounds() const {
    return tree_->index.empty() ? Box() : fromTree(tree_->index.bounds());
}

} // namespace trunnion
