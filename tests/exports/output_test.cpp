#include "tests/exports/exporting.h"
#include "tests/support/full_disk.h"

namespace trunnion::test {

class OutputTest : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> snapshotOf(const Exporting& out) {
        QMap<QString, QByteArray> contents;
        for (const QString& name : out.files())
            contents[name] = contentsOf(out / name);
        return contents;
    }

private Q_SLOTS:
    void aFailedOrCancelledExportChangesNothing_data() {
        QTest::addColumn<QString>("name");
        for (const char* extension :
             {"png", "mp4", "glb", "obj", "3mf", "stl", "dxf", "svg", "mjcf", "urdf", "trunnion"})
            QTest::newRow(extension) << QString("out.") + extension;
    }

    void aFailedOrCancelledExportChangesNothing() {
        QFETCH(QString, name);
        Exporting out(exampleModel("four-bar"));
        out.options = {.size = {64, 48}, .duration = Seconds(0.1)};
        QDir(out.folder.path()).mkdir("out_meshes");
        for (const QString& old : {name, QString("out.mtl"), QString("out_meshes/mine.stl")})
            writeFile(out / old, "old");
        const auto before = snapshotOf(out);

        for (const double share : {0.0, 0.5, 1.0}) {
            out.progress = [share](double done) { return done < share; };
            const Result<> cancelled = out.write(name);
            QVERIFY(!cancelled && cancelled.error().empty());
            QCOMPARE(snapshotOf(out), before);
        }
        // The disk fills once the work is under way.
        std::optional<FullDisk> full;
        out.progress = [&](double) { return full || (full.emplace(300), true); };
        if (name == "out.trunnion")
            full.emplace(300);
        const QString refusal = refusalOf(out.write(name));
        full.reset();
        QVERIFY2(refusal.contains(name) && refusal.contains("too large"), qPrintable(refusal));
        QCOMPARE(snapshotOf(out), before);

        out.progress = [](double) { return true; };
        VERIFY_OK(out.write(name));
        QVERIFY(contentsOf(out / name).size() > 300);
        QCOMPARE(contentsOf(out / "out_meshes/mine.stl"), "old");
    }

    void sideFilesGoBackWhenALaterOneCannotBePlaced() {
        Exporting out("");
        writeFile(out / "first", "old");
        writeFile(out / "blocked", "a file, not a folder");
        const auto before = snapshotOf(out);
        {
            Result<Output> output = Output::open((out / "main").toStdString());
            VERIFY_OK(output->write("new"));
            for (const char* name : {"first", "fresh/second", "blocked/third"})
                VERIFY_OK(output->writeBeside(name, "new"));
            QVERIFY(!output->commit());
        }
        QCOMPARE(snapshotOf(out), before);
    }

    void nothingIsWrittenOutsideTheChosenFolder() {
        Exporting out(R"({"command": "create", "id": "../../up", "type": "strip.5", "name": "../../x\n<y>&"})");
        QDir(out.folder.path()).mkdir("in");
        for (const char* name : {"in/a.urdf", "in/a b.obj"})
            VERIFY_OK(out.write(name));
        QCOMPARE(
            out.files().filter(QRegularExpression("^in/(a\\.urdf|a b\\.obj|a_b\\.mtl|a_meshes(/\\w+\\.stl)?)$")).size(),
            5);
        QCOMPARE(out.files().size(), 6);
        Result<Output> output = Output::open((out / "in/b").toStdString());
        QVERIFY(!output->writeBeside("../b", ""));
        QVERIFY(!output->writeBeside((out / "b").toStdString(), ""));
    }

    void aLinkAndItsFilesPermissionsStay() {
        Exporting out(threeStrips);
        writeFile(out / "real.stl", "old");
        QFile::setPermissions(out / "real.stl", QFile::ReadOwner | QFile::WriteOwner);
        const QFile::Permissions permissions = QFile::permissions(out / "real.stl");
        QFile::link(out / "real.stl", out / "link.stl");
        VERIFY_OK(out.write("link.stl"));
        QVERIFY(QFileInfo(out / "link.stl").isSymLink());
        QVERIFY(contentsOf(out / "real.stl").startsWith("Trunnion"));
        QCOMPARE(QFile::permissions(out / "real.stl"), permissions);
    }

    void aPlaceThatCannotBeWrittenIsNamed() {
        Exporting out(threeStrips);
        QDir(out.folder.path()).mkdir("folder.stl");
        QVERIFY(refusalOf(out.write("folder.stl")).contains("is not a file"));
        QVERIFY(refusalOf(out.write("absent/a.stl")).contains("absent/a.stl: No such file"));
    }
};

TRUNNION_SUITE(OutputTest);

} // namespace trunnion::test

#include "output_test.moc"
