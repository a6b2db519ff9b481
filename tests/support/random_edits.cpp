#include "tests/support/random_edits.h"

#include "core/model/hierarchy.h"
#include "core/operations/bolting.h"
#include "core/operations/copies.h"
#include "core/operations/groups.h"
#include "core/operations/nodes.h"
#include "core/operations/submodels.h"

namespace trunnion::test {
namespace {

class Dice {
public:
    Dice(const Bench& bench, std::mt19937& random) : bench_(bench), random_(random) {}

    std::size_t below(std::size_t count) { return random_() % count; }
    double between(int low, int high) { return low + static_cast<double>(below(high - low + 1)); }
    Pose pose() {
        const Vec3 position{between(-6, 6) * halfInch, between(-6, 6) * halfInch, between(0, 30) * 0.83};
        const Ray axis{Vec3(0), below(4) == 0 ? glm::normalize(Vec3(1, 2, 3)) : zAxis};
        return Pose{position} * turnAbout(axis, Degrees(15 * between(0, 23)));
    }

    /// Up to three nodes of the scope, or of a kind anywhere.
    NodeIds nodes(std::optional<NodeKind> kind = {}) {
        const Environment& environment = bench_.environment();
        std::map<Sequence, NodeId> candidates;
        for (const auto& [id, node] : environment.nodes())
            if (kind ? node->kind == *kind
                     : (node->isPlaced() || node->kind == NodeKind::Group) &&
                           submodelOf(environment, *node) == submodelAt(environment, bench_.scope))
                candidates[node->sequence] = id;
        NodeIds ids;
        for (std::size_t count = 1 + below(3); count > 0 && !candidates.empty(); --count)
            ids.push_back(std::next(candidates.begin(), static_cast<std::ptrdiff_t>(below(candidates.size())))->second);
        return ids;
    }

    NodeId node(NodeKind kind) {
        const NodeIds ids = nodes(kind);
        return ids.empty() ? NodeId() : ids.front();
    }

    SocketRef socket() {
        PartIndices parts = bench_.layout().all();
        std::erase_if(parts, [&](PartIndex part) { return bench_.layout()[part].definition->sockets.empty(); });
        const PartIndex part = parts[below(parts.size())];
        return {part, SocketIndex(below(bench_.layout()[part].definition->sockets.size()))};
    }

    Assignment assignment() {
        const std::array choices{assign(property::name, "Grúa \"" + std::to_string(below(9)) + "\"\n起重机"),
                                 assign(property::colour, Colour::fromRgb(random_() & 0xffffffU)),
                                 assign(property::hidden, below(3) == 0),
                                 assign(property::locked, below(6) == 0),
                                 assign(property::grounded, below(3) == 0),
                                 assign(property::joint, Tightness(below(2))),
                                 assign(property::driveRpm, Rpm(between(-90, 90) / 7)),
                                 assign(property::limitMax, Degrees(720)),
                                 Assignment{&property::driveRpm, std::nullopt}};
        return choices[below(choices.size())];
    }

private:
    const Bench& bench_;
    std::mt19937& random_;
};

} // namespace

Result<Edit> randomEdit(const Bench& bench, std::mt19937& random) {
    Dice dice(bench, random);
    constexpr std::array types{"strip.3", "strip.7", "strip.11", "plate.3x3", "crank.3",
                               "bolt.9",  "rod.40",  "collar",   "gear.19",   "gear.57"};
    const std::size_t size = bench.layout().size();
    switch (size < 4 ? 0 : size > 80 ? 2 : dice.below(15)) {
    case 0:
    case 1:
        return createParts(bench, {{PartType(types[dice.below(types.size())]), dice.pose()}});
    case 2:
        return deleteNodes(bench, dice.nodes());
    case 3:
        return moveNodes(bench, {dice.nodes()}, dice.pose());
    case 4:
    case 5:
        return setProperties(bench, dice.nodes(), {dice.assignment()});
    case 6:
        return groupNodes(bench, dice.nodes(), "group");
    case 7:
        return dice.below(2) == 0 ? disbandGroups(bench, dice.nodes())
                                  : regroupNodes(bench, dice.nodes(), dice.node(NodeKind::Group));
    case 8:
        return duplicateNodes(bench, dice.nodes(), dice.pose());
    case 9:
        return makeSubmodel(bench, dice.nodes());
    case 10:
        return placeSubmodel(bench, {.submodel = dice.node(NodeKind::Submodel), .pose = dice.pose()});
    case 11:
        return dice.below(2) == 0 ? unpackInstances(bench, dice.nodes())
                                  : poseParts(bench, {{dice.socket().part, dice.pose()}});
    default:
        return boltHoles(bench,
                         {dice.socket(), dice.socket(), Tightness(dice.below(2)), Degrees(15 * dice.between(0, 23))});
    }
}

} // namespace trunnion::test
