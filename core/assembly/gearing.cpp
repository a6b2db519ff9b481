#include "core/assembly/gearing.h"

#include "core/assembly/meeting.h"
#include "core/assembly/sliding.h"

#include <set>

namespace trunnion {
namespace {

constexpr Millimetres widestMiss = 2;
/// Spur gears that fit the hole grid stand up to this much wider than theory, and a miss is counted from there.
constexpr Millimetres gridAllowance = 0.35;

using PartPair = std::pair<PartIndex, PartIndex>;

GearMesh meshBetween(const Meeting& meeting, PartIndex one, PartIndex other) {
    GearMesh mesh = meeting.mesh;
    mesh.first = meeting.swapped ? other : one;
    mesh.second = meeting.swapped ? one : other;
    return mesh;
}

bool hasTeeth(const PlacedPart& part) {
    return !part.definition->teeth.empty();
}

/// The other toothed parts in a box, in the document's order.
PartIndices gearsNear(const Layout& layout, PartIndex gear, const Box& box) {
    PartIndices gears = layout.near(box);
    std::erase_if(gears, [&](PartIndex other) { return other == gear || !hasTeeth(layout[other]); });
    std::ranges::sort(gears, {}, [&](PartIndex other) { return layout[other].order; });
    return gears;
}

Box reachOfTeeth(const PlacedPart& gear) {
    return gear.bounds.grown(meshingDeviation.to + gear.definition->teeth.front().play);
}

bool inOtherBodies(const Structure& structure, PartIndex gear, PartIndex mate) {
    return structure.bodyOf(mate) != BodyIndex::None && structure.bodyOf(mate) != structure.bodyOf(gear);
}

/// Whether one of the slides of the first part that was asked about brings it into mesh.
bool slidesIn(const Meeting& meeting, std::span<const Slide> slides) {
    return std::ranges::any_of(slides, [&](const Slide& slide) {
        const auto reaches = [&](const MeshSide& side, double way) {
            const auto travel = slide.along(side.axis.direction * way);
            return travel && travel->overlap(side.reach) > 0;
        };
        return reaches(meeting.sideOf(0), 1) || reaches(meeting.sideOf(1), -1);
    });
}

void addIdleMeshes(const Layout& layout, const PartIndices& gears, Structure& structure) {
    const std::vector<std::vector<Slide>> slidesOfBody = slidesOf(structure);
    std::set<PartPair> found;
    for (const PartIndex gear : gears) {
        const std::vector<Slide>& slides = slidesOfBody[slot(structure.bodyOf(gear))];
        if (slides.empty())
            continue;
        Box swept = reachOfTeeth(layout[gear]);
        for (const Slide& slide : slides)
            swept.add(slide.sweep(reachOfTeeth(layout[gear])));
        for (const PartIndex mate : gearsNear(layout, gear, swept)) {
            const auto meeting =
                inOtherBodies(structure, gear, mate) ? meetingOf(layout[gear], layout[mate]) : std::nullopt;
            if (meeting && !meeting->inMesh() && slidesIn(*meeting, slides) &&
                found.insert(std::minmax(gear, mate)).second)
                structure.idleMeshes.push_back(meshBetween(*meeting, gear, mate));
        }
    }
}

/// Teeth that point along their axis can go no deeper than into mesh.
void stopAtMates(const Layout& layout, Structure& structure) {
    std::vector<std::pair<BodyIndex, Stop>> stops;
    for (const std::vector<GearMesh>* meshes : {&structure.meshes, &structure.idleMeshes})
        for (const GearMesh& mesh : *meshes)
            for (const auto& [gear, side] : {std::pair(mesh.first, mesh.firstSide), {mesh.second, mesh.secondSide}}) {
                const GearKind kind = layout[gear].definition->teeth[slot(side.set)].kind;
                if ((kind == GearKind::Bevel || kind == GearKind::Contrate) && side.reach.length() > 0)
                    stops.push_back(
                        {structure.bodyOf(gear), {side.axis, std::min(side.reach.from - meshingDeviation.from, 0.0)}});
            }
    addStops(layout, stops, structure);
}

/// The share of one of its teeth by which the first part that was asked about must advance.
double teethIntoPhase(const Meeting& meeting) {
    return meeting.mesh.phase * (meeting.swapped ? 1 : -meeting.mesh.sense);
}

} // namespace

const GearTeeth* teethOfKind(const PartDefinition& part, GearKind kind) {
    const auto found = std::ranges::find(part.teeth, kind, &GearTeeth::kind);
    return found == part.teeth.end() ? nullptr : &*found;
}

const GearTeeth* spurTeeth(const PartDefinition& part) {
    return teethOfKind(part, GearKind::Spur);
}

std::optional<Millimetres> centreDistance(const GearTeeth& first, const GearTeeth& second) {
    if (!ofOneSize(first, second))
        return std::nullopt;
    return first.pitchRadius() + second.pitchRadius();
}

std::optional<Millimetres> meshDeviation(const PlacedPart& first, const PlacedPart& second) {
    const auto meeting = meetingOf(first, second);
    return meeting && meeting->aside <= 0 ? std::optional(meeting->mesh.deviation) : std::nullopt;
}

bool isInMesh(Millimetres deviation) {
    return deviation >= meshingDeviation.from && deviation <= meshingDeviation.to;
}

bool areMeshed(const PlacedPart& first, const PlacedPart& second) {
    const auto meeting = meetingOf(first, second);
    return meeting && meeting->inMesh();
}

std::vector<GearMesh> meshesOf(const Layout& layout, PartIndex gear) {
    std::vector<GearMesh> meshes;
    if (hasTeeth(layout[gear]))
        for (const PartIndex mate : gearsNear(layout, gear, reachOfTeeth(layout[gear])))
            if (const auto meeting = meetingOf(layout[gear], layout[mate]); meeting && meeting->inMesh())
                meshes.push_back(meshBetween(*meeting, gear, mate));
    return meshes;
}

Degrees turnIntoPhase(const PlacedPart& gear, const PlacedPart& mate) {
    const auto meeting = meetingOf(gear, mate);
    return Degrees(meeting ? teethIntoPhase(*meeting) * 360 / meeting->teethOf(0) : 0);
}

Pose motionIntoPhase(const PlacedPart& gear, const PlacedPart& mate) {
    const auto meeting = meetingOf(gear, mate);
    if (!meeting)
        return {};
    const Ray& axis = meeting->sideOf(0).axis;
    if (meeting->mesh.kind == MeshKind::Rack && meeting->swapped)
        return {axis.direction * (teethIntoPhase(*meeting) * meeting->mesh.toothPitch)};
    return turnAbout(axis, turnIntoPhase(gear, mate));
}

void addMeshes(const Layout& layout, const PartIndices& ordered, Structure& structure) {
    PartIndices gears;
    std::ranges::copy_if(ordered, std::back_inserter(gears), [&](PartIndex part) { return hasTeeth(layout[part]); });
    for (const PartIndex gear : gears)
        for (const PartIndex mate : gearsNear(layout, gear, reachOfTeeth(layout[gear])))
            if (layout[gear].order < layout[mate].order && inOtherBodies(structure, gear, mate))
                if (const auto meeting = meetingOf(layout[gear], layout[mate]); meeting && meeting->inMesh())
                    structure.meshes.push_back(meshBetween(*meeting, gear, mate));
    if (gears.empty())
        return;
    addIdleMeshes(layout, gears, structure);
    stopAtMates(layout, structure);
}

std::vector<GearMesh> nearMisses(const Layout& layout, const Structure& structure) {
    std::set<PartPair> known;
    std::vector<bool> meshing(layout.slotCount());
    for (const std::vector<GearMesh>* meshes : {&structure.meshes, &structure.idleMeshes})
        for (const GearMesh& mesh : *meshes) {
            known.insert(std::minmax(mesh.first, mesh.second));
            meshing[slot(mesh.first)] = meshing[slot(mesh.second)] = true;
        }

    PartIndices gears;
    for (const Body& body : structure.bodies)
        std::ranges::copy_if(body.parts, std::back_inserter(gears),
                             [&](PartIndex part) { return hasTeeth(layout[part]); });
    std::ranges::sort(gears, {}, [&](PartIndex gear) { return layout[gear].order; });
    // Gears that lie in each other are one overlap. A heap of them would take time in the square of their number.
    std::set<std::tuple<const PartDefinition*, double, double, double>> places;
    std::erase_if(gears, [&](PartIndex gear) {
        const Vec3 at = layout[gear].bounds.centre();
        return !places.emplace(layout[gear].definition, at.x, at.y, at.z).second;
    });
    std::vector<GearMesh> misses;
    for (const PartIndex gear : gears)
        for (const PartIndex mate : gearsNear(layout, gear, layout[gear].bounds.grown(widestMiss + gridAllowance))) {
            if (layout[mate].order < layout[gear].order || !inOtherBodies(structure, gear, mate) ||
                known.contains(std::minmax(gear, mate)))
                continue;
            const auto meeting = meetingOf(layout[gear], layout[mate]);
            if (!meeting || meeting->inMesh() || meeting->mesh.kind == MeshKind::Dog)
                continue;
            const bool level = meeting->aside <= 0;
            // Gears that both have mates of their own, and do not jam, pass each other by design.
            const bool passing = meshing[slot(gear)] && meshing[slot(mate)] && (!level || meeting->clears());
            const Millimetres by = level ? meeting->mesh.deviation : meeting->aside;
            const bool wideSpurs = level && by > 0 && meeting->mesh.kind == MeshKind::Spur;
            if (!passing && (level || isInMesh(meeting->mesh.deviation)) &&
                std::abs(by) <= widestMiss + (wideSpurs ? gridAllowance : 1e-6)) {
                misses.push_back(meshBetween(*meeting, gear, mate));
                misses.back().deviation = by;
            }
        }
    return misses;
}

} // namespace trunnion
