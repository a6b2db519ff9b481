#include "tests/ldraw/small_library.h"
#include "ui/render/level_cache.h"
#include "ui/render/renderer.h"

#include <QStandardPaths>

namespace trunnion::test {

class DrawingTest : public QObject {
    Q_OBJECT

    SmallLibrary library_;
    std::unique_ptr<Renderer> renderer_;
    const Colour red_ = Colour::fromRgb(0xd02020);
    const Shot above_{.camera = {.distance = 60, .yaw = Degrees(0), .pitch = Degrees(90), .picture = {300, 300}},
                      .grid = false};

    const PartDefinition& part(const std::string& name, const std::string& text) {
        const auto model = library_.open("0 !LDRAW_ORG Unofficial_Part\n0 BFC CERTIFY CCW\n" + text, name);
        return *model.value().document->layout()[PartIndex(0)].definition;
    }
    QImage drawn(const Figure& figure) {
        renderer_->place(0, figure);
        return renderer_->draw(above_, Quality::Fine).copy();
    }
    [[nodiscard]] QColor at(const QImage& image, const Vec3& point) const {
        const Pixel pixel = above_.camera.project(point).value();
        return image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }
    /// A sheet of many faces, 20 mm square, that looks up.
    static std::string sheetText(int cells) {
        QString text;
        const double side = 50.0 / cells;
        const auto edge = [&](int cell) { return cell * side - 25; };
        for (int y = 0; y < cells; ++y)
            for (int x = 0; x < cells; ++x)
                text += QString("4 16 %1 %2 0 %3 %2 0 %3 %4 0 %1 %4 0\n")
                            .arg(edge(x))
                            .arg(edge(y))
                            .arg(edge(x + 1))
                            .arg(edge(y + 1));
        return text.toStdString();
    }

private Q_SLOTS:
    void initTestCase() {
        auto created = Renderer::create();
        if (!created)
            QSKIP("There is no display to draw on.");
        renderer_ = std::move(*created);
    }

    void aMirroredPartShowsItsOutside() {
        const PartDefinition& half = part("half.dat", "3 16 0 -25 0 25 0 0 0 25 0\n");
        const QImage image = drawn({&library_.catalog.fitted(half, {.distortion = {-xAxis, yAxis, zAxis}}), {}, red_});
        QVERIFY(at(image, {-3, 0, 0}).green() < 100);
        QVERIFY(at(image, {3, 0, 0}).green() > 100);
    }

    void aConditionalLineShowsOnlyAtAnOutline() {
        const QImage bare = drawn({&part("bare.dat", sheetText(1)), {}, red_});
        const auto with = [&](const std::string& line) {
            return drawn({&part("lined.dat", sheetText(1) + line), {}, red_});
        };
        QVERIFY(with("2 24 0 -20 0 0 20 0\n") != bare);
        QVERIFY(with("5 24 0 -20 0 0 20 0 5 0 -5 5 0 5\n") != bare);
        QVERIFY(with("5 24 0 -20 0 0 20 0 5 0 0 -5 0 0\n") == bare);
    }

    void aPartsOwnGlassIsTranslucent() {
        const QColor seen =
            at(drawn({&part("glazed.dat", sheetText(1) + "3 47 -9 -9 5 9 -9 5 0 9 5\n"), {}, red_}), Vec3(0));
        QVERIFY(seen.green() > 100);
        QVERIFY(seen.red() > seen.green() + 40);
    }

    void miniaturesLookAsThePartsDo() {
        const PartDefinition& block = *library_.catalog.find(PartType("block.dat")).value();
        Shot shot{.camera = {.distance = 900, .picture = {500, 400}}, .grid = false};
        // A shine keeps parts from being miniatures, and this much of one cannot be seen.
        const auto picture = [&](double shine) {
            renderer_->clear();
            for (int i = 0; i < 8000; ++i) {
                const Pose pose{Vec3(i % 20 - 10, i / 20 % 20 - 10, i / 400) * Vec3(24, 17, 9), block.upright};
                renderer_->place(i, {.definition = &block,
                                     .pose = pose,
                                     .colour = {static_cast<std::uint8_t>(i * 37), 90, 90},
                                     .shine = shine});
            }
            return renderer_->draw(shot, Quality::Print).copy();
        };
        for (const bool orthographic : {false, true}) {
            shot.camera.orthographic = orthographic;
            shot.tile = orthographic ? std::optional(QRect(30, 10, 440, 380)) : std::nullopt;
            const QImage small = picture(0);
            const QImage full = picture(0.005);
            double difference = 0;
            for (int i = 0; i < full.width() * full.height(); ++i)
                difference += std::abs(qRed(small.pixel(i % full.width(), i / full.width())) -
                                       qRed(full.pixel(i % full.width(), i / full.width())));
            QVERIFY(small != full);
            COMPARE_NEAR(difference / full.width() / full.height(), 0, 6);
        }
        renderer_->clear();
    }

    void aHeavyFrameDrawnInSlicesIsTheSame() {
        // So near, none of its faces can be spared.
        const PartDefinition& fine = part("heavy.dat", sheetText(60));
        Shot shot = above_;
        shot.camera.picture = {900, 900};
        const auto fill = [&] {
            renderer_->clear();
            for (int i = 0; i < 120; ++i)
                renderer_->place(
                    i, {&fine, {{i * 0.2 - 12, i * 0.1 - 6, i * 0.01}}, {static_cast<std::uint8_t>(i * 37), 90, 90}});
        };
        fill();
        const QImage whole = renderer_->draw(shot, Quality::Fine).copy();
        fill();
        renderer_->draw(shot, Quality::Draft);
        QVERIFY(renderer_->isHeavy(shot));
        int slices = 1;
        while (renderer_->advanceFine(shot))
            ++slices;
        QVERIFY(slices > 2);
        QVERIFY(renderer_->draw(shot, Quality::Fine) == whole);
        renderer_->clear();
    }

    void levelsComeBackFromTheCacheUnlessItIsDamaged() {
        const Mesh& mesh = part("fine.dat", sheetText(20)).mesh();
        const std::array errors{0.1F, 1.F};
        QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/levels");
        cache.removeRecursively();
        const std::vector<Mesh> made = render::cachedDecimation(mesh, errors);
        QVERIFY(made[0].triangles.size() < 40);
        QFile file(cache.entryInfoList(QDir::Files).at(0).filePath());
        const qint64 size = file.size();
        QCOMPARE(render::cachedDecimation(mesh, errors)[0].triangles, made[0].triangles);
        QVERIFY(file.resize(size / 2));
        QCOMPARE(render::cachedDecimation(mesh, errors)[1].triangles, made[1].triangles);
        QCOMPARE(file.size(), size);
    }
};

TRUNNION_SUITE(DrawingTest);

} // namespace trunnion::test

#include "drawing_test.moc"
