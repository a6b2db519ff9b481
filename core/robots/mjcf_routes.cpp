#include "core/robots/mjcf_file.h"

#include "core/assembly/routes.h"

namespace trunnion::robots {
namespace {

/// A route as a tendon through points. Those on a wheel stay with the link that the wheel turns in.
class RouteWriter {
public:
    RouteWriter(MjcfFile& file, const Route& route)
        : file_(file), tree_(file.robot.tree), route_(route),
          name_(file.names.take(file.robot.layout[route.part].label().english())),
          tendon_(addElement(
              file.section("tendon"), "spatial",
              {{"name", name_}, {"width", "0.0005"}, {"rgba", numbers(file.robot.layout[route.part].colour)}})) {}

    void write() {
        for (std::size_t stop = 0; stop < route_.stops.size(); ++stop)
            addStop(stop);
        if (route_.closed())
            addPoint(route_.stops.front(), route_.stops.front().arrival);
        // The tendon cuts across the wraps, and is that much shorter than the route.
        const double rest = std::max(route_.restLength - route_.length + length_, 0.0) * solver::metresPerMillimetre;
        if (route_.kind == RouteKind::Cord)
            return makeCord(rest);
        setAttributes(tendon_, {{"stiffness", numbers({route_.stiffness.value / solver::metresPerMillimetre})},
                                {"springlength", numbers({route_.kind == RouteKind::Spring ? rest : 0, rest})}});
    }

private:
    [[nodiscard]] LinkIndex wheelOf(const Waypoint& stop) const { return *file_.robot.linkOf(stop.part); }

    [[nodiscard]] LinkIndex holderOf(const Waypoint& stop) const {
        const auto spins = [&](FreedomIndex freedom) {
            return areCoaxial(tree_[freedom].axis, {stop.centre, stop.axis});
        };
        LinkIndex link = wheelOf(stop);
        while (stop.radius > 0 && tree_[link].parent && std::ranges::all_of(tree_[link].freedoms, spins))
            link = *tree_[link].parent;
        return link;
    }

    void addPoint(const Waypoint& stop, const Vec3& point) {
        if (last_ && glm::distance(*last_, point) < 1e-3)
            return;
        const LinkIndex holder = holderOf(stop);
        const std::string site = file_.names.take(name_ + "_stop");
        addElement(file_.bodies[slot(holder)], "site", {{"name", site}, {"pos", metres(point - tree_[holder].origin)}});
        addElement(tendon_, "site", {{"site", site}});
        length_ += glm::distance(last_.value_or(point), point);
        last_ = point;
    }

    void addStop(std::size_t index) {
        const Waypoint& stop = route_.stops[index];
        if (index > 0 || route_.closed())
            addPoint(stop, stop.arrival);
        if (index + 1 < route_.stops.size() || route_.closed())
            addPoint(stop, stop.departure);
        if (route_.windsOn(index))
            wound_.add(tree_.motionOf(holderOf(stop), wheelOf(stop), Freedom::Kind::Turn, stop.axis),
                       (index == 0 ? -stop.radius : stop.radius) * solver::metresPerMillimetre);
    }

    void makeCord(double rest) {
        if (wound_.terms.empty())
            return setAttributes(tendon_, {{"range", numbers({0, rest})}});
        const std::string drum = file_.addTendon(name_ + "_wound", wound_).attribute("name").value();
        addElement(file_.section("equality"), "tendon",
                   {{"tendon1", name_}, {"tendon2", drum}, {"polycoef", "0 -1 0 0 0"}});
        file_.remarks.push_back(Text::tr("In MJCF a cord on a drum cannot go slack, so %1 stays taut.")
                                    .arg(file_.robot.layout[route_.part].label()));
    }

    MjcfFile& file_;
    const LinkTree& tree_;
    const Route& route_;
    std::string name_;
    pugi::xml_node tendon_;
    std::optional<Vec3> last_;
    Millimetres length_ = 0;
    Sum wound_; ///< Onto its drums.
};

} // namespace

void addRoutes(MjcfFile& file) {
    if (!file.robot.structure.rigging)
        return;
    const auto isHeld = [&](const Waypoint& stop) { return file.robot.linkOf(stop.part).has_value(); };
    // Chains and belts are among the gear meshes.
    for (const Route& route : file.robot.structure.rigging->routes)
        if (route.kind != RouteKind::Chain && route.kind != RouteKind::Belt && std::ranges::all_of(route.stops, isHeld))
            RouteWriter(file, route).write();
}

} // namespace trunnion::robots
