#pragma once

#include "ui/viewport/navigator.h"

#include <QWidget>

namespace trunnion {

/// Shows which way the camera looks. A click on a face, edge or corner looks from there.
class ViewCube : public QWidget {
    Q_OBJECT

public:
    ViewCube(Navigator& navigator, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Face {
        QString name;
        Vec3 normal;
        Vec3 up;
        QTransform toWidget; ///< From the face's own square, right and down from its middle.

        [[nodiscard]] Vec3 right() const { return glm::cross(up, normal); }
    };

    [[nodiscard]] std::vector<Face> visibleFaces() const;
    [[nodiscard]] std::optional<Vec3> sideAt(const QPointF& at) const;

    Navigator& navigator_;
    std::optional<Vec3> pointed_;
};

} // namespace trunnion
