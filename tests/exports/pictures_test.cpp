#include "tests/exports/exporting.h"

#include "ui/render/pictures.h"

namespace trunnion::test {
namespace {

/// The share of pixels that plainly differ.
double differenceOf(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGreen(a.pixel(x, y)) - qGreen(b.pixel(x, y))) > 24 ? 1 : 0;
    return 1.0 * count / a.width() / a.height();
}

QImage frameOf(const Exporting& out, int number) {
    outputOf("ffmpeg", {"-y", "-i", out / "a.mp4", "-vf", QString("select=eq(n\\,%1)").arg(number), "-frames:v", "1",
                        out / "frame.png"});
    return QImage(out / "frame.png");
}

} // namespace

class PictureExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesJoinIntoTheSamePicture() {
        Exporting out(exampleModel("gear-train"));
        out.options.size = {4200, 600};
        VERIFY_OK(out.write("a.png"));
        const QImage whole = *Photographer().picture(out.model.document, {.size = out.options.size});
        QCOMPARE(QImage(out / "a.png").size(), whole.size());
        COMPARE_NEAR(differenceOf(QImage(out / "a.png"), whole), 0, 1e-3);

        out.options.size = {200, Renderer::largestSide + 800};
        VERIFY_OK(out.write("tall.png"));
        const QImage tall(out / "tall.png");
        QCOMPARE(tall.size(), out.options.size);
        COMPARE_NEAR(qRed(tall.pixel(0, 0)), Backdrop().top.red, 1);
        COMPARE_NEAR(qRed(tall.pixel(0, 2047)), qRed(tall.pixel(0, 2048)), 1);
        out.options.size = {40000, 10};
        QVERIFY(refusalOf(out.write("a.png")).contains("from 1 to 32000"));
    }

    void theBackgroundCanBeLeftOut() {
        Exporting out(R"({"command": "create", "id": "a", "type": "cube", "colour": "red"})");
        out.options = {.size = {600, 400}, .transparent = true};
        VERIFY_OK(out.write("a.png"));
        const QImage image(out / "a.png");
        QCOMPARE(image.pixelColor(5, 395).alpha(), 0);
        QCOMPARE(image.pixelColor(300, 200).alpha(), 255);
        out.options.camera = "a";
        QVERIFY(refusalOf(out.write("a.png")).contains("no Camera item"));
    }

    void aFilmShowsTheRunOrATurn_data() {
        QTest::addColumn<bool>("turntable");
        QTest::newRow("run") << false;
        QTest::newRow("turntable") << true;
    }

    void aFilmShowsTheRunOrATurn() {
        NEEDS_PROGRAM("ffprobe");
        QFETCH(bool, turntable);
        Exporting out(exampleModel("four-bar"));
        out.options = {.size = {319, 200}, .duration = Seconds(2.5), .rate = 4, .turntable = turntable};
        VERIFY_OK(out.write("a.mp4"));
        const QJsonValue stream =
            jsonFrom("ffprobe", {"-count_frames", "-show_streams", "-of", "json", out / "a.mp4"}).value("streams")[0];
        QCOMPARE(stream["width"], 320);
        QCOMPARE(stream["height"], 200);
        QCOMPARE(stream["nb_read_frames"], "10");
        COMPARE_NEAR(stream["duration"].toString().toDouble(), 2.5, 0.01);
        QVERIFY(differenceOf(frameOf(out, 0), frameOf(out, 4)) > 0.01);
        // At 30 rpm the crank is back after two seconds.
        QCOMPARE(differenceOf(frameOf(out, 0), frameOf(out, 8)) < 0.003, !turntable);
    }
};

TRUNNION_SUITE(PictureExportTest);

} // namespace trunnion::test

#include "pictures_test.moc"
