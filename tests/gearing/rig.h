#pragma once

#include "core/assembly/problems.h"
#include "core/simulation/simulation.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

/// Gathers the commands of a small model, all of it moved by `where`.
class GearRig {
public:
    GearRig& add(const std::string& id, const std::string& type, const Pose& pose, const std::string& more = {}) {
        const auto [at, turn] = where * pose;
        commands_ +=
            QString::asprintf(R"(%s{"command": "create", "id": "%s", "type": "%s",)"
                              R"( "position": [%.9f, %.9f, %.9f], "rotation": [%.12f, %.12f, %.12f, %.12f]%s%s})",
                              commands_.empty() ? "" : ",", id.c_str(), type.c_str(), at.x, at.y, at.z, turn.x, turn.y,
                              turn.z, turn.w, more.empty() ? "" : ",", more.c_str())
                .toStdString();
        return *this;
    }

    /// A classic rod "ID-rod" from `pose` along its Z, which turns without sliding in a grounded bearing at its far
    /// end.
    GearRig& axle(const std::string& id, const Pose& pose, Millimetres length = 60) {
        add(id + "-rod", "rod." + std::to_string(static_cast<int>(length)), pose, R"("override": "hinge")");
        return add(id + "-bearing", "washer.9.53", pose * Pose{zAxis * (length - 2)}, grounded);
    }

    /// A wheel on an axle of its own.
    GearRig& wheel(const std::string& id, const std::string& type, const Pose& pose, const std::string& more = {}) {
        return add(id, type, pose, more).axle(id, pose * Pose{zAxis * 1.0});
    }

    [[nodiscard]] const std::string& commands() const { return commands_; }

    static constexpr const char* grounded = R"("grounded": true)";
    static constexpr const char* driven = R"("drive": {"rpm": 60})";
    Pose where{{0, 0, 200}};

private:
    std::string commands_;
};

inline Pose facing(const Vec3& at, const Vec3& axis, const Vec3& across = xAxis) {
    return {at, frameFrom(axis, across)};
}

inline QString problemsOf(const TestModel& model, std::optional<ProblemKind> only = {}) {
    QStringList messages;
    for (const Problem& problem : findProblems(model.layout(), model.structure()))
        if (!only || problem.kind == only)
            messages << QString::fromStdString(problem.message.english() + " " +
                                               model.layout()[problem.parts[0]].path());
    return messages.join('\n');
}

/// With contacts on.
inline Simulation simulationOf(const TestModel& model) {
    return {model.layout(), model.structure(), {}};
}

} // namespace trunnion::test
