#include "core/model/hierarchy.h"
#include "core/operations/nodes.h"
#include "tests/support/random_edits.h"
#include "tests/support/test_model.h"

#include <QUuid>

using namespace trunnion;
using namespace trunnion::test;

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void announcesEachKindOfChangeOnce() {
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.3"})");
        QStringList heard;
        const Environment& environment = model.document.environment();
        const std::array subscriptions{
            environment.added.connect([&](const auto& nodes) { heard << QString("added %1").arg(nodes.size()); }),
            environment.removed.connect([&](const auto& nodes) { heard << QString("removed %1").arg(nodes.size()); }),
            environment.changed.connect([&](const auto& nodes) { heard << QString("changed %1").arg(nodes.size()); })};

        VERIFY_OK(model.perform(createParts(model.bench(), {{PartType("collar")}, {PartType("rod.40")}})));
        VERIFY_OK(model.perform(moveNodes(model.bench(), idsOf({"a"}), {xAxis})));
        model.undo();
        model.undo();
        QCOMPARE(heard, QStringList({"added 2", "changed 1", "changed 1", "removed 2"}));
    }

    void uuidsSurviveUndoRedoAndSave() {
        TestModel model;
        VERIFY_OK(model.perform(createParts(model.bench(), {{PartType("strip.5")}})));
        const NodeId id = model.editor.selection().current();
        QVERIFY(!QUuid::fromString(QString::fromStdString(id.text())).isNull());
        model.undo();
        QVERIFY(!model.document.environment().find(id));
        QVERIFY(model.editor.selection().empty());
        model.redo();
        QCOMPARE(model.editor.selection().current(), id);
        QVERIFY(readModel(model.saved(), catalog())->document->environment().find(id));
    }

    void undoRestoresTheModeWithItsSettings() {
        TestModel model;
        const EditingMode then{.gizmo = Gizmo::Rotate, .tightness = Tightness::Fixed, .turnStep = Degrees(5)};
        model.editor.setMode(then);
        VERIFY_OK(model.perform(createParts(model.bench(), {{PartType("strip.5")}})));
        model.editor.setMode({});
        model.undo();
        QCOMPARE(model.editor.mode(), then);
    }

    void undoingOnceReturnsOnlyTheLastMove() {
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.3"},
            {"command": "create", "id": "b", "type": "strip.3"}, {"command": "create", "id": "c", "type": "strip.3"},
            {"command": "move", "ids": ["a"], "by": [5, 0, 0]}, {"command": "set", "ids": ["b"], "hidden": true},
            {"command": "move", "ids": ["c"], "by": [0, 7, 0]}, {"command": "undo"})");
        QCOMPARE(model["a"].pose.position, Vec3(5, 0, 0));
        QVERIFY(model["b"].hidden);
        QCOMPARE(model["c"].pose.position, Vec3(0));
    }

    void aStepHoldsOnlyWhatItTouches() {
        TestModel model;
        VERIFY_OK(model.perform(createParts(model.bench(), std::vector<NewPart>(500, {PartType("strip.5")}))));
        VERIFY_OK(model.perform(moveNodes(model.bench(), {model.editor.selection().current()}, {xAxis})));
        QCOMPARE(model.history.done.back().changes.size(), 1U);
    }

    void randomEditsUndoRedoAndReopenExactly_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void randomEditsUndoRedoAndReopenExactly() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        TestModel model;
        std::vector<std::string> states{model.saved()};
        while (states.size() <= 500) {
            if (random() % 12 == 0)
                enterOrLeaveASubmodel(model);
            const Result<Edit> edit = randomEdit(model.bench(), random);
            if (!edit || edit->changes.empty())
                continue;
            model.editor.perform(edit);
            states.push_back(model.saved());

            const auto reopened = readModel(states.back(), catalog());
            VERIFY_OK(reopened);
            QCOMPARE(linesOf(writeModel(reopened->document->environment())), linesOf(states.back()));
            QCOMPARE(describe(model.layout()), describe(reopened->document->layout()));
        }
        for (std::size_t step = states.size() - 1; step > 0; --step) {
            model.undo();
            QCOMPARE(model.saved(), states[step - 1]);
        }
        for (std::size_t step = 1; step < states.size(); ++step) {
            model.redo();
            QCOMPARE(model.saved(), states[step]);
        }
    }

private:
    static QStringList linesOf(const std::string& file) { return QString::fromStdString(file).split(QChar::LineFeed); }

    static void enterOrLeaveASubmodel(TestModel& model) {
        EditingMode mode;
        for (const PartIndex part : model.editor.mode().scope.empty() ? model.layout().all() : PartIndices())
            if (!model.layout()[part].locked && model.layout()[part].instances.size() > mode.scope.size())
                mode.scope = model.layout()[part].instances;
        model.editor.setMode(mode);
    }

    /// All that is derived, so that a layout kept up step by step can be held against one built afresh.
    static QStringList describe(const Layout& layout) {
        const Structure structure = deriveStructure(layout);
        const auto nameOf = [&](PartIndex part) { return QString::fromStdString(layout[part].path()); };
        QStringList lines;
        for (const PartIndex index : layout.all()) {
            const PlacedPart& part = layout[index];
            lines << QString("%1 %2 %3 %4 %5 %6 near %7 body of %8")
                         .arg(nameOf(index))
                         .arg(part.pose.position.x)
                         .arg(part.definition->fitting.nutSeat)
                         .arg(part.hidden)
                         .arg(part.locked)
                         .arg(part.colour.red)
                         .arg(layout.near(part.bounds).size())
                         .arg(structure[structure.bodyOf(index)].parts.size());
        }
        for (const Joint& joint : structure.joints)
            lines << QString("joint %1 %2 %3").arg(nameOf(joint.pin), nameOf(joint.secondPart)).arg(slot(joint.kind));
        for (const GearMesh& mesh : structure.meshes)
            lines << "mesh " + nameOf(mesh.first) + ' ' + nameOf(mesh.second);
        lines.sort();
        return lines;
    }
};

TRUNNION_SUITE(HistoryTest);
#include "history_test.moc"
