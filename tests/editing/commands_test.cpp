#include "tests/editing/editor_window.h"
#include "ui/settings/preferences.h"
#include "ui/shell/command_search.h"
#include "ui/shell/shortcut_editor.h"

#include <QClipboard>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QTreeWidget>

namespace trunnion::test {

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScreenshotGetsItsSuffix() {
        EditorWindow ui(threeStrips);
        answerNextFileDialog(ui.folder.filePath("view"));
        ui.choose("view.screenshot");
        QVERIFY(contentsOf(ui.folder.filePath("view.png")).startsWith("\x89PNG"));
    }

    void submodelCommandsNeedASubmodel() {
        EditorWindow ui(threeStrips);
        ui.editor.select(Selection({settingsId()}));
        for (const char* command : {"edit.placeSubmodel", "edit.editSubmodel"})
            QVERIFY(!ui.window.registry().find(command)->isEnabled());
    }

    void cleanup() { QSettings().clear(); }

    void moveHideMoveAndOneUndoReturnsOnlyTheLast() {
        EditorWindow ui(threeStrips);
        ui.select({"a"});
        ui.press(Qt::Key_PageUp);
        ui.select({"b"});
        ui.press(Qt::Key_H);
        ui.select({"c"});
        ui.press(Qt::Key_PageUp);
        QCOMPARE(ui.node("c").pose.position.z, 6.35);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.node("a").pose.position.z, 6.35);
        QVERIFY(ui.node("b").get(property::hidden));
        QCOMPARE(ui.node("c").pose.position.z, 0.0);
    }

    void nudgesFollowTheView() {
        EditorWindow ui(threeStrips);
        ui.select({"a"});
        ui.editor.setView({.camera = Camera{.yaw = Degrees(100)}});
        ui.choose("edit.nudgeRight");
        const Vec3 moved = ui.node("a").pose.position;
        QCOMPARE(glm::abs(moved), Vec3(0, 6.35, 0));
        QVERIFY(glm::dot(moved, ui.editor.view().camera->right()) > 0);
    }

    void aGearDrivePastesIntoAnotherWindow() {
        EditorWindow first(R"({"command": "create", "id": "pinion", "type": "gear.19", "drive": {"rpm": 60}},
            {"command": "create", "id": "wheel", "type": "gear.57", "position": [25.4, 0, 0]},
            {"command": "group", "id": "g", "name": "Drive", "ids": ["pinion", "wheel"]})");
        first.select({"g"});
        first.choose("edit.cut");
        QCOMPARE(first.document.layout().size(), 0U);
        QVERIFY(readModel(QApplication::clipboard()->text().toStdString(), catalog()));

        EditorWindow second;
        second.choose("edit.paste");
        second.choose("edit.paste");
        second.choose("edit.duplicate");
        QCOMPARE(second.history.stack().count(), 3);
        const Layout& layout = second.document.layout();
        QCOMPARE(layout.size(), 6U);
        QCOMPARE(deriveStructure(layout).meshes.size(), 3U);
        QVERIFY(!second.document.environment().find(NodeId("pinion")));
        QCOMPARE(
            std::ranges::count(layout.all(), Rpm(60),
                               [&](PartIndex part) { return layout[part].node->properties.find(property::driveRpm); }),
            3);

        QApplication::clipboard()->setText("Dear Sir");
        second.choose("edit.paste");
        QCOMPARE(second.history.stack().count(), 3);
    }

    void selectsByTraitAndJoint_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("count");
        QTest::newRow("all") << "select.all" << 6;
        QTest::newRow("none") << "select.none" << 0;
        QTest::newRow("invert") << "select.invert" << 5;
        QTest::newRow("type") << "select.type" << 2;
        QTest::newRow("colour") << "select.colour" << 2;
        QTest::newRow("body") << "select.body" << 4;
        QTest::newRow("connected") << "select.connected" << 5;
    }
    void selectsByTraitAndJoint() {
        QFETCH(QString, command);
        QFETCH(int, count);
        EditorWindow ui(std::string(threeStrips) + R"(,
            {"command": "create", "id": "loose", "type": "strip.3", "position": [0, -90, 0]},
            {"command": "create", "id": "unseen", "type": "strip.5", "position": [0, -60, 0], "hidden": true},
            {"command": "bolt", "holes": ["a:4", "b:0"], "joint": "fixed"},
            {"command": "bolt", "holes": ["b:4", "c:0"], "joint": "hinge"})");
        ui.select({"b"});
        ui.choose(command);
        QCOMPARE(std::ssize(ui.editor.selectedParts()), count);
    }

    void groupsNestIsolateAndDisband() {
        EditorWindow ui(threeStrips);
        const std::string before = ui.saved();
        ui.select({"a"});
        ui.choose("edit.group");
        ui.editor.select(ui.editor.selection().with({NodeId("b")}));
        ui.choose("edit.group");
        const NodeId outer = ui.editor.selection().current();
        QCOMPARE(ui.node(ui.node("a").parent.text()).parent, outer);

        ui.select({"a"});
        ui.choose("edit.isolate");
        for (const PartIndex part : ui.document.layout().all())
            QCOMPARE(ui.document.layout()[part].hidden, ui.document.layout()[part].path() != "a");
        ui.choose("edit.showAll");

        ui.editor.select(Selection({outer}));
        ui.choose("edit.disband");
        ui.choose("edit.disband");
        QCOMPARE(ui.saved(), before);
    }

    void aSubmodelIsEditedInPlace() {
        EditorWindow ui(threeStrips);
        ui.select({"a", "b"});
        ui.choose("edit.makeSubmodel");
        ui.choose("edit.duplicate");
        QCOMPARE(ui.document.layout().size(), 5U);
        ui.choose("edit.editSubmodel");
        QCOMPARE(ui.tree().model()->rowCount(), 2);
        ui.clickRow("a");
        ui.choose("edit.delete");
        QCOMPARE(ui.document.layout().size(), 3U);
        ui.answerBanner(Banner::Topic::Scope, "finish");
        QVERIFY(ui.editor.mode().scope.empty());

        ui.choose("edit.undo");
        QCOMPARE(ui.editor.mode().scope.size(), 1U);
        QCOMPARE(ui.selected(), "a");
        ui.choose("edit.finishSubmodel");
        ui.choose("edit.placeSubmodel");
        QVERIFY(ui.editor.tool());
        ui.choose("edit.unpackSubmodel");
        QCOMPARE(ui.node(ui.editor.selection().current().text()).kind, NodeKind::Group);
        QCOMPARE(ui.document.layout().size(), 5U);
    }

    void typingNeverRunsACommand() {
        EditorWindow ui(threeStrips);
        ui.select({"a"});
        int runs = 0;
        QList<QKeySequence> singleKeys;
        for (const auto& command : ui.window.registry().commands()) {
            connect(command.action, &QAction::triggered, this, [&runs] { ++runs; });
            const QKeySequence keys = command.action->shortcut();
            if (!keys.isEmpty() && !keys[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                (keys[0].key() < Qt::Key_F1 || keys[0].key() > Qt::Key_F35))
                singleKeys.append(keys);
        }
        QVERIFY(singleKeys.size() > 8);
        for (const QKeySequence& keys : singleKeys) {
            ui.child<QLineEdit>("name")->setFocus();
            ui.press(keys);
        }
        QCOMPARE(runs, 0);
    }

    void undoReachesTheDocumentFromAField() {
        EditorWindow ui(threeStrips);
        ui.select({"a"});
        ui.type("name", "Arm");
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.node("a").get(property::name), "");
    }

    void noTwoCommandsShareAShortcut() {
        EditorWindow ui;
        std::map<QKeySequence, QString> owners;
        for (const auto& [spec, action, place] : ui.window.registry().commands())
            QVERIFY2(spec.shortcut.isEmpty() || owners.emplace(spec.shortcut, spec.id).second,
                     qPrintable(spec.id + " and " + owners[spec.shortcut]));
    }

    void theSearchRunsACommand() {
        EditorWindow ui(threeStrips);
        ui.press(Qt::CTRL | Qt::Key_K);
        auto* field = ui.window.findChild<CommandSearch*>()->findChild<QLineEdit*>();
        QTest::keyClicks(field, "sel inv");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(ui.selected(), "a b c");
    }

    void aChangedShortcutLasts() {
        {
            EditorWindow ui;
            ui.choose("help.shortcuts");
            const auto* page = ui.window.findChild<ShortcutEditor*>();
            auto* list = page->findChild<QTreeWidget*>();
            list->setCurrentItem(list->findItems("Invert", Qt::MatchExactly).front());
            QTest::keyClick(page->findChild<QKeySequenceEdit*>(), Qt::Key_H);
            QTRY_VERIFY(ui.window.registry().find("edit.hide")->shortcut().isEmpty());
        }
        EditorWindow ui(threeStrips);
        ui.press(Qt::Key_H);
        QCOMPARE(ui.selected(), "a b c");
    }

    void theLayoutIsRemembered() {
        {
            EditorWindow ui;
            ui.window.addDockWidget(Qt::LeftDockWidgetArea, ui.window.docks().at(Dock::Inspector));
            QVERIFY(ui.window.close());
        }
        EditorWindow ui;
        ui.window.restoreLayout();
        QCOMPARE(ui.window.dockWidgetArea(ui.window.docks().at(Dock::Inspector)), Qt::LeftDockWidgetArea);
        ui.choose("window.resetLayout");
        QCOMPARE(ui.window.dockWidgetArea(ui.window.docks().at(Dock::Inspector)), Qt::RightDockWidgetArea);
    }

    void theUndoLimitIsASetting() {
        Preferences{.undoLimit = 2}.store();
        EditorWindow ui(threeStrips);
        for (int i = 0; i < 4; ++i)
            ui.choose("edit.group");
        QCOMPARE(ui.history.stack().count(), 2);
    }
};

TRUNNION_SUITE(CommandsTest);

} // namespace trunnion::test

#include "commands_test.moc"
