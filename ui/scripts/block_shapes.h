#pragma once

#include <QPainterPath>

/// The outlines of blocks. Each has its origin at the top left of the block's first row.
namespace trunnion::block_shape {

inline constexpr int notchDepth = 4;
inline constexpr int hatRise = 12;    ///< Above the first row of an event.
inline constexpr int spineWidth = 14; ///< Of a block that holds others.

/// An opening in the side of a block, which holds a stack.
struct Mouth {
    int top = 0;
    int bottom = 0;
};

enum class Crown { Notch, Hat };

QPainterPath statement(QSize size, Crown crown, const std::vector<Mouth>& mouths);
QPainterPath hexagon(const QRect& box);

} // namespace trunnion::block_shape
