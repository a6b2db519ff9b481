#pragma once

#include "core/assembly/document.h"
#include "core/script/places.h"

#include <QFont>
#include <QPainterPath>

namespace trunnion {

/// Something that is drawn on a block.
struct BlockPiece {
    enum class Kind { Words, Entry, Menu, Swatch, Socket, Warning };

    Kind kind = Kind::Words;
    QString text; ///< Of a swatch, its colour.
    QRect box;
    std::optional<std::size_t> field;
};

/// A block as it is drawn.
struct BlockFigure {
    script::Place place;
    script::BlockGroup group = script::BlockGroup::Unknown;
    QPainterPath outline;
    QRect row; ///< Its first.
    std::vector<BlockPiece> pieces;
    QString fault; ///< Why a run would skip it.
    bool runs = true;

    /// Its words and values, for a screen reader.
    [[nodiscard]] QString reading() const;
    [[nodiscard]] QRect boxOf(std::size_t field) const;
    [[nodiscard]] std::optional<std::size_t> fieldAt(QPoint point) const;
};

/// Where the top left corner of a stack would go if it were put at `place`.
struct BlockGap {
    script::Place place;
    QPoint point;
};

/// Blocks laid out in pixels. The lists are in reading order.
struct Sheet {
    QFont font;
    std::vector<BlockFigure> figures;
    std::vector<BlockGap> gaps;
    QRect bounds;

    [[nodiscard]] const BlockFigure* figureAt(QPoint point) const;
    [[nodiscard]] const BlockFigure* figureOf(const script::Place& place) const;
};

/// A script that would overlap another stands lower.
Sheet layOutScripts(const script::Scripts& scripts, const Document& document, const QFont& font);

/// Blocks by themselves, from the origin. No fault is marked.
Sheet layOutSample(const script::Stack& blocks, const Document& document, const QFont& font);

/// What a part field says while nothing is chosen.
QString promptOf(script::Role role);

} // namespace trunnion
