#pragma once

#include "ui/scripts/script_board.h"

#include <QWidget>

namespace trunnion {

/// Blocks on their way under the pointer. The document is not touched until they are dropped.
class BlockDrag : public QWidget {
    Q_OBJECT

public:
    /// Lifts the block at `place`, and those below it. It is drawn over `stage`; `grip` is the point held, from the
    /// corner of the first block.
    BlockDrag(ScriptBoard& board, const script::Place& place, QPoint grip, QWidget* stage);
    /// Brings a new block.
    BlockDrag(ScriptBoard& board, script::BlockKind kind, QPoint grip, QWidget* stage);

    /// `onSheet` is none while the pointer is outside the sheet, where a drop deletes.
    void moveTo(QPoint onScreen, std::optional<QPoint> onSheet);
    void drop();

    /// The scripts without these blocks, and with room made for them where they would snap.
    [[nodiscard]] const Sheet& preview() const { return preview_; }
    /// The figures of preview() that stand for these blocks.
    [[nodiscard]] std::span<const BlockFigure> shadows() const;
    [[nodiscard]] bool wouldDelete() const { return origin_ && !corner_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BlockDrag(ScriptBoard& board, QPoint grip, QWidget* stage);
    void lift(script::Stack blocks);
    [[nodiscard]] std::optional<script::Place> nearestGap() const;
    [[nodiscard]] script::Scripts withBlocksAt(const script::Place& gap) const;
    [[nodiscard]] int stackHeight() const { return sample_.gaps.back().point.y(); }

    ScriptBoard& board_;
    QPoint grip_;
    std::optional<script::Place> origin_;
    script::Stack blocks_;
    Sheet sample_;
    script::Scripts rest_;
    std::vector<BlockGap> gaps_;
    std::optional<QPoint> corner_;
    std::optional<script::Place> gap_;
    Sheet preview_;
};

} // namespace trunnion
