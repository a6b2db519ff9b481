#include "core/io/change_record.h"
#include "core/io/ldraw.h"
#include "tests/support/test_model.h"

namespace trunnion::test {
namespace {

/// Apostrophes stand for quotes.
QByteArray modelOf(const QByteArray& commands) {
    return QByteArray("{'format': 'trunnion', 'version': 1, 'commands': [" + commands + "]}").replace('\'', '"');
}

QByteArray enlargingFiles(const QByteArray& extension) {
    QByteArray text;
    for (char name = 'a'; name < 'z'; ++name)
        text += "0 FILE " + (name + extension) + "\n3 16 0 0 0 9 0 0 0 9 0\n1 16 0 0 0 999 0 0 0 999 0 0 0 999 " +
                (char(name + 1) + extension) + '\n';
    return text;
}

/// Each of its parts is within the limit of one, at a million faces.
QByteArray multiplyingFiles() {
    const QByteArray placing = "1 16 0 0 0 1 0 0 0 1 0 0 0 1 ";
    const QByteArray heading = ".dat\n0 !LDRAW_ORG Unofficial_Subpart\n";
    QByteArray text = "0 FILE main.ldr\n0 FILE face" + heading + QByteArray("3 16 0 0 0 9 0 0 0 9 0\n").repeated(1000);
    for (char name = 'a'; name <= 'z'; ++name)
        text += "0 FILE " + (name + heading) + (placing + "face.dat\n").repeated(1000);
    return text;
}

} // namespace

class AbsurdInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* file, const QByteArray& bytes, const char* cause) {
            QTest::newRow(file) << bytes << cause;
        };
        const QByteArray numbers = QByteArray("0,").repeated(5'000'000) + '0';
        row("deep.json", "{\"items\": " + QByteArray(1'000'000, '['), "nested at most 56");
        row("wide.json", "{\"items\": [" + numbers + "]}", "at most 5000000 values");
        row("wide.trunnion", modelOf("{'x': [" + numbers + "]}"), "at most 5000000 values");
        row("posed.trunnion",
            modelOf("{'command': 'place', 'submodel': 's', 'posed': [{'path': ['p'], 'position': [1e308, 0, 0]}]}"),
            "within 1000 m");
        row("multiplied.mpd", multiplyingFiles(), "at most 6000000 triangles");
        row("tiny-pulley.trunnion",
            modelOf("{'command': 'define', 'type': 'x', 'recipe': {'key': 'x', 'name': 'X', "
                    "'pieces': [{'shape': 'pulley', 'diameter': 1.001}]}}"),
            "cannot be made");
        row("zeros.ldr", QByteArray(4096, '\0'), "is empty");
        row("enlarged-models.mpd", enlargingFiles(".ldr"), "enlarged at most");
        row("enlarged-parts.mpd", enlargingFiles(".dat"), "more than 1000 m");
    }

    void isRefusedWithItsCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(readModelFile(bytes.toStdString(), QTest::currentDataTag(), catalog()));
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void onlyOneCommandAtATimeCountsTowardsTheValues() {
        const QByteArray command = "{'command': 'settings', 'x': [" + QByteArray("{},").repeated(300'000) + "0]},";
        VERIFY_OK(readModel(modelOf(command.repeated(17).chopped(1)).toStdString(), catalog()));
    }

    void aDeepJournalRecordIsRefused() {
        const std::string record = "[{\"properties\": " + std::string(1'000'000, '[');
        QVERIFY(refusalOf(replayChanges(record, Environment())).contains("nested at most 64"));
    }
};

TRUNNION_SUITE(AbsurdInputTest);

} // namespace trunnion::test

#include "limits_test.moc"
