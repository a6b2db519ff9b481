#include "core/base/default_names.h"
#include "core/catalog/search.h"
#include "core/operations/mirroring.h"
#include "tests/editing/editor_window.h"
#include "tests/languages/speaking.h"
#include "ui/files/examples.h"
#include "ui/files/storage.h"
#include "ui/widgets/qt_types.h"

#include <QLineEdit>

using namespace trunnion;
using namespace trunnion::test;

class WordsTest : public QObject {
    Q_OBJECT

    static QString selectedName(const EditorWindow& app) {
        return translated(app.document.labelOf(app.document.environment().at(app.editor.selection().ids().front())));
    }

private Q_SLOTS:
    void defaultNamesAreShownTranslatedAndStoredInEnglish() {
        const Speaking german("de");
        EditorWindow app(threeStrips);
        app.select({"a", "b"});
        app.choose("edit.makeSubmodel");
        QCOMPARE(selectedName(app), "Baugruppe 1");
        QVERIFY(app.editor.perform(
            mirrorNodes(app.editor.bench(), app.editor.selection().ids(), {{0, -100, 0}, {0, 1, 0}})));
        QCOMPARE(selectedName(app), "Baugruppe 1, gespiegelt");
        QVERIFY(QString::fromStdString(app.saved()).contains("Submodel 1, mirrored"));
        app.choose("edit.unpackSubmodel");
        QCOMPARE(app.child<QLineEdit>("name")->text(), "Baugruppe 1, gespiegelt");
        for (const char* own : {"Submodel ", "Submodel 1a", "My Submodel 1", "mirrored"})
            QCOMPARE(translated(shownName(own)), own);
    }

    void examplesOpenTranslated() {
        const Speaking german("de");
        const EditorWindow app;
        VERIFY_OK(app.file().openCopy(":/examples/four-bar.trunnion", {}));
        QCOMPARE(app.node("crank").get(property::name), "Kurbel");
        const QByteArray stand = readExample(":/examples/exhibition-stand.trunnion").value();
        QVERIFY(stand.contains("Die Laufmaschine") && stand.contains("Willkommen!"));
    }

    void everyExampleReadsInEveryLanguage() {
        for (const auto& [code, name] : languages()) {
            const Speaking speaking(code);
            for (const QFileInfo& example : QDir(examplesFolder).entryInfoList(QDir::Files))
                VERIFY_OK(readModel(viewOf(readExample(example.filePath()).value()), test::catalog()));
        }
    }

    void speedsAreShownAndTypedInTheUsersUnit() {
        const Speaking german("de");
        EditorWindow app(R"({"command": "create", "id": "a", "type": "rod.50", "drive": {"rpm": 1}})");
        app.select({"a"});
        for (const auto& [typed, shown] :
             {std::pair("12.5 rpm", "12,5 U/min"), {"7,5 U/min", "7,5 U/min"}, {"3 tr/min", "3 U/min"}}) {
            app.type("drive.rpm", typed);
            QCOMPARE(app.child<QLineEdit>("drive.rpm")->text(), shown);
        }
        app.type("position.x", "2 Zoll + 1 Loch");
        COMPARE_NEAR(app.node("a").pose.position.x, 63.5, 1e-9);
    }

    void partNamesTakeTheDecimalComma() {
        const Speaking german("de");
        const Text name = test::catalog().find(PartType("rod.50.8")).value()->name;
        QCOMPARE(translated(name), "Welle, 50,8 mm");
        QVERIFY(name.english().ends_with(", 50.8 mm"));
    }

    void theHintedSearchFindsTheStripFirst() {
        for (const auto& [code, query] : {std::pair("de", "Lochband 11"), {"es", "tira 11"}, {"fr", "bande 11"}}) {
            const Speaking speaking(code);
            QVERIFY(translated(Text::tr("Type the name or number of a part, such as “strip 11” or “37a”."))
                        .contains(query));
            for (const char* typed : {query, "strip 11"}) {
                const SearchResult found = searchParts(test::catalog(), typed, PartSystem::Classic,
                                                       [](const Text& text) { return translated(text).toStdString(); });
                QVERIFY2(!found.entries.empty() && found.entries.front().type == PartType("strip.11"), typed);
            }
        }
    }
};

TRUNNION_SUITE(WordsTest);
#include "words_test.moc"
