#include "core/robots/mjcf_file.h"

namespace trunnion::robots {
namespace {

/// Whether the tree already keeps two links in planes square to an axis.
bool isPlanar(const LinkTree& tree, LinkIndex first, LinkIndex second, const Vec3& axis) {
    return std::ranges::all_of(tree.wayBetween(first, second).terms, [&](const auto& term) {
        const Freedom& freedom = tree[term.first];
        const double along = std::abs(glm::dot(freedom.axis.direction, axis));
        return (freedom.kind == Freedom::Kind::Turn && along > 0.9999) ||
               (freedom.kind == Freedom::Kind::Slide && along < 0.01);
    });
}

void closeLoop(MjcfFile& file, const Joint& joint) {
    constexpr Millimetres pivotLength = 20;
    const LinkTree& tree = file.robot.tree;
    const LinkIndex first = *tree.linkOf(joint.first);
    const LinkIndex second = *tree.linkOf(joint.second);
    const auto connectAt = [&](const Vec3& point) {
        addElement(file.section("equality"), "connect",
                   {{"body1", tree[first].name},
                    {"body2", tree[second].name},
                    {"anchor", metres(point - tree[first].origin)}});
    };
    connectAt(joint.axis.origin);
    if (joint.kind == JointKind::Hinge && !isPlanar(tree, first, second, joint.axis.direction))
        connectAt(joint.axis.at(pivotLength));
}

void holdAtZero(MjcfFile& file, const Sum& sum, const std::string& name) {
    if (sum.terms.size() == 2) {
        const auto [leader, leaderFactor] = *sum.terms.begin();
        const auto [follower, followerFactor] = *sum.terms.rbegin();
        addElement(file.section("equality"), "joint",
                   {{"joint1", file.robot.tree[follower].name},
                    {"joint2", file.robot.tree[leader].name},
                    {"polycoef", numbers({0, -leaderFactor / followerFactor, 0, 0, 0})}});
    } else if (!sum.terms.empty()) {
        const std::string tendon = file.addTendon(name, sum).attribute("name").value();
        addElement(file.section("equality"), "tendon", {{"tendon1", tendon}});
    }
}

} // namespace

void addConstraints(MjcfFile& file) {
    const Robot& robot = file.robot;
    for (const JointIndex loop : robot.tree.loops())
        if (isPlainPivot(robot.structure[loop]))
            closeLoop(file, robot.structure[loop]);
    for (const Link& link : robot.tree.links())
        if (link.twin)
            addElement(file.section("equality"), "weld",
                       {{"body1", link.name}, {"body2", robot.tree[*link.twin].name}, {"torquescale", "0.05"}});
    for (const Sum& thread : robot.tree.threads())
        holdAtZero(file, thread, "thread");
    for (const Sum& guide : robot.guides())
        holdAtZero(file, guide, "parallelogram");
    int lost = 0;
    for (const Sum& gearing : robot.gearings()) {
        holdAtZero(file, gearing, "gears");
        lost += gearing.terms.empty() ? 1 : 0;
    }
    if (lost > 0)
        file.remarks.push_back(
            Text::tr("It leaves out %n pair(s) of gears that no frame holds together.", nullptr, lost));
    if (!robot.structure.idleMeshes.empty())
        file.remarks.push_back(Text::tr("MJCF cannot change gear, so the gears mesh as they do now."));
    if (!robot.structure.ratchets.empty())
        file.remarks.push_back(Text::tr("MJCF has no ratchets, so they turn both ways."));
}

} // namespace trunnion::robots
