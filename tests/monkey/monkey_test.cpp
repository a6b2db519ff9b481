#include "core/world/world_edits.h"
#include "tests/monkey/monkey.h"
#include "ui/files/document_file.h"
#include "ui/ldraw/library_places.h"
#include "ui/simulation/simulation_panel.h"

#include <QDockWidget>

#include <boost/core/demangle.hpp>

namespace trunnion::test {
namespace {

constexpr int actionsAVisit = 40;
/// Many actions end a mode, so after this many it is entered again.
constexpr int actionsAStay = 8;

struct Visit {
    QString mode; ///< As modesOf() names it.
    QStringList commands;
};

/// Left to chance, most actions would fall in plain editing.
const QList<Visit> tour{{"BoltingTool", {"build.bolt"}},
                        {"run", {"window.dock4", "simulate.run"}},
                        {"Explain", {"explain.bodies", "window.dock9"}},
                        {"Steps", {"window.dock11", "steps.order", "view.explode"}},
                        {"RoutingTool", {"window.dock5", "build.cord"}},
                        {"Scripts", {"window.dock7"}},
                        {"site.mode", {"window.dock8"}},
                        {"simulate.walk", {"simulate.walk"}},
                        {"simulate.drive", {"window.dock4", "simulate.drive"}},
                        {"Parts List", {"window.dock0", "window.dock10", "select.all"}}};

void addSmallField(Editor& editor) {
    const WorldScene scene{.id = NodeId("field"), .name = "Field", .type = SceneType::Field, .map = NodeId("map")};
    const Terrain terrain(Map{.id = scene.map, .size = 31, .biomes = {{.id = "bare", .name = "Bare"}}});
    editor.perform(placeScene(editor.bench(), scene, terrain, {}));
}

QStringList modesOf(EditorWindow& app) {
    QStringList modes;
    for (const auto& [dock, holder] : app.window.docks())
        if (!holder->visibleRegion().isEmpty())
            modes.append(holder->windowTitle().section(" (", 0, 0));
    for (const char* id : {"simulate.walk", "simulate.drive", "site.mode", "view.explode"})
        if (app.window.registry().find(id)->isChecked())
            modes.append(id);
    if (app.window.findChild<SimulationPanel*>()->player().state() != RunState::Stopped)
        modes.append("run");
    if (const Tool* tool = app.editor.tool().get())
        modes.append(QString::fromStdString(boost::core::demangle(typeid(*tool).name())).section("::", -1));
    return modes;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useLdrawLibrary(test::catalog()); }

    /// TRUNNION_MONKEY_ROUNDS asks for more rounds than two, and TRUNNION_MONKEY_MODELS for a folder of other models.
    /// QT_LOGGING_RULES=trunnion.monkey.debug=true names each action.
    void undoReturnsToTheStart_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<unsigned>("seed");
        const QFileInfoList examples = QDir(qEnvironmentVariable("TRUNNION_MONKEY_MODELS", ":/examples"))
                                           .entryInfoList(QDir::Files, QDir::Size | QDir::Reversed);
        for (int round = 0; round < std::max(2, qEnvironmentVariableIntValue("TRUNNION_MONKEY_ROUNDS")); ++round)
            QTest::addRow("%d", round) << examples[round % examples.size()].filePath() << static_cast<unsigned>(round);
    }

    void undoReturnsToTheStart() {
        QFETCH(QString, example);
        QFETCH(unsigned, seed);
        EditorWindow app;
        app.window.resize(1100, 720);
        VERIFY_OK(app.file().openCopy(example, "Monkey"));
        const std::string start = app.saved();
        play(app, seed);
        const int steps = app.history.stack().count();
        QVERIFY(steps > 0);
        app.history.stack().setIndex(steps);
        const std::string end = app.saved();
        while (app.history.stack().canUndo() && !QTest::currentTestFailed()) {
            verifyReopens(app.saved());
            app.history.stack().undo();
        }
        compareFiles(app.saved(), start);
        app.history.stack().setIndex(steps);
        compareFiles(app.saved(), end);
    }

    void cleanupTestCase() {
        QStringList counts;
        for (const auto& [mode, actions] : actionsIn_)
            counts.append(QString("%1 %2").arg(mode).arg(actions));
        qInfo("Actions in each mode: %s", qPrintable(counts.join(", ")));
    }

private:
    static void compareFiles(const std::string& actual, const std::string& expected) {
        QCOMPARE(QByteArray::fromStdString(actual).split('\n'), QByteArray::fromStdString(expected).split('\n'));
    }

    static void verifyReopens(const std::string& file) {
        const Result<LoadedModel> reopened = readModel(file, test::catalog());
        VERIFY_OK(reopened);
        compareFiles(writeModel(reopened->document->environment()), file);
    }

    void play(EditorWindow& app, unsigned seed) {
        Monkey monkey(app, seed);
        for (const auto& [mode, commands] : tour) {
            for (const char* command : {"simulate.reset", "window.resetLayout", "view.frameAll"})
                monkey.give(command);
            for (int count = 0; count < actionsAVisit; ++count) {
                if (count == 0 || (count % actionsAStay == 0 && !modesOf(app).contains(mode))) {
                    if (mode == "site.mode" && !app.editor.mode().scene)
                        addSmallField(app.editor);
                    for (const QString& command : commands)
                        monkey.give(command);
                }
                for (const QString& each : modesOf(app))
                    ++actionsIn_[each];
                QElapsedTimer clock;
                clock.start();
                if (const QString action = monkey.act(); clock.hasExpired(1500))
                    qInfo("%lld ms: %s", clock.elapsed(), qPrintable(action));
            }
        }
    }

    std::map<QString, int> actionsIn_;
};

TRUNNION_SUITE(MonkeyTest);

} // namespace trunnion::test

#include "monkey_test.moc"
