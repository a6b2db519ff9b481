#include "core/ldraw/library.h"
#include "core/lots/lots.h"
#include "core/steps/timeline.h"
#include "tests/ldraw/small_library.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>

namespace trunnion::test {

class RealModelsTest : public QObject {
    Q_OBJECT

    Catalog catalog_;

    static void compare(const Document& document, const QStringList& row) {
        QCOMPARE(partCountOf(document), row[1].toULong());
        QCOMPARE(countLots(document.layout()), row[2].toULong());
        QCOMPARE(countSteps(document.environment()), row[3].toULong());
        const auto corner = [&](int first) {
            return Vec3(row[first].toDouble(), row[first + 1].toDouble(), row[first + 2].toDouble());
        };
        COMPARE_NEAR(gapBetween(ldrawBoundsOf(document), {corner(5), corner(8)}), 0, 0.04);
        for (const PartIndex part : document.layout().all())
            QVERIFY(!document.layout()[part].definition->missing);
    }

    /// Every vertex of the model, as LeoCAD exports it.
    static std::vector<Vec3> verticesInLeocad(const std::filesystem::path& model) {
        const QTemporaryDir folder;
        QProcess leocad;
        leocad.setEnvironment(QProcess::systemEnvironment()
                              << "XDG_CONFIG_HOME=" + folder.path() << "XDG_CACHE_HOME=" + folder.path());
        leocad.start("leocad",
                     {"-l", sharedPath("ldraw/library").c_str(), "-obj", folder.filePath("a.obj"), model.c_str()});
        QFile exported(folder.filePath("a.obj"));
        std::vector<Vec3> vertices;
        if (leocad.waitForFinished() && exported.open(QIODevice::ReadOnly))
            for (const QByteArray& line : exported.readAll().split('\n'))
                if (const QByteArrayList words = line.simplified().split(' '); words[0] == "v")
                    vertices.emplace_back(words[1].toDouble(), words[2].toDouble(), words[3].toDouble());
        return vertices;
    }

private Q_SLOTS:
    void initTestCase() {
        if (!std::filesystem::exists(sharedPath("ldraw/models/expected.tsv")))
            QSKIP("The shared folder, with its LDraw library and models, is absent.");
        catalog_.useLibrary(std::make_shared<ldraw::Library>(ldraw::Library::Places{sharedPath("ldraw/library")}));
    }

    void countsAndBoundsSurviveRoundTrips_data() {
        QTest::addColumn<QStringList>("row");
        QFile table(sharedPath("ldraw/models/expected.tsv"));
        QVERIFY(table.open(QIODevice::ReadOnly));
        for (const QString& line : QString(table.readAll()).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void countsAndBoundsSurviveRoundTrips() {
        QFETCH(QStringList, row);
        const auto opened = loadModel(sharedPath("ldraw/models") / row[0].toStdString(), catalog_);
        VERIFY_OK(opened);
        QVERIFY(opened->notices.empty());
        compare(*opened->document, row);

        const std::string saved = writeModel(opened->document->environment());
        const auto ours = readModel(saved, catalog_);
        VERIFY_OK(ours);
        compare(*ours->document, row);
        QVERIFY(writeModel(ours->document->environment()) == saved);

        const QTemporaryDir empty;
        const std::string target = empty.filePath("again.mpd").toStdString();
        const std::string written = writeLdraw(*ours->document, target);
        QVERIFY(written == writeLdraw(*opened->document, target));
        const auto again = readLdraw(written, target, catalog_);
        VERIFY_OK(again);
        compare(*again->document, row);
    }

    void leocadFindsTheSamePartsInTheSamePlaces() {
        if (QStandardPaths::findExecutable("leocad").isEmpty() || !qEnvironmentVariableIsSet("DISPLAY"))
            QSKIP("LeoCAD is not installed, or has no display.");
        for (const char* name : {"piston-rack.mpd", "studio-airplane.ldr"}) {
            const std::filesystem::path original = sharedPath("ldraw/models") / name;
            const QTemporaryDir folder;
            QFile written(folder.filePath(name));
            QVERIFY(written.open(QIODevice::WriteOnly));
            written.write(
                writeLdraw(*loadModel(original, catalog_)->document, written.fileName().toStdString()).c_str());
            written.close();
            const std::vector<Vec3> expected = verticesInLeocad(original);
            QVERIFY(!expected.empty());
            QVERIFY(std::ranges::equal(verticesInLeocad(written.fileName().toStdString()), expected,
                                       [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < 0.05; }));
        }
    }
};

TRUNNION_SUITE(RealModelsTest);

} // namespace trunnion::test

#include "real_models_test.moc"
