#include "tests/simulation/rigs.h"

#include <fmt/format.h>

namespace trunnion::test {
namespace {

Vec2 headingOf(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

double bearingFrom(const Vec2& from, const Vec2& to) {
    return std::atan2(to.y - from.y, to.x - from.x);
}

std::string hingeOf(Millimetres grip, std::string_view more) {
    return fmt::format("'joint':'hinge','grip':{}{}{}", grip, more.empty() ? "" : ",", more);
}

SimulationSettings settingsOf(const TestModel& model, bool shortcuts) {
    SimulationSettings settings = SimulationSettings::from(model.document.environment().settings());
    settings.shortcuts = shortcuts;
    return settings;
}

Structure drawn(const TestModel& model, const std::function<void(Sketch&)>& draw) {
    Sketch sketch(model);
    draw(sketch);
    return sketch.structure;
}

} // namespace

std::string create(std::string_view id, std::string_view type, const Pose& pose, std::string_view more) {
    const auto& [at, turn] = pose;
    return fmt::format(
        "{{'command':'create','id':'{}','type':'{}','position':[{},{},{}],'rotation':[{},{},{},{}]{}{}}},", id, type,
        at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, more.empty() ? "" : ",", more);
}

std::string pivot(std::string_view first, std::string_view second) {
    return fmt::format("{{'command':'bolt','holes':['{}','{}'],'joint':'hinge'}},", first, second);
}

std::string script(std::string commands) {
    std::ranges::replace(commands, '\'', '"');
    commands.pop_back();
    return commands;
}

Quat turned(const Vec3& axis, double degrees) {
    return glm::angleAxis(toRadians(Degrees(degrees)), axis);
}

Pose upright(const Vec2& at, Millimetres layer, double radians) {
    return {{at.x, -layer, 900 + at.y}, turned(xAxis, 90) * glm::angleAxis(radians, zAxis)};
}

std::optional<Vec2> FourBar::tipAt(double crankAngle) const {
    const Vec2 pin = headingOf(crankAngle) * double(crank);
    const Vec2 line = Vec2(ground, 0) - pin;
    const double distance = glm::length(line);
    const double along = (coupler * coupler - rocker * rocker + distance * distance) / (2 * distance);
    const double square = coupler * coupler - along * along;
    if (!(square > 1e-3))
        return std::nullopt;
    return (pin + (line * along + Vec2(-line.y, line.x) * (branch * std::sqrt(square))) / distance) * halfInch;
}

std::string FourBar::commands(std::string_view ofCrank, std::string_view ofTip) const {
    const Vec2 origin(0);
    const Vec2 pin = headingOf(angle) * (crank * halfInch);
    const Vec2 tip = tipAt(angle).value_or(origin);
    const Vec2 foot(ground * halfInch, 0);
    const auto strip = [](int pitches) { return fmt::format("strip.{}", pitches + 1); };
    const auto bolt = [](const char* id, const Vec2& at, Millimetres layer, std::string_view more = {}) {
        return create(id, "bolt.6", upright(at, layer), hingeOf(1.83, more));
    };
    return create("ground", strip(ground), upright(origin, 0), "'grounded':true") +
           create("crank", strip(crank), upright(origin, 1, angle), ofCrank) +
           create("coupler", strip(coupler), upright(pin, 2, bearingFrom(pin, tip))) +
           create("rocker", strip(rocker), upright(foot, 1, bearingFrom(foot, tip))) + bolt("p0", origin, 0) +
           bolt("p1", pin, 1) + bolt("p2", tip, 1, ofTip) + bolt("p3", foot, 0);
}

std::string armOnPlate(std::string_view ofArm, std::string_view ofPin) {
    return create("base", "plate.17x17", {{-101.6, -101.6, 3}}, "'grounded':true") +
           create("arm", "strip.9", {{0, 0, 3.83}}, ofArm) + create("pin", "bolt.6", {{0, 0, 3}}, hingeOf(1.66, ofPin));
}

Structure hingedRing(const TestModel& model, std::span<const std::string> parts, std::span<const Ray> axes) {
    Structure structure{.bodyOfSlot = std::vector(model.layout().slotCount(), BodyIndex::None)};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::size_t next = (i + 1) % parts.size();
        const PartIndex part = model.part(parts[i]);
        structure.bodyOfSlot[slot(part)] = BodyIndex(i);
        structure.bodies.push_back({{part}, model[parts[i]].grounded});
        structure.joints.push_back(
            {JointKind::Hinge, BodyIndex(i), BodyIndex(next), part, part, model.part(parts[next]), part, axes[i], 2});
    }
    return structure;
}

Run::Run(const std::string& commands, const SimulationSettings& settings)
    : model(script(commands)), simulation(model.layout(), structure, settings) {}

Run::Run(const std::string& commands, const std::function<void(Sketch&)>& draw, const SimulationSettings& settings)
    : model(script(commands)), structure(drawn(model, draw)), simulation(model.layout(), structure, settings) {}

Run::Run(const std::filesystem::path& file, bool shortcuts)
    : model(loaded(file)), simulation(model.layout(), structure, settingsOf(model, shortcuts)) {}

Run& Run::to(double seconds) {
    simulation.advanceTo(Seconds(seconds));
    return *this;
}

Vec3 Run::point(std::string_view name) const {
    if (name.find(':') == std::string_view::npos)
        return (*this)[name].pose.position;
    const SocketRef hole = model.hole(name);
    return simulation.read(hole.part).pose.point(model.layout()[hole].origin);
}

Millimetres Run::widestGap() const {
    Millimetres widest = 0;
    for (std::size_t joint = 0; joint < structure.joints.size(); ++joint) {
        const Millimetres gap = simulation.read(JointIndex(joint)).gap;
        widest = std::max(widest, std::isfinite(gap) ? gap : infinity);
    }
    return widest;
}

double Run::energy() const {
    const Energies energies = simulation.energies();
    return (energies.kinetic + energies.potential).value;
}

} // namespace trunnion::test
