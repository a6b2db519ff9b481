#pragma once

#include "ui/render/pictures.h"

#include <QWidget>

namespace trunnion {

/// One part, with its sockets ringed and numbered. Dragging turns it, and the wheel zooms.
class PartPreview : public QWidget {
    Q_OBJECT

public:
    explicit PartPreview(QWidget* parent = nullptr);

    /// Null shows nothing. The part must outlive this widget.
    void setPart(const PartDefinition* part);
    void setSockets(std::vector<Socket> sockets, int current = -1);
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] QSize sizeHint() const override { return {460, 380}; }

Q_SIGNALS:
    void clicked(const trunnion::Ray& ray);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void look(const Camera& camera);
    void frame();
    void paintSocket(QPainter& painter, int index) const;

    const PartDefinition* part_ = nullptr;
    std::vector<Socket> sockets_;
    int current_ = -1;
    Photographer photographer_;
    Camera camera_;
    QImage picture_;
    QPointF grip_;
    bool turned_ = false;
};

} // namespace trunnion
