#include "tests/media/studio.h"
#include "ui/media/custom_models.h"
#include "ui/media/reel_feed.h"
#include "ui/viewport/viewport.h"

#include <QFontDatabase>
#include <QPdfWriter>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>

namespace trunnion::test {
namespace {

struct Ink {
    QRect box;
    int pixels = 0;
};

Ink inkOf(const QImage& picture, const QString& colour) {
    Ink ink;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (nameOf(picture.pixelColor(x, y)) == colour) {
                ink.box |= QRect(x, y, 1, 1);
                ++ink.pixels;
            }
    return ink;
}

void writeSlides(const QString& path, std::initializer_list<QColor> pages) {
    QPdfWriter writer(path);
    QPainter painter(&writer);
    for (const QColor& page : pages) {
        if (&page != pages.begin())
            writer.newPage();
        painter.fillRect(painter.viewport(), page);
    }
}

bool codecsAreLoaded() {
    QFile maps("/proc/self/maps");
    return maps.open(QIODevice::ReadOnly) && maps.readAll().contains("libavcodec");
}

} // namespace

class ShownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textFollowsItsSizeWeightAndColour() {
        Studio studio;
        const auto ink = [&](const std::string& fields) {
            studio.openItem("text", "'colour': '#ff0000', " + fields);
            return inkOf(studio.front(), "red");
        };
        const Ink regular = ink("'text': 'HH'");
        // Capitals are about 0.72 of the font's size, which is here half of the picture.
        COMPARE_NEAR(regular.box.height(), 0.72 * studio.front().height() / 2, 5);
        COMPARE_NEAR(ink("'text': 'HH', 'font_size': 2.5").box.height(), regular.box.height() / 2.0, 2);
        QVERIFY(ink("'text': 'HH', 'font_weight': 'bold'").pixels > regular.pixels * 1.3);
        QVERIFY(ink("'text': 'H\\nH'").box.height() > 2 * regular.box.height());
    }

    void textIsShapedInOtherScripts() {
        Studio studio;
        const auto box = [&](const std::string& text) {
            studio.openItem("text", "'colour': '#ff0000', 'font_size': 2, 'text': '" + text + "'");
            return inkOf(studio.front(), "red").box;
        };
        // Arabic letters join, and are then narrower than when they are kept apart.
        QVERIFY(box("سسس").width() < 0.9 * box(R"(س\u200cس\u200cس)").width());
        if (QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
            QSKIP("No Chinese font is installed.");
        const QRect one = box("一"); // A single level stroke, unlike the box of a missing glyph.
        QVERIFY(one.width() > 5 * one.height());
    }

    void billboardShowsItsPictureInProportion() {
        Studio studio;
        studio.paint("Grúa 起重机.png", {6000, 3000});
        studio.openItem("billboard", "'file': 'Grúa 起重机.png'");
        QCOMPARE(studio.seen(0.2, 0.5), "red");
        QCOMPARE(studio.seen(0.8, 0.3), "blue");
        QCOMPARE(studio.seen(0.8, 0.2), "magenta");
        QCOMPARE(studio.message(), "");
    }

    void billboardStartsWithTheBundledPicture() {
        Studio studio;
        for (const char* fields : {"'name': 'a'", "'file': '/img/default-img.png'"}) {
            studio.openItem("billboard", fields);
            const QImage picture = studio.front();
            QCOMPARE(picture.pixelColor(picture.width() / 2, picture.height() / 8).name(), "#1f4e79");
            QCOMPARE(studio.message(), "");
        }
    }

    void onlyVideosAndPdfsLoadTheCodecs() {
        if (qEnvironmentVariableIsSet("TRUNNION_TEST_ALONE")) {
            Studio studio;
            studio.openItem("billboard", "'name': 'a'");
            QVERIFY(!codecsAreLoaded());
            return;
        }
        QCOMPARE(QProcess::execute("env", {"TRUNNION_TEST_ALONE=1", QCoreApplication::applicationFilePath(),
                                           "ShownTest", QTest::currentTestFunction(), "-silent"}),
                 0);
    }

    void deletingAndUndoingFollow() {
        Studio studio;
        studio.paint("a.png");
        studio.openItem("billboard", "'file': 'a.png'");
        const PartIndex item = studio.item();
        studio.select({"it"});
        studio.choose("edit.delete");
        VERIFY_SOON(!studio.appearances.of(item));
        studio.choose("edit.undo");
        COMPARE_SOON(studio.seen(0.2), "red");
    }

    void presentationTurnsItsPages() {
        Studio studio;
        writeSlides(studio.folder.filePath("talk.pdf"), {Qt::red, Qt::green, Qt::blue});
        studio.openItem("presentation", "'file': 'talk.pdf', 'page': 2");
        QCOMPARE(studio.seen(), "lime");
        studio.choose("media.next-page");
        studio.choose("media.next-page");
        COMPARE_SOON(studio.seen(), "blue");
        studio.choose("media.previous-page");
        COMPARE_SOON(studio.seen(), "lime");
        studio.stage.cue({studio.item(), MediaAction::PreviousPage});
        COMPARE_SOON(studio.seen(), "red");
        studio.stage.clear();
        COMPARE_SOON(studio.seen(), "lime");
        QVERIFY(!studio.file().isModified());
    }

    void videoPlaysLoopsPausesAndStops() {
        Studio studio;
        studio.film("a.mp4", "color=red:64x64:10:d=0.5[a];color=blue:64x64:10:d=0.5[b];[a][b]concat");
        studio.openItem("video-wall", "'file': 'a.mp4'");
        for (const char* colour : {"blue", "red", "blue"})
            COMPARE_SOON(studio.seen(), colour);
        studio.choose("media.play");
        studio.settle();
        const auto paused = studio.appearances.of(studio.item());
        QVERIFY(!paused->moving);
        QTest::qWait(400);
        QCOMPARE(studio.appearances.of(studio.item()), paused);
        studio.stage.cue({studio.item(), MediaAction::Stop});
        studio.settle();
        QCOMPARE(studio.seen(), "red");
        studio.stage.cue({studio.item(), MediaAction::Play});
        COMPARE_SOON(studio.seen(), "blue");
    }

    void videoIsCropped() {
        Studio studio;
        studio.film("a.webm", framedBlue);
        studio.openItem("video-wall", "'file': 'a.webm', 'width_crop': 0.5");
        QCOMPARE(studio.seen(), "blue");
        QCOMPARE(studio.seen(0.5, 0.1), "red");
        QCOMPARE(studio.seen(0.1, 0.5), "magenta");
    }

    void heavyVideoIsConvertedOnRequest() {
        Studio studio;
        studio.film("big.avi", "color=blue:2560x1440:5:d=1", {"-c:v", "mjpeg"});
        studio.openItem("video-wall", "'file': 'big.avi'");
        QVERIFY(studio.message().contains("needs converting"));
        QVERIFY(!studio.media().isPlaying(studio.item()));
        const auto files = [&] { return QDir(studio.folder.path()).entryList({"big*"}); };

        studio.answerBanner(Banner::Topic::Media, "convert");
        QTest::mouseClick(studio.child<QWidget>("conversion")->findChild<QPushButton*>(), Qt::LeftButton);
        VERIFY_SOON(!studio.child<QWidget>("conversion") && !studio.message().isEmpty());
        QCOMPARE(files(), QStringList{"big.avi"});

        studio.answerBanner(Banner::Topic::Media, "convert");
        const QSignalSpy progress(studio.child<QWidget>("conversion")->findChild<QProgressBar*>(),
                                  &QProgressBar::valueChanged);
        VERIFY_SOON(studio.media().isPlaying(studio.item()));
        QVERIFY(!progress.empty());
        QCOMPARE(files(), (QStringList{"big-converted.mp4", "big.avi"}));
        QCOMPARE(studio.seen(), "blue");
        COMPARE_SOON(studio.message(), "");
        studio.choose("edit.undo");
        QVERIFY(studio.node("it").get(property::file).ends_with("big.avi"));
    }

    void backgroundSoundLoopsWhileWalking() {
        Studio studio;
        studio.film("hum.wav", "sine=500:d=0.2");
        studio.open("{'command': 'settings', 'background_sound': 'hum.wav'}");
        QVERIFY(!studio.media().findChild<Feed*>());
        studio.stage.setWalking(true);
        QByteArray heard;
        connect(studio.media().findChild<Feed*>(), &Feed::sounded, [&](const QByteArray& sound) { heard += sound; });
        constexpr int frames = soundRate / 2;
        VERIFY_SOON(heard.size() >= qsizetype{frames} * soundFrameBytes);
        const auto left = [&](int frame) { return reinterpret_cast<const qint16*>(heard.constData())[2L * frame]; };
        int waves = 0;
        for (int frame = 1; frame < frames; ++frame)
            waves += left(frame - 1) < 0 && left(frame) >= 0 ? 1 : 0;
        COMPARE_NEAR(waves, 250, 4);
        studio.stage.setWalking(false);
        QVERIFY(!studio.media().findChild<Feed*>());
    }

    void customModelsAreListedPlacedAndDrawn() {
        const QString box = QString::fromStdString(sharedPath("glb/Box.glb").string());
        if (!QFile::exists(box))
            QSKIP("The shared GLB samples are absent.");
        Studio studio;
        studio.choose("media.models");
        auto* models = studio.window.findChild<CustomModels*>();
        models->add(box);
        models->add(box);
        models->add(studio.path);
        QCOMPARE(customItemsIn(studio.document.environment().settings().get(property::customItems)),
                 (std::vector<CustomItem>{{"Box", box.toStdString()}}));
        QTest::mouseClick(models->findChild<QPushButton*>("place"), Qt::LeftButton);
        QWidget* viewport = studio.window.findChild<Viewport*>();
        QTest::mouseMove(viewport, viewport->rect().center());
        QTest::mouseClick(viewport, Qt::LeftButton);
        QCOMPARE(studio.document.layout().size(), 1U);
        QCOMPARE(studio.document.layout()[studio.document.layout().all().front()].node->get(property::file),
                 box.toStdString());

        studio.openItem("custom", "'size': [500, 500, 500], 'file': '" + box.toStdString() + "'");
        const QImage picture = studio.front();
        const QColor face = picture.pixelColor(picture.rect().center());
        QVERIFY2(face.red() > 100 && face.red() > 2 * face.blue(), qPrintable(face.name()));
        QCOMPARE(studio.seen(0.2), "magenta");
    }
};

TRUNNION_SUITE(ShownTest);

} // namespace trunnion::test

#include "shown_test.moc"
