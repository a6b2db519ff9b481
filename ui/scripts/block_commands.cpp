#include "ui/scripts/block_commands.h"

#include "core/script/script_json.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace trunnion {
namespace {

void copyBlocks(const ScriptBoard& board) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(script::writeScripts({{board.currentBlocks()}}).text));
}

void cutBlocks(ScriptBoard& board) {
    copyBlocks(board);
    if (board.currentBlocks().front().isEvent())
        board.deleteCurrentScript();
    else
        board.deleteCurrent();
}

void pasteBlocks(ScriptBoard& board) {
    const auto scripts = script::readScripts({QGuiApplication::clipboard()->text().toStdString()});
    if (scripts && scripts->size() == 1)
        board.add(scripts->front().blocks);
    else
        board.editor().notify({Text::tr("The clipboard holds no blocks. Copy some first.")});
}

} // namespace

QList<QAction*> makeBlockCommands(ScriptBoard& board) {
    enum class Needs { Nothing, Block };
    QList<QAction*> commands;
    const auto add = [&](const QString& text, const QKeySequence& keys, Needs needs,
                         const std::function<void(ScriptBoard&)>& run) {
        auto* action = new QAction(text, &board);
        action->setShortcut(keys);
        action->setEnabled(needs == Needs::Nothing);
        QObject::connect(action, &QAction::triggered, action, [&board, run] { run(board); });
        if (needs == Needs::Block)
            QObject::connect(&board, &ScriptBoard::changed, action,
                             [&board, action] { action->setEnabled(board.current().has_value()); });
        commands.append(action);
    };
    const auto separate = [&] { commands.emplaceBack(new QAction(&board))->setSeparator(true); };
    add(ScriptBoard::tr("Cu&t"), QKeySequence::Cut, Needs::Block, cutBlocks);
    add(ScriptBoard::tr("&Copy"), QKeySequence::Copy, Needs::Block, copyBlocks);
    add(ScriptBoard::tr("&Paste"), QKeySequence::Paste, Needs::Nothing, pasteBlocks);
    add(ScriptBoard::tr("Dup&licate"), Qt::CTRL | Qt::Key_D, Needs::Block,
        [](ScriptBoard& on) { on.add(on.currentBlocks()); });
    separate();
    add(ScriptBoard::tr("Move &Up"), Qt::CTRL | Qt::Key_Up, Needs::Block, [](ScriptBoard& on) { on.moveCurrent(-1); });
    add(ScriptBoard::tr("Move Do&wn"), Qt::CTRL | Qt::Key_Down, Needs::Block,
        [](ScriptBoard& on) { on.moveCurrent(1); });
    add(ScriptBoard::tr("T&idy Scripts"), {}, Needs::Nothing, &ScriptBoard::tidyUp);
    separate();
    add(ScriptBoard::tr("&Delete Block"), Qt::Key_Delete, Needs::Block, &ScriptBoard::deleteCurrent);
    add(ScriptBoard::tr("Delete &Script"), Qt::CTRL | Qt::Key_Delete, Needs::Block, &ScriptBoard::deleteCurrentScript);
    add(ScriptBoard::tr("Delete &All Scripts"), {}, Needs::Nothing, &ScriptBoard::deleteAll);
    return commands;
}

} // namespace trunnion
