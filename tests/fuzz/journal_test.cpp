#include "core/io/change_record.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

class DamagedJournalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRecordThatNoEditCouldMakeIsRefused_data() {
        QTest::addColumn<QByteArray>("record");
        const auto row = [](const char* name, QByteArray nodes) {
            QTest::newRow(name) << '[' + nodes.replace('\'', '"') + ']';
        };
        row("instance of nothing", "{'id': 'x', 'kind': 'instance', 'sequence': 9}");
        row("instance of a group", "{'id': 'x', 'kind': 'instance', 'sequence': 9, 'submodel': 'g'}");
        row("submodel in itself", "{'id': 'x', 'kind': 'instance', 'sequence': 9, 'submodel': 's', 'parent': 'g'}");
        row("group in itself", "{'id': 'g', 'kind': 'group', 'sequence': 2, 'parent': 'g'}");
        row("group in a part", "{'id': 'x', 'kind': 'group', 'sequence': 9, 'parent': 'p'}");
        row("full group removed", "{'id': 'g'}");
        row("placed submodel removed", "{'id': 's'}, {'id': 'g'}, {'id': 'p'}");
        row("removed twice", "{'id': 'i'}, {'id': 'i'}");
        row("settings removed", "{'id': '\\u0001settings'}");
        row("second settings", "{'id': 'x', 'kind': 'settings', 'sequence': 9}");
        row("no type", "{'id': 'x', 'kind': 'part', 'sequence': 9}");
        row("no id", "{'id': '', 'kind': 'group', 'sequence': 9}");
        row("absurd sequence", "{'id': 'x', 'kind': 'group', 'sequence': 1e308}");
        row("far away", "{'id': 'x', 'kind': 'part', 'type': 'strip.7', 'sequence': 9, 'position': [2e6, 0, 0]}");
    }

    void aRecordThatNoEditCouldMakeIsRefused() {
        constexpr std::string_view start = R"([{"id": "s", "kind": "submodel", "sequence": 1},
            {"id": "g", "kind": "group", "sequence": 2, "parent": "s"},
            {"id": "p", "kind": "part", "sequence": 3, "parent": "g", "type": "strip.7"},
            {"id": "i", "kind": "instance", "sequence": 4, "submodel": "s"}])";
        QFETCH(QByteArray, record);
        Environment environment;
        environment.apply(replayChanges(start, environment).value());
        const QString refusal = refusalOf(replayChanges(record.toStdString(), environment));
        QVERIFY2(refusal.contains("is damaged") && !refusal.contains("cut short"), qPrintable(refusal));
    }

    void aNodeWhoseNumberIsTakenDisplacesNothing() {
        Environment environment;
        for (const char* record :
             {R"([{"id": "a", "kind": "group", "sequence": 1}])", R"([{"id": "b", "kind": "group", "sequence": 1}])"})
            environment.apply(replayChanges(record, environment).value());
        QCOMPARE(environment.childrenOf({}).size(), 2U);
    }
};

TRUNNION_SUITE(DamagedJournalTest);

} // namespace trunnion::test

#include "journal_test.moc"
