#include "tests/support/program.h"
#include "tests/support/test_model.h"
#include "ui/widgets/qt_types.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTranslator>

using namespace trunnion;
using namespace trunnion::test;

namespace {

QString example(const char* name) {
    return QString::fromStdString(sourcePath("resources/examples") / name);
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString write(const QString& name, const std::string& text) {
        QFile file(folder_.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(text.c_str());
        return file.fileName();
    }

private Q_SLOTS:
    void listsParts() {
        const QJsonArray parts = QJsonDocument::fromJson(runTrunnion({"parts", "--json"}).out).array();
        const auto strip =
            std::find_if(parts.begin(), parts.end(), [](const QJsonValue& part) { return part["type"] == "strip.11"; });
        QVERIFY(strip != parts.end());
        QCOMPARE(strip->toObject()["number"], "2");
        QCOMPARE(strip->toObject()["system"], "classic");
    }

    void describesAModel() {
        const QString file = write("rods.trunnion", fileOf(R"({"command": "create", "type": "rod.100", "extra_mass": 5},
            {"command": "create", "id": "b", "type": "rod.100", "position": [50, 0, 0]}, {"command": "group", "ids": ["b"]})"));
        const QJsonObject info = QJsonDocument::fromJson(runTrunnion({"info", file, "--json"}).out).object();
        for (const auto& [key, count] :
             {std::pair{"parts", 2}, {"lots", 1}, {"groups", 1}, {"bodies", 2}, {"dof", 0}, {"items", 0}})
            QCOMPARE(info[key].toInt(-1), count);
        COMPARE_NEAR(info["mass"].toDouble(), 5 + 2 * pi * 2.03 * 2.03 * 100 * 7.85e-3, 0.3);
        QCOMPARE(info["bounds"].toArray()[1].toArray(), (QJsonArray{52.03, 2.03, 100}));
    }

    void setsPropertiesAndTracksTension() {
        const QStringList call{"simulate", example("crane.trunnion"), "--seconds", "3", "--rate", "1", "--track",
                               "cord"};
        const QList<QByteArray> rows =
            runTrunnion(call + QStringList{"--set", "load.extra_mass=0.5kg", "--set", "settings.joint_friction=0"})
                .out.trimmed()
                .split('\n');
        const qsizetype column = rows.front().split(',').indexOf("cord.tension");
        COMPARE_NEAR(rows.back().split(',').value(column).toDouble(), 1.5 * 9.81 / 3, 0.049);

        const Finished refused = runTrunnion(call + QStringList{"--set", "lode.extra_mass=1"});
        QCOMPARE(refused.code, 1);
        QVERIFY(refused.out.isEmpty() && refused.errors.contains("--set lode.extra_mass=1: Nothing has the id"));
    }

    void everyExampleOpensWithoutProblems() {
        for (const QFileInfo& file : QDir(example("")).entryInfoList({"*.trunnion"})) {
            const Finished info = runTrunnion({"info", file.filePath(), "--json"});
            QVERIFY2(QJsonDocument::fromJson(info.out)["problems"] == QJsonArray(),
                     qPrintable(file.fileName() + info.errors + info.out));
        }
    }

    void aScriptedFourBarClosesAndRunsWithContactsOn() {
        const QString file = write(
            "script.trunnion", fileOf(R"({"command": "create", "id": "ground", "type": "strip.10", "grounded": true},
            {"command": "create", "id": "crank", "type": "strip.4", "drive": {"rpm": 60}},
            {"command": "create", "id": "coupler", "type": "strip.9"}, {"command": "create", "id": "rocker", "type": "strip.7"},
            {"command": "bolt", "holes": ["ground:0", "crank:0"], "joint": "hinge"},
            {"command": "bolt", "holes": ["crank:3", "coupler:0"], "joint": "hinge"},
            {"command": "bolt", "holes": ["coupler:8", "rocker:6"], "joint": "hinge"},
            {"command": "bolt", "holes": ["ground:9", "rocker:0"], "joint": "hinge"})"));
        const QStringList call{"simulate", file,      "--seconds", "2",       "--rate",
                               "2",        "--track", "crank",     "--track", "rocker:6"};
        const QList<QByteArray> rows = runTrunnion(call).out.trimmed().split('\n');
        QCOMPARE(rows.size(), 6);
        COMPARE_NEAR(rows.last().split(',')[4].toDouble(), 720, 1e-3);
        COMPARE_NEAR(rows.last().split(',')[7].toDouble(), rows[1].split(',')[7].toDouble(), 1e-3);
        QCOMPARE(runTrunnion(call, {.variables = {{"LC_ALL", "de_DE.UTF-8"}}}).out.trimmed().split('\n'), rows);
    }

    void simulatesWithScriptsAtAnyRate() {
        const QString file = write("scripted.trunnion", fileOf(R"(
            {"command": "create", "id": "base", "type": "strip.3", "grounded": true},
            {"command": "create", "id": "arm", "type": "strip.5", "drive": {"rpm": 0}},
            {"command": "bolt", "holes": ["base:0", "arm:0"], "joint": "hinge"},
            {"command": "settings", "scripts": [{"blocks": [{"block": "when-start"}, {"block": "wait", "seconds": 0.5},
                {"block": "drive", "part": "arm", "rpm": 30}, {"block": "message", "text": "Off we go"},
                {"block": "forever", "do": []}]}]})"));
        const auto at = [&](const QString& rate) {
            return runTrunnion({"simulate", file, "--seconds", "2", "--rate", rate, "--track", "arm"});
        };
        const Finished coarse = at("0.5");
        const QByteArray last = coarse.out.trimmed().split('\n').last();
        COMPARE_NEAR(last.split(',')[4].toDouble(), 270, 0.5);
        QCOMPARE(coarse.errors, "0.50 s: Off we go\n");
        QCOMPARE(at("777").out.trimmed().split('\n').last(), last);
    }

    void drawsAPictureOfTheSizeAskedFor() {
        const QString picture = folder_.filePath("Grúa.PNG");
        const Finished outcome = runTrunnion({"convert", example("four-bar.trunnion"), picture, "--size", "300x200"});
        QVERIFY2(outcome.code == 0, qPrintable(outcome.errors));
        const QImage image(picture);
        QCOMPARE(image.size(), QSize(300, 200));
        int coloured = 0;
        for (int pixel = 0; pixel < 300 * 200; ++pixel)
            coloured += image.pixelColor(pixel % 300, pixel / 300).hsvSaturation() > 100 ? 1 : 0;
        QVERIFY(coloured > 2000);
    }

    void aFailureIsOneLineAndHarmsNoFile_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const QString good = example("four-bar.trunnion");
        const QString out = folder_.filePath("out.trunnion");
        const auto row = [](const QStringList& arguments, const char* cause) {
            QTest::newRow(cause) << arguments << cause;
        };
        row({"convert", write("cut.trunnion", fileOf("").substr(0, 30)), out}, "cut.trunnion: Line 1");
        row({"convert", folder_.filePath("absent.trunnion"), out}, "No such file");
        row({"convert", good, folder_.filePath("out.xyz")}, "can write");
        row({"convert", good, folder_.filePath("absent/out.trunnion")}, "out.trunnion");
        row({"convert", good, folder_.filePath("out.png"), "--size", "big"}, "WIDTHxHEIGHT");
        row({"simulate", good, "--seconds", "1", "--track", "nothing"}, "nothing");
        row({"simulate", good}, "--seconds");
        row({"explode"}, "no file or subcommand");
    }

    void aFailureIsOneLineAndHarmsNoFile() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const QString out = write("out.trunnion", "precious");
        const Finished outcome = runTrunnion(arguments);
        QCOMPARE(outcome.code, 1);
        QVERIFY2(outcome.errors.count('\n') == 1 && outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(QFileInfo(out).size(), 8);
    }

    void coreMessagesAreLookedUpWhereTheTranslationsHaveThem() {
        struct Spy : QTranslator {
            QString translate(const char* context, const char* source, const char* comment, int count) const override {
                return "<" + QTranslator::translate(context, source, comment, count) + ">";
            }
        } spy;
        QVERIFY(spy.load(QCoreApplication::applicationDirPath() + "/../translations/trunnion_en.qm"));
        QCoreApplication::installTranslator(&spy);
        QCOMPARE(translated(Text::tr("%n part(s)", nullptr, 2)), "<2 parts>");
    }

    void namesAFaultyPartsFile() {
        QVERIFY(QDir(folder_.path()).mkpath("Trunnion/Trunnion/parts"));
        write("Trunnion/Trunnion/parts/mine.json", "{");
        const Finished listed = runTrunnion({"parts"}, {.variables = {{"XDG_DATA_HOME", folder_.path()}}});
        QVERIFY(listed.code == 0 && listed.out.contains("strip.5"));
        QVERIFY2(listed.errors.contains("mine.json"), qPrintable(listed.errors));
    }

    void aFilesWordsCannotSteerTheTerminal() {
        const Finished refused = runTrunnion({"info", write("a.trunnion", fileOf(R"({"command": "a\u001b[2J]b"})"))});
        QVERIFY2(refused.errors.contains("a [2J]b"), qPrintable(refused.errors));
    }

    void onlyDrawingNeedsADisplay() {
        const Surroundings none{{{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}}};
        QCOMPARE(runTrunnion({"convert", example("four-bar.trunnion"), folder_.filePath("copy.trunnion")}, none).code,
                 0);
        const Finished outcome =
            runTrunnion({"convert", example("four-bar.trunnion"), folder_.filePath("none.png")}, none);
        QCOMPARE(outcome.code, 1);
        QVERIFY2(outcome.errors.count('\n') == 1 && outcome.errors.contains("display"), qPrintable(outcome.errors));
    }
};

TRUNNION_SUITE(CommandLineTest);
#include "command_line_test.moc"
