#pragma once

#include "ui/viewport/lookout.h"

#include <QObject>
#include <QPointF>

class QMouseEvent;
class QWheelEvent;

namespace trunnion {

/// Moves the editor's camera. It takes the events that do so from the viewport, and leaves it the rest.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Editor& editor, const Stage& stage, Lookout& lookout, QWidget& viewport);

    /// The editor's, at the viewport's size; or if it has none, one that frames the model.
    [[nodiscard]] Camera camera() const;
    /// Also leaves any Camera item that was being looked through.
    void setCamera(const Camera& camera);
    /// Keeps the camera as it is now, at the viewport's size.
    void pinCamera();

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

    void keep(const Camera& camera);
    /// Moves on from the viewpoint that is being looked from, if there is one.
    void takeOver();
    bool press(const QMouseEvent& event);
    bool drag(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    void scroll(const QWheelEvent& event);
    void slide(const Vec3& held, const QPointF& by, bool panning);
    [[nodiscard]] Camera framingAll(Camera camera) const;
    [[nodiscard]] std::optional<Vec3> surfaceAt(const QPointF& at) const;
    [[nodiscard]] Vec3 pointAt(const QPointF& at) const;

    Editor& editor_;
    const Stage& stage_;
    Lookout& lookout_;
    QWidget& viewport_;
    std::optional<Drag> drag_;
    Subscription revealing_;
};

} // namespace trunnion
