#include "tests/support/program.h"
#include "tests/support/test_model.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace trunnion;
using namespace trunnion::test;

class LanguagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saidIn(const QString& language, const QStringList& arguments) {
        const Finished run = runTrunnion(arguments, {.variables = {{"LC_ALL", language + ".UTF-8"},
                                                                   {"LANGUAGE", language},
                                                                   {"XDG_CONFIG_HOME", folder_.path()}}});
        return run.out + run.errors;
    }

private Q_SLOTS:
    void speaksTheSystemsLanguage_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("refusal");
        QTest::addColumn<QString>("plural");
        QTest::addColumn<QString>("part");
        QTest::newRow("German") << "de_DE"
                                << "Kein Teil hat die ID"
                                << " Teile weg."
                                << "Lochband, 11 Loch";
        QTest::newRow("Spanish") << "es_ES"
                                 << "Ninguna pieza tiene el id"
                                 << " piezas."
                                 << "Tira, 11 agujeros";
        QTest::newRow("French") << "fr_FR"
                                << "Aucune pièce n’a l’id"
                                << " pièces."
                                << "Bande, 11 trous";
    }

    void speaksTheSystemsLanguage() {
        QFETCH(QString, language);
        QFETCH(QString, refusal);
        QFETCH(QString, plural);
        QFETCH(QString, part);
        const QString model = QString::fromStdString(sourcePath("resources/examples/four-bar.trunnion"));
        QVERIFY(saidIn(language, {"simulate", model, "--seconds", "1", "--track", "absent:0"}).contains(refusal));
        QVERIFY(saidIn(language, {"convert", model, folder_.filePath("scene.json")}).contains(plural));
        QVERIFY(saidIn(language, {"parts"}).contains(part));

        const auto infoIn = [&](const QString& spoken) {
            return QJsonDocument::fromJson(saidIn(spoken, {"info", model, "--json"}).toUtf8()).object();
        };
        QVERIFY(infoIn(language)["mass"].toDouble() > 0);
        QCOMPARE(infoIn(language), infoIn("en_US"));
        QCOMPARE(saidIn(language, {"parts", "--json"}), saidIn("en_US", {"parts", "--json"}));
    }

    void writesDecimalPointsInEveryLocale() { QVERIFY(saidIn("de_DE", {"parts"}).contains("Welle, 50.8 mm")); }

    void translatesTheHelp() {
        const QString help = saidIn("de_DE", {"--help"}) + saidIn("de_DE", {"simulate", "--help"});
        for (const char* heading : {"Aufruf:", "Argumente:", "Optionen:", "Unterbefehle:", "ZAHL PFLICHT"})
            QVERIFY2(help.contains(heading), heading);
        QVERIFY2(!help.contains("Options:") && !help.contains("Print this"), qPrintable(help));
    }

    void namesTheWrongArgument() {
        const auto causeOf = [&](const QString& call) {
            return saidIn("de_DE", call.split(' ')).remove("trunnion: ").remove(" Siehe trunnion simulate --help.\n");
        };
        QCOMPARE(causeOf("simulate --seconds 1"), "FILE muss angegeben werden.");
        QCOMPARE(causeOf("simulate a --seconds"), "Geben Sie für --seconds genau einen Wert an.");
        QCOMPARE(causeOf("simulate a --seconds bald"), "--seconds kann nicht „bald“ sein.");
        QCOMPARE(causeOf("simulate a --seconds 1 --schnell"), "„--schnell“ wird hier nicht erwartet.");
    }
};

TRUNNION_SUITE(LanguagesTest);
#include "languages_test.moc"
