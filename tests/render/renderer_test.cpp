#include "core/catalog/catalog.h"
#include "tests/render/drawing_test.h"

#include <random>

using namespace trunnion;

class RendererTest : public test::DrawingTest {
    Q_OBJECT

    Catalog catalog;

    const Colour red = Colour::fromRgb(0xd02020);
    const Colour blue = Colour::fromRgb(0x2040d0);
    Shot above{.camera = {.target = {25.4, 0, 0},
                          .distance = 150,
                          .yaw = Degrees(0),
                          .pitch = Degrees(90),
                          .picture = {400, 300}},
               .grid = false};

    Figure strip(Colour colour, const Vec3& at = Vec3(0)) { return {*catalog.find(PartType("strip.5")), {at}, colour}; }
    static bool isRed(const QColor& colour) { return colour.red() > 2 * colour.blue(); }
    static bool isBlue(const QColor& colour) { return colour.blue() > 2 * colour.red(); }

private Q_SLOTS:

    void drawsMetalAndHolesWhereTheCameraProjectsThem() {
        renderer->place(0, strip(red));
        for (const Quality quality : {Quality::Draft, Quality::Fine})
            for (const bool orthographic : {false, true})
                for (const double ratio : {1.0, 2.0}) {
                    Shot shot = above;
                    shot.camera.orthographic = orthographic;
                    shot.pixelRatio = ratio;
                    const QImage image = renderer->draw(shot, quality);
                    QCOMPARE(image.size(), QSize(400, 300) * ratio);
                    QVERIFY(isRed(at(image, shot, {6.35, 0, 1})));
                    QVERIFY(!isRed(at(image, shot, {12.7, 0, 1})));
                    QVERIFY(!isRed(at(image, shot, {6.35, 9, 1})));
                }
    }

    void ofAHeapOfCopiesTheLastShows() {
        Shot close = above;
        close.camera.distance = 20;
        for (int copy = 0; copy < 2000; ++copy)
            renderer->place(copy, strip(copy == 1999 ? blue : red));
        renderer->place(2000, strip(red, {0, 0, -5}));
        const QImage heap = renderer->draw(close, Quality::Draft);
        QVERIFY(isBlue(at(heap, close, {29.5, 0, 1})));
    }

    void aMotorKeepsItsColourAtADistance() {
        renderer->place(0, {*catalog.find(PartType("electric-motor")), {}, blue});
        Shot shot = above;
        for (const double distance : {300, 600, 1200}) {
            shot.camera.distance = distance;
            QVERIFY(isBlue(at(renderer->draw(shot, Quality::Draft), shot, {31.75, 12.7, 28})));
        }
    }

    void keepsHolesAtADistance() {
        renderer->place(0, strip(red));
        Shot shot = above;
        shot.camera.distance = 420;
        const QImage image = renderer->draw(shot, Quality::Draft);
        QVERIFY(isRed(at(image, shot, {19.05, 0, 1})));
        QVERIFY(!isRed(at(image, shot, {25.4, 0, 1})));
        shot.camera.distance = 1500;
        QVERIFY(isRed(at(renderer->draw(shot, Quality::Draft), shot, {25.4, 0, 1})));
    }

    void liveFiguresShareTheScenesDepthAndLeaveNoTrace() {
        renderer->place(0, strip(red, {0, 20, 5}));
        const QImage before = renderer->draw(above, Quality::Fine).copy();
        QVERIFY(isRed(
            at(renderer->draw(above, Quality::Fine, std::array{strip(blue, {0, 20, 0})}), above, {19.05, 20, 6})));
        QVERIFY(isBlue(
            at(renderer->draw(above, Quality::Fine, std::array{strip(blue, {0, 20, 9})}), above, {19.05, 20, 10})));
        QCOMPARE(renderer->draw(above, Quality::Fine), before);
    }

    void theShadowFollowsThePart() {
        for (const double y : {20.0, -20.0}) {
            renderer->place(0, strip(red, {0, y, 3}));
            const QImage image = renderer->draw(above, Quality::Draft);
            QVERIFY(at(image, above, {25.4, y * 1.42, 0}).lightness() + 5 <
                    at(image, above, {-35, y * 1.42, 0}).lightness());
        }
    }

    void thumbnailsAreTransparentAroundThePart() {
        Photographer photographer;
        const auto image = photographer.thumbnail(**catalog.find(PartType("gear.57")), {64, 64});
        VERIFY_OK(image);
        QCOMPARE(image->pixelColor(0, 0).alpha(), 0);
        QCOMPARE(image->pixelColor(32, 28).alpha(), 255);
        QVERIFY(!photographer.picture(Layout(), {.size = {100'000, 10}}));
    }

    void cameraMovesKeepTheirPointInPlace() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> any(-80, 80);
        for (int i = 0; i < 200; ++i) {
            const Camera camera{.yaw = Degrees(any(random)), .pitch = Degrees(any(random)), .orthographic = i % 2 == 0};
            const Vec3 point(any(random), any(random), any(random));
            const Pixel pixel = *camera.project(point);
            COMPARE_NEAR(glm::distance(*zoomed(camera, point, 1.7).project(point), pixel), 0, 1e-6);
            COMPARE_NEAR(glm::distance(*orbited(camera, point, Degrees(31), Degrees(7)).project(point), pixel), 0,
                         1e-6);
            COMPARE_NEAR(glm::distance(*panned(camera, point, {5, 9}).project(point), pixel + Pixel(5, 9)), 0, 1e-6);
            const Box box{point, point + Vec3(300, 40, 90)};
            double reach = 0;
            for (const Vec3& corner : cornersOf(box)) {
                const Vec2 offset = glm::abs(*framing(camera, box).project(corner) / camera.picture * 2.0 - 1.0);
                reach = std::max({reach, offset.x, offset.y});
            }
            COMPARE_NEAR(reach, 0.8, 1e-6);
        }
    }
};

TRUNNION_SUITE(RendererTest);
#include "renderer_test.moc"
