#pragma once

#include "core/editor/editor.h"

#include <QBackingStore>
#include <QElapsedTimer>
#include <QTimer>
#include <QWindow>

class QUndoStack;

namespace trunnion {

/// An edit of very many parts must reach every panel on the window's thread. Meanwhile this covers the status bar with
/// its progress, and Esc takes the edit back. It has a surface of its own, since no widget may be drawn in mid-edit.
/// It also shows for any other long work that is announced.
class BusyBar : public QObject {
    Q_OBJECT

public:
    /// It must be the first to follow the editor.
    BusyBar(Editor& editor, QUndoStack& history, QWidget* statusBar);

    [[nodiscard]] bool isShown() const { return idle_.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// How far an edit has typically come, in percent of its time.
    enum class Progress { Asked = 5, Stored = 30, Announced = 50, LaidOut = 75 };

    [[nodiscard]] bool isLarge(const ChangeSet& changes) const;
    void reach(Progress progress);
    void draw();
    void hideIfIdle();
    void takeBack();

    Editor& editor_;
    QUndoStack& history_;
    QWidget* statusBar_;
    QPointer<QWindow> surface_; ///< The window's own surface owns it.
    std::unique_ptr<QBackingStore> pixels_;
    Progress progress_ = Progress::Asked;
    bool isLargeEdit_ = false;
    int lastIndex_ = 0;
    void (QUndoStack::*reverse_)() = nullptr; ///< Of the step that was made while this showed.
    QTimer idle_;
    QElapsedTimer sinceCheck_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
