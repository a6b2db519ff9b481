#include "core/robots/mjcf_file.h"

#include "core/meshes/skin.h"
#include "core/simulation/simulation.h"

#include <fmt/format.h>

namespace trunnion::robots {
namespace {

/// MuJoCo's constraints are soft. These make them as stiff as its time step allows.
void addDefaults(MjcfFile& file) {
    const std::string reference = numbers({2 * MjcfFile::timeStep, 1});
    const std::string impedance = numbers({0.9999, 0.9999, 0.001});
    addElement(file.root, "compiler", {{"angle", "radian"}, {"autolimits", "true"}, {"inertiafromgeom", "false"}});
    addElement(file.root, "option", {{"timestep", numbers({MjcfFile::timeStep})}, {"integrator", "implicitfast"}});
    const pugi::xml_node defaults = file.section("default");
    addElement(defaults, "equality", {{"solref", reference}, {"solimp", impedance}});
    for (const char* kind : {"joint", "tendon"})
        addElement(defaults, kind,
                   {{"solreflimit", reference},
                    {"solimplimit", impedance},
                    {"solreffriction", reference},
                    {"solimpfriction", impedance}});
    addElement(defaults, "geom", {{"solref", numbers({8 * MjcfFile::timeStep, 1})}});
    addElement(defaults, "site", {{"size", "0.0005"}});
}

void addInertial(pugi::xml_node body, const Link& link) {
    const Mat3 tensor = link.mass.inertia * inertiaToSi;
    addElement(body, "inertial",
               {{"pos", metres(link.mass.centre - link.origin)},
                {"mass", numbers({link.mass.mass.value * kilogramsPerGram})},
                {"fullinertia",
                 numbers({tensor[0][0], tensor[1][1], tensor[2][2], tensor[0][1], tensor[0][2], tensor[1][2]})}});
}

pugi::xml_node addJoint(pugi::xml_node body, const Freedom& freedom) {
    constexpr double farOff = 1e6;
    const pugi::xml_node joint = addElement(
        body, "joint", {{"name", freedom.name}, {"type", std::array{"hinge", "slide", "ball"}[slot(freedom.kind)]}});
    if (freedom.kind != Freedom::Kind::Ball)
        setAttributes(joint, {{"axis", numbers(freedom.axis.direction)}});
    // MuJoCo takes an empty range for none.
    if (freedom.range.bounded())
        setAttributes(joint, {{"range", numbers({std::max(freedom.range.lowest, -farOff),
                                                 std::clamp(freedom.range.highest, 1e-9, farOff)})}});
    if (freedom.drag.value > 0)
        setAttributes(joint, {{"frictionloss", numbers({freedom.drag.value})}});
    if (freedom.stiffness > 0)
        setAttributes(joint, {{"stiffness", numbers({freedom.stiffness})}});
    return joint;
}

class MjcfBodies {
public:
    MjcfBodies(MjcfFile& file, std::optional<Millimetres> floor) : file_(file), collides_(floor.has_value()) {
        file.section("asset");
        const pugi::xml_node world = file.section("worldbody");
        addElement(world, "light", {{"directional", "true"}, {"dir", "0.3 0.5 -1"}, {"castshadow", "false"}});
        if (floor)
            addElement(world, "geom",
                       {{"name", geomNames_.take("floor")},
                        {"type", "plane"},
                        {"size", "0 0 0.05"},
                        {"pos", metres(zAxis * *floor)},
                        {"friction", "0"},
                        {"rgba", "0.8 0.82 0.86 1"}});
    }

    void add(const Link& link) {
        const LinkTree& tree = file_.robot.tree;
        const pugi::xml_node body = addElement(
            link.parent ? file_.bodies[slot(*link.parent)] : file_.section("worldbody"), "body",
            {{"name", link.name}, {"pos", metres(link.origin - (link.parent ? tree[*link.parent].origin : Vec3(0)))}});
        file_.bodies.push_back(body);
        addInertial(body, link);
        if (!link.parent && !link.grounded)
            addElement(body, "freejoint");
        for (const FreedomIndex freedom : link.freedoms)
            file_.joints[freedom] = addJoint(body, tree[freedom]);
        for (const PartIndex part : link.parts)
            addGeom(body, link, file_.robot.layout[part]);
    }

private:
    const std::string& meshOf(const PartDefinition& part) {
        const auto [entry, added] = meshes_.try_emplace(&part);
        if (added) {
            const Skin& skin = skins_.of(part);
            std::string points;
            std::string faces;
            for (const glm::vec3& point : skin.points)
                points += fmt::format("{:.6g} {:.6g} {:.6g} ", point.x, point.y, point.z);
            for (const Skin::Facet& facet : skin.facets)
                faces += fmt::format("{} ", fmt::join(facet.points, " "));
            entry->second = meshNames_.take(part.name.english());
            addElement(file_.section("asset"), "mesh",
                       {{"name", entry->second}, {"scale", metres(Vec3(1))}, {"vertex", points}, {"face", faces}});
        }
        return entry->second;
    }

    /// MuJoCo collides convex hulls, which have no holes. So an assembly meets the floor and others, but not itself.
    void addGeom(pugi::xml_node body, const Link& link, const PlacedPart& part) {
        constexpr unsigned bits = 30;
        constexpr Millimetres thinnest = 0.01;
        const Vec3 size = part.definition->bounds.size();
        if (std::min({size.x, size.y, size.z}) < thinnest || part.definition->mesh().triangles.size() < 4)
            return;
        const unsigned own = 2U << link.assembly % bits;
        const unsigned others = ((2U << bits) - 1) ^ own;
        const Quat& turn = part.pose.rotation;
        addElement(body, "geom",
                   {{"name", geomNames_.take(part.path())},
                    {"type", "mesh"},
                    {"mesh", meshOf(*part.definition)},
                    {"pos", metres(part.pose.position - link.origin)},
                    {"quat", numbers({turn.w, turn.x, turn.y, turn.z})},
                    {"rgba", numbers(part.colour)},
                    {"friction", numbers({part.definition->friction})},
                    {"contype", std::to_string(collides_ ? own : 0)},
                    {"conaffinity", std::to_string(collides_ ? others : 0)}});
    }

    MjcfFile& file_;
    bool collides_;
    Skins skins_;
    PlainNames meshNames_;
    PlainNames geomNames_;
    std::map<const PartDefinition*, std::string> meshes_;
};

} // namespace

pugi::xml_node MjcfFile::addTendon(const std::string& name, const Sum& sum) {
    const pugi::xml_node tendon = addElement(section("tendon"), "fixed", {{"name", names.take(name)}});
    for (const auto& [freedom, factor] : sum.terms)
        addElement(tendon, "joint", {{"joint", robot.tree[freedom].name}, {"coef", numbers({factor})}});
    return tendon;
}

} // namespace trunnion::robots

namespace trunnion {

Result<> writeMjcf(const RobotSource& source, std::ostream& out) {
    using namespace robots;
    Robot robot(source.document);
    for (const JointIndex loop : robot.tree.loops())
        if (!isPlainPivot(robot.structure[loop]))
            robot.tree.addTwinFor(loop);
    if (Result<> sound = checkRobot(robot); !sound)
        return sound;

    pugi::xml_document xml;
    MjcfFile file{robot, source.remarks, addElement(xml, "mujoco", {{"model", source.name}})};
    addDefaults(file);
    const SimulationSettings settings = SimulationSettings::from(source.document.environment().settings());
    MjcfBodies bodies(file, Simulation(robot.layout, robot.structure, settings).floor());
    for (const Link& link : robot.tree.links()) {
        if (!source.progress(static_cast<double>(file.bodies.size()) / static_cast<double>(robot.tree.links().size())))
            return refuse({});
        bodies.add(link);
    }
    addConstraints(file);
    addRoutes(file);
    addEfforts(file);
    xml.save(out, "  ");
    return {};
}

} // namespace trunnion
