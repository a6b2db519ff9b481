#include "core/catalog/item_facts.h"
#include "core/model/scene_properties.h"
#include "core/operations/nodes.h"
#include "tests/editing/editor_window.h"

#include <QLineEdit>
#include <QSettings>

namespace trunnion::test {

/// What the editor offers for each item, and what it keeps and forgets.
class EditorStateTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view cubes = R"({"command": "create", "id": "a", "type": "item.cube"},
        {"command": "create", "id": "b", "type": "item.cube", "position": [2000, 0, 0]})";

private Q_SLOTS:
    void cleanup() {
        QSettings().clear();
        for (const auto& journal : Journal::abandoned())
            journal->markSettled();
    }

    void theInspectorOffersEachKindOfItemItsFields() {
        const QString solid = "colour opacity size.x rotation.z";
        const std::map<std::string, QString> fields{
            {"cube", solid},
            {"sphere", solid},
            {"cylinder", solid},
            {"cone", solid},
            {"floor", solid},
            {"wall", solid},
            {"directional-light", "colour intensity target.x"},
            {"point-light", "colour intensity"},
            {"entrance", ""},
            {"exit", ""},
            {"billboard", "file size.x rotation.z"},
            {"livekit-stream", "room shader key_colour key_border key_near width_crop height_crop size.x rotation.z"},
            {"video-wall", "file width_crop height_crop size.x rotation.z"},
            {"presentation", "file size.x rotation.z"},
            {"camera", "target.x zoom rotation.z"},
            {"text", "text colour font_size font_weight size.x rotation.z"},
            {"custom", "file size.x rotation.z"},
            {"area", "size.x rotation.z"}};
        QCOMPARE(fields.size(), sceneItems().size());
        EditorWindow ui;
        const auto offers = [&](const QString& field) {
            const auto* editor = ui.child<QWidget>("inspector")->findChild<QWidget*>(field);
            return editor != nullptr && editor->isVisible();
        };
        for (const auto& [kind, own] : fields) {
            QVERIFY(ui.editor.perform(createParts(ui.editor.bench(), {{PartType("item." + kind)}})));
            const QStringList expected = (own + " position.x grabbable locked").split(' ', Qt::SkipEmptyParts);
            for (const QString& field : expected)
                QVERIFY2(offers(field), qPrintable(QString::fromStdString(kind) + " lacks " + field));
            for (const char* field : {"opacity", "intensity", "target.x", "file", "room", "zoom", "text", "size.x"})
                QCOMPARE(offers(field), expected.contains(field));
        }
    }

    void aLockedItemStaysUntilTheMenuUnlocksIt() {
        EditorWindow ui(cubes);
        ui.select({"a"});
        ui.choose("edit.lock");
        ui.press(Qt::Key_Delete);
        ui.press(Qt::Key_PageUp);
        QCOMPARE(ui.node("a").pose.position, Vec3(0));
        ui.choose("edit.lock");
        ui.press(Qt::Key_Delete);
        QVERIFY(!ui.document.findPart("a"));
    }

    void aGroupIsRenamedInOneStep() {
        EditorWindow ui(std::string(cubes) + R"(, {"command": "group", "id": "g", "name": "Old", "ids": ["a", "b"]})");
        ui.clickRow("g");
        ui.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Crates");
        ui.press(Qt::Key_Return);
        QTRY_COMPARE(ui.node("g").get(property::name), "Crates");
        QCOMPARE(ui.node("a").get(property::name), "");
        ui.choose("edit.undo");
        QCOMPARE(ui.node("g").get(property::name), "Old");
    }

    void aFileKeepsTheViewButNeitherHistoryNorAllOfTheSelection() {
        EditorWindow ui(cubes);
        ui.select({"a", "b"});
        ui.type("opacity", "0.5");
        for (const char* toggle : {"view.grid", "view.lights", "view.walls", "view.areas"})
            ui.choose(toggle);
        ViewState view = ui.editor.view();
        view.camera = Camera{.target = {100, 200, 300}, .distance = 9000, .yaw = Degrees(40), .pitch = Degrees(15)};
        ui.editor.setView(view);
        const QString copy = ui.folder.filePath("copy.trunnion");
        VERIFY_OK(ui.file().save(copy));
        ui.choose("file.new");

        VERIFY_OK(ui.file().open(copy));
        const ViewState back = ui.editor.view();
        QVERIFY(!back.grid && !back.lights && !back.walls && !back.areas);
        QCOMPARE(back.camera.value().eye(), view.camera->eye());
        QCOMPARE(back.camera.value().target, Vec3(100, 200, 300));
        QCOMPARE(ui.node("a").get(property::opacity), 0.5);
        QCOMPARE(ui.selected(), "b");
        QCOMPARE(ui.history.stack().count(), 0);
    }

    void onlyARealEditDropsWhatCanBeRedone() {
        EditorWindow ui(cubes);
        const QAction* redo = ui.window.registry().find("edit.redo");
        ui.select({"a"});
        ui.choose("edit.delete");
        ui.choose("edit.undo");
        ui.select({"b"});
        ui.type("position.x", "2");
        ui.type("position.x", "5000");
        QVERIFY(redo->isEnabled());
        ui.type("position.x", "3");
        QVERIFY(!redo->isEnabled());
    }

    void theOldestOfAThousandAndOneStepsIsForgotten() {
        QDateTime now(QDate(2020, 1, 1), QTime(12, 0));
        UndoHistory history([&] { return now = now.addMSecs(401); });
        TestModel model(cubes);
        Editor editor(model.document, *model.ids, history);
        for (int step = 0; step < 1001; ++step)
            editor.perform(moveNodes(editor.bench(), idsOf({"a"}), {xAxis}));
        history.stack().setIndex(0);
        QCOMPARE(model["a"].pose.position.x, 1.0);
    }
};

TRUNNION_SUITE(EditorStateTest);

} // namespace trunnion::test

#include "editor_state_test.moc"
