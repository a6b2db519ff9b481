#include "core/script/script_json.h"
#include "core/script/script_run.h"
#include "tests/benchmarks/measure.h"
#include "tests/scripting/scene.h"
#include "ui/scripts/script_board.h"

namespace trunnion::test {

/// With as many blocks as a document may hold.
class ScriptBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoThousandBlocks() {
        using namespace script;
        TestModel model(sceneWith("[]"));
        Block hide(BlockKind::Hide);
        hide.values = {"box"};
        Block loop(BlockKind::Forever);
        loop[Arm::Body] = Stack(18, hide);
        const Scripts scripts(mostBlocks / 20, {{Block(BlockKind::WhenStart), loop}});
        QWidget panel;
        ScriptBoard board(model.editor, &panel);
        const auto edit = [&] {
            board.replaceScripts(scripts, {}, {});
            QCOMPARE(board.sheet().figures.size(), mostBlocks);
        };
        report("Edit and lay out 2,000 blocks", cpuTime(edit), 100);
        ScriptRun run(model.document);
        report("The longest call of 100 endless scripts", cpuTime([&] { run.advanceTo(Seconds(1e6)); }), 16);
    }
};

TRUNNION_SUITE(ScriptBenchmark);

} // namespace trunnion::test

#include "script_benchmark.moc"
