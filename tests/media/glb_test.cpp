#include "tests/media/square_glb.h"
#include "tests/media/studio.h"
#include "ui/media/glb.h"

namespace trunnion::test {

class GlbTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void samplesHaveTheirKnownTrianglesAndBounds() {
        const QDir samples(sharedPath("glb"));
        if (!samples.exists())
            QSKIP("The shared GLB samples are absent.");
        const QByteArrayList rows = contentsOf(samples.filePath("expected.tsv")).trimmed().split('\n').mid(1);
        QVERIFY(!rows.empty());
        for (const QByteArray& row : rows) {
            const QByteArrayList cells = row.split('\t');
            const Result<GlbModel> model = readGlb(samples.filePath(cells[0]));
            VERIFY_OK(model);
            QCOMPARE(model->warning.english(), "");
            std::size_t corners = 0;
            bool textured = false;
            for (const Surface& surface : model->surfaces) {
                corners += surface.mesh->triangles.size();
                textured = textured || !surface.finish.image.isNull();
            }
            QCOMPARE(corners / 3, cells[2].toULong());
            QCOMPARE(model->surfaces.size(), cells[4].toULong());
            QCOMPARE(textured, row.contains("image"));
            const auto at = [&](int cell) { return 1000 * cells[cell].toDouble(); };
            COMPARE_NEAR(glm::distance(model->bounds.min, Vec3(at(5), -at(10), at(6))), 0, 0.2);
            COMPARE_NEAR(glm::distance(model->bounds.max, Vec3(at(8), -at(7), at(9))), 0, 0.2);
        }
    }

    void aTextureRepeatsClampsOrMirrors() {
        Studio studio;
        studio.paint("my skin.png");
        for (const auto& [wrap, stripes] :
             {std::pair{10497, "red blue red blue"}, {33071, "red blue blue blue"}, {33648, "red blue blue red"}}) {
            writeFile(studio.folder.filePath("a.glb"), squareGlb("my%20skin.png", R"({"mesh": 0})", 4, wrap));
            studio.openItem("custom", "'file': 'a.glb'");
            const QStringList seen{studio.seen(0.12), studio.seen(0.37), studio.seen(0.62), studio.seen(0.87)};
            QCOMPARE(seen.join(' '), stripes);
        }
    }

    void texturesComeOnlyFromTheModelsFolder() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("in");
        QVERIFY(QImage(4, 4, QImage::Format_RGB32).save(folder.filePath("outside.png")));
        const std::string outside = folder.filePath("outside.png").toStdString();
        qputenv("TRUNNION_TEST_PICTURE", outside.c_str());
        for (const std::string& uri :
             std::vector<std::string>{"../outside.png", outside, "file://" + outside, "$TRUNNION_TEST_PICTURE"}) {
            writeFile(folder.filePath("in/a.glb"), squareGlb(uri));
            const Result<GlbModel> model = readGlb(folder.filePath("in/a.glb"));
            VERIFY_OK(model);
            QVERIFY2(model->surfaces.front().finish.image.isNull(), uri.c_str());
            QCOMPARE(model->warning.english(),
                     "A texture is missing or damaged. Export it again with its textures inside.");
        }
    }

    void damageIsRefused() {
        const QTemporaryDir folder;
        const auto read = [&](const std::string& bytes) {
            QFile file(folder.filePath("a.glb"));
            file.open(QIODevice::WriteOnly);
            file.write(bytes.data(), std::ssize(bytes));
            file.close();
            return readGlb(file.fileName());
        };
        const std::string good = squareGlb("a.png");
        const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
        for (const std::string& bad :
             {good.substr(0, good.size() - 4), squareGlb("a.png", R"({"mesh": 0, "children": [0]})"),
              squareGlb("a.png", R"({"mesh": 0})", 5), squareGlb("a.png", R"({"extras": )" + deep + '}')})
            QCOMPARE(refusalOf(read(bad)), "It is damaged, or is not a GLB model. Choose another file.");

        std::mt19937 random(6);
        for (int trial = 0; trial < 3000; ++trial) {
            std::string mutant = good;
            mutant[random() % mutant.size()] = "0159-\xff"[random() % 6];
            for (const Surface& surface : read(mutant).value_or(GlbModel()).surfaces)
                QVERIFY(std::ranges::max(surface.mesh->triangles) < surface.mesh->vertices.size());
        }
    }
};

TRUNNION_SUITE(GlbTest);

} // namespace trunnion::test

#include "glb_test.moc"
