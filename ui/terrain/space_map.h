#pragma once

#include "core/editor/editor.h"
#include "core/world/world.h"

#include <QWidget>

namespace trunnion {

/// The world's planets on the tiles about their sun. A click opens one's map, and a drag moves it.
class SpaceMap : public QWidget {
    Q_OBJECT

public:
    SpaceMap(Editor& editor, World& world);

    [[nodiscard]] QPointF placeOf(const WorldScene& planet) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::vector<WorldScene> planets() const;
    [[nodiscard]] double tileSide() const;
    void paintPlanet(QPainter& painter, const WorldScene& planet) const;

    Editor& editor_;
    World& world_;
    std::optional<WorldScene> held_;
    bool dragged_ = false;
    Subscription following_;
};

} // namespace trunnion
