#pragma once

#include "core/editor/ghost_tools.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

/// Works an editor's tools as the viewport would, from a camera above and in front of the model.
class Hand {
public:
    explicit Hand(TestModel& model) : model_(model) {}

    [[nodiscard]] Pointer at(const Vec3& point) const { return {camera, camera.project(point).value()}; }
    /// The upper end of a hole.
    [[nodiscard]] Vec3 rimOf(PartIndex part, int hole) const {
        const SocketRef socket{part, SocketIndex(hole)};
        return model_.layout().axisOf(socket).at(model_.layout()[socket].length);
    }

    void take(const char* type) { model_.editor.setTool(placingTool(model_.editor, PartType(type)).value()); }
    void grab(PartIndex part, const Vec3& point) {
        model_.editor.setTool(movingTool(model_.editor, part, point).value());
    }
    Overlay moveTo(const Vec3& point) {
        const auto tool = model_.editor.tool();
        tool->move(at(point));
        return tool->overlay();
    }
    void press(char key) {
        const auto tool = model_.editor.tool();
        const std::vector<ToolSwitch> switches = tool->switches();
        std::ranges::find(switches, key, &ToolSwitch::key)->trigger();
    }
    void release(const Vec3& point) { std::shared_ptr(model_.editor.tool())->release(at(point)); }

    /// Places a new part, pressing `keys` on the way, and returns it.
    PartIndex place(const char* type, const Vec3& point, std::string_view keys = {}) {
        take(type);
        moveTo(point);
        for (const char key : keys)
            press(key);
        release(point);
        if (model_.editor.tool())
            qFatal("%s was not placed: %s", type, model_.editor.tool()->hint().english().c_str());
        return model_.editor.selectedParts().front();
    }

    Camera camera{.target = {40, 0, 0}, .distance = 500, .yaw = Degrees(10), .pitch = Degrees(70)};

private:
    TestModel& model_;
};

} // namespace trunnion::test
