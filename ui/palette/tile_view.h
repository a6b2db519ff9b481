#pragma once

#include <QListView>
#include <QPointer>

namespace trunnion {

/// A grid of tiles. A click or Enter picks one. So does dragging it out: the mouse is then passed on to any widget
/// under it that accepts drops, which can show the real part in place of a drag picture.
class TileView : public QListView {
    Q_OBJECT

public:
    explicit TileView(QWidget* parent = nullptr);

Q_SIGNALS:
    void picked(const QModelIndex& index);
    /// A drag has ended where nothing could take it.
    void abandoned();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns whether a widget took it.
    bool passOn(const QMouseEvent& event);

    QPersistentModelIndex held_;
    QPoint heldAt_;
    bool dragging_ = false;
};

} // namespace trunnion
