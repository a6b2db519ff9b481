#include "core/world/world_edits.h"
#include "tests/monkey/monkey.h"
#include "ui/files/document_file.h"
#include "ui/simulation/simulation_panel.h"

#include <QDockWidget>

#include <boost/core/demangle.hpp>

namespace trunnion::test {
namespace {

constexpr int actionsAVisit = 40;

/// Left to chance, most actions would fall in plain editing. These commands lead to each mode in turn.
const QList<QStringList> tour{{"window.resetLayout", "build.bolt"},
                              {"simulate.run"},
                              {"explain.bodies", "window.dock9"},
                              {"window.dock11", "steps.order", "view.explode"},
                              {"window.dock8"},
                              {"simulate.walk"},
                              {"window.dock0", "window.dock10", "select.all"},
                              {"simulate.drive"},
                              {"window.dock7", "window.dock1", "window.dock2"},
                              {"window.dock0", "window.dock5", "build.cord"}};

void addSmallField(Editor& editor) {
    const WorldScene scene{.id = NodeId("field"), .name = "Field", .type = SceneType::Field, .map = NodeId("map")};
    const Terrain terrain(Map{.id = scene.map, .size = 31, .biomes = {{.id = "bare", .name = "Bare"}}});
    editor.perform(placeScene(editor.bench(), scene, terrain, {}));
}

QStringList modesOf(EditorWindow& app) {
    QStringList modes;
    for (const auto& [dock, holder] : app.window.docks())
        if (!holder->visibleRegion().isEmpty())
            modes.append(holder->windowTitle());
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
    /// TRUNNION_MONKEY_ROUNDS asks for more rounds than two. QT_LOGGING_RULES=trunnion.monkey.debug=true names each
    /// action.
    void undoReturnsToTheStart_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<unsigned>("seed");
        const QFileInfoList examples =
            QDir(":/examples").entryInfoList({"*.trunnion"}, QDir::Files, QDir::Size | QDir::Reversed);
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
        const std::string end = app.saved();
        const int steps = app.history.stack().index();
        QVERIFY(steps > 0);
        const Result<LoadedModel> reopened = readModel(end, test::catalog());
        VERIFY_OK(reopened);
        compareFiles(writeModel(reopened->document->environment()), end);
        app.history.stack().setIndex(0);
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

    void play(EditorWindow& app, unsigned seed) {
        Monkey monkey(app, seed);
        for (const QStringList& commands : tour) {
            for (const char* command : {"simulate.reset", "view.frameAll"})
                monkey.give(command);
            if (commands.contains("window.dock8"))
                addSmallField(app.editor);
            for (const QString& command : commands)
                monkey.give(command);
            for (int count = 0; count < actionsAVisit; ++count) {
                for (const QString& mode : modesOf(app))
                    ++actionsIn_[mode];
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
