#include "core/editor/ghost_tools.h"

#include "core/assembly/connections.h"
#include "core/catalog/item_facts.h"
#include "core/editor/carrying_tool.h"
#include "core/editor/pivot_tool.h"
#include "core/editor/posing_tool.h"
#include "core/operations/submodels.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

/// One part of a bigger assembly than this comes away alone: nobody means to drag a whole crane by a strip.
constexpr std::size_t largestDragged = 2000;

/// Gives the part that was placed the choices that were made on its ghost.
void applyChoices(const EditingMode& mode, const PartDefinition& part, const Placement& placement,
                  Properties& properties) {
    const auto setting = tightnessSettingFor(part);
    if (setting == &EditingMode::setScrew || part.isBolt())
        properties.set(property::joint, mode.*setting);
    if (placement.grip)
        properties.set(property::grip, *placement.grip);
}

/// Steps the camera back when it is too close to see something of this size, from the ground up.
void makeRoomFor(Editor& editor, Box bounds) {
    const Camera camera = editor.view().camera.value_or(Camera());
    bounds.add(Vec3(0));
    if (camera.distance < 2 * glm::length(bounds.size()))
        editor.reveal(bounds.moved({{camera.target.x, camera.target.y, 0}}).grown(bounds.size().z / 2));
}

/// The bolts that hold nothing but parts among `parts`, and so go where they go.
PartIndices withTheirBolts(const Layout& layout, PartIndices parts) {
    if (parts.size() > largestDragged)
        return parts;
    std::set<PartIndex> taken(parts.begin(), parts.end());
    for (const PartIndex part : parts)
        for (const Engagement& engagement : pinsIn(layout, part))
            if (layout[engagement.pin].type == SocketType::Bolt &&
                std::ranges::all_of(holesOn(layout, engagement.pin),
                                    [&](const Engagement& held) { return taken.contains(held.hole.part); }))
                taken.insert(engagement.pin.part);
    return {taken.begin(), taken.end()};
}

/// Whether a new link hangs by one pivot from a link that itself hangs by one.
bool leavesAnOpenChain(const Layout& layout, const Placement& placement) {
    if (placement.bolts.size() != 1 || placement.bolts.front().tightness != Tightness::Hinge)
        return false;
    const PartIndex holder = placement.target->part;
    const std::vector<Engagement> pins = pinsIn(layout, holder);
    return pins.size() == 1 &&
           !isRigid(layout, pins.front(), holesOn(layout, pins.front().pin).front().hole.part == holder);
}

/// The bolts that would be left holding a single part, once the cargo has gone.
NodeIds idleBolts(const Bench& bench, const Cargo& cargo, const Placement& placement) {
    const Layout& layout = bench.layout();
    NodeIds idle;
    for (const PartIndex part : cargo.lifted().size() <= largestDragged ? cargo.lifted() : std::span<const PartIndex>())
        for (const Engagement& engagement : pinsIn(layout, part)) {
            const PlacedPart& bolt = layout[engagement.pin.part];
            const auto stays = [&](const Engagement& held) { return !cargo.carries(held.hole.part); };
            const bool reused = std::ranges::find(placement.bolts, engagement.pin.part, &PlannedBolt::replaces) !=
                                placement.bolts.end();
            if (bolt.definition->isBolt() && !cargo.carries(engagement.pin.part) && !reused && !bolt.locked &&
                bolt.instances == bench.scope && std::ranges::count_if(holesOn(layout, engagement.pin), stays) < 2)
                idle.push_back(bolt.node->id);
        }
    return idle;
}

std::shared_ptr<Tool> carrying(Editor& editor, PartIndices parts, PartIndex held, const Vec3& grab,
                               std::optional<ToolSwitch> detach) {
    const auto deliver = [&editor, held, setScrew = editor.mode().setScrew](const Bench& bench, const Cargo& cargo,
                                                                            const Placement& placement) {
        const Layout& layout = bench.layout();
        Workpiece work(bench);
        PartPoses poses;
        for (const PartIndex part : cargo.lifted())
            poses.push_back({part, liftedMotion(placement) * layout[part].pose});
        work.pose(poses);
        if (tidied(placement.motion) != Pose())
            work.remove(idleBolts(bench, cargo, placement));
        fasten(bench, work, cargo, placement);
        if (layout[held].instances == bench.scope && (placement.grip || editor.mode().setScrew != setScrew))
            applyChoices(editor.mode(), *layout[held].definition, placement,
                         work.draft().edit(layout[held].node->id).properties);
        return work.finish(Text::tr("Move %1").arg(layout[held].label()));
    };
    return std::make_shared<CarryingTool>(editor, Cargo(editor.layout(), std::move(parts), held, grab),
                                          CarryingTool::Errand{deliver, {}, std::move(detach)});
}

enum class Take { Assembly, Selection };

std::shared_ptr<Tool> dragging(Editor& editor, const PartIndices& assembly, PartIndex held, const Vec3& grab,
                               Take take) {
    const Layout& layout = editor.layout();
    const ToolSwitch detach{'D', Text::tr("Detach"), take == Take::Selection, [=, &editor] {
                                editor.setTool(dragging(editor, assembly, held, grab,
                                                        take == Take::Assembly ? Take::Selection : Take::Assembly));
                            }};
    if (take == Take::Selection)
        return carrying(editor, withTheirBolts(layout, editor.selectedParts()), held, grab, detach);

    // The base is what is grounded or locked, else what was built first. Dragging it takes all the rest along.
    const Structure structure = deriveStructure(layout, assembly);
    const PartIndex base = std::ranges::min(assembly, {}, [&](PartIndex part) {
        return std::tuple(!layout[part].grounded, !layout[part].locked, layout[part].order);
    });
    if (auto pivoting = pivotMovingTool(editor, structure, structure.bodyOf(base), held, detach))
        return pivoting;
    if (structure.bodyOf(held) == structure.bodyOf(base) || countFreedoms(layout, structure) == 0)
        return carrying(editor, assembly, held, grab, detach);
    return std::make_shared<PosingTool>(editor, structure, base, held, grab, detach);
}

} // namespace

Result<std::shared_ptr<Tool>> placingTool(Editor& editor, const PartType& type, const Properties& properties) {
    const auto definition = editor.document().definitionOf(type);
    if (!definition)
        return refuse(definition.error());
    if ((*definition)->missing)
        return refuse(Text::tr("There is no part \"%1\". Choose one from the Parts panel.").arg(type.text()));
    const auto deliver = [&editor, type, properties](const Bench& bench, const Cargo& cargo,
                                                     const Placement& placement) {
        Workpiece work(bench);
        NewPart part{type, liftedMotion(placement) * cargo.held().pose, properties};
        applyChoices(editor.mode(), *cargo.held().definition, placement, part.properties);
        const NodeId id = work.addPart(std::move(part));
        fasten(bench, work, cargo, placement);
        if (leavesAnOpenChain(bench.layout(), placement))
            editor.notify({Text::tr("To close the linkage, drag its free end onto the hole that it should meet.")});
        return work.finish(Text::tr("Add %1").arg(cargo.held().label()), NodeIds{id});
    };
    const auto again = [&editor, type, properties] { return placingTool(editor, type, properties).value_or(nullptr); };
    const auto item = (*definition)->item;
    Cargo cargo({editor.document().placed(std::make_shared<const Node>(Node{.type = type, .properties = properties}),
                                          item ? factsOf(*item).spawnPose(Vec2(0))
                                               : Pose{.rotation = (*definition)->upright})});
    if (item)
        makeRoomFor(editor, cargo.held().bounds);
    return std::make_shared<CarryingTool>(editor, std::move(cargo), CarryingTool::Errand{deliver, again});
}

Result<std::shared_ptr<Tool>> instancingTool(Editor& editor, const NodeId& submodel) {
    if (const auto allowed = canPlace(editor.bench(), submodel); !allowed)
        return refuse(allowed.error());
    const Node instance{.kind = NodeKind::Instance, .submodel = submodel};
    std::vector<PlacedPart> parts = editor.document().expanded(std::make_shared<const Node>(instance));
    if (parts.empty())
        return refuse(Text::tr("That submodel has no parts. Delete it, or choose another."));
    const auto deliver = [instance](const Bench& bench, const Cargo& cargo, const Placement& placement) {
        Workpiece work(bench);
        Node node = instance;
        node.pose = work.toScope() * liftedMotion(placement);
        node.properties.set(property::step, StepNumber(bench.document.stepCursor().step));
        const NodeId id = work.add(std::move(node));
        fasten(bench, work, cargo, placement);
        return work.finish(Text::tr("Place %1").arg(bench.document.labelOf(instance)), NodeIds{id});
    };
    const auto again = [&editor, submodel] { return instancingTool(editor, submodel).value_or(nullptr); };
    return std::make_shared<CarryingTool>(editor, Cargo(std::move(parts)), CarryingTool::Errand{deliver, again});
}

Result<std::shared_ptr<Tool>> movingTool(Editor& editor, PartIndex held, const Vec3& grab) {
    const Layout& layout = editor.layout();
    PartIndices selected = editor.selectedParts();
    if (std::ranges::count(selected, held) == 0) {
        editor.selectParts(std::span(&held, 1));
        selected = editor.selectedParts();
    }
    if (selected.empty())
        return refuse(Text::tr("That part is outside the submodel that is being edited. Finish editing it first."));
    for (const PartIndex part : selected)
        if (layout[part].locked)
            return refuse(lockedRefusal(layout[part].label()));

    // One part brings what it is joined to. Several, a group or a submodel were chosen to move as they are.
    if (selected.size() == 1) {
        std::size_t count = 0;
        const PartIndices assembly =
            joinedTo(layout, selected, Joined::AtAll, [&](PartIndex) { return ++count > largestDragged; });
        if (count > 1 && count <= largestDragged)
            return dragging(editor, assembly, held, grab, Take::Assembly);
    }
    return carrying(editor, withTheirBolts(layout, std::move(selected)), held, grab, std::nullopt);
}

} // namespace trunnion
