#pragma once

#include "app/workspace/editor_application.h"
#include "tests/support/test_model.h"
#include "ui/outliner/outline_view.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace trunnion::test {

/// A real window, opened on a file of `commands`, and the things that a user does in it.
struct EditorWindow : Workspace {
    explicit EditorWindow(std::string_view commands = {});

    template <class Widget>
    [[nodiscard]] Widget* child(const QString& name) const {
        QCoreApplication::processEvents();
        return window.findChild<Widget*>(name);
    }
    [[nodiscard]] Banner* banner(Banner::Topic topic) const {
        QCoreApplication::processEvents();
        return window.banner(topic);
    }
    [[nodiscard]] OutlineView& tree() const { return *child<OutlineView>("outliner"); }
    [[nodiscard]] const Node& node(std::string_view id) const { return document.environment().at(NodeId(id)); }
    [[nodiscard]] std::string saved() const { return writeModel(document.environment()); }
    /// The selected ids, sorted, with spaces between them.
    [[nodiscard]] QString selected() const;
    [[nodiscard]] QString textOf(const QString& action) {
        return withoutMnemonic(window.registry().find(action)->text());
    }

    [[nodiscard]] DocumentFile& file() const { return trunnion::fileOf(*this); }

    void select(std::initializer_list<std::string_view> ids) { editor.select(Selection(idsOf(ids))); }
    /// Opens the command's menu and clicks it.
    void choose(const QString& action);
    /// Presses keys wherever the keyboard is.
    void press(const QKeySequence& keys);
    void type(const QString& field, const QString& text);
    void tick(const QString& box);
    void clickRow(std::string_view id, Qt::KeyboardModifiers modifiers = {}, int column = OutlineModel::Name);
    /// Drops the outliner's selected rows on a row, or with no id below them all.
    void dropRowsOn(std::string_view id);
    void answerBanner(Banner::Topic topic, const QString& answer);

    QTemporaryDir folder;
    QString path = folder.filePath("model.trunnion");
};

/// Clicks a button of the next message box that appears.
void answerNextQuestion(QMessageBox::StandardButton button);

/// Types a path into the next file dialog that appears, and accepts it.
void answerNextFileDialog(const QString& path);

QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, std::string_view text);

/// Strips "a", "b" and "c", well apart; "a" and "b" are 5 holes long, and "c" is 7.
inline constexpr std::string_view threeStrips = R"(
{"command": "create", "id": "a", "type": "strip.5"},
{"command": "create", "id": "b", "type": "strip.5", "position": [0, 50, 0], "colour": "blue"},
{"command": "create", "id": "c", "type": "strip.7", "position": [0, 100, 0], "colour": "blue"})";

} // namespace trunnion::test
