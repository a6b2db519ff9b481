#include "tests/playback/machines.h"

#include "core/geometry/pose.h"

#include <QString>

namespace trunnion::test {
namespace {

constexpr auto noLosses = R"({"command": "settings", "contacts": false, "joint_friction": 0})";
constexpr Vec2 rockerFoot{6 * halfInch, 0};

Vec2 towards(double degrees, double pitches) {
    return pitches * halfInch * Vec2(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
}

std::string create(const char* id, const char* type, Vec2 at, double z, double degrees, const std::string& more) {
    const auto number = [](double value) { return QString::number(value, 'g', 15).toStdString(); };
    const Vec2 half = towards(degrees / 2, 1 / halfInch);
    return std::string(R"(,{"command": "create", "id": ")") + id + R"(", "type": ")" + type + R"(", "position": [)" +
           number(at.x) + ',' + number(at.y) + ',' + number(z) + R"(], "rotation": [0, 0, )" + number(half.y) + ',' +
           number(half.x) + ']' + more + '}';
}

} // namespace

std::string fourBarCommands() {
    const std::string pivot = R"(, "joint": "hinge")";
    const double rocker = rockerAngleAt(60);
    const Vec2 crankPin = towards(60, 2);
    const Vec2 rockerPin = rockerFoot + towards(rocker, 5);
    const double coupler = glm::degrees(std::atan2(rockerPin.y - crankPin.y, rockerPin.x - crankPin.x));
    return noLosses + create("ground", "strip.7", {}, 0, 0, R"(, "name": "Ground", "grounded": true)") +
           create("crank", "strip.3", {}, 1, 60, R"(, "name": "Crank", "drive": {"rpm": 60})") +
           create("coupler", "strip.8", crankPin, 2, coupler, R"(, "name": "Coupler")") +
           create("rocker", "strip.6", rockerFoot, 1, rocker, R"(, "name": "Rocker")") +
           create("b1", "bolt.6", {}, 0, 0, pivot) + create("b2", "bolt.6", crankPin, 1, 0, pivot) +
           create("b3", "bolt.6", rockerPin, 1, 0, pivot) + create("b4", "bolt.6", rockerFoot, 0, 0, pivot);
}

double rockerAngleAt(double crankDegrees) {
    const Vec2 diagonal = (towards(crankDegrees, 2) - rockerFoot) / halfInch;
    const double length = glm::length(diagonal);
    const double inside = std::acos((5 * 5 + length * length - 7 * 7) / (2 * 5 * length));
    return glm::degrees(pi - std::atan2(diagonal.y, -diagonal.x) - inside);
}

std::string armCommands(const std::string& arm, const std::string& pin) {
    return noLosses + create("base", "strip.3", {}, 0, 180, R"(, "name": "Base", "grounded": true)") +
           create("arm", "strip.7", {}, 1, 0, R"(, "name": "Arm")" + arm) +
           create("pin", "bolt.6", {}, 0, 0, R"(, "joint": "hinge")" + pin);
}

std::string scriptCommand(std::initializer_list<std::string> scripts) {
    std::string list;
    for (const std::string& blocks : scripts)
        list += (list.empty() ? R"({"blocks": [)" : R"(, {"blocks": [)") + blocks + "]}";
    return R"({"command": "settings", "scripts": [)" + list + "]}";
}

} // namespace trunnion::test
