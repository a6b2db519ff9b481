#include "ui/viewport/navigator.h"

#include "core/editor/select_tool.h"
#include "core/geometry/land.h"
#include "ui/render/pictures.h"

namespace trunnion {
namespace {

constexpr double degreesPerPixel = 0.35;
constexpr double zoomPerNotch = 1.2;
constexpr Millimetres closestFraming = 110;

} // namespace

Navigator::Navigator(Editor& editor, const Stage& stage, Lookout& lookout, QWidget& viewport)
    : editor_(editor), stage_(stage), lookout_(lookout), viewport_(viewport),
      revealing_(editor.reveal.connect([this](const Box& box) { reveal(box); })) {
    viewport.installEventFilter(this);
}

Camera Navigator::camera() const {
    const std::optional<Camera> kept = editor_.view().camera;
    Camera camera = kept.value_or(Camera());
    camera.picture = {std::max(viewport_.width(), 1), std::max(viewport_.height(), 1)};
    return kept ? camera : framingAll(camera);
}

void Navigator::setCamera(const Camera& camera) {
    lookout_.leave();
    keep(camera);
}

void Navigator::pinCamera() {
    keep(camera());
}

void Navigator::takeOver() {
    if (lookout_.audience() != Audience::Viewer)
        return;
    Shot shot{camera()};
    shot.lookFrom(*lookout_.viewpoint());
    setCamera(shot.camera);
}

void Navigator::keep(const Camera& camera) {
    ViewState view = editor_.view();
    view.camera = camera;
    editor_.setView(view);
}

Camera Navigator::framingAll(Camera camera) const {
    const PartIndices parts = visibleParts(editor_.layout(), editor_.view(), Audience::Author);
    if (parts.empty() && stage_.land())
        return framing(camera, stage_.land()->bounds(), 1);
    camera = parts.empty() ? framing(camera, Box{{-130, -70, 0}, {130, 70, 0}}, 1)
                           : framingParts(camera, editor_.layout(), parts);
    camera.distance = std::max(camera.distance, closestFraming);
    return camera;
}

void Navigator::frameAll() {
    setCamera(framingAll(camera()));
}

void Navigator::frameSelection() {
    const PartIndices parts = editor_.selectedParts();
    setCamera(parts.empty() ? framingAll(camera()) : framingParts(camera(), editor_.layout(), parts));
}

void Navigator::reveal(const Box& region) {
    Camera framed = framing(camera(), region, 0.6);
    framed.distance = std::max(framed.distance, closestFraming);
    setCamera(framed);
}

void Navigator::lookFrom(const Vec3& side) {
    Camera turned = camera();
    const double level = glm::length(Vec2(side));
    turned.yaw = level > 0 ? fromRadians(std::atan2(side.x, -side.y)) : Degrees(0);
    turned.pitch = fromRadians(std::atan2(side.z, level));
    setCamera(turned);
}

void Navigator::zoom(double factor) {
    setCamera(zoomed(camera(), camera().target, factor));
}

bool Navigator::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(static_cast<QMouseEvent&>(*event));
    case QEvent::MouseMove:
        return drag(static_cast<QMouseEvent&>(*event));
    case QEvent::MouseButtonRelease:
        return release(static_cast<QMouseEvent&>(*event));
    case QEvent::Wheel:
        scroll(static_cast<QWheelEvent&>(*event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(*event); pinch.gestureType() == Qt::ZoomNativeGesture)
            setCamera(zoomed(camera(), pointAt(pinch.position()), std::exp(pinch.value())));
        return true;
    default:
        return false;
    }
}

bool Navigator::press(const QMouseEvent& event) {
    if (event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::AltModifier))
        return false;
    viewport_.setFocus();
    drag_ = {event.button(), event.position(), surfaceAt(event.position()).value_or(camera().target)};
    return true;
}

bool Navigator::drag(const QMouseEvent& event) {
    if (drag_ && !event.buttons().testFlag(drag_->button))
        drag_.reset();
    if (!drag_)
        return false;
    const QPointF by = event.position() - drag_->last;
    drag_->begun = drag_->begun || by.manhattanLength() > 3;
    if (drag_->begun) {
        if (lookout_.viewpoint()) {
            takeOver();
            drag_->held = pointAt(event.position());
        }
        drag_->last = event.position();
        editor_.hover({});
        slide(drag_->held, by, drag_->button == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

bool Navigator::release(const QMouseEvent& event) {
    if (!drag_ || event.button() != drag_->button)
        return event.button() != Qt::LeftButton;
    const bool clicked = !drag_->begun;
    drag_.reset();
    if (clicked && event.button() == Qt::RightButton)
        Q_EMIT menuWanted(event.position());
    return true;
}

void Navigator::scroll(const QWheelEvent& event) {
    takeOver();
    const bool twoFingers = event.deviceType() == QInputDevice::DeviceType::TouchPad && !event.pixelDelta().isNull();
    if (twoFingers && !event.modifiers().testFlag(Qt::ControlModifier))
        slide(camera().target, event.pixelDelta(), event.modifiers().testFlag(Qt::ShiftModifier));
    else
        setCamera(zoomed(camera(), pointAt(event.position()), std::pow(zoomPerNotch, event.angleDelta().y() / 120.0)));
}

void Navigator::slide(const Vec3& held, const QPointF& by, bool panning) {
    setCamera(panning ? panned(camera(), held, {by.x(), by.y()})
                      : orbited(camera(), held, Degrees(-by.x() * degreesPerPixel), Degrees(by.y() * degreesPerPixel)));
}

std::optional<Vec3> Navigator::surfaceAt(const QPointF& at) const {
    const Ray ray = camera().rayThrough({at.x(), at.y()});
    if (const std::optional<PartHit> hit = pickShown(editor_, ray))
        return hit->point;
    return stage_.land() ? stage_.land()->hit(ray) : std::nullopt;
}

Vec3 Navigator::pointAt(const QPointF& at) const {
    const Camera now = camera();
    return surfaceAt(at).value_or(
        hitPlane(now.rayThrough({at.x(), at.y()}), {now.target, now.forward()}).value_or(now.target));
}

} // namespace trunnion
