#include "core/gear_finder/search.h"
#include "core/lots/stock_reader.h"
#include "core/properties/amounts.h"
#include "core/script/script_json.h"
#include "core/site/definition_edits.h"
#include "core/world/biome.h"
#include "tests/editing/editor_window.h"
#include "tests/support/program.h"
#include "tests/support/test_model.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace trunnion::test {
namespace {

/// The parts that the manual's single commands refer to.
constexpr std::string_view supportingCast = R"(
{"command": "create", "id": "drum", "type": "rod.50"},
{"command": "create", "id": "sheave", "type": "gear.57", "position": [90, 0, 0]},
{"command": "create", "id": "hook", "type": "strip.3", "position": [90, 90, 0]},
{"command": "create", "id": "32524-3", "type": "32524.dat"},
{"command": "create", "id": "3705-12", "type": "3705.dat"},)";

QMap<QString, QString> pages() {
    QMap<QString, QString> texts;
    QFileInfoList files = QDir(sourcePath("docs")).entryInfoList({"*.md"});
    files << QFileInfo(sourcePath("README.md"));
    for (const QFileInfo& page : files)
        if (QFile file(page.filePath()); file.open(QIODevice::ReadOnly))
            texts[page.filePath()] = file.readAll();
    return texts;
}

/// A row for each match of the pattern's first group, in every page.
void addRows(const QString& pattern) {
    QTest::addColumn<QString>("example");
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    const QMap<QString, QString> all = pages();
    for (const auto& [page, text] : all.asKeyValueRange())
        for (const QRegularExpressionMatch& match : expression.globalMatch(text))
            QTest::addRow("%s at %lld", qPrintable(QFileInfo(page).fileName()), match.capturedStart())
                << match.captured(1);
}

Result<> readJson(const std::string& json) {
    const auto drop = [](const auto&) {};
    if (json.starts_with(R"({"command")"))
        return readModel(fileOf(std::string(supportingCast) + json), catalog())
            .and_then([](const LoadedModel& model) { return script::scriptsOf(*model.document); })
            .map(drop);
    if (json.starts_with(R"({"biomes")"))
        return withBiomesOf(json, {}).map(drop);
    if (json.starts_with(R"({"items")"))
        return site::importDefinitions(TestModel().bench(), json).map(drop);
    return json.find("trunnion-parts") != std::string::npos ? Catalog().addOwn(json)
                                                            : readModel(json, catalog()).map(drop);
}

/// What the first match of a pattern has between backticks.
QStringList quotedIn(const QString& page, const QString& pattern) {
    const QString passage =
        QRegularExpression(pattern).match(contentsOf(sourcePath("docs").c_str() + ('/' + page))).captured();
    QStringList quoted;
    for (const QRegularExpressionMatch& match : QRegularExpression("`([^`]+)`").globalMatch(passage))
        quoted << match.captured(1);
    return quoted;
}

/// Whether `words` start with the way to one of these commands or submenus, as in "File > Export > PNG Picture".
bool startWithWayInto(const QList<QAction*>& menu, const QString& words) {
    return std::ranges::any_of(menu, [&](const QAction* entry) {
        const QString name = withoutMnemonic(entry->text());
        if (words.startsWith(name + " > "))
            return entry->menu() != nullptr && startWithWayInto(entry->menu()->actions(), words.mid(name.size() + 3));
        return !name.isEmpty() && words.startsWith(name);
    });
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filesAreRead_data() { addRows("^```json\n([^`]*)^```"); }
    void filesAreRead() {
        QFETCH(QString, example);
        VERIFY_OK(readJson(example.toStdString()));
    }

    void tablesAreRead_data() { addRows("^```csv\n(.*\n.[^`]*)^```"); }
    void tablesAreRead() {
        QFETCH(QString, example);
        VERIFY_OK(readStock(example.toStdString(), catalog()));
    }

    void commandsRun_data() {
        addRows(
            "(?|^```sh\n([^`]*\\btrunnion [^`]*)^```|^    (trunnion .*)$|`(trunnion \\w+ [a-z-]+\\.trunnion [^`]*)`)");
    }
    void commandsRun() {
        QFETCH(QString, example);
        const QTemporaryDir folder;
        std::filesystem::copy(sourcePath("resources/examples"), folder.path().toStdString());
        const Finished run =
            runProgram("bash", {"-ec", "PATH=$0:$PATH\n" + example, QCoreApplication::applicationDirPath()},
                       {.folder = folder.path()});
        QVERIFY2(run.code == 0, qPrintable(run.errors));
    }

    void typedAmountsAreUnderstood() {
        const std::map<QString, Unit> units{{"Length", Unit::Millimetre},
                                            {"Angle", Unit::Degree},
                                            {"Mass", Unit::Gram},
                                            {"Speed", Unit::Rpm},
                                            {"Torque", Unit::NewtonMetre}};
        for (const auto& [row, unit] : units) {
            const QStringList amounts = quotedIn("editing.md", "\\| " + row + " \\|.*\\|\\K.+");
            QVERIFY(!amounts.isEmpty());
            for (const QString& amount : amounts)
                VERIFY_OK(parseAmount(amount.toStdString(), unit));
        }
        const QStringList ratios = quotedIn("explaining.md", "Type the turns.*");
        QVERIFY(!ratios.isEmpty());
        for (const QString& ratio : ratios)
            VERIFY_OK(gear_finder::parseRatio(ratio.toStdString()));
    }

    void menusHaveTheCommands() {
        const EditorWindow ui;
        const QRegularExpression way(R"(\b(?:File|Edit|Select|Build|View|Simulate|Window|Help) > (?=(.{0,70})))");
        QStringList missing;
        for (QString text : pages())
            for (const QRegularExpressionMatch& match : way.globalMatch(text.remove('*').simplified()))
                if (const QString words = match.captured() + match.captured(1);
                    !startWithWayInto(ui.window.menuBar()->actions(), words))
                    missing << words;
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join('\n')));
    }

    void linksLeadSomewhere() {
        const QRegularExpression link(R"(\]\(([\w./-]+))");
        const QMap<QString, QString> all = pages();
        for (const auto& [page, text] : all.asKeyValueRange())
            for (const QRegularExpressionMatch& match : link.globalMatch(text))
                QVERIFY2(QFileInfo(page).dir().exists(match.captured(1)), qPrintable(page + ": " + match.captured(1)));
    }
};

TRUNNION_SUITE(ManualTest);

} // namespace trunnion::test

#include "manual_test.moc"
