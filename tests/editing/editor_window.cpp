#include "tests/editing/editor_window.h"

#include "ui/files/storage.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>

namespace trunnion::test {

EditorWindow::EditorWindow(std::string_view commands) : Workspace(test::catalog()) {
    writeFile(path, test::fileOf(commands));
    if (!commands.empty())
        VERIFY_OK(file().open(path));
    window.show();
    window.activateWindow();
    window.centralWidget()->setFocus();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QString EditorWindow::selected() const {
    QStringList ids;
    for (const NodeId& id : editor.selection().ids())
        ids.append(QString::fromStdString(id.text()));
    ids.sort();
    return ids.join(' ');
}

void EditorWindow::choose(const QString& action) {
    QAction* wanted = window.registry().find(action);
    QVERIFY2(wanted != nullptr && wanted->isEnabled(), qPrintable(action));
    for (QMenu* menu : window.menuBar()->findChildren<QMenu*>())
        if (menu->actions().contains(wanted)) {
            menu->popup(window.mapToGlobal(QPoint(50, 50)));
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(wanted).center());
        }
}

void EditorWindow::press(const QKeySequence& keys) {
    QCoreApplication::processEvents();
    // With no window manager, nobody hands the keyboard back after a progress dialog.
    if (QApplication::activeWindow() == nullptr) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
    QTest::keySequence(window.windowHandle(), keys);
}

void EditorWindow::type(const QString& field, const QString& text) {
    auto* line = child<QLineEdit>(field);
    QVERIFY2(line->isVisible(), qPrintable(field));
    line->setFocus();
    line->selectAll();
    QTest::keyClick(line, Qt::Key_Backspace);
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
}

void EditorWindow::tick(const QString& box) {
    auto* button = child<QScrollArea>("inspector")->findChild<QAbstractButton*>(box);
    QVERIFY2(button->isVisible(), qPrintable(box));
    QVERIFY(button->height() >= button->minimumSizeHint().height());
    QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
}

void EditorWindow::clickRow(std::string_view id, Qt::KeyboardModifiers modifiers, int column) {
    const QModelIndex index = tree().outline().indexOf(NodeId(id)).siblingAtColumn(column);
    tree().scrollTo(index);
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, modifiers, tree().visualRect(index).center());
}

void EditorWindow::dropRowsOn(std::string_view id) {
    OutlineView& view = tree();
    const std::unique_ptr<QMimeData> rows(view.model()->mimeData(view.selectionModel()->selectedIndexes()));
    const QPoint at = id.empty() ? QPoint(40, view.viewport()->height() - 2)
                                 : view.visualRect(view.outline().indexOf(NodeId(id))).center();
    QDragEnterEvent enter(at, Qt::MoveAction, rows.get(), Qt::LeftButton, {});
    QDragMoveEvent move(at, Qt::MoveAction, rows.get(), Qt::LeftButton, {});
    QDropEvent drop(at, Qt::MoveAction, rows.get(), Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
        QCoreApplication::sendEvent(view.viewport(), event);
}

void EditorWindow::answerBanner(Banner::Topic topic, const QString& answer) {
    QVERIFY(banner(topic));
    QTest::mouseClick(banner(topic)->findChild<QAbstractButton*>(answer), Qt::LeftButton);
}

void answerNextQuestion(QMessageBox::StandardButton button) {
    QTimer::singleShot(10, qApp, [button] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            box->button(button)->click();
        else
            answerNextQuestion(button);
    });
}

void answerNextFileDialog(const QString& path) {
    QTimer::singleShot(10, qApp, [path] {
        QDialog* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) {
            answerNextFileDialog(path);
            return;
        }
        // Typing drops the file that is selected in the list, but only once the dialog has been given the keyboard.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->accept();
    });
}

QByteArray contentsOf(const QString& path) {
    return readWholeFile(path).value_or("");
}

void writeFile(const QString& path, std::string_view text) {
    VERIFY_OK(writeAtomically(path, {text}));
}

} // namespace trunnion::test
