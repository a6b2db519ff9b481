#pragma once

#include "app/workspace/workspace.h"
#include "tests/support/test_model.h"
#include "ui/viewport/viewport.h"

namespace trunnion::test {

inline constexpr std::string_view twoStrips = R"(
{"command": "create", "id": "a", "type": "strip.5", "colour": "red"},
{"command": "create", "id": "b", "type": "strip.5", "position": [0, 38.1, 0], "colour": "red"})";

inline constexpr Vec3 onA(6.35, 0, 1);
inline constexpr Vec3 onB(6.35, 38.1, 1);
inline constexpr Vec3 bareFloor(-25, -25, 0);

/// A real window that looks straight down on two strips.
struct Looking : Workspace {
    explicit Looking(const std::string& more = {}) : Workspace(test::catalog()) {
        const TestModel model(std::string(twoStrips) + more);
        editor.open(model.document.environment(),
                    {Camera{.target = {25, 19, 0}, .distance = 260, .yaw = Degrees(0), .pitch = Degrees(90)}});
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not open.");
    }

    [[nodiscard]] QPoint at(const Vec3& point) const {
        const Pixel pixel = *view->camera().project(point);
        return QPointF(pixel.x, pixel.y).toPoint();
    }
    void click(const Vec3& point, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(view, Qt::LeftButton, keys, at(point));
    }
    void point(const QPoint& to, Qt::MouseButtons held = {}) const {
        QMouseEvent move(QEvent::MouseMove, to, view->mapToGlobal(to), Qt::NoButton, held, {});
        QApplication::sendEvent(view, &move);
    }
    void drag(const QPoint& from, const QPoint& to, Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mousePress(view, button, {}, from);
        point((from + to) / 2, button);
        point(to, button);
        QTest::mouseRelease(view, button, {}, to);
    }
    void run(const QString& action) { window.registry().find(action)->trigger(); }
    [[nodiscard]] QColor seenAt(const Vec3& point) const { return view->grab().toImage().pixelColor(at(point)); }
    [[nodiscard]] bool showsRedAt(const Vec3& point) const { return seenAt(point).red() > 2 * seenAt(point).blue(); }
    [[nodiscard]] const Node& node(std::string_view id) const { return document.environment().at(NodeId(id)); }

    Viewport* view = window.findChild<Viewport*>("viewport");
};

} // namespace trunnion::test
