#include "core/editor/handles.h"

#include "core/catalog/family.h"
#include "core/catalog/item_facts.h"
#include "core/geometry/camera_moves.h"
#include "core/model/scene_properties.h"
#include "core/operations/nodes.h"
#include "core/operations/reshaping.h"
#include "core/operations/workpiece.h"
#include "core/scene/optics.h"

namespace trunnion {
namespace {

constexpr std::array axisTones{Tone::AxisX, Tone::AxisY, Tone::AxisZ};

Box boxAround(const Layout& layout, std::span<const PartIndex> parts) {
    Box box;
    for (const PartIndex part : parts)
        box.add(layout[part].bounds);
    return box;
}

std::vector<double> sizeNumbersOf(const PartType& type) {
    const std::size_t start = std::min(familyKeyOf(type).size() + 1, type.text().size());
    return parseSize(std::string_view(type.text()).substr(start)).value_or(std::vector<double>());
}

PartType grownType(const PartType& type, std::size_t dimension, double by) {
    std::vector<double> size = sizeNumbersOf(type);
    size[dimension] = std::max(size[dimension] + by, 1.0);
    std::string text = familyKeyOf(type);
    for (std::size_t i = 0; i < size.size(); ++i)
        text += (i == 0 ? "." : "x") + Text::tr("%1").arg(size[i]).english();
    return PartType(text);
}

void addGripPair(std::vector<Handle>& grips, const PlacedPart& part, int axis, std::size_t dimension,
                 Millimetres growth) {
    const Box& bounds = part.definition->bounds;
    for (const double side : {1.0, -1.0}) {
        const Vec3 outward = side * Mat3(1)[axis];
        const Ray end{part.pose.point(bounds.centre() + outward * bounds.size() / 2.0), part.pose.direction(outward)};
        grips.push_back({Gizmo::Resize, end, Tone::Accent, dimension, growth});
    }
}

/// Grips on each side of an item that follows its size. A flat item has no depth to speak of.
std::vector<Handle> itemGripsOf(const PlacedPart& item) {
    const PartDefinition& definition = *item.definition;
    const Vec3 size = definition.fitting.size;
    const Vec3 larger = factsOf(*definition.item).allowedSize(size * 2.0);
    std::vector<Handle> grips;
    for (int axis = 0; axis < 3; ++axis)
        if (larger[axis] > size[axis] && definition.bounds.size()[axis] > size[axis] / 2)
            addGripPair(grips, item, axis, axis, 0);
    return grips;
}

/// The size that a grip's pull gives an item, and the motion that keeps its far side where it is.
std::pair<Vec3, Pose> stretching(const PlacedPart& item, const Handle& grip, Millimetres pull) {
    Vec3 size = item.definition->fitting.size;
    double& length = size[static_cast<int>(grip.dimension)];
    const Millimetres before =
        std::exchange(length, std::clamp(length + pull, std::min(length, 1.0), property::size.maximum));
    return {size, Pose{grip.axis.direction * (length - before) / 2.0}};
}

Result<Edit> stretchItem(const Bench& bench, const PlacedPart& item, const Handle& grip, Millimetres pull) {
    const auto [size, motion] = stretching(item, grip, pull);
    Workpiece work(bench);
    work.move(std::span(&item.node->id, 1), motion);
    work.draft().edit(item.node->id).properties.set(property::size, size);
    return work.finish(Text::tr("Resize %1").arg(item.label()));
}

Overlay previewStretch(const Document& document, const PlacedPart& item, const Handle& grip, Millimetres pull) {
    const auto [size, motion] = stretching(item, grip, pull);
    return {
        .ghosts = {{&document.catalog().fitted(*item.definition, {.size = size}), motion * item.pose}},
        .ghostTone = Tone::Accent,
        .labels = {{grip.axis.at(pull), Text::tr("%1 mm").arg(size[static_cast<int>(grip.dimension)]), Tone::Accent}}};
}

/// A step that can be seen: among things metres across, half a hole is neither visible nor a round number.
Millimetres stepFor(const Editor& editor, const Handle& handle, const Camera& camera) {
    const NodePtr& current = editor.environment().find(editor.selection().current());
    if (!current || !itemKindOf(current->type))
        return handle.growth > 1.5 ? handle.growth : editor.mode().moveStep;
    return std::pow(10, std::max(std::ceil(std::log10(2 * camera.pixelSizeAt(handle.axis.origin))), 0.0));
}

/// Grips at both ends of each direction in which one number of the part's size, alone, makes it longer.
std::vector<Handle> gripsOf(const Document& document, const PlacedPart& part) {
    std::vector<Handle> grips;
    const Box& bounds = part.definition->bounds;
    const std::size_t dimensions = part.definition->missing ? 0 : sizeNumbersOf(part.definition->type).size();
    for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
        const auto larger = document.definitionOf(grownType(part.definition->type, dimension, 1));
        const Vec3 growth = larger ? (*larger)->bounds.size() - bounds.size() : Vec3(0);
        for (int axis = 0; axis < 3; ++axis)
            if (growth[axis] >= 0.5 && glm::length(growth) <= growth[axis] + 1e-6)
                addGripPair(grips, part, axis, dimension, growth[axis]);
    }
    return grips;
}

Pose motionOf(const Handle& handle, double amount) {
    return handle.gizmo == Gizmo::Rotate ? turnAbout(handle.axis, Degrees(amount))
                                         : Pose{handle.axis.direction * amount};
}

/// The type that a grip's pull asks for, and the far end of the part, which stays put.
std::pair<PartType, Vec3> resizing(const PlacedPart& part, const Handle& grip, Millimetres pull) {
    const bool countsHoles = grip.growth > 1.5;
    const double by = countsHoles ? std::round(pull / grip.growth) : pull;
    return {grownType(part.definition->type, grip.dimension, by),
            2.0 * part.pose.point(part.definition->bounds.centre()) - grip.axis.origin};
}

void addBoxEdges(const Box& box, const Pose& motion, Overlay& overlay) {
    const std::array<Vec3, 8> corners = cornersOf(box);
    for (std::size_t from = 0; from < corners.size(); ++from)
        for (const std::size_t step : {1U, 2U, 4U})
            if ((from & step) == 0)
                overlay.lines.push_back(
                    {{motion.point(corners[from]), motion.point(corners[from | step])}, Tone::Accent});
}

} // namespace

std::vector<Pixel> Handle::outline(const Camera& camera) const {
    const Millimetres pixel = camera.pixelSizeAt(axis.origin);
    std::vector<Vec3> points;
    if (gizmo == Gizmo::Rotate) {
        const Vec3 spoke = rotationBetween(zAxis, axis.direction) * xAxis * (78 * pixel);
        for (int angle = 0; angle <= 360; angle += 6)
            points.push_back(turnAbout(axis, Degrees(angle)).point(axis.origin + spoke));
    } else if (std::abs(glm::dot(axis.direction, camera.forward())) < 0.98) {
        points = {axis.at((gizmo == Gizmo::Move ? 14 : 0) * pixel), axis.at((gizmo == Gizmo::Move ? 96 : 30) * pixel)};
    }
    std::vector<Pixel> pixels;
    for (const Vec3& point : points)
        if (const std::optional<Pixel> seen = camera.project(point))
            pixels.push_back(*seen);
    return pixels.size() == points.size() ? pixels : std::vector<Pixel>();
}

std::vector<Handle> handlesOf(const Editor& editor) {
    const Gizmo gizmo = editor.mode().gizmo;
    const PartIndices parts = gizmo == Gizmo::None ? PartIndices() : editor.selectedParts();
    const Layout& layout = editor.layout();
    if (parts.empty() || std::ranges::any_of(parts, [&](PartIndex part) { return layout[part].locked; }))
        return {};
    const PlacedPart& first = layout[parts.front()];
    const bool lonePart = parts.size() == 1 && first.node->id == editor.selection().current();
    if (gizmo == Gizmo::Resize && !lonePart)
        return {};
    if (gizmo == Gizmo::Resize)
        return first.definition->item ? itemGripsOf(first) : gripsOf(editor.document(), first);
    // A part turns about its origin, which is a hole or its axis, and so stays on the grid.
    const Vec3 pivot = lonePart && gizmo == Gizmo::Rotate ? first.pose.position : boxAround(layout, parts).centre();
    std::vector<Handle> handles;
    const std::optional<Vec3> target = lonePart && gizmo == Gizmo::Move ? targetOf(first) : std::nullopt;
    for (int axis = 0; axis < 3; ++axis) {
        handles.push_back({gizmo, {pivot, Mat3(1)[axis]}, axisTones[axis]});
        if (target)
            handles.push_back({.axis = {*target, Mat3(1)[axis]}, .tone = axisTones[axis], .aims = true});
    }
    return handles;
}

std::optional<Handle> handleAt(std::span<const Handle> handles, const Pointer& pointer) {
    std::optional<Handle> nearest;
    double reach = 9;
    for (const Handle& handle : handles) {
        const std::vector<Pixel> line = handle.outline(pointer.camera);
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Vec2 step = line[i] - line[i - 1];
            const double share = glm::dot(pointer.pixel - line[i - 1], step) / std::max(glm::dot(step, step), 1e-9);
            const double miss = glm::distance(pointer.pixel, line[i - 1] + step * std::clamp(share, 0.0, 1.0));
            if (miss < reach)
                std::tie(reach, nearest) = std::pair(miss, handle);
        }
    }
    return nearest;
}

std::optional<double> dragAmount(const Editor& editor, const Handle& handle, const Pointer& from, const Pointer& to) {
    const auto stepped = [&](double amount, double step) {
        step = to.control || step <= 0 ? 0.1 : step;
        return std::round(amount / step) * step + 0.0;
    };
    const Ray& axis = handle.axis;
    if (handle.gizmo == Gizmo::Rotate) {
        const std::optional<Vec3> start = hitPlane(from.ray(), axis);
        const std::optional<Vec3> end = hitPlane(to.ray(), axis);
        if (!start || !end)
            return std::nullopt;
        return stepped(angleAbout(axis.direction, *start - axis.origin, *end - axis.origin).value,
                       editor.mode().turnStep.value);
    }
    const std::optional<Millimetres> start = closestAlong(axis, from.ray());
    const std::optional<Millimetres> end = closestAlong(axis, to.ray());
    if (!start || !end)
        return std::nullopt;
    return stepped(*end - *start, stepFor(editor, handle, to.camera));
}

Overlay previewHandle(const Editor& editor, std::span<const PartIndex> selected, const Handle& handle, double amount) {
    const Layout& layout = editor.layout();
    if (handle.gizmo == Gizmo::Resize && layout[selected.front()].definition->item)
        return previewStretch(editor.document(), layout[selected.front()], handle, amount);
    Overlay overlay{.ghostTone = Tone::Accent};
    if (handle.gizmo == Gizmo::Resize) {
        const auto [type, held] = resizing(layout[selected.front()], handle, amount);
        const Result<PlacedPart> part = withType(editor.bench(), selected.front(), type, held);
        if (part)
            overlay.ghosts.push_back({part->definition, part->pose});
        overlay.labels.push_back({handle.axis.at(amount), part ? part->definition->name : part.error(),
                                  part ? Tone::Accent : Tone::Invalid});
        return overlay;
    }
    const Pose motion = motionOf(handle, amount);
    if (selected.size() > mostPreviewed)
        addBoxEdges(boxAround(layout, selected), motion, overlay);
    else
        for (const PartIndex part : selected)
            overlay.ghosts.push_back(
                {layout[part].definition, aimed(layout[part], (handle.aims ? Pose() : motion) * layout[part].pose)});
    const Vec3 reached = motion.point(handle.axis.origin);
    if (handle.aims)
        overlay.lines.push_back({{layout[selected.front()].pose.position, reached}, Tone::Warning, true});
    overlay.lines.push_back({{handle.axis.origin, reached}, handle.tone, true});
    overlay.labels.push_back(
        {reached, (handle.gizmo == Gizmo::Rotate ? Text::tr("%1°") : Text::tr("%1 mm")).arg(amount), handle.tone});
    return overlay;
}

Result<Edit> applyHandle(const Editor& editor, const Handle& handle, double amount) {
    const NodeIds& ids = editor.selection().ids();
    if (handle.aims)
        return setProperties(editor.bench(), ids, {assign(property::target, handle.axis.at(amount))});
    if (handle.gizmo == Gizmo::Resize) {
        const PlacedPart& part = editor.layout()[editor.selectedParts().front()];
        if (part.definition->item)
            return stretchItem(editor.bench(), part, handle, amount);
        const auto [type, held] = resizing(part, handle, amount);
        return changeType(editor.bench(), ids, type, held);
    }
    Result<Edit> edit = moveNodes(editor.bench(), ids, motionOf(handle, amount));
    if (edit)
        edit->mergeKey.clear();
    return edit;
}

} // namespace trunnion
