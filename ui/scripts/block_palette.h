#pragma once

#include "ui/scripts/script_canvas.h"

#include <QListWidget>

namespace trunnion {

/// One of each kind of block, under the headings of their groups. Drag one to the canvas, or activate it to add it.
class BlockPalette : public QListWidget {
    Q_OBJECT

public:
    BlockPalette(ScriptBoard& board, ScriptCanvas& canvas);

    [[nodiscard]] QListWidgetItem* itemOf(script::BlockKind kind) const;
    /// Where the first row of an item's block begins, in the viewport.
    [[nodiscard]] QPoint cornerOf(const QListWidgetItem* item) const;
    void scrollToGroup(script::BlockGroup group);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Delegate;

    ScriptCanvas& canvas_;
    std::map<int, Sheet> samples_; ///< By row.
    std::optional<QPoint> pressed_;
};

} // namespace trunnion
