#include "core/explanation/locks.h"

namespace trunnion::explanation {
namespace {

/// Such as "19:57, 25:50".
Text pairsOf(const std::vector<GearMesh>& meshes) {
    std::string pairs;
    for (const GearMesh& mesh : meshes)
        pairs += (pairs.empty() ? "" : ", ") + std::to_string(mesh.firstTeeth) + ':' + std::to_string(mesh.secondTeeth);
    return Text::verbatim(pairs);
}

Text meshesAtFault(const Layout& layout, const std::vector<GearMesh>& meshes) {
    const auto withGears = [&](const Text& text, const GearMesh& mesh) {
        return text.arg(layout[mesh.first].label()).arg(layout[mesh.second].label());
    };
    if (meshes.size() == 1)
        return withGears(Text::tr("%1 meshes with %2, and the two cannot roll on each other."), meshes[0]);
    if (meshes.size() == 2)
        return withGears(
            withGears(Text::tr("Two pairs are engaged at once: %1 with %2, and %3 with %4. Take one out of mesh."),
                      meshes[0]),
            meshes[1]);
    return Text::tr("%n mesh(es) work against each other (%1). Take one out of mesh.", nullptr,
                    static_cast<int>(meshes.size()))
        .arg(pairsOf(meshes));
}

Text tightnessAtFault(const Layout& layout, const Lock& lock) {
    const PlacedPart& first = layout[lock.fasteners.front()];
    const int count = static_cast<int>(lock.fasteners.size());
    const Text fault = count > 1 ? Text::tr("%n tight fastening(s) hold it between them.", nullptr, count)
                       : first.definition->isBolt() ? Text::tr("One tight bolt locks it (%1).").arg(first.label())
                                                    : Text::tr("The set screw of %1 is tight.").arg(first.label());
    if (lock.remedy.size() > 1)
        return Text::tr("%1 To free it, %n fastening(s) must be loosened.", nullptr,
                        static_cast<int>(lock.remedy.size()))
            .arg(fault);
    if (count > 1)
        return Text::tr("%1 Loosening %2 frees it.").arg(fault).arg(layout[lock.remedy.front()].label());
    return (first.definition->isBolt() ? Text::tr("%1 Make it a pivot.") : Text::tr("%1 Loosen it.")).arg(fault);
}

Text reasonFor(const Layout& layout, const Lock& lock) {
    switch (lock.cause) {
    case LockCause::Meshes:
        return meshesAtFault(layout, lock.meshes);
    case LockCause::Tightness:
        return tightnessAtFault(layout, lock);
    case LockCause::Bracing:
        return lock.fasteners.size() < 2
                   ? Text::tr("It is rigidly fastened.")
                   : Text::tr("%n bolt(s) or rod(s) brace it, however loose they are. Take one out.", nullptr,
                              static_cast<int>(lock.fasteners.size()));
    case LockCause::FullReach:
        return Text::tr("Its links lie in line, with no length to spare.");
    case LockCause::Grounded:
        break;
    }
    return Text::tr("It is grounded.");
}

} // namespace

Text describe(const Layout& layout, const Lock& lock) {
    return (lock.driven ? Text::tr("%1 is driven, but cannot turn. %2") : Text::tr("%1 cannot move. %2"))
        .arg(layout[lock.part].label())
        .arg(reasonFor(layout, lock));
}

} // namespace trunnion::explanation
