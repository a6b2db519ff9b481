#include "app/workspace/editor_application.h"
#include "core/model/node_properties.h"
#include "core/operations/nodes.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"
#include "ui/files/storage.h"
#include "ui/settings/theme.h"
#include "ui/simulation/simulation_panel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QToolButton>

namespace trunnion::test {
namespace {

/// The longest that the window's thread works without returning to its event loop, until `done`.
Milliseconds longestTurn(const std::function<bool()>& done) {
    Milliseconds longest{0};
    while (!done()) {
        const Milliseconds start = threadTime();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        longest = std::max(longest, threadTime() - start);
    }
    return longest;
}

/// Copies of a file's parts, side by side along Y.
QByteArray repeated(const QByteArray& file, int copies) {
    QJsonObject model = QJsonDocument::fromJson(file).object();
    QJsonArray commands;
    for (int copy = 0; copy < copies; ++copy)
        for (const auto& original : model["commands"].toArray()) {
            QJsonObject command = original.toObject();
            if (QJsonArray at = command.value("position").toArray(); !at.empty()) {
                at[1] = at[1].toDouble() + 400 * copy;
                command["position"] = at;
                command["id"] = command["id"].toString() + '-' + QString::number(copy);
            }
            commands.append(command);
        }
    model["commands"] = commands;
    return QJsonDocument(model).toJson();
}

struct BenchWindow : Workspace {
    explicit BenchWindow(std::string_view model) : Workspace(test::catalog()) {
        VERIFY_OK(writeAtomically(folder.filePath("model.trunnion"), {model}));
        VERIFY_OK(trunnion::fileOf(*this).open(folder.filePath("model.trunnion")));
        window.show();
        window.showPanel(Dock::Simulation);
        if (auto* list = window.findChild<QToolButton*>("listJoints");
            QTest::qWaitFor([&] { return player.upToDate() || list->isVisible(); }))
            list->click();
        QTRY_VERIFY_WITH_TIMEOUT(player.upToDate(), 60'000);
        runEventsFor(2000);
    }

    /// Of the next five seconds of a run.
    void reportFrames(const QString& what, double speedWanted) {
        int frames = 0;
        const Subscription counting = editor.shownPosesChanged.connect([&] { ++frames; });
        const Milliseconds start = threadTime();
        const QDeadlineTimer deadline(5000);
        const Milliseconds longest = longestTurn([&] { return deadline.hasExpired(); });
        report(what + ": the window's thread, for each frame", (threadTime() - start) / frames, 16);
        report(what + ": the speed that the window shows", player.status().speedReached, speedWanted, "x");
        report(what + ": its longest turn", longest, 100);
    }

    QTemporaryDir folder;
    Player& player = window.findChild<SimulationPanel*>()->player();
};

} // namespace

class PanelBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(Theme::Dark); }

    void walker() {
        BenchWindow app(viewOf(readWholeFile(":/examples/walker.trunnion").value()));
        app.player.play();
        app.reportFrames("Walker", 1);
    }

    void ninetySixLegs() {
        const auto twelve = readWholeFile(QString::fromStdString(sharedPath("mechanisms/jansen-12.trunnion").string()));
        if (!twelve)
            QSKIP("The shared mechanisms are absent.");
        BenchWindow app(viewOf(repeated(*twelve, 8)));
        app.player.setSpeed(flatOut);
        app.player.play();
        app.reportFrames("96 legs", 5);

        QWidget* panel = app.window.findChild<SimulationPanel*>();
        app.player.pause();
        runEventsFor(2000);
        report("96 legs: one repaint of the panel", cpuTime([&] { panel->repaint(); }, 9), 16);
        runEventsFor(500);
        report("96 legs: two seconds paused", cpuTime([] { runEventsFor(2000); }), 2);
    }

    void hundredThousandParts() {
        BenchWindow app(latticeFile(100'000));
        QVERIFY(app.player.mechanism().couplings.size() > 20'000);
        Editor& editor = app.editor;
        editor.perform(setProperties(editor.bench(), {NodeId("b0")}, {assign(property::joint, Tightness::Hinge)}));
        const Milliseconds start = threadTime();
        app.player.step(1);
        report("100,000 parts: asking for a run after an edit", threadTime() - start, 100);
        report("100,000 parts: the longest turn until it shows",
               longestTurn([&] { return app.player.frame() != nullptr; }), 100);
    }
};

TRUNNION_SUITE(PanelBenchmark);

} // namespace trunnion::test

#include "panel_benchmark.moc"
