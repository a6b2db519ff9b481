#include "core/assembly/moulded/brick_hinges.h"

#include "core/model/node_properties.h"

namespace trunnion {
namespace {

constexpr std::size_t largeModel = 100;
/// One or two in a loop are pivots of a linkage.
constexpr std::size_t fewestInAFrame = 3;

/// A spanning forest of bodies and joints.
class JointTree {
public:
    struct Branch {
        BodyIndex body{};
        std::size_t parent = 0; ///< A root's is itself.
        const Joint* joint = nullptr;
        int depth = 0;
        bool inLoop = false;
    };

    explicit JointTree(const std::vector<Joint>& joints) {
        std::unordered_map<BodyIndex, std::vector<const Joint*>> jointsOf;
        for (const Joint& joint : joints)
            for (const BodyIndex body : {joint.first, joint.second})
                jointsOf[body].push_back(&joint);
        std::size_t next = 0;
        for (const Joint& any : joints)
            for (reach(any.first, {any.first, branches.size()}); next < branches.size(); ++next)
                for (const Joint* joint : jointsOf[branches[next].body]) {
                    const BodyIndex other = joint->first == branches[next].body ? joint->second : joint->first;
                    reach(other, {other, next, joint, branches[next].depth + 1});
                }
        for (const Joint& joint : joints)
            closeLoop(joint);
    }

    std::vector<Branch> branches; ///< Parents come first.
    std::vector<const Joint*> inLoops;

private:
    void reach(BodyIndex body, const Branch& branch) {
        if (places_.try_emplace(body, branches.size()).second)
            branches.push_back(branch);
    }

    void closeLoop(const Joint& joint) {
        std::size_t one = places_.at(joint.first);
        std::size_t other = places_.at(joint.second);
        if (branches[one].joint == &joint || branches[other].joint == &joint)
            return;
        inLoops.push_back(&joint);
        while (one != other) {
            std::size_t& deeper = branches[one].depth > branches[other].depth ? one : other;
            if (!std::exchange(branches[deeper].inLoop, true))
                inLoops.push_back(branches[deeper].joint);
            deeper = branches[deeper].parent;
        }
    }

    std::unordered_map<BodyIndex, std::size_t> places_;
};

/// Whether a joint is made by a stiff pin of that type, and the user has not said what it is.
bool isBrickHinge(const Layout& layout, const Joint& joint, SocketType type) {
    const PlacedPart& part = layout[joint.pin];
    return joint.kind == JointKind::Hinge && joint.drag > NewtonMetres(0) &&
           layout[joint.owner].node->get(property::jointOverride) == JointOverride::None &&
           std::ranges::any_of(part.definition->sockets, [&](const Socket& socket) {
               return socket.type == type && socket.grips && socket.drag > NewtonMetres(0);
           });
}

} // namespace

void weldHingedFrames(const Layout& layout, const PartIndices& ordered, Bonds& bonds) {
    if (ordered.size() < largeModel)
        return;
    std::vector<const Joint*> hinges = JointTree(bonds.joints()).inLoops;
    std::erase_if(hinges, [&](const Joint* joint) { return !isBrickHinge(layout, *joint, SocketType::Peg); });
    if (hinges.size() >= fewestInAFrame)
        for (const Joint* hinge : hinges)
            bonds.weld(hinge->firstPart, hinge->secondPart);
}

void stiffenBrickHinges(const Layout& layout, Structure& structure) {
    // Twice the weight, in N·m for each g·mm.
    constexpr double bearing = 2 * 9.81e-6;
    if (structure.bodyOfSlot.size() < largeModel)
        return;
    const JointTree tree(structure.joints);
    std::vector<MassProperties> hanging(tree.branches.size());
    std::vector<std::size_t> roots(tree.branches.size());
    for (std::size_t i = tree.branches.size(); i-- > 0;) {
        for (const PartIndex part : structure[tree.branches[i].body].parts)
            hanging[i] += layout[part].mass();
        if (tree.branches[i].parent != i)
            hanging[tree.branches[i].parent] += hanging[i];
    }
    for (std::size_t i = 0; i < tree.branches.size(); ++i) {
        const JointTree::Branch& branch = tree.branches[i];
        roots[i] = branch.parent == i ? i : roots[branch.parent];
        if (branch.joint == nullptr || branch.inLoop ||
            !(isBrickHinge(layout, *branch.joint, SocketType::Peg) ||
              isBrickHinge(layout, *branch.joint, SocketType::Rod)))
            continue;
        // The lighter side is the one that hangs.
        const MassProperties& own = hanging[i];
        const MassProperties& whole = hanging[roots[i]];
        const double rest = whole.mass.value - own.mass.value;
        const Vec3 centre = rest < own.mass.value && rest > 0
                                ? (whole.centre * whole.mass.value - own.centre * own.mass.value) / rest
                                : own.centre;
        Joint& joint = structure.joints[static_cast<std::size_t>(branch.joint - structure.joints.data())];
        joint.drag = std::max(joint.drag,
                              NewtonMetres(bearing * std::min(rest, own.mass.value) * joint.axis.distanceTo(centre)));
    }
}

} // namespace trunnion
