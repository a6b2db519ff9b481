#include "tests/building/workshop.h"

#include "core/model/hierarchy.h"
#include "core/operations/fastening.h"
#include "core/operations/submodels.h"

namespace trunnion::test {
namespace {

Vec3 pointAt(const Vec3& grid) {
    return grid * Vec3(halfInch, halfInch, sheet);
}

} // namespace

void Workshop::lay(const char* id, const char* type, const Vec3& grid, double degrees) {
    const Pose pose = Pose{pointAt(grid)} * turnAbout({}, Degrees(degrees));
    editor.perform(createParts(bench(), {{PartType(type), pose, {}, NodeId(id)}}).value());
}

void Workshop::bolt(const char* id, const Vec3& grid, int layers) {
    NewPart part = boltFor(PartSystem::Classic, {pointAt(grid), zAxis}, {0, layers * sheet}, Tightness::Fixed);
    part.id = NodeId(id);
    editor.perform(createParts(bench(), {part}).value());
}

void Workshop::enterSubmodel() {
    editor.perform(makeSubmodel(bench(), everything()).value());
    const NodeIds instance = editor.selection().ids();
    const Pose motion = turnAbout({{30, -20, 5}, glm::normalize(Vec3(1, 2, 3))}, Degrees(50));
    editor.perform(moveNodes(bench(), instance, motion).value());
    editor.setMode({.scope = instance});
}

NodeIds Workshop::everything() const {
    NodeIds all;
    const Environment& environment = document.environment();
    for (const auto& [sequence, node] : environment.childrenOf(submodelAt(environment, editor.mode().scope)))
        if (node->isPlaced() || node->kind == NodeKind::Group)
            all.push_back(node->id);
    return all;
}

PartIndices Workshop::bolts() const {
    PartIndices parts = layout().all();
    std::erase_if(parts, [&](PartIndex part) { return !layout()[part].definition->isBolt(); });
    return parts;
}

QString Workshop::problems() const {
    QStringList kinds;
    for (const Problem& problem : findProblems(layout(), structure()))
        kinds << QString::fromUtf8(keyOf(problem.kind));
    return kinds.join(' ');
}

Vec3 Workshop::centreOf(std::string_view hole) const {
    return layout().axisOf(TestModel::hole(hole)).at(layout()[TestModel::hole(hole)].length / 2);
}

} // namespace trunnion::test
