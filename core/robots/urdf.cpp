#include "core/assembly/routes.h"
#include "core/meshes/mesh_formats.h"
#include "core/robots/robot.h"
#include "core/robots/xml.h"

namespace trunnion::robots {
namespace {

/// The turns about the fixed X, Y and Z axes, in that order, that make up a rotation.
Vec3 rollPitchYawOf(const Quat& rotation) {
    const Mat3 turn = glm::mat3_cast(rotation);
    const double level = std::hypot(turn[0].x, turn[0].y);
    const double pitch = std::atan2(-turn[0].z, level);
    if (level < 1e-8)
        return {std::atan2(-turn[2].y, turn[1].y), pitch, 0};
    return {std::atan2(turn[1].z, turn[2].z), pitch, std::atan2(turn[0].y, turn[0].x)};
}

class UrdfFile {
public:
    UrdfFile(const Robot& robot, const RobotSource& source, const WriteSideFile& writeBeside)
        : robot_(robot), tree_(robot.tree), source_(source), writeBeside_(writeBeside),
          root_(addElement(xml_, "robot", {{"name", source.name}})) {}

    Result<> write(std::ostream& out) {
        for (double done = 0; const Link& link : tree_.links()) {
            if (!source_.progress(done++ / static_cast<double>(tree_.links().size())))
                return refuse({});
            if (Result<> added = addLink(link); !added)
                return added;
            addJoints(link);
        }
        addDrives();
        remarkOnLosses(addMimics());
        xml_.save(out, "  ");
        return {};
    }

private:
    Result<> addLink(const Link& link) {
        const pugi::xml_node element = addElement(root_, "link", {{"name", link.name}});
        const pugi::xml_node inertial = addElement(element, "inertial");
        const auto moment = [&](int row, int column) {
            return numbers({link.mass.inertia[row][column] * inertiaToSi});
        };
        addElement(inertial, "origin", {{"xyz", metres(link.mass.centre - link.origin)}});
        addElement(inertial, "mass", {{"value", numbers({link.mass.mass.value * kilogramsPerGram})}});
        addElement(inertial, "inertia",
                   {{"ixx", moment(0, 0)},
                    {"ixy", moment(0, 1)},
                    {"ixz", moment(0, 2)},
                    {"iyy", moment(1, 1)},
                    {"iyz", moment(1, 2)},
                    {"izz", moment(2, 2)}});
        Result<> result;
        for (const PartIndex part : link.parts)
            result = result.and_then([&] { return addShape(element, link, robot_.layout[part]); });
        return result;
    }

    Result<> addShape(pugi::xml_node element, const Link& link, const PlacedPart& part) {
        const auto [mesh, added] = meshes_.try_emplace(part.definition);
        if (added)
            mesh->second = source_.name + "_meshes/" + meshNames_.take(part.definition->name.english()) + ".stl";
        const auto addGeometry = [&, &file = mesh->second](const char* role) {
            const pugi::xml_node shape = addElement(element, role);
            addElement(shape, "origin",
                       {{"xyz", metres(part.pose.position - link.origin)},
                        {"rpy", numbers(rollPitchYawOf(part.pose.rotation))}});
            addElement(addElement(shape, "geometry"), "mesh", {{"filename", file}});
            return shape;
        };
        const pugi::xml_node material =
            addElement(addGeometry("visual"), "material", {{"name", "colour_" + toHex(part.colour).substr(1)}});
        addElement(material, "color", {{"rgba", numbers(part.colour)}});
        addGeometry("collision");
        return added ? writeBeside_(mesh->second, stlOf(*part.definition, solver::metresPerMillimetre)) : Result<>();
    }

    pugi::xml_node addJoint(const std::string& name, const char* type, const std::string& parent,
                            const std::string& child, const Vec3& offset) {
        const pugi::xml_node joint = addElement(root_, "joint", {{"name", name}, {"type", type}});
        addElement(joint, "parent", {{"link", parent}});
        addElement(joint, "child", {{"link", child}});
        addElement(joint, "origin", {{"xyz", metres(offset)}});
        return joint;
    }

    /// A joint has one freedom here, so those with more get links of next to no mass in between.
    void addJoints(const Link& link) {
        const Link& parent = link.parent ? tree_[*link.parent] : tree_.links().front();
        Vec3 offset = link.origin - parent.origin;
        if (!link.parent && &link != &parent)
            addJoint(link.name + "-loose", "floating", parent.name, link.name, offset);
        std::vector<Freedom> steps;
        for (const FreedomIndex index : link.freedoms) {
            if (const Freedom& freedom = tree_[index]; freedom.kind != Freedom::Kind::Ball)
                steps.push_back(freedom);
            else
                for (const auto& [axis, letter] : {std::pair(xAxis, "-x"), {yAxis, "-y"}, {zAxis, "-z"}})
                    steps.push_back({.axis = {link.origin, axis}, .name = freedom.name + letter});
        }
        for (std::string from = parent.name; const Freedom& step : steps) {
            const std::string to = &step == &steps.back() ? link.name : addGoBetween(step.name + "-link");
            addFreedom(step, std::exchange(from, to), to, std::exchange(offset, Vec3(0)));
        }
    }

    std::string addGoBetween(const std::string& name) {
        const pugi::xml_node inertial = addElement(addElement(root_, "link", {{"name", name}}), "inertial");
        addElement(inertial, "mass", {{"value", "1e-8"}});
        addElement(inertial, "inertia",
                   {{"ixx", "1e-13"}, {"ixy", "0"}, {"ixz", "0"}, {"iyy", "1e-13"}, {"iyz", "0"}, {"izz", "1e-13"}});
        return name;
    }

    void addFreedom(const Freedom& freedom, const std::string& parent, const std::string& child, const Vec3& offset) {
        constexpr double farOff = 1000;
        const bool slides = freedom.kind == Freedom::Kind::Slide;
        const char* turning = freedom.range.bounded() ? "revolute" : "continuous";
        const pugi::xml_node joint = addJoint(freedom.name, slides ? "prismatic" : turning, parent, child, offset);
        joints_[freedom.name] = joint;
        addElement(joint, "axis", {{"xyz", numbers(freedom.axis.direction)}});
        if (slides || freedom.range.bounded())
            addElement(joint, "limit",
                       {{"lower", numbers({std::max(freedom.range.lowest, -farOff)})},
                        {"upper", numbers({std::min(freedom.range.highest, farOff)})},
                        {"effort", numbers({farOff})},
                        {"velocity", numbers({farOff})}});
        if (freedom.drag.value > 0)
            addElement(joint, "dynamics", {{"friction", numbers({freedom.drag.value})}});
    }

    void addDrives() {
        for (const Effort& effort : robot_.efforts()) {
            const std::optional<solver::Drive>& drive = effort.actuator->drive;
            if (!drive || effort.turn.terms.size() != 1)
                continue;
            leaders_.push_back(effort.turn.terms.begin()->first);
            const pugi::xml_node joint = joints_.at(tree_[leaders_.back()].name);
            setAttributes(joint.child("limit") ? joint.child("limit") : addElement(joint, "limit"),
                          {{"effort", numbers({drive->torque})}, {"velocity", numbers({std::abs(drive->speed)})}});
        }
    }

    /// Each train of gears follows one joint, a driven one if it has any. Returns how many couplings cannot be said so.
    int addMimics() {
        std::vector<Sum> couplings = robot_.gearings();
        std::ranges::copy(tree_.threads(), std::back_inserter(couplings));
        std::multimap<FreedomIndex, std::pair<FreedomIndex, double>> ratios;
        for (const Sum& sum : couplings) {
            if (sum.terms.size() != 2)
                continue;
            const auto [a, aFactor] = *sum.terms.begin();
            const auto [b, bFactor] = *sum.terms.rbegin();
            ratios.insert({{a, {b, -aFactor / bFactor}}, {b, {a, -bFactor / aFactor}}});
            leaders_.push_back(a);
        }
        std::set<FreedomIndex> settled;
        for (const FreedomIndex leader : leaders_) {
            std::vector<std::pair<FreedomIndex, double>> train(settled.insert(leader).second ? 1 : 0, {leader, 1});
            for (std::size_t next = 0; next < train.size(); ++next)
                for (auto [ratio, end] = ratios.equal_range(train[next].first); ratio != end; ++ratio)
                    if (const auto [follower, factor] = ratio->second; settled.insert(follower).second) {
                        train.emplace_back(follower, train[next].second * factor);
                        addElement(joints_.at(tree_[follower].name), "mimic",
                                   {{"joint", tree_[leader].name}, {"multiplier", numbers({train.back().second})}});
                    }
        }
        return static_cast<int>(couplings.size() - ratios.size() / 2);
    }

    void remarkOnLosses(int couplings) {
        std::vector<Text>& remarks = source_.remarks;
        const std::size_t before = remarks.size();
        const Structure& structure = robot_.structure;
        if (!tree_.loops().empty())
            remarks.push_back(Text::tr("URDF cannot close loops, so it leaves out %n joint(s), starting with %1.",
                                       nullptr, static_cast<int>(tree_.loops().size()))
                                  .arg(robot_.layout[structure[tree_.loops().front()].pin].label()));
        if (couplings > 0)
            remarks.push_back(Text::tr("URDF can tie a joint to one other only, so it leaves out %n pair(s) of gears.",
                                       nullptr, couplings));
        if (structure.rigging || !structure.ratchets.empty())
            remarks.push_back(Text::tr("URDF has no cords, springs or ratchets."));
        if (!robot_.compiled.mechanism.actuators.empty())
            remarks.push_back(Text::tr(
                "URDF has no motors, loads or brakes; a drive becomes its joint's limits of effort and speed."));
        if (remarks.size() > before)
            remarks.push_back(Text::tr("MJCF holds more."));
    }

    const Robot& robot_;
    const LinkTree& tree_;
    const RobotSource& source_;
    const WriteSideFile& writeBeside_;
    pugi::xml_document xml_;
    pugi::xml_node root_;
    PlainNames meshNames_;
    std::map<const PartDefinition*, std::string> meshes_;
    std::map<std::string, pugi::xml_node> joints_;
    std::vector<FreedomIndex> leaders_; ///< In the order in which they are offered to lead a train.
};

} // namespace
} // namespace trunnion::robots

namespace trunnion {

Result<> writeUrdf(const RobotSource& source, std::ostream& out, const WriteSideFile& writeBeside) {
    const robots::Robot robot(source.document);
    return checkRobot(robot).and_then([&] { return robots::UrdfFile(robot, source, writeBeside).write(out); });
}

} // namespace trunnion
