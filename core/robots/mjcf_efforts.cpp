#include "core/base/plain_text.h"
#include "core/robots/mjcf_file.h"

namespace trunnion::robots {
namespace {

/// A torque of `constant` + `perControl` x control - `stiffness` x angle - `damping` x speed. For a push, read force,
/// distance and metres.
struct TorqueLaw {
    double constant = 0;
    double perControl = 0;
    double stiffness = 0;
    double damping = 0;
};

std::string rangeBetween(double a, double b) {
    return numbers({std::min(a, b), std::max(a, b)});
}

/// With every control at 0, a drive does what the document says. Its control adds to its speed, or to a servo's angle.
/// Without power, the control is its torque.
class EffortWriter {
public:
    EffortWriter(MjcfFile& file, const Effort& effort)
        : file_(file), effort_(effort), actuator_(*effort.actuator), onJoint_(effort.turn.terms.size() == 1),
          sense_(onJoint_ ? effort.turn.terms.begin()->second : 1),
          target_(onJoint_ ? file.joints.at(effort.turn.terms.begin()->first)
                           : file.addTendon(effort.name + "_shaft", effort.turn)) {}

    void write() {
        if (actuator_.drive && actuator_.drive->torque > 0)
            addDrive(*actuator_.drive);
        if (actuator_.load != 0)
            addActuator("_load", {.constant = actuator_.load, .perControl = 1});
        increase("frictionloss", actuator_.brake);
    }

private:
    void addDrive(const solver::Drive& drive) {
        if (!drive.powered)
            return limit(addActuator("_drive", {.perControl = 1}), -drive.torque, drive.torque);
        if (drive.winding < infinity || drive.offAt < infinity)
            file_.remarks.push_back(Text::tr("In MJCF the motor of %1 never runs down or switches off.")
                                        .arg(file_.robot.layout[actuator_.part].label()));
        if (drive.kind == solver::Drive::Kind::Servo)
            return addServo(drive);
        // No actuator holds a speed exactly. This is the share of it that is lost at the most torque.
        constexpr double droop = 0.05;
        constexpr double slowest = 0.5;
        const bool governed = drive.prescribes() || !drive.curve.empty();
        const double damping = drive.torque / (std::max(std::abs(drive.speed), slowest) * (governed ? droop : 1));
        const pugi::xml_node main =
            addActuator("_drive", {damping * drive.speed + lossAtSpeed(drive), damping, 0, damping});
        if (governed)
            limit(main, -drive.torque, drive.torque);
        addCurve(drive);
    }

    /// What the curve takes from the stall torque at the drive's own speed.
    static double lossAtSpeed(const solver::Drive& drive) {
        double loss = 0;
        for (std::size_t i = 1; i < drive.curve.size(); ++i) {
            const Vec2 step = drive.curve[i] - drive.curve[i - 1];
            loss -= step.y * std::clamp((std::abs(drive.speed) - drive.curve[i - 1].x) / step.x, 0.0, 1.0);
        }
        return drive.speed < 0 ? -loss : loss;
    }

    /// Each slope of the curve is an actuator with no control, which changes the torque as the speed rises.
    void addCurve(const solver::Drive& drive) {
        const double way = drive.speed < 0 ? -1 : 1;
        for (std::size_t i = 1; i < drive.curve.size(); ++i)
            if (const Vec2 step = drive.curve[i] - drive.curve[i - 1]; step.y != 0) {
                const double damping = -step.y / step.x;
                limit(addActuator("_curve", {.constant = way * damping * drive.curve[i - 1].x, .damping = damping}), 0,
                      way * step.y);
            }
    }

    /// A spring, whose rest a second actuator carries to the servo's angle at its speed.
    void addServo(const solver::Drive& drive) {
        constexpr double lag = 0.004;
        const double stiffness = drive.torque / (actuator_.pushes ? 2e-4 : 0.01);
        addActuator("_drive", {0, stiffness, stiffness, stiffness * lag});
        setAttributes(target_, {{"actuatorfrcrange", rangeBetween(sense_ * (actuator_.load - drive.torque),
                                                                  sense_ * (actuator_.load + drive.torque))}});
        if (drive.angle == 0 || drive.speed == 0)
            return;
        // MuJoCo clamps the idle control into its range.
        const double speed = std::copysign(drive.speed, drive.angle);
        setAttributes(addActuator("_ramp", {.perControl = stiffness}), {{"dyntype", "integrator"},
                                                                        {"actrange", rangeBetween(0, drive.angle)},
                                                                        {"ctrlrange", rangeBetween(speed, 2 * speed)}});
    }

    static void limit(pugi::xml_node actuator, double from, double to) {
        setAttributes(actuator, {{"forcerange", rangeBetween(from, to)}});
    }

    pugi::xml_node addActuator(const char* suffix, const TorqueLaw& law) {
        // A stiff drive shakes a light mechanism apart, unless it has a rotor that takes a time step to spin up.
        const MassProperties& mass = file_.robot.tree[effort_.link].mass;
        const double own = actuator_.pushes ? mass.mass.value * kilogramsPerGram
                                            : glm::dot(actuator_.axis, mass.inertia * actuator_.axis) * inertiaToSi;
        increase("armature", MjcfFile::timeStep * (law.damping + MjcfFile::timeStep * law.stiffness) - own);
        return addElement(file_.section("actuator"), "general",
                          {{"name", file_.names.take(effort_.name + suffix)},
                           {onJoint_ ? "joint" : "tendon", target_.attribute("name").value()},
                           {"gear", numbers({sense_})},
                           {"gainprm", numbers({law.perControl})},
                           {"biastype", "affine"},
                           {"biasprm", numbers({law.constant, -law.stiffness, -law.damping})}});
    }

    void increase(const char* attribute, double amount) {
        const double total = parseNumber<double>(target_.attribute(attribute).value()).value_or(0);
        if (amount > 0)
            setAttributes(target_, {{attribute, numbers({total + amount})}});
    }

    MjcfFile& file_;
    const Effort& effort_;
    const solver::Actuator& actuator_;
    bool onJoint_;
    double sense_;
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
