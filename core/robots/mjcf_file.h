#pragma once

#include "core/robots/robot.h"
#include "core/robots/xml.h"

namespace trunnion::robots {

/// An MJCF file that is being put together.
struct MjcfFile {
    static constexpr double timeStep = 2.5e-4;

    const Robot& robot;
    std::vector<Text>& remarks;
    pugi::xml_node root;
    PlainNames names;
    std::vector<pugi::xml_node> bodies; ///< By LinkIndex.
    std::map<FreedomIndex, pugi::xml_node> joints;

    /// Made when it is first asked for.
    pugi::xml_node section(const char* name) { return root.child(name) ? root.child(name) : root.append_child(name); }
    /// A tendon whose length is the sum.
    pugi::xml_node addTendon(const std::string& name, const Sum& sum);
};

/// Loop closures, gears and screws.
void addConstraints(MjcfFile& file);
/// Drives, loads and brakes.
void addEfforts(MjcfFile& file);
/// Cords, springs and rubber bands.
void addRoutes(MjcfFile& file);

} // namespace trunnion::robots
