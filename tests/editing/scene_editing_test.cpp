#include "core/model/scene_properties.h"
#include "tests/editing/editor_window.h"

#include <QJsonDocument>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace trunnion::test {

class SceneEditingTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view items = R"(
{"command": "create", "id": "wall", "type": "item.wall", "position": [0, 0, 2500]},
{"command": "create", "id": "cube", "type": "item.cube"},
{"command": "create", "id": "area", "type": "item.area"},
{"command": "create", "id": "bulb", "type": "item.point-light"},
{"command": "create", "id": "sign", "type": "item.text"},
{"command": "create", "id": "poster", "type": "item.billboard"},
{"command": "create", "id": "strip", "type": "strip.5", "position": [0, 0, 60]})";

    static QString shown(const EditorWindow& ui, const QString& field) { return ui.child<QLineEdit>(field)->text(); }

private Q_SLOTS:
    void cleanup() {
        QSettings().clear();
        for (const auto& journal : Journal::abandoned())
            journal->markSettled();
    }

    void itemsAreMeasuredInMetres() {
        EditorWindow ui(items);
        ui.select({"wall"});
        QCOMPARE(shown(ui, "size.x") + ' ' + shown(ui, "size.y") + ' ' + shown(ui, "position.z"), "20 0.1 2.5");
        ui.type("size.y", "25 cm");
        ui.type("position.x", "3/2");
        QCOMPARE(ui.node("wall").get(property::size), Vec3(20000, 250, 5000));
        QCOMPARE(ui.node("wall").pose.position.x, 1500);
        ui.select({"strip"});
        QCOMPARE(shown(ui, "position.z"), "60");
        ui.select({"bulb"});
        QCOMPARE(shown(ui, "intensity"), "50");
    }

    void eachItemKeepsItsOtherSizes() {
        EditorWindow ui(items);
        ui.select({"wall", "cube"});
        QCOMPARE(shown(ui, "size.x"), "");
        ui.type("size.z", "2");
        QCOMPARE(ui.node("wall").get(property::size), Vec3(20000, 100, 2000));
        QCOMPARE(ui.node("cube").get(property::size), Vec3(1000, 1000, 2000));
        ui.select({"area"});
        ui.type("size.z", "2");
        QCOMPARE(shown(ui, "size.z"), "0.1");
    }

    void textTakesSeveralLines() {
        EditorWindow ui(items);
        ui.select({"sign"});
        auto* field = ui.child<QPlainTextEdit>("text");
        field->selectAll();
        QTest::keyClicks(field, "Way");
        QTest::keyClick(field, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(field, "in");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(ui.node("sign").get(property::text), "Way\nin");
    }

    void aFileIsChosenTypedOrCleared() {
        EditorWindow ui(items);
        for (const char* name : {"a.png", "b.png"})
            QVERIFY(QImage(4, 4, QImage::Format_Mono).save(ui.folder.filePath(name)));
        ui.select({"poster"});
        answerNextFileDialog(ui.folder.filePath("a.png"));
        ui.child<QLineEdit>("file")->actions().front()->trigger();
        QCOMPARE(shown(ui, "file"), "a.png");
        ui.type("file", "b.png");
        QCOMPARE(ui.node("poster").get(property::file), ui.folder.filePath("b.png").toStdString());
        ui.child<QLineEdit>("file")->selectAll();
        QTest::keyClick(ui.child<QLineEdit>("file"), Qt::Key_Delete);
        QTest::keyClick(ui.child<QLineEdit>("file"), Qt::Key_Return);
        QCOMPARE(ui.node("poster").get(property::file), "");
    }

    void savingNeverReplacesAnOpenedScene() {
        EditorWindow ui;
        const QString scene = ui.folder.filePath("hall.json");
        const QByteArray original = contentsOf(sourcePath("tests/format/odd-scene.json").c_str());
        writeFile(scene, original.toStdString());
        QVERIFY(fileMenuOf(ui).open(scene));
        QVERIFY(ui.banner(Banner::Topic::Xrwise)->text().contains("do not run"));
        QVERIFY(!ui.file().save(scene));
        answerNextFileDialog(ui.folder.filePath("hall"));
        ui.choose("file.save");
        QCOMPARE(ui.file().path(), ui.folder.filePath("hall.trunnion"));
        QCOMPARE(contentsOf(scene), original);

        QVERIFY(fileMenuOf(ui).open(ui.folder.filePath("hall.trunnion")));
        answerNextFileDialog(ui.folder.filePath("again"));
        ui.choose("export.json");
        QCOMPARE(QJsonDocument::fromJson(contentsOf(ui.folder.filePath("again.json"))),
                 QJsonDocument::fromJson(original));
    }

    void exportingSaysWhatItLeavesOut() {
        EditorWindow ui(items);
        answerNextFileDialog(ui.folder.filePath("stage.json"));
        ui.choose("export.json");
        QVERIFY(ui.banner(Banner::Topic::Export)->text().contains("leaves out 1 part"));
        QCOMPARE(loaded(ui.folder.filePath("stage.json").toStdString()).document->layout().size(), 6U);
        QCOMPARE(ui.file().path(), ui.path);
    }
};

TRUNNION_SUITE(SceneEditingTest);

} // namespace trunnion::test

#include "scene_editing_test.moc"
