#pragma once

#include "core/editor/editor.h"

#include <QObject>
#include <QPointF>

class QMouseEvent;
class QWheelEvent;

namespace trunnion {

/// Moves the editor's camera. It takes the events that do so from the viewport, and leaves it the rest.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Editor& editor, QWidget& viewport);

    /// The editor's, at the viewport's size; or if it has none, one that frames the model.
    [[nodiscard]] Camera camera() const;
    void setCamera(const Camera& camera);

    void frameAll();
    /// All of the model when nothing is selected.
    void frameSelection();
    void reveal(const Box& region);
    /// Turns to look at the target from this side.
    void lookFrom(const Vec3& side);
    void zoom(double factor);

Q_SIGNALS:
    /// The right button was clicked and not dragged.
    void menuWanted(const QPointF& at);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        Qt::MouseButton button = Qt::NoButton;
        QPointF last;
        Vec3 held{0};
        bool begun = false;
    };

    bool press(const QMouseEvent& event);
    bool drag(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    void scroll(const QWheelEvent& event);
    void slide(const Vec3& held, const QPointF& by, bool panning);
    [[nodiscard]] Camera framingAll(Camera camera) const;
    [[nodiscard]] std::optional<Vec3> partAt(const QPointF& at) const;
    [[nodiscard]] Vec3 pointAt(const QPointF& at) const;

    Editor& editor_;
    QWidget& viewport_;
    std::optional<Drag> drag_;
    Subscription revealing_;
};

} // namespace trunnion
