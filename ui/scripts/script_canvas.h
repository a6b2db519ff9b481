#pragma once

#include "ui/scripts/block_drag.h"

class QScrollArea;

namespace trunnion {

/// Shows the board's sheet inside a scroll area, and takes the mouse and the keyboard for it.
class ScriptCanvas : public QWidget {
    Q_OBJECT

public:
    /// Dragged blocks are drawn over the scroll area's parent.
    ScriptCanvas(ScriptBoard& board, QScrollArea& scroller);

    [[nodiscard]] QSize minimumSizeHint() const override;

    // A drag that began in the palette comes through these.
    void bring(script::BlockKind kind, QPoint grip);
    void dragTo(QPoint onScreen);
    void drop();

    /// What the user most needs to know now: what a drop would do, or what is wrong with a block.
    [[nodiscard]] QString advice() const;

Q_SIGNALS:
    void adviceChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] const BlockFigure* currentFigure() const;
    [[nodiscard]] QAction* commandFor(const QKeyEvent& key) const;
    [[nodiscard]] QString tipAt(QPoint point) const;
    void follow();
    void refresh();
    void endDrag();
    void stepThroughBlocks(int steps);
    void stepThroughFields(int direction);
    void openField();

    ScriptBoard& board_;
    QScrollArea& scroller_;
    QList<QAction*> commands_;
    std::optional<script::Place> followed_;
    std::optional<std::size_t> field_; ///< Of the current block.
    std::optional<QPoint> pressed_;
    BlockDrag* drag_ = nullptr;
};

} // namespace trunnion
