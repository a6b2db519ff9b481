#include "tests/render/drawing_test.h"
#include "tests/support/test_model.h"

#include <random>

using namespace trunnion;
using namespace trunnion::test;

namespace {

const Colour pureRed = Colour::fromRgb(0xff0000);
const Colour pureBlue = Colour::fromRgb(0x0000ff);

/// From the front, 10 mm to a pixel where the origin is.
const Camera front{.distance = 4757, .yaw = Degrees(0), .pitch = Degrees(0), .picture = {400, 300}};

Figure item(const char* type, const Vec3& size, const Pose& pose, Colour colour, std::uint8_t alpha = 255) {
    colour.alpha = alpha;
    return {&catalog().fitted(**catalog().find(PartType(type)), {.size = size}), pose, colour};
}

Figure board(const Appearance& appearance, const Vec3& at = Vec3(0)) {
    Figure figure = item("item.billboard", Vec3(1000), {at}, {});
    figure.appearance = std::make_shared<const Appearance>(appearance);
    return figure;
}

/// White, but for its top left quarter.
QImage flag(const QColor& corner) {
    QImage image(64, 64, QImage::Format_ARGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(0, 0, 32, 32, corner);
    return image;
}

QColor seen(const QImage& image, const Vec3& point, const Camera& camera = front) {
    const Pixel pixel = *camera.project(point);
    return image.pixelColor(pixel.x, pixel.y);
}

std::string create(const char* id, const char* type, const char* fields) {
    return QString(R"({"command": "create", "id": "%1", "type": "item.%2", %3})").arg(id, type, fields).toStdString();
}

} // namespace

class SceneTest : public DrawingTest {
    Q_OBJECT

    Photographer photographer;
    const Shot dark{.camera = front, .backdrop = Backdrop::ofSky({}), .grid = false, .staged = true};

    QImage drawn(const std::vector<Figure>& figures, const std::vector<Figure>& live = {}) {
        renderer->clear();
        for (std::size_t i = 0; i < figures.size(); ++i)
            renderer->place(i, figures[i]);
        return renderer->draw(dark, Quality::Fine, live).copy();
    }

    /// A white wall that faces the camera, with more.
    QImage wallWith(const std::string& more) {
        const TestModel model(create("wall", "wall", R"("position": [0, 50, 0])") + "," + more);
        return *photographer.picture(model.document, {.size = {400, 300}, .view = {.camera = front, .grid = false}});
    }

private Q_SLOTS:

    void eachShapeCoversItsOwnOutline_data() {
        QTest::addColumn<double>("share");
        for (const char* box : {"item.cube", "item.floor", "item.wall", "item.cylinder"})
            QTest::newRow(box) << 1.0;
        QTest::newRow("item.sphere") << pi / 4;
        QTest::newRow("item.cone") << 0.5;
    }

    void eachShapeCoversItsOwnOutline() {
        QFETCH(double, share);
        Shot shot = dark;
        shot.camera.orthographic = true;
        renderer->clear();
        renderer->place(0, item(QTest::currentDataTag(), {3000, 700, 1600}, {}, pureRed));
        const QImage image = renderer->draw(shot, Quality::Fine);
        int covered = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                covered += qRed(image.pixel(x, y)) > 50 ? 1 : 0;
        COMPARE_NEAR(covered / (300.0 * 160), share, 0.02);
    }

    void opacityBlendsInProportion() {
        const int solid = seen(drawn({item("item.cube", Vec3(1000), {}, pureRed)}), {100, -500, 200}).red();
        for (const int alpha : {0, 64, 128, 192})
            COMPARE_NEAR(seen(drawn({item("item.cube", Vec3(1000), {}, pureRed, alpha)}), {100, -500, 200}).red(),
                         solid * alpha / 255.0, 3);
    }

    void theNearestTranslucentThingIsOnTop() {
        std::mt19937 random(6);
        std::array depths{-1500.0, -500.0, 500.0, 1500.0};
        const QImage white = flag(Qt::white);
        for (int round = 0; round < 12; ++round) {
            std::ranges::shuffle(depths, random);
            const auto colourAt = [](double y) { return y < -1000 ? pureBlue : pureRed; };
            std::vector<Figure> figures{item("item.cube", Vec3(800), {{0, depths[0], 0}}, colourAt(depths[0]), 200),
                                        item("item.sphere", Vec3(800), {{0, depths[1], 0}}, colourAt(depths[1]), 200)};
            for (const double y : {depths[2], depths[3]}) {
                Finish finish{.colour = colourAt(y), .image = white.copy(), .blended = true};
                finish.colour.alpha = 200;
                figures.push_back(board(pictureAppearance(finish, {800, 800}), {0, y, 0}));
            }
            const QColor colour = seen(drawn(figures), {70, 0, 40});
            QVERIFY(colour.blue() > 2 * colour.red());
        }
    }

    void aLongGlassWallCoversWhatIsBehindItsNearEnd() {
        const QColor colour = seen(drawn({item("item.wall", {20000, 100, 5000}, {{9000, 0, 0}}, pureBlue, 200),
                                          item("item.cube", Vec3(800), {{0, 800, 0}}, pureRed, 200)}),
                                   {70, 0, 40});
        QVERIFY(colour.blue() > 2 * colour.red());
    }

    void whatMovesBehindGlassIsSeenThroughIt() {
        const Figure glass = item("item.wall", {3000, 100, 2000}, {{0, -900, 0}}, pureBlue, 128);
        const Figure cube = item("item.cube", Vec3(800), {}, pureRed);
        const QColor still = seen(drawn({glass, cube}), {70, 0, 40});
        const QImage before = drawn({glass});
        QCOMPARE(seen(renderer->draw(dark, Quality::Fine, {&cube, 1}), {70, 0, 40}), still);
        QCOMPARE(renderer->draw(dark, Quality::Fine), before);
    }

    void aPictureStandsUprightInItsOwnColours() {
        const QImage image =
            drawn({board(pictureAppearance({.image = flag(QColor(200, 30, 90)), .lit = false}, {2000, 1000}))});
        QCOMPARE(seen(image, {-900, 0, 400}), QColor(200, 30, 90));
        QCOMPARE(seen(image, {900, 0, 400}), QColor(Qt::white));
        QCOMPARE(seen(image, {-900, 0, -400}), QColor(Qt::white));
        QCOMPARE(seen(image, {-1100, 0, 400}), QColor(Qt::black));
    }

    void cropsKeysAndClearPixelsLeaveHoles() {
        for (const Finish& finish : {Finish{.image = flag(QColor(10, 235, 20)), .lit = false, .key = ChromaKey()},
                                     Finish{.image = flag(Qt::transparent), .lit = false}}) {
            const QImage image = drawn({board(pictureAppearance(finish, {2000, 1000}, {0.5, 0}))});
            QCOMPARE(seen(image, {-300, 0, 300}), QColor(Qt::black));
            QCOMPARE(seen(image, {400, 0, 300}), QColor(Qt::white));
            QCOMPARE(seen(image, {600, 0, 300}), QColor(Qt::black));
        }
    }

    void eachFrameOfAVideoShowsAtOnceOverTheKeptScene() {
        drawn({});
        for (int frame = 0; frame < 20; ++frame) {
            const QColor colour(10 * frame, 0, 200);
            const QImage picture = flag(colour).scaled(64 + frame / 7 * 32, 64);
            const Figure video =
                board(pictureAppearance({.image = picture, .lit = false}, {2000, 1000}, {frame % 2 * 0.1, 0}));
            QVERIFY(renderer->hasScene(dark, Quality::Fine));
            QCOMPARE(seen(renderer->draw(dark, Quality::Fine, {&video, 1}), {-500, 0, 250}), colour);
        }
    }

    void aPointLightColoursWhatIsNearIt() {
        const QImage image =
            wallWith(create("l", "point-light", R"("position": [-1200, -300, 0], "colour": "red", "intensity": 2)"));
        const QColor below = seen(image, {-1200, 0, 0});
        const QColor far = seen(image, {1500, 0, 0});
        QVERIFY(below.red() > 2 * below.green());
        QVERIFY(far.red() < 1.1 * far.green());
    }

    void aDirectionalLightShinesTowardsItsTarget() {
        const auto brightness = [&](const char* fields) {
            return seen(wallWith(create("l", "directional-light", fields)), {900, 0, 0}).lightness();
        };
        const int facing = brightness(R"("position": [0, -2000, 0])");
        const int slanting = brightness(R"("position": [0, -2000, 6000])");
        const int away = brightness(R"("position": [0, -2000, 0], "target": [0, -3000, 0])");
        QVERIFY(facing > slanting + 20 && slanting > away + 20);
        QCOMPARE(brightness(R"("position": [0, -2000, 0], "intensity": 0)"), away);
        QVERIFY(brightness(R"("position": [0, -2000, 0], "intensity": 5)") < facing - 20);
    }

    void ofManyLightsTheNearestShine() {
        std::string lights;
        for (int i = 0; i < 20; ++i)
            lights += create(qPrintable(QString("l%1").arg(i)), "point-light", R"("position": [0, 90000, 0])") + ",";
        const QColor colour = seen(
            wallWith(lights + create("l", "point-light", R"("position": [0, -2000, 0], "colour": "blue")")), Vec3(0));
        QVERIFY(colour.blue() > 2 * colour.red());
    }

    void aCameraSeesFiftyDegreesOverItsZoom() {
        for (const int zoom : {1, 4}) {
            const TestModel model(
                R"({"command": "settings", "sky_colour": "blue"},)" +
                create("c", "cube", R"("position": [500, 0, 0], "colour": "red")") + "," +
                create("eye", "camera", qPrintable(QString(R"("position": [-8000, 0, 0], "zoom": %1)").arg(zoom))));
            const QImage image = *photographer.picture(
                model.document, {.size = {400, 300}, .view = {.grid = false}, .viewpoint = viewpointOf(model["eye"])});
            QCOMPARE(image.size(), QSize(400, 300));
            QCOMPARE(image.pixelColor(0, 0), QColor(Qt::blue));
            int tall = 0;
            for (int y = 0; y < 300; ++y)
                tall += qBlue(image.pixel(200, y)) < 128 ? 1 : 0;
            COMPARE_NEAR(tall, 300 * (500.0 / 8000) / std::tan(toRadians(Degrees(25.0 / zoom))), 2);
        }
    }

    void aFarWallStillShowsBehindAHoleSeenCloseUp() {
        renderer->clear();
        renderer->place(0, item("item.wall", {90000, 100, 90000}, {{0, 40000, 0}}, pureRed));
        for (const bool orthographic : {false, true}) {
            Shot shot = dark;
            shot.camera.distance = 5;
            shot.camera.orthographic = orthographic;
            QVERIFY(renderer->draw(shot, Quality::Draft).pixelColor(200, 150).red() > 150);
        }
    }

    void aFineFrameInTwoGoesIsTheSame() {
        std::vector<Figure> figures(9);
        for (int i = 0; i < 9; ++i)
            figures[i] = item("item.cone", Vec3(350), {{400 * i - 1600, 0, 0}}, pureRed, i % 4 == 0 ? 100 : 255);
        const QImage whole = drawn(figures);
        renderer->place(0, {});
        renderer->place(0, figures[0]);
        renderer->draw(dark, Quality::Draft);
        renderer->advanceFine(dark);
        renderer->draw(dark, Quality::Draft, {&figures[1], 1});
        QCOMPARE(renderer->draw(dark, Quality::Fine), whole);
    }
};

TRUNNION_SUITE(SceneTest);
#include "scene_test.moc"
