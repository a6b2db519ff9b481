#include "ui/scripts/block_shapes.h"

namespace trunnion::block_shape {
namespace {

constexpr double cornerRadius = 4;
constexpr double hatWidth = 76;

enum class Heading { Right, Left };

/// The dip in a level edge. It is both the notch of the block below the edge and the tab of the one above.
void addNotch(QPainterPath& path, QPointF stackCorner, Heading heading) {
    std::array<QPointF, 4> points{{{11, 0}, {16, notchDepth}, {26, notchDepth}, {31, 0}}};
    if (heading == Heading::Left)
        std::ranges::reverse(points);
    for (const QPointF& point : points)
        path.lineTo(stackCorner + point);
}

/// Goes on to a corner, and rounds it off towards `onward`.
void addCorner(QPainterPath& path, QPointF corner, QPointF onward) {
    const QPointF back = path.currentPosition() - corner;
    path.lineTo(corner + back * (cornerRadius / back.manhattanLength()));
    path.quadTo(corner, corner + onward * cornerRadius);
}

} // namespace

QPainterPath statement(QSize size, Crown crown, const std::vector<Mouth>& mouths) {
    const QPointF left(-1, 0);
    const QPointF right(1, 0);
    const QPointF down(0, 1);
    QPainterPath path(QPointF(0, cornerRadius));
    if (crown == Crown::Hat) {
        path.lineTo(0, 0);
        path.cubicTo(hatWidth / 4, -hatRise * 4.0 / 3, hatWidth * 3 / 4, -hatRise * 4.0 / 3, hatWidth, 0);
    } else {
        addCorner(path, {0, 0}, right);
        addNotch(path, {0, 0}, Heading::Right);
    }
    addCorner(path, QPoint(size.width(), 0), down);
    for (const Mouth& mouth : mouths) {
        addCorner(path, QPoint(size.width(), mouth.top), left);
        addNotch(path, QPoint(spineWidth, mouth.top), Heading::Left);
        addCorner(path, QPoint(spineWidth, mouth.top), down);
        addCorner(path, QPoint(spineWidth, mouth.bottom), right);
        addNotch(path, QPoint(spineWidth, mouth.bottom), Heading::Right);
        addCorner(path, QPoint(size.width(), mouth.bottom), down);
    }
    addCorner(path, QPoint(size.width(), size.height()), left);
    addNotch(path, QPoint(0, size.height()), Heading::Left);
    addCorner(path, QPoint(0, size.height()), -down);
    path.closeSubpath();
    return path;
}

QPainterPath hexagon(const QRect& box) {
    const QRectF exact = box;
    const QPointF tip(exact.height() * 0.4, 0);
    QPainterPath path;
    path.addPolygon(QPolygonF({{exact.left(), exact.center().y()},
                               exact.topLeft() + tip,
                               exact.topRight() - tip,
                               {exact.right(), exact.center().y()},
                               exact.bottomRight() - tip,
                               exact.bottomLeft() + tip}));
    path.closeSubpath();
    return path;
}

} // namespace trunnion::block_shape
