#include "core/robots/mjcf_file.h"

#include <charconv>

namespace trunnion::robots {
namespace {

/// A torque of `constant` + `perControl` x control - `stiffness` x angle - `damping` x speed.
struct TorqueLaw {
    double constant = 0;
    double perControl = 0;
    double stiffness = 0;
    double damping = 0;
};

bool isPlainMotor(const solver::Drive& drive) {
    return drive.kind == solver::Drive::Kind::Motor && drive.curve.empty();
}

/// With its control at 0, a drive does what the document says. The control adds to its speed, or to a servo's angle.
/// Without power, the control is its torque.
TorqueLaw lawOf(const solver::Drive& drive, bool pushes) {
    // No actuator holds a speed exactly. This is the share of it that is lost at the most torque.
    constexpr double droop = 0.05;
    const double slowest = pushes ? 0.005 : 0.5;
    const double servoGive = pushes ? 0.001 : 0.05;
    const double speed = std::max(std::abs(drive.speed), slowest);
    if (!drive.powered)
        return {.perControl = 1};
    if (drive.kind == solver::Drive::Kind::Servo) {
        const double stiffness = drive.torque / servoGive;
        return {stiffness * drive.angle, stiffness, stiffness, drive.torque / speed};
    }
    const double damping = drive.torque / (isPlainMotor(drive) ? speed : droop * speed);
    return {damping * drive.speed, damping, 0, damping};
}

class EffortWriter {
public:
    EffortWriter(MjcfFile& file, const Effort& effort)
        : file_(file), effort_(effort), onJoint_(effort.turn.terms.size() == 1),
          target_(onJoint_ ? file.joints.at(effort.turn.terms.begin()->first)
                           : file.addTendon(effort.name + "_shaft", effort.turn)) {}

    void write() {
        const solver::Actuator& actuator = *effort_.actuator;
        if (actuator.drive)
            addDrive(*actuator.drive);
        if (actuator.load != 0)
            addActuator("_load", {.constant = actuator.load, .perControl = 1});
        increase("frictionloss", actuator.brake);
    }

private:
    void addDrive(const solver::Drive& drive) {
        const TorqueLaw law = lawOf(drive, effort_.actuator->pushes);
        const pugi::xml_node actuator = addActuator("_drive", law);
        if (!isPlainMotor(drive) && drive.torque > 0)
            setAttributes(actuator, {{"forcerange", numbers({-drive.torque, drive.torque})}});
        const Text label = file_.robot.layout[effort_.actuator->part].label();
        if (!drive.curve.empty())
            file_.remarks.push_back(
                Text::tr("In MJCF the motor of %1 has its stall torque at nearly every speed.").arg(label));
        if (drive.winding < infinity || drive.offAt < infinity)
            file_.remarks.push_back(Text::tr("In MJCF the motor of %1 never runs down or switches off.").arg(label));
        // A stiff drive shakes a light mechanism apart, unless it has a rotor that takes a time step to spin up.
        const Vec3& axis = effort_.actuator->axis;
        const MassProperties& mass = file_.robot.tree[effort_.link].mass;
        const double own = effort_.actuator->pushes ? mass.mass.value * kilogramsPerGram
                                                    : glm::dot(axis, mass.inertia * axis) * inertiaToSi;
        increase("armature", MjcfFile::timeStep * (law.damping + MjcfFile::timeStep * law.stiffness) - own);
    }

    pugi::xml_node addActuator(const char* suffix, const TorqueLaw& law) {
        return addElement(file_.section("actuator"), "general",
                          {{"name", file_.names.take(effort_.name + suffix)},
                           {onJoint_ ? "joint" : "tendon", target_.attribute("name").value()},
                           {"gear", numbers({onJoint_ ? effort_.turn.terms.begin()->second : 1})},
                           {"gainprm", numbers({law.perControl})},
                           {"biastype", "affine"},
                           {"biasprm", numbers({law.constant, -law.stiffness, -law.damping})}});
    }

    void increase(const char* attribute, double amount) {
        const std::string_view before = target_.attribute(attribute).value();
        double total = 0;
        std::from_chars(before.begin(), before.end(), total);
        if (amount > 0)
            setAttributes(target_, {{attribute, numbers({total + amount})}});
    }

    MjcfFile& file_;
    const Effort& effort_;
    bool onJoint_;
    pugi::xml_node target_;
};

} // namespace

void addEfforts(MjcfFile& file) {
    for (const Effort& effort : file.robot.efforts()) {
        if (effort.turn.terms.empty())
            file.remarks.push_back(
                Text::tr("It leaves out the drive, load or brake of %1, which has no joint to act on.")
                    .arg(file.robot.layout[effort.actuator->part].label()));
        else
            EffortWriter(file, effort).write();
    }
}

} // namespace trunnion::robots
