#include "core/operations/nodes.h"
#include "core/scene/custom_items.h"
#include "tests/media/stand_in.h"
#include "tests/media/studio.h"
#include "tests/support/full_disk.h"
#include "tests/support/program.h"

#include <QtEndian>

#include <sys/stat.h>

namespace trunnion::test {

class TravelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badMediaGiveAPlaceholderAndOneMessage_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        for (const char* kind : {"billboard", "video-wall", "presentation", "custom"}) {
            QTest::addRow("%s missing", kind) << kind << "/uploads/gone.bin"
                                              << "missing";
            QTest::addRow("%s damaged", kind) << kind << "junk"
                                              << "damaged";
        }
        QTest::newRow("pipe") << "video-wall"
                              << "pipe"
                              << "missing";
        QTest::newRow("huge picture") << "billboard"
                                      << "huge.bmp"
                                      << "million pixels";
        QTest::newRow("huge slides") << "presentation"
                                     << "huge.glb"
                                     << "larger than";
        QTest::newRow("huge model") << "custom"
                                    << "huge.glb"
                                    << "larger than";
    }

    void badMediaGiveAPlaceholderAndOneMessage() {
        QFETCH(QString, kind);
        QFETCH(QString, file);
        QFETCH(QString, cause);
        Studio studio;
        writeFile(studio.folder.filePath("junk"), "Neither a picture nor anything else.");
        mkfifo(qPrintable(studio.folder.filePath("pipe")), 0600);
        writeFile(studio.folder.filePath("huge.glb"), "glTF");
        QFile::resize(studio.folder.filePath("huge.glb"), qint64{1} << 30);
        studio.paint("huge.bmp");
        QByteArray bitmap = contentsOf(studio.folder.filePath("huge.bmp"));
        for (const int side : {18, 22})
            qToLittleEndian<qint32>(12'000, bitmap.data() + side);
        writeFile(studio.folder.filePath("huge.bmp"), bitmap.toStdString());

        const QString item = "{'command': 'create', 'id': '%1', 'type': 'item.%2', 'file': '%3'}";
        studio.open((item.arg("it", kind, file) + ',' + item.arg("twin", kind, file)).toStdString());
        QVERIFY2(studio.message().contains(cause) && !studio.message().contains('\n'), qPrintable(studio.message()));
        QCOMPARE(studio.seen(0.15), "gray");
        VERIFY_OK(studio.file().save(studio.path));
        QCOMPARE(contentsOf(studio.path).count('"' + file.toUtf8() + '"'), 2);
    }

    void aVideoPastTheLimitSaysSo() {
        Studio studio;
        studio.film("wide.avi", "color=blue:8400x4400:1:d=1", {"-c:v", "mjpeg"});
        studio.openItem("video-wall", "'file': 'wide.avi'");
        QVERIFY2(studio.message().contains("8K"), qPrintable(studio.message()));
    }

    void aDrawingLeadsToNoOtherFile() {
        Studio studio;
        studio.paint("a.png");
        const auto open = [&](const QString& prologue, const QString& picture) {
            const QString drawing =
                "<?xml version='1.0'?>%1<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8' "
                "xmlns:xlink='http://www.w3.org/1999/xlink'><image width='8' height='8' xlink:href='%2'/></svg>";
            writeFile(studio.folder.filePath("a.svg"), drawing.arg(prologue, picture).toStdString());
            studio.openItem("billboard", "'file': 'a.svg'");
            return studio.message();
        };
        const QString embedded = "data:image/png;base64," + contentsOf(studio.folder.filePath("a.png")).toBase64();
        QCOMPARE(open({}, embedded), "");
        QCOMPARE(studio.seen(0.2), "red");
        QVERIFY(open({}, studio.folder.filePath("a.svg")).contains("other files"));
        QVERIFY(open({}, "data:image/png;base64," + contentsOf(studio.folder.filePath("a.svg")).toBase64())
                    .contains("other files"));
        QVERIFY(open("<?xml-stylesheet type='text/css' href='a.css'?>", embedded).contains("other files"));
    }

    void collectingOnAFullDiskChangesNothing() {
        Studio studio;
        const QTemporaryDir elsewhere;
        writeFile(elsewhere.filePath("a.png"), "small");
        writeFile(elsewhere.filePath("b.png"), std::string(3000, 'x'));
        const QString item = "{'command': 'create', 'type': 'item.billboard', 'file': '%1'}";
        studio.open(
            (item.arg(elsewhere.filePath("a.png")) + ',' + item.arg(elsewhere.filePath("b.png"))).toStdString());
        {
            const FullDisk full(2000);
            studio.choose("media.collect");
        }
        QVERIFY(!studio.file().isModified());
        QVERIFY(QDir(studio.folder.filePath("media")).isEmpty());
    }

    void openingReachesNoNetwork() {
        const StandIn server;
        Studio studio;
        const std::string address = server.address("http").toStdString() + ".ts";
        studio.film("real.ts", framedBlue);
        writeFile(studio.folder.filePath("list.m3u8"),
                  "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + address + "\n#EXT-X-ENDLIST\n");
        QFile::copy(studio.folder.filePath("list.m3u8"), studio.folder.filePath("list.mp4"));
        writeFile(studio.folder.filePath("chain.mp4"), "ffconcat version 1.0\nfile real.ts\n");
        for (const std::string& file : std::vector<std::string>{address, "list.m3u8", "list.mp4", "chain.mp4"}) {
            studio.openItem("video-wall", "'file': '" + file + "'");
            QVERIFY2(!studio.message().isEmpty(), file.c_str());
            QVERIFY(!studio.media().isPlaying(studio.item()));
        }
        QCOMPARE(server.visits, 0);
    }

    void reloadingFindsAFileThatCameLate() {
        Studio studio;
        studio.openItem("billboard", "'file': 'late.png'");
        studio.paint("late.png");
        studio.choose("media.reload");
        COMPARE_SOON(studio.message(), "");
        QCOMPARE(studio.seen(0.2), "red");
    }

    void aPathFromWindowsIsFound() {
        Studio studio;
        QDir(studio.folder.path()).mkdir("pictures");
        studio.paint("pictures/a.png");
        studio.openItem("billboard", "'file': 'Pictures\\\\A.PNG'");
        QCOMPARE(studio.seen(0.2), "red");
    }

    void bundledMediaShowWithoutAFolder() {
        Studio studio;
        for (const auto& [kind, file] :
             {std::pair{"video-wall", "gears.mp4"}, {"presentation", "slides.pdf"}, {"custom", "trophy.glb"}}) {
            studio.openItem(kind, std::string("'file': ':/examples/media/") + file + "'");
            QCOMPARE(studio.message(), "");
            QVERIFY(studio.appearances.of(studio.item()));
        }
    }

    void aFolderMovesWithItsMedia() {
        Studio studio;
        QDir root(studio.folder.path());
        root.mkpath("old/pictures");
        studio.paint("old/pictures/a.png");
        studio.openItem("billboard", "'name': 'a'");
        const std::string chosen = root.filePath("old/pictures/a.png").toStdString();
        studio.editor.perform(setProperties(studio.editor.bench(), {NodeId("it")}, {assign(property::file, chosen)}));
        studio.editor.perform(setProperties(studio.editor.bench(), {settingsId()},
                                            {assign(property::customItems, withCustomItem({"[7]"}, {"a", chosen}))}));
        VERIFY_OK(studio.file().save(root.filePath("old/scene.trunnion")));
        const QByteArray saved = contentsOf(root.filePath("old/scene.trunnion"));
        QCOMPARE(saved.count(R"("pictures/a.png")"), 2);

        studio.file().startNew();
        QVERIFY(root.rename("old", "new"));
        VERIFY_OK(studio.file().open(root.filePath("new/scene.trunnion")));
        COMPARE_SOON(studio.seen(0.2), "red");
        QVERIFY(!studio.file().isModified());
        VERIFY_OK(studio.file().save(root.filePath("new/scene.trunnion")));
        QCOMPARE(contentsOf(root.filePath("new/scene.trunnion")), saved);
        VERIFY_OK(studio.file().save(root.filePath("above.trunnion")));
        QCOMPARE(contentsOf(root.filePath("above.trunnion")).count(R"("new/pictures/a.png")"), 2);
    }

    void convertingDrawsStillsAndKeepsPaths() {
        Studio studio;
        studio.paint("a.png");
        studio.open("{'command': 'create', 'id': 'it', 'type': 'item.billboard', 'file': 'a.png'},"
                    "{'command': 'create', 'id': 'eye', 'type': 'item.camera', 'position': [0, -1000, 0]}");
        QDir(studio.folder.path()).mkdir("out");
        const auto convert = [&](const QString& out, const QStringList& options) {
            return runTrunnion(QStringList{"convert", studio.path, studio.folder.filePath(out)} + options).code;
        };
        QCOMPARE(convert("out/b.trunnion", {}), 0);
        QVERIFY(contentsOf(studio.folder.filePath("out/b.trunnion")).contains("\"../a.png\""));
        QVERIFY(convert("out/b.png", {"--camera", "it"}) != 0);
        QCOMPARE(convert("out/b.png", {"--camera", "eye", "--size", "100x100"}), 0);
        const QImage picture(studio.folder.filePath("out/b.png"));
        QCOMPARE(nameOf(picture.pixelColor(5, 5)), "red");
        QCOMPARE(nameOf(picture.pixelColor(95, 95)), "blue");
    }

    void pastedMediaAreFoundAndCanBeCollected() {
        Studio from;
        from.paint("a.png");
        from.openItem("billboard", "'file': 'a.png'");
        from.select({"it"});
        from.choose("edit.copy");
        Studio to;
        to.choose("edit.paste");
        COMPARE_SOON(to.seen(0.2), "red");
        VERIFY_OK(to.file().save(to.path));
        QVERIFY(contentsOf(to.path).contains("\"../" + QDir(from.folder.path()).dirName().toUtf8() + "/a.png\""));
        to.choose("media.collect");
        VERIFY_OK(to.file().save(to.path));
        QVERIFY(contentsOf(to.path).contains(R"("media/a.png")"));
        QCOMPARE(contentsOf(to.folder.filePath("media/a.png")), contentsOf(from.folder.filePath("a.png")));
    }
};

TRUNNION_SUITE(TravelTest);

} // namespace trunnion::test

#include "travel_test.moc"
