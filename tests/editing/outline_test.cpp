#include "core/model/hierarchy.h"
#include "core/operations/groups.h"
#include "core/operations/nodes.h"
#include "tests/support/test_model.h"
#include "ui/models/history_model.h"
#include "ui/models/outline_model.h"

#include <QAbstractItemModelTester>

#include <random>

namespace trunnion::test {

class OutlineTest : public QObject {
    Q_OBJECT

    /// Every row, indented, by its id or its text.
    static QStringList rowsOf(const OutlineModel& model, const QModelIndex& parent = {}, const QString& indent = {}) {
        QStringList rows;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, 0, parent);
            const NodeId id = model.idOf(index);
            rows << indent + (id ? QString::fromStdString(id.text()) : index.data().toString())
                 << rowsOf(model, index, indent + ' ');
        }
        return rows;
    }

    static Result<Edit> addParts(const TestModel& model, std::size_t count) {
        std::vector<NewPart> parts;
        for (std::size_t i = 0; i < count; ++i)
            parts.push_back({PartType(i % 3 == 2 ? "bolt.12" : "strip.3")});
        return createParts(model.bench(), parts);
    }

    static void editAtRandom(TestModel& model, std::mt19937& random, std::size_t batch) {
        NodeIds all;
        NodeIds groups{NodeId()};
        for (const auto& [id, node] : model.document.environment().nodes())
            if (id != settingsId())
                (node->kind == NodeKind::Group ? groups : all).push_back(id);
        all.insert(all.end(), groups.begin() + 1, groups.end());
        NodeIds some;
        std::ranges::sample(all, std::back_inserter(some), 1 + random() % batch, random);
        const std::array<std::function<void()>, 7> edits{
            [&] { model.editor.perform(addParts(model, batch)); },
            [&] { model.editor.perform(deleteNodes(model.bench(), some)); },
            [&] { model.editor.perform(groupNodes(model.bench(), some)); },
            [&] { model.editor.perform(disbandGroups(model.bench(), {groups.back()})); },
            [&] { model.editor.perform(regroupNodes(model.bench(), some, groups[random() % groups.size()])); },
            [&] { model.editor.perform(setProperties(model.bench(), some, {assign(property::name, "Arm")})); },
            [&] { model.history.done.empty() ? void() : model.undo(); }};
        edits.at(random() % edits.size())();
    }

private Q_SLOTS:
    void listsGroupsFirstAndFoldsBoltsAway() {
        TestModel model(R"({"command": "create", "id": "pin", "type": "bolt.12"},
            {"command": "create", "id": "a", "type": "strip.5"},
            {"command": "create", "id": "b", "type": "gear.19", "name": "Pinion"},
            {"command": "create", "id": "c", "type": "strip.7"},
            {"command": "group", "id": "g", "name": "Gearbox", "ids": ["b", "c"]})");
        OutlineModel outline(model.editor);
        const QAbstractItemModelTester tester(&outline);
        QCOMPARE(rowsOf(outline), QStringList({"g", " b", " c", "a", "Bolts", " pin"}));
        outline.setFilter("STRIP");
        QCOMPARE(rowsOf(outline), QStringList({"g", " c", "a"}));
        outline.setFilter("pinion");
        QCOMPARE(rowsOf(outline), QStringList({"g", " b"}));
        outline.setFilter("gearbox");
        QCOMPARE(rowsOf(outline), QStringList({"g", " b", " c"}));
        outline.setFilter("bolt");
        QCOMPARE(rowsOf(outline), QStringList({"pin"}));
    }

    void followsRandomEdits_data() {
        QTest::addColumn<int>("batch");
        QTest::addColumn<QString>("filter");
        QTest::newRow("small") << 4 << "";
        QTest::newRow("small, filtered") << 4 << "arm";
        QTest::newRow("paged") << 900 << "";
        QTest::newRow("paged, filtered") << 900 << "strip";
    }
    void followsRandomEdits() {
        QFETCH(int, batch);
        QFETCH(QString, filter);
        const bool small = batch < 10;
        TestModel model;
        model.editor.perform(addParts(model, 2 * batch));
        OutlineModel outline(model.editor);
        outline.setFilter(filter);
        // The tester walks the whole tree at every signal.
        const auto tester = small ? std::make_unique<QAbstractItemModelTester>(&outline) : nullptr;
        std::mt19937 random(batch);
        for (int step = 0; step < (small ? 200 : 40); ++step) {
            editAtRandom(model, random, batch);
            OutlineModel fresh(model.editor);
            fresh.setFilter(filter);
            QCOMPARE(rowsOf(outline), rowsOf(fresh));
            for (const auto& [id, node] : model.document.environment().nodes())
                QVERIFY(!filter.isEmpty() || id == settingsId() || outline.idOf(outline.indexOf(id)) == id);
        }
    }

    void aCrowdIsPagedBelowItsGroups() {
        TestModel model;
        model.editor.perform(addParts(model, 1200));
        OutlineModel outline(model.editor);
        const QAbstractItemModelTester tester(&outline);
        model.editor.perform(groupNodes(model.bench(), {}, "Frame"));
        QCOMPARE(outline.rowCount(), 4);
        QCOMPARE(outline.index(0, 0).data(), "Frame");
        QCOMPARE(outline.index(2, 0).data(), "Items 500 to 999");
    }

    void quickRepeatsMergeInTheHistory() {
        QDateTime now(QDate(2020, 1, 1), QTime(12, 0));
        UndoHistory history([&] { return now; });
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.5"})");
        Editor editor(model.document, *model.ids, history);
        HistoryModel steps(history);
        const QAbstractItemModelTester tester(&steps);
        for (const int pause : {0, 400, 400, 1200}) {
            now = now.addMSecs(pause);
            editor.perform(moveNodes(editor.bench(), idsOf({"a"}), {xAxis}));
        }
        QCOMPARE(steps.rowCount(), 3);
        QCOMPARE(steps.index(2, HistoryModel::Time).data(), "12:00:02");
        history.stack().undo();
        QCOMPARE(model["a"].pose.position.x, 3.0);
    }
};

TRUNNION_SUITE(OutlineTest);

} // namespace trunnion::test

#include "outline_test.moc"
