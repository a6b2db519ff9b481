#include "core/model/stream_address.h"
#include "core/operations/nodes.h"
#include "tests/media/stand_in.h"
#include "tests/media/studio.h"
#include "ui/media/connect_dialog.h"
#include "ui/media/room_feed.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QStandardPaths>
#include <QTcpSocket>

namespace trunnion::test {
namespace {

void connectStream(Studio& studio, const QString& address, const QString& token = {}) {
    studio.choose("media.connect");
    auto* dialog = studio.window.findChildren<ConnectDialog*>().last();
    dialog->findChild<QLineEdit*>("address")->setText(address);
    if (!token.isEmpty())
        dialog->findChild<QLineEdit*>("token")->setText(token);
    QTest::keyClick(dialog, Qt::Key_Return);
}

void installMockClient(const QString& folder) {
    const QDir package(folder + "/node_modules/@livekit/rtc-node");
    QVERIFY(package.mkpath("."));
    writeFile(package.filePath("package.json"), "{\"exports\": \"./client.mjs\"}");
    QVERIFY(QFile::copy(sourcePath("tests/media/livekit_client_mock.mjs").c_str(), package.filePath("client.mjs")));
}

/// Whether the document, the journal or the settings hold `secret`.
bool isOnDisk(Studio& studio, const QByteArray& secret) {
    QSettings().sync();
    bool found = !studio.file().save(studio.path);
    for (const QString& folder : {studio.folder.path(), qEnvironmentVariable("XDG_DATA_HOME")})
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
            found = contentsOf(files.next()).contains(secret) || found;
    return found;
}

} // namespace

class StreamTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void secretsAreTakenOutOfAddresses() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"Gas Station", "Gas Station"},
            {"rtsp://camera.test:554/live/1", "rtsp://camera.test:554/live/1"},
            {"rtsp://me:p@s/s@camera.test/live", "rtsp://camera.test/live"},
            {"rtsp://me:what?@camera.test/live", "rtsp://"},
            {"https://camera.test/a.m3u8?key=1#b", "https://camera.test/a.m3u8"},
            {"rtsp://camera.test/user=me&password=1.sdp", "rtsp://camera.test/"},
            {"https://camera.test/eyJhbGc.eyJzdWI.c2ln/a.ts", "https://camera.test/"},
            {"eyJhbGc.eyJzdWI.c2ln", ""}};
        for (const auto& [typed, kept] : cases)
            QCOMPARE(withoutSecrets(typed), kept);
    }

    void anAddressPlaysOnlyWhenAsked_data() {
        QTest::addColumn<QString>("scheme");
        QTest::newRow("HTTP") << "http";
        QTest::newRow("RTSP") << "rtsp";
    }

    void anAddressPlaysOnlyWhenAsked() {
        QFETCH(QString, scheme);
        Studio studio;
        studio.film("a.ts", framedBlue, {"-c:v", "libx264", "-g", "2"});
        StandIn server(contentsOf(studio.folder.filePath("a.ts")).repeated(4));
        const QString address = server.address(scheme, "me:hunter2@") + "?key=hunter2";
        studio.openItem("livekit-stream", "'height_crop': 0.5");
        studio.editor.perform(
            setProperties(studio.editor.bench(), {NodeId("it")}, {assign(property::room, address.toStdString())}));
        QCOMPARE(studio.node("it").get(property::room), server.address(scheme).toStdString());
        studio.stage.setWalking(true);
        studio.stage.cue({studio.item(), MediaAction::Play});
        studio.settle();
        QVERIFY(!studio.media().findChild<Feed*>());
        QCOMPARE(server.visits, 0);
        studio.stage.setWalking(false);

        connectStream(studio, address);
        COMPARE_SOON(studio.seen(0.1, 0.5), "red");
        QCOMPARE(studio.seen(), "blue");
        QCOMPARE(studio.seen(0.5, 0.1), "magenta");
        QVERIFY(server.heard.contains("key=hunter2"));
        QVERIFY(!isOnDisk(studio, "hunter2"));
        studio.choose("media.disconnect");
        COMPARE_SOON(studio.seen(0.5, 0.1), "gray");
    }

    void aStreamIsUnlitLitOrKeyed() {
        Studio studio;
        studio.film("a.ts", "color=red:64x64:10:d=3,pad=128:128:32:32:lime", {"-c:v", "libx264"});
        const StandIn server(contentsOf(studio.folder.filePath("a.ts")));
        studio.openItem("livekit-stream", "'name': 'a'");
        studio.media().connectToAddress(studio.item(), server.address("http"));
        COMPARE_SOON(studio.seen(0.1), "lime");
        const auto shade = [&](StreamShader shader) {
            studio.editor.perform(
                setProperties(studio.editor.bench(), {NodeId("it")}, {assign(property::shader, shader)}));
            studio.settle();
            const QImage picture = studio.front();
            return picture.pixelColor(picture.rect().center());
        };
        studio.stage.cue({studio.item(), MediaAction::Pause});
        const QColor unlit = shade(StreamShader::Unlit);
        QVERIFY(unlit.red() > 245);
        QVERIFY(shade(StreamShader::Lit) != unlit);
        QCOMPARE(nameOf(shade(StreamShader::GreenScreen)), "red");
        QCOMPARE(studio.seen(0.1), "magenta");
    }

    void aGreenScreenFollowsItsColourToleranceAndBorder() {
        Studio studio;
        studio.film("a.ts", "color=red:64x64:10:d=3,pad=128:128:32:32:lime", {"-c:v", "libx264"});
        const StandIn server(contentsOf(studio.folder.filePath("a.ts")));
        studio.openItem("livekit-stream", "'shader': 'greenscreen', 'key_colour': '#ff0000'");
        studio.media().connectToAddress(studio.item(), server.address("http"));
        COMPARE_SOON(studio.seen(0.1), "lime");
        QCOMPARE(studio.seen(), "magenta");

        studio.stage.cue({studio.item(), MediaAction::Pause});
        // This pink is near the red of the picture, but not the same. The backdrop has all the blue that is seen.
        const auto clearness = [&](double tolerance, double border) {
            studio.editor.perform(
                setProperties(studio.editor.bench(), {NodeId("it")},
                              {assign(property::keyColour, Colour::fromRgb(0xff6060)),
                               assign(property::keyNear, tolerance), assign(property::keyBorder, border)}));
            studio.settle();
            const QImage picture = studio.front();
            return picture.pixelColor(picture.rect().center()).blue();
        };
        QVERIFY(clearness(0.05, 0.01) < 10);
        QVERIFY(clearness(0.6, 0.01) > 245);
        QVERIFY(clearness(0.05, 1) > 100);
    }

    void aSilentStreamLeavesTheWindowFree() {
        const StandIn server;
        Studio studio;
        studio.openItem("livekit-stream", "'room': '" + server.address("rtsp").toStdString() + "'");
        connectStream(studio, server.address("rtsp"));
        // This thread runs the server too, so each step shows that the window was not waiting for the stream.
        VERIFY_SOON(server.heard.contains("OPTIONS"));
        studio.choose("media.disconnect");
        connectStream(studio, server.address("http"));
        VERIFY_SOON(server.heard.contains("GET"));
        QCOMPARE(studio.message(), "");
        VERIFY_SOON(studio.message().contains("It does not answer."));
    }

    void aRoomWithoutTheClientSaysWhatToInstall() {
        if (QStandardPaths::findExecutable("node").isEmpty())
            QSKIP("Node.js is absent.");
        const StandIn server;
        Studio studio;
        const auto restore = qScopeGuard([was = liveKitFolder()] { qputenv("TRUNNION_LIVEKIT_DIR", was.toUtf8()); });
        qputenv("TRUNNION_LIVEKIT_DIR", studio.folder.filePath("empty").toUtf8());
        studio.openItem("livekit-stream", "'name': 'a'");
        connectStream(studio, server.address("ws"), "hunter2");
        VERIFY_SOON(studio.message().contains("npm install"));
        QVERIFY(!isOnDisk(studio, "hunter2"));
    }

    void aRoomShowsItsOldestVideoUntilItCloses() {
        if (QStandardPaths::findExecutable("node").isEmpty())
            QSKIP("Node.js is absent.");
        const StandIn server("join\n");
        Studio studio;
        const auto restore = qScopeGuard([was = liveKitFolder()] { qputenv("TRUNNION_LIVEKIT_DIR", was.toUtf8()); });
        // Outside the studio's folder, which is searched for the token.
        const QTemporaryDir client;
        qputenv("TRUNNION_LIVEKIT_DIR", client.path().toUtf8());
        installMockClient(client.path());

        studio.openItem("livekit-stream", "'name': 'a'");
        connectStream(studio, server.address("ws"), "hunter2");
        VERIFY_SOON(studio.message().contains("401"));
        QVERIFY(!studio.message().contains("hunter2"));

        connectStream(studio, server.address("ws"), "let-me-in");
        COMPARE_SOON(studio.seen(), "blue");
        QVERIFY(server.heard.contains("Bearer let-me-in"));
        QCOMPARE(studio.message(), "");
        QVERIFY(!isOnDisk(studio, "let-me-in"));
        server.findChild<QTcpSocket*>()->write("leave\n");
        COMPARE_SOON(studio.seen(), "red");
        server.findChild<QTcpSocket*>()->write("close\n");
        VERIFY_SOON(studio.message().contains("The room has closed."));
    }

    /// Runs itself again in a network namespace of its own, which has no way out.
    void aRoomPlaysFromAStandIn() {
        if (qEnvironmentVariableIsSet("TRUNNION_TEST_ALONE")) {
            watchRoom();
            return;
        }
        for (const char* package : {"@livekit/rtc-node", "@livekit/protocol", "werift", "ws"})
            if (!QFile::exists(liveKitFolder() + "/node_modules/" + package) ||
                QStandardPaths::findExecutable("node").isEmpty())
                QSKIP("Node.js, LiveKit's client or the stand-in's packages are absent: see docs/media.md.");
        const QString network = "PATH=$PATH:/usr/sbin; ip link set lo up && ip link add v0 type veth peer v1 && "
                                "ip address add 10.9.0.1/24 dev v0 && ip link set v0 up && ip link set v1 up && "
                                "ip route add default dev v0";
        if (QProcess::execute("unshare", {"-rn", "sh", "-c", network}) != 0)
            QSKIP("A private network cannot be made here.");
        QCOMPARE(QProcess::execute("unshare", {"-rn", "sh", "-c", network + R"( && TRUNNION_TEST_ALONE=1 exec "$@")",
                                               "-", QCoreApplication::applicationFilePath(), "StreamTest",
                                               QTest::currentTestFunction(), "-silent"}),
                 0);
    }

private:
    static void watchRoom() {
        QProcess server;
        server.setWorkingDirectory(liveKitFolder());
        server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        server.start("node",
                     {"--input-type=module", "--eval",
                      contentsOf(QString::fromStdString(sourcePath("tests/media/livekit_stand_in.mjs").string()))});
        const auto stop = qScopeGuard([&] {
            server.closeWriteChannel();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead(patience));
        const QString address = "ws://127.0.0.1:" + server.readLine().trimmed();
        Studio studio;
        studio.openItem("livekit-stream", "'name': 'a'");
        connectStream(studio, address, "hunter2");
        VERIFY_SOON(studio.message().contains("401"));
        QVERIFY(!studio.message().contains("hunter2"));
        connectStream(studio, address, "let-me-in");
        COMPARE_SOON(studio.seen(), "blue");
        QCOMPARE(studio.message(), "");
        QVERIFY(!isOnDisk(studio, "let-me-in"));
    }
};

TRUNNION_SUITE(StreamTest);

} // namespace trunnion::test

#include "stream_test.moc"
