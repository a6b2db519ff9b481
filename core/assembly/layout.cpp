#include "core/assembly/layout.h"

#include "core/model/material_properties.h"
#include "core/model/node_properties.h"

namespace trunnion {
namespace {

PartIndices toParts(const std::vector<BoxTree::Key>& keys) {
    PartIndices parts(keys.size());
    std::ranges::transform(keys, parts.begin(), [](BoxTree::Key key) { return PartIndex(key); });
    return parts;
}

} // namespace

Pose frameOf(const Socket& socket) {
    return {socket.origin, frameFrom(socket.axis, std::abs(socket.axis.x) < 0.999 ? xAxis : socket.across)};
}

MassProperties PlacedPart::mass() const {
    MassProperties own = definition->mass;
    if (const auto gramsPerLitre = node->properties.find(property::materialDensity)) {
        const double ratio = *gramsPerLitre * 1e-6 / factsOf(definition->material).density;
        own = {own.mass * ratio, own.centre, own.inertia * ratio};
    }
    own += MassProperties{.mass = node->get(property::extraMass)};
    return own.moved(pose);
}

Box PlacedPart::exactBounds() const {
    Box box;
    // The solids of an LDraw part only approach its shape.
    if (definition->system == PartSystem::LDraw) {
        const Mat3 turn = glm::mat3_cast(pose.rotation) * definition->reshaping();
        const Vec3 sums = glm::abs(turn[0]) + glm::abs(turn[1]) + glm::abs(turn[2]);
        if (definition->prototype == nullptr && sums.x + sums.y + sums.z < 3 + 1e-6)
            return bounds;
        for (const Vertex& vertex : definition->mesh().vertices)
            box.add(pose.position + turn * Vec3(vertex.position));
        return box.empty() ? bounds : box;
    }
    for (const Solid& solid : definition->solids)
        box.add(solid.bounds(pose));
    return box.empty() ? bounds : box;
}

std::string PlacedPart::path() const {
    std::string path;
    for (const NodeId& instance : instances)
        path += instance.text() + '/';
    return path + node->id.text();
}

Text PlacedPart::label() const {
    const std::string name = node->get(property::name);
    return name.empty() ? definition->name : Text::verbatim(name);
}

void PlacedPart::moveTo(const Pose& to) {
    pose = to;
    bounds = definition->bounds.moved(pose);
}

PartIndices Layout::all() const {
    PartIndices parts;
    parts.reserve(size());
    for (std::uint32_t i = 0; i < slots_.size(); ++i)
        if (slots_[i].node)
            parts.push_back(PartIndex(i));
    return parts;
}

Box Layout::bounds() const {
    return tree_.bounds();
}

PartIndices Layout::near(const Box& box) const {
    return toParts(tree_.touching(box));
}

PartIndices Layout::along(const Ray& ray, Millimetres margin) const {
    return toParts(tree_.along(ray, margin));
}

PartIndex Layout::add(PlacedPart part) {
    if (free_.empty()) {
        free_.push_back(PartIndex(slots_.size()));
        slots_.emplace_back();
    }
    const PartIndex index = free_.back();
    free_.pop_back();
    replace(index, std::move(part));
    return index;
}

void Layout::replace(PartIndex index, PlacedPart part) {
    if (part.bounds != slots_[slot(index)].bounds)
        tree_.set(static_cast<BoxTree::Key>(index), part.bounds);
    slots_[slot(index)] = std::move(part);
}

void Layout::remove(PartIndex index) {
    replace(index, {});
    free_.push_back(index);
}

void Layout::reindex() {
    tree_.commit();
}

} // namespace trunnion
