#include "core/operations/nodes.h"
#include "tests/editing/editor_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace trunnion::test {

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsAndThenUndoesAndRedoesEachFromTheMenu() {
        EditorWindow ui(std::string(threeStrips) +
                        R"(, {"command": "group", "id": "g", "name": "Frame", "ids": ["c"]})");
        std::vector<std::string> states{ui.saved()};
        QStringList names;
        const auto step = [&] {
            states.push_back(ui.saved());
            names.append(ui.textOf("edit.undo"));
        };

        ui.clickRow("a");
        ui.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Left hand");
        ui.press(Qt::Key_Return);
        QTRY_COMPARE(ui.node("a").get(property::name), "Left hand");
        step();

        ui.clickRow("b", Qt::ControlModifier);
        QCOMPARE(ui.selected(), "a b");
        ui.dropRowsOn("g");
        QCOMPARE(ui.node("a").parent, NodeId("g"));
        QCOMPARE(ui.node("b").parent, NodeId("g"));
        step();

        ui.type("extra_mass", "0.5 kg / 4");
        QCOMPARE(ui.node("a").get(property::extraMass), Grams(125));
        QCOMPARE(ui.node("b").get(property::extraMass), Grams(125));
        QCOMPARE(ui.node("c").get(property::extraMass), Grams(0));
        step();

        ui.type("position.x", "3 holes");
        COMPARE_NEAR(glm::distance(ui.node("b").pose.position, {38.1, 50, 0}), 0, 1e-9);
        step();

        ui.clickRow("g", {}, OutlineModel::Locked);
        QVERIFY(ui.node("g").get(property::locked));
        QCOMPARE(ui.selected(), "a b");
        step();
        ui.choose("edit.delete");
        QCOMPARE(ui.saved(), states.back());

        QCOMPARE(names, QStringList({"Undo Change Name", "Undo Regroup", "Undo Change Extra mass",
                                     "Undo Change Position", "Undo Change Locked"}));
        for (std::size_t i = states.size() - 1; i > 0; --i) {
            ui.choose("edit.undo");
            QCOMPARE(ui.saved(), states[i - 1]);
        }
        QCOMPARE(ui.selected(), "a");
        QVERIFY(!ui.window.isWindowModified());
        for (std::size_t i = 1; i < states.size(); ++i) {
            ui.choose("edit.redo");
            QCOMPARE(ui.saved(), states[i]);
        }
    }

    void draggingNestsGroupsButNeverInsideThemselves() {
        EditorWindow ui(std::string(threeStrips) + R"(, {"command": "group", "id": "g", "name": "G", "ids": ["a"]},
            {"command": "group", "id": "h", "name": "H", "ids": ["b"]})");
        ui.clickRow("h");
        ui.dropRowsOn("g");
        QCOMPARE(ui.node("h").parent, NodeId("g"));
        ui.clickRow("b");
        ui.clickRow("g");
        ui.dropRowsOn("h");
        QCOMPARE(ui.node("g").parent, NodeId());
        ui.clickRow("b");
        ui.dropRowsOn({});
        QCOMPARE(ui.node("b").parent, NodeId());
    }

    void selectionAndHoverAreShared() {
        EditorWindow ui(std::string(threeStrips) + R"(, {"command": "group", "id": "g", "name": "G", "ids": ["c"]})");
        ui.select({"a", "c"});
        QCOMPARE(ui.tree().selectionModel()->selectedRows().size(), 2);
        ui.tree().collapseAll();
        ui.clickRow("b", Qt::ControlModifier);
        QCOMPARE(ui.selected(), "a b c");
        ui.clickRow("a", Qt::ControlModifier);
        QCOMPARE(ui.selected(), "b c");
        ui.clickRow("a");
        QCOMPARE(ui.selected(), "a");
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.selected(), "b");
        QCOMPARE(ui.history.stack().count(), 0);
        const QPoint row = ui.tree().visualRect(ui.tree().outline().indexOf(NodeId("a"))).center();
        QTest::mouseMove(ui.window.windowHandle(), ui.tree().viewport()->mapTo(&ui.window, row));
        QCOMPARE(ui.editor.hovered(), NodeId("a"));
    }

    void showsMixedValues() {
        EditorWindow ui(threeStrips);
        ui.select({"a"});
        ui.tick("grounded");
        ui.select({"a", "b"});
        QCOMPARE(ui.child<QCheckBox>("grounded")->checkState(), Qt::PartiallyChecked);
        QCOMPARE(ui.child<QLineEdit>("position.x")->text(), "0");
        QCOMPARE(ui.child<QLineEdit>("position.y")->placeholderText(), "Mixed");
        QCOMPARE(ui.child<QLineEdit>("colour")->placeholderText(), "Mixed");
        QCOMPARE(ui.child<QLineEdit>("type")->text(), "strip.5");
        ui.tick("grounded");
        QVERIFY(ui.node("a").get(property::grounded) && ui.node("b").get(property::grounded));
        ui.type("colour", "Red");
        QCOMPARE(ui.node("a").get(property::colour), Colour::fromRgb(0xff0000));
        ui.type("colour", "");
        QVERIFY(!ui.node("b").properties.find(property::colour));
        ui.type("type", "strip.9");
        QCOMPARE(ui.node("b").type, PartType("strip.9"));
    }

    void aDriveBringsItsSettingsAndTakesThemAway() {
        EditorWindow ui(threeStrips);
        const std::string before = ui.saved();
        ui.select({"a"});
        const auto* limit = ui.child<QWidget>("inspector")->findChild<QLineEdit*>("drive.max_torque");
        QVERIFY(!limit->isVisible());
        ui.tick("drive.rpm.on");
        QCOMPARE(ui.node("a").properties.find(property::driveRpm), Rpm(30));
        ui.type("drive.max_torque", "50 Ncm");
        QCOMPARE(ui.node("a").get(property::driveMaxTorque), NewtonMetres(0.5));
        ui.tick("drive.rpm.on");
        QVERIFY(!limit->isVisible());
        QCOMPARE(ui.saved(), before);
    }

    void aClickRightAfterAnEditActsOnTheModelAsItIsNow() {
        EditorWindow ui(threeStrips);
        ui.select({"a"});
        auto* drive = ui.child<QWidget>("inspector")->findChild<QAbstractButton*>("drive.rpm.on");
        QVERIFY(ui.editor.perform(deleteNodes(ui.editor.bench(), idsOf({"a"}))));
        const std::string without = ui.saved();
        drive->click();
        QCOMPARE(ui.saved(), without);
    }

    void withNothingSelectedEditsTheSettings() {
        EditorWindow ui(threeStrips);
        ui.type("joint_friction", "25 %");
        QCOMPARE(ui.document.environment().settings().get(property::jointFriction), 0.25);
    }

    void aBadValueChangesNothing() {
        EditorWindow ui(threeStrips);
        ui.select({"a"});
        for (const char* typed : {"heavy", "3 in", "-1", "1/0", ""})
            ui.type("extra_mass", typed);
        QCOMPARE(ui.history.stack().count(), 0);
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.child<QLineEdit>("extra_mass")->text(), "0 g");
    }

    void aGroupTurnsAsOneBody() {
        EditorWindow ui(std::string(threeStrips) +
                        R"(, {"command": "group", "id": "g", "name": "G", "ids": ["a", "b"]})");
        ui.select({"g"});
        ui.type("rotation.z", "0.25 turn");
        COMPARE_NEAR(glm::distance(ui.node("b").pose.position, {-50, 0, 0}), 0, 1e-6);
        QCOMPARE(ui.child<QLineEdit>("rotation.z")->text(), "90°");
    }

    void theHistoryDockGoesToAnyStep() {
        EditorWindow ui(threeStrips);
        for (const char* id : {"a", "b", "c"}) {
            ui.select({id});
            ui.choose("edit.delete");
        }
        ui.window.showPanel(Dock::History);
        auto* list = ui.child<QTreeView>("history");
        QCOMPARE(list->model()->rowCount(), 4);
        QVERIFY(QTime::fromString(list->model()->index(1, 1).data().toString()).isValid());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(1, 0)).center());
        QCOMPARE(ui.document.layout().size(), 2U);
        QCOMPARE(ui.selected(), "b");
    }
};

TRUNNION_SUITE(PanelsTest);

} // namespace trunnion::test

#include "panels_test.moc"
