#include "core/lots/stock_reader.h"
#include "core/script/script_json.h"
#include "core/site/definition_edits.h"
#include "core/world/biome.h"
#include "tests/support/test_model.h"

#include <QProcess>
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

    void commandsRun_data() { addRows("(?|^```sh\n([^`]*\\btrunnion [^`]*)^```|^    (trunnion .*)$)"); }
    void commandsRun() {
        QFETCH(QString, example);
        const QTemporaryDir folder;
        std::filesystem::copy(sourcePath("resources/examples"), folder.path().toStdString());
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.start("bash", {"-ec", "PATH=$0:$PATH\n" + example, QCoreApplication::applicationDirPath()});
        QVERIFY(shell.waitForFinished(200000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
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
