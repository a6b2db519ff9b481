#include "ui/own_parts/part_preview.h"

#include "core/geometry/camera_moves.h"
#include "core/geometry/profile.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace trunnion {

PartPreview::PartPreview(QWidget* parent) : QWidget(parent) {
    setObjectName("ownPart.preview");
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PartPreview::setPart(const PartDefinition* part) {
    if (std::exchange(part_, part) != part)
        frame();
}

void PartPreview::setSockets(std::vector<Socket> sockets, int current) {
    sockets_ = std::move(sockets);
    current_ = current;
    update();
}

void PartPreview::frame() {
    camera_.picture = {width(), height()};
    look(part_ != nullptr ? framing(camera_, part_->bounds, 0.85) : camera_);
}

void PartPreview::look(const Camera& camera) {
    camera_ = camera;
    picture_ = {};
    update();
}

void PartPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (part_ == nullptr)
        return;
    if (picture_.isNull()) {
        Layout alone;
        alone.add(
            {.node = std::make_shared<Node>(), .definition = part_, .bounds = part_->bounds, .colour = part_->colour});
        picture_ =
            photographer_
                .picture(alone,
                         {size() * devicePixelRatio(), {.camera = camera_, .grid = false}, Backdrop::transparent()})
                .value_or(QImage());
    }
    painter.drawImage(rect(), picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(sockets_); ++i)
        paintSocket(painter, i);
}

void PartPreview::paintSocket(QPainter& painter, int index) const {
    constexpr int sides = 24;
    const Socket& socket = sockets_[index];
    const bool farEndFacesUs = glm::dot(socket.axis, camera_.forward()) < 0;
    const Pose mouth{socket.origin + socket.axis * (farEndFacesUs ? socket.length : 0),
                     rotationBetween(zAxis, socket.axis)};
    QPolygonF ring;
    for (int i = 0; i < sides; ++i)
        if (const auto pixel = camera_.project(mouth.point({polar(socket.radius, 2 * pi * i / sides), 0})))
            ring << QPointF(pixel->x, pixel->y);
    QColor colour = index == current_ ? QColor(0xffa726) : palette().color(QPalette::Highlight).lighter(120);
    painter.setPen(QPen(colour, 2));
    colour.setAlpha(150);
    painter.setBrush(colour);
    painter.drawPolygon(ring);
    painter.setPen(Qt::white);
    painter.drawText(ring.boundingRect(), Qt::AlignCenter | Qt::TextDontClip, QString::number(index));
}

void PartPreview::resizeEvent(QResizeEvent* /*event*/) {
    frame();
}

void PartPreview::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    turned_ = false;
}

void PartPreview::mouseMoveEvent(QMouseEvent* event) {
    const QPointF by = event->position() - grip_;
    if (part_ == nullptr || (!turned_ && by.manhattanLength() < QApplication::startDragDistance()))
        return;
    turned_ = true;
    grip_ = event->position();
    look(orbited(camera_, part_->bounds.centre(), Degrees(-by.x() / 2), Degrees(by.y() / 2)));
}

void PartPreview::mouseReleaseEvent(QMouseEvent* event) {
    if (!turned_ && event->button() == Qt::LeftButton)
        Q_EMIT clicked(camera_.rayThrough({event->position().x(), event->position().y()}));
}

void PartPreview::wheelEvent(QWheelEvent* event) {
    const Vec3 point = camera_.rayThrough({event->position().x(), event->position().y()}).at(camera_.distance);
    look(zoomed(camera_, point, std::pow(1.0015, event->angleDelta().y())));
}

} // namespace trunnion
