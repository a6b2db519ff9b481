#include "ui/actions/history_actions.h"

#include <QAction>
#include <QUndoStack>

namespace trunnion {

void addHistoryActions(ActionRegistry& registry, QUndoStack& stack) {
    QAction* undo = registry.add({"edit.undo", Menu::Edit, QAction::tr("&Undo"),
                                  QAction::tr("Take back the last step."), "edit-undo", QKeySequence::Undo, true},
                                 [&stack] { stack.undo(); });
    QAction* redo = registry.add({"edit.redo",
                                  Menu::Edit,
                                  QAction::tr("&Redo"),
                                  QAction::tr("Do the undone step again."),
                                  "edit-redo",
                                  Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                  true,
                                  false,
                                  {},
                                  Qt::CTRL | Qt::Key_Y},
                                 [&stack] { stack.redo(); });
    registry.addSeparator(Menu::Edit);
    const auto follow = [undo, redo, &stack] {
        undo->setEnabled(stack.canUndo());
        undo->setText(QAction::tr("&Undo %1").arg(stack.undoText().replace('&', "&&")).trimmed());
        redo->setEnabled(stack.canRedo());
        redo->setText(QAction::tr("&Redo %1").arg(stack.redoText().replace('&', "&&")).trimmed());
    };
    QObject::connect(&stack, &QUndoStack::indexChanged, undo, follow);
    follow();
}

} // namespace trunnion
