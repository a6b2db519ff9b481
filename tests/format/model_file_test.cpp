#include "core/io/change_record.h"
#include "core/operations/nodes.h"
#include "tests/support/random_edits.h"
#include "tests/support/test_model.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// Every command that saving writes, in format version 1. It must open for ever.
QByteArray tidyFile() {
    QFile file(sourcePath("tests/format/version-1.trunnion"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString resaved(const std::string& text) {
    const auto model = readModel(text, catalog());
    return model ? QString::fromStdString(writeModel(model->document->environment(), model->view)) : refusalOf(model);
}

} // namespace

class ModelFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedFileComesBackByteForByte() { QCOMPARE(resaved(tidyFile().data()), tidyFile()); }

    void anUnknownPartIsANamedPlaceholder() {
        const TestModel model(readModel(tidyFile().data(), catalog()).value());
        QVERIFY(model["odd"].definition->missing);
        QVERIFY(QString::fromStdString(model["odd"].definition->name.english()).contains("Flux.Capacitor"));
        QVERIFY(!model["odd"].definition->mesh().triangles.empty());
    }

    void filesAsPeopleSaveThemReadTheSame() {
        const QString typed = QString(tidyFile())
                                  .replace("\"create\"", "\"Create\"")
                                  .replace("\"type\"", "\"TYPE\"")
                                  .replace("strip.7", " Strip.7")
                                  .replace("\"colour\": \"#ff0000\"", "\"Color\": \"RED\"")
                                  .replace("\n", "\r\n\r\n\t");
        QCOMPARE(resaved("\xEF\xBB\xBF" + typed.toStdString()), tidyFile());
    }

    void savingWritesTheShortestList() {
        const std::string kept = R"({"command": "create", "id": "a", "type": "strip.3", "position": [1, 0, 0]})";
        QCOMPARE(resaved(fileOf(
                     R"({"command": "create", "id": "a", "type": "strip.3", "drive": {"rpm": 5, "stall_torque": 1}},
            {"command": "create", "id": "b", "type": "collar"}, {"command": "move", "ids": ["a"], "by": [1, 0, 0]},
            {"command": "rotate", "ids": ["a"], "axis": [0, 0, 2], "angle": 90, "about": [5, 5, 5]}, {"command": "undo"},
            {"command": "set", "ids": ["a"], "drive": null, "grounded": false}, {"command": "delete", "ids": ["b"]},
            {"command": "undo"}, {"command": "redo"})")),
                 QString::fromStdString(fileOf(kept)));
    }

    void aScriptWithoutIdsAlwaysSavesTheSame() {
        const std::string script =
            R"({"command": "create", "type": "collar"}, {"command": "create", "type": "collar"})";
        QCOMPARE(resaved(fileOf(script + R"(, {"command": "undo"}, {"command": "create", "type": "collar"})")),
                 resaved(fileOf(script)));
    }

    void aBadCommandGivesItsLineAndCause_data() {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const char* cause) {
            QTest::newRow(cause) << QByteArray(command) << cause;
        };
        row(R"({"command": "explode"})", "no command \"explode\"");
        row(R"(7)", "Expected an object");
        row(R"({"command": "create"})", "\"type\" is missing");
        row(R"({"command": "create", "id": "a", "type": "collar"})", "already in use");
        row(R"({"command": "create", "type": "strip.0"})", "strip.0");
        row(R"({"command": "create", "type": "collar", "position": [1, 2]})", "a list of 3 numbers");
        row(R"({"command": "create", "type": "collar", "position": [1e300, 0, 0]})", "within 1000 m");
        row(R"({"command": "create", "type": "collar", "rotation": [0, 0, 0, 0]})", "quaternion");
        row(R"({"command": "create", "type": "collar", "extra_mass": -1})", "must be between");
        row(R"({"command": "create", "type": "collar", "joint": "glued"})", "one of \"fixed\", \"hinge\"");
        row(R"({"command": "create", "type": "collar", "drive": 30})", "an object in braces");
        row(R"({"command": "set", "ids": ["a"], "type": "collar"})", "does not take \"type\"");
        row(R"({"command": "move", "ids": ["b"], "by": [1, 0, 0]})", "Nothing has the id \"b\"");
        row(R"({"command": "move", "ids": ["a"], "by": [1, 0, 0]})", "is locked");
        row(R"({"command": "bolt", "holes": ["a:0", "a:3"]})", "has no hole 3");
        row(R"({"command": "bolt", "holes": ["a", "a:1"]})", "ID:HOLE");
        row(R"({"command": "place", "submodel": "a"})", "no submodel");
        row(R"({"command": "redo"})", "nothing to redo");
    }

    void aBadCommandGivesItsLineAndCause() {
        QFETCH(QByteArray, command);
        QFETCH(QString, cause);
        const std::string first = R"({"command": "create", "id": "a", "type": "strip.3", "locked": true},)";
        const QString message = resaved(fileOf(first + '\n' + command.toStdString()));
        QVERIFY2(message.startsWith("Line 3, command 2: ") && message.contains(cause), qPrintable(message));
    }

    void aBrokenFileSaysWhy() {
        QCOMPARE(resaved(""), "The file is empty. Choose another, or restore it from a backup.");
        QVERIFY(resaved("[]").contains("not a Trunnion model"));
        QVERIFY(resaved(R"({"commands": [{"command": "warp"}], "format": "trunnion", "version": 2})")
                    .contains("newer Trunnion"));
        QVERIFY(resaved(fileOf(R"({"command": "create", "type": "collar", "x": )" + std::string(100000, '[')))
                    .contains("nested at most"));
        const std::string whole = tidyFile().data();
        for (std::size_t length = 1; length < whole.size() - 1; length += 7) {
            const QString message = resaved(whole.substr(0, length));
            QVERIFY2(message.startsWith("Line ") && !message.contains('\n'), qPrintable(message));
        }
    }

    void submodelsThatExpandPastTheLimitAreRefused() {
        std::string script =
            R"({"command": "create", "id": "p", "type": "collar"}, {"command": "submodel", "id": "m0", "ids": ["p"]})";
        for (int level = 0; level < 40; ++level)
            script +=
                QString(
                    R"(, {"command": "place", "id": "a%1", "submodel": "m%1"}, {"command": "place", "id": "b%1", "submodel": "m%1"},
                {"command": "submodel", "id": "m%2", "ids": ["a%1", "b%1"]})")
                    .arg(level)
                    .arg(level + 1)
                    .toStdString();
        QVERIFY(resaved(fileOf(script)).contains("at most 2000000 parts"));
    }

    void recordsReplayEveryEdit() {
        std::mt19937 random(3);
        TestModel model(readModel(tidyFile().data(), catalog()).value());
        VERIFY_OK(model.perform(deleteNodes(model.bench(), idsOf({"odd"}))));
        Environment copy;
        copy.apply(replayChanges(recordSnapshot(model.document.environment()), copy).value());
        const Subscription journal = model.document.environment().applied.connect(
            [&](const ChangeSet& changes) { copy.apply(replayChanges(recordChanges(changes), copy).value()); });
        model.undo();
        QCOMPARE(writeModel(copy), model.saved());
        model.redo();
        for (int step = 0; step < 300; ++step) {
            model.editor.perform(randomEdit(model.bench(), random));
            if (step % 5 == 4 && model.history.done.size() > 1)
                model.undo();
            QCOMPARE(writeModel(copy), model.saved());
        }
        const std::string record = recordSnapshot(copy);
        QVERIFY(refusalOf(replayChanges(record.substr(0, record.size() - 3), copy)).contains("cut short"));
    }

    void aCameraTurnedAbsurdlyFarStillSaves() {
        const auto model = readModel(fileOf(R"({"command": "view", "camera":
            {"target": [0, 0, 0], "distance": 9, "yaw": 1e308, "pitch": -1e308}})"),
                                     catalog());
        VERIFY_OK(readModel(writeModel(model->document->environment(), model->view), catalog()));
    }

    void aPartLeavesWhenTheNextFileGivesItsIdToAGroup() {
        TestModel model(R"({"command": "create", "id": "base", "type": "strip.5"})");
        QCOMPARE(model.layout().size(), 1U);
        const TestModel next(R"({"command": "group", "id": "base"})");
        model.editor.open(next.document.environment(), {});
        QCOMPARE(model.layout().size(), 0U);
    }

    void onlyWhatStandsInTheModelIsSelectedOnOpening() {
        TestModel model;
        const TestModel file(R"({"command": "record", "id": "note", "type": "note"},
            {"command": "create", "id": "inner", "type": "strip.5"}, {"command": "submodel", "id": "arm", "ids": ["inner"]},
            {"command": "place", "id": "placed", "submodel": "arm"})");
        for (const std::string_view id : {"note", "inner", "arm", "placed"}) {
            model.editor.open(file.document.environment(), {.current = NodeId(id)});
            QCOMPARE(model.editor.selection().empty(), id != "placed");
        }
    }

    /// Each is tidied when it is made, and again when it is read.
    void posesAtTheEdgeOfNoiseReopenExactly() {
        std::mt19937 random(1);
        const auto within = [&](double most) { return std::uniform_real_distribution(-most, most)(random); };
        for (int i = 0; i < 100'000; ++i) {
            Pose pose;
            for (const Vec3& axis : {xAxis, yAxis, zAxis}) {
                pose = pose * turnAbout({{}, axis}, Degrees(90 * std::round(within(2)) + within(1e-8)));
                pose.position += axis * (std::round(within(std::pow(10, i % 9))) / 10 + within(4e-8));
            }
            const Pose made = tidied(pose);
            QVERIFY(tidied(made).position == made.position && tidied(made).rotation == made.rotation);
            QVERIFY(glm::distance(made.position, pose.position) < 1e-7);
        }
    }
};

TRUNNION_SUITE(ModelFileTest);
#include "model_file_test.moc"
