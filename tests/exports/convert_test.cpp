#include "tests/exports/exporting.h"
#include "tests/support/program.h"

namespace trunnion::test {

class ConvertTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// What it says on standard error, after its exit code.
    QString convert(
        const QString& arguments, const std::function<void(QProcess&)>& meanwhile = [](QProcess&) {}) {
        const QStringList command{"convert", sourcePath("resources/examples/four-bar.trunnion").c_str()};
        const Finished run =
            runTrunnion(command + arguments.split(' '),
                        {{{"DISPLAY", ""}, {"LC_ALL", "de_DE.UTF-8"}, {"LANGUAGE", "en"}}, folder_.path(), meanwhile});
        return QString::number(run.code) + ' ' + run.errors;
    }

private Q_SLOTS:
    void takesItsOptionsAndNeedsNoDisplay() {
        QVERIFY(convert("crank.SVG --only crank").startsWith('0'));
        QVERIFY(contentsOf(folder_.filePath("crank.SVG")).contains("width=\"44.100mm\" height=\"18.700mm\""));
        QVERIFY(convert("trace.svg --trace crank:2 --seconds 2").startsWith('0'));
        COMPARE_NEAR(figureAfter(contentsOf(folder_.filePath("trace.svg")), " width="), 50.8 + 6, 0.02);
        QVERIFY(convert("run.glb --seconds 1").startsWith('0'));
        QVERIFY(contentsOf(folder_.filePath("run.glb")).contains("\"animations\""));
        QVERIFY(convert("robot.urdf").contains("URDF cannot close loops"));
    }

    void anInterruptedRunLeavesNothing() {
        const auto files = [&] { return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden); };
        const QStringList before = files();
        const QString said = convert("long.glb --seconds 3600 --rate 240", [&](QProcess& program) {
            QTRY_VERIFY_WITH_TIMEOUT(files() != before, 60000);
            program.terminate();
        });
        QVERIFY2(said.startsWith('1') && said.contains("Cancelled"), qPrintable(said));
        QCOMPARE(files(), before);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("no.stl --turntable") << "--turntable does not apply to a .stl file";
        QTest::newRow("no.glb --seconds -1") << "--seconds must be above 0";
        QTest::newRow("no.glb --seconds nan") << "--seconds must be above 0";
        QTest::newRow("no.glb --seconds 1 --rate 0") << "--rate must be from 1";
        QTest::newRow("no.dxf --trace crank:9") << "crank";
        QTest::newRow("no.obj --only nobody") << "nobody";
        QTest::newRow("no.mp4") << "needs a display";
    }

    void refusesWithTheCause() {
        QFETCH(QString, cause);
        const QString said = convert(QTest::currentDataTag());
        QVERIFY2(said.startsWith('1') && said.contains(cause), qPrintable(said));
        QCOMPARE(QDir(folder_.path()).entryList({"no.*", ".trunnion*"}, QDir::AllEntries | QDir::Hidden), {});
    }
};

TRUNNION_SUITE(ConvertTest);

} // namespace trunnion::test

#include "convert_test.moc"
