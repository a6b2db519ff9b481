#include "core/outlines/flat_parts.h"

#include <fmt/format.h>

namespace trunnion {
namespace {

constexpr Millimetres cutGap = 3;
constexpr Millimetres bedWidth = 600;

/// All the parts that are cut from one blank.
struct BlankLot {
    CutSheet::Shape shape;
    Box bounds;
    std::size_t count = 0;
};

std::optional<BlankLot> blankLotOf(const PartDefinition& part) {
    const std::optional<Blank> blank = blankOf(part);
    if (!blank)
        return std::nullopt;
    BlankLot lot{{fmt::format("thickness_{:.2f}_mm", blank->thickness)}};
    std::ranges::replace(lot.shape.layer, '.', '_');
    for (const Contour& contour : blank->contours) {
        lot.shape.lines.push_back(cutLineOf(contour));
        for (const Vec2& point : contour)
            lot.bounds.add(Vec3(point, 0));
    }
    return lot;
}

CutSheet::Shape shifted(CutSheet::Shape shape, const Vec2& by) {
    for (CutLine& line : shape.lines)
        for (CutLine::Corner& corner : line.corners)
            corner.point += by;
    return shape;
}

/// In rows, the tallest first. Each thickness starts a row of its own.
CutSheet packed(std::vector<BlankLot> lots) {
    std::ranges::stable_sort(lots, {},
                             [](const BlankLot& lot) { return std::pair(lot.shape.layer, -lot.bounds.size().y); });
    CutSheet sheet;
    Vec2 next(cutGap);
    for (const BlankLot& lot : lots)
        for (std::size_t copy = 0; copy < lot.count; ++copy) {
            const Vec2 room = Vec2(lot.bounds.size()) + cutGap;
            if (!sheet.shapes.empty() && (next.x + room.x > bedWidth || sheet.shapes.back().layer != lot.shape.layer))
                next = {cutGap, sheet.size.y};
            sheet.shapes.push_back(shifted(lot.shape, next - Vec2(lot.bounds.min)));
            sheet.size = glm::max(sheet.size, next + room);
            next.x += room.x;
        }
    return sheet;
}

/// The frame whose Z axis is square to the plane that the traces keep closest to, and whose Y axis is up if it can be.
Quat traceViewOf(std::span<const std::vector<Vec3>> traces) {
    constexpr double negligible = 1e-6;
    Vec3 normal(0);
    Vec3 longest(0);
    for (const std::vector<Vec3>& trace : traces)
        for (std::size_t i = 1; i < trace.size(); ++i) {
            const Vec3 chord = trace[i] - trace.front();
            const Vec3 swept = glm::cross(trace[i - 1] - trace.front(), chord);
            normal += glm::dot(swept, normal) < 0 ? -swept : swept;
            longest = glm::length(chord) > glm::length(longest) ? chord : longest;
        }
    // Straight traces sweep no area. They are seen from above if they are level, and else from the side.
    if (glm::length(normal) <= negligible * glm::dot(longest, longest))
        normal = std::abs(longest.z) <= negligible ? zAxis : glm::cross(longest, zAxis) - negligible * yAxis;
    const Vec3 aboveAndInFront(0.01, -0.1, 1);
    normal = glm::normalize(glm::dot(normal, aboveAndInFront) < 0 ? -normal : normal);
    return frameFrom(normal, normal.z > 0.99 ? xAxis : glm::cross(zAxis, normal));
}

} // namespace

Result<CutSheet> layOutFlatParts(const MeshSource& source, const Catalog& catalog, std::vector<Text>& remarks) {
    constexpr std::size_t mostBlanks = 20'000;
    std::map<const PartDefinition*, std::optional<std::size_t>> numbers;
    std::vector<BlankLot> lots;
    std::size_t flat = 0;
    const Result<> counted = source.forEach([&](const PlacedPart& part) {
        const PartDefinition& unbent =
            part.definition->bendable ? catalog.fitted(*part.definition, {}) : *part.definition;
        const auto [number, added] = numbers.try_emplace(&unbent);
        if (std::optional<BlankLot> lot = added ? blankLotOf(unbent) : std::nullopt) {
            number->second = lots.size();
            lots.push_back(std::move(*lot));
        }
        if (number->second) {
            ++lots[*number->second].count;
            ++flat;
        }
    });
    if (!counted)
        return refuse(counted.error());
    if (flat == 0)
        return refuse(Text::tr("None of the parts is flat. Strips, plates and spur gears can be cut from sheet."));
    if (flat > mostBlanks)
        return refuse(Text::tr("That is more than %1 flat parts. Export a selection of them.").arg(mostBlanks));
    if (const auto others = static_cast<int>(source.parts.size() - flat); others > 0)
        remarks.push_back(Text::tr("It leaves out %n part(s) that cannot be cut from sheet.", nullptr, others));
    return packed(std::move(lots));
}

CutSheet layOutTraces(std::span<const std::vector<Vec3>> traces) {
    const Quat toView = glm::conjugate(traceViewOf(traces));
    CutSheet sheet;
    Box box;
    for (const std::vector<Vec3>& trace : traces) {
        CutLine line{.closed = false};
        for (const Vec3& point : trace) {
            box.add(toView * point);
            line.corners.push_back({Vec2(toView * point)});
        }
        sheet.shapes.push_back({fmt::format("trace_{}", sheet.shapes.size() + 1), {std::move(line)}});
    }
    for (CutSheet::Shape& shape : sheet.shapes)
        shape = shifted(std::move(shape), cutGap - Vec2(box.min));
    sheet.size = Vec2(box.size()) + 2 * cutGap;
    return sheet;
}

} // namespace trunnion
