#include "core/assembly/overlap.h"
#include "core/operations/copies.h"
#include "core/operations/submodels.h"
#include "core/steps/explosion.h"
#include "core/steps/notes.h"
#include "core/steps/views.h"
#include "tests/steps/builder.h"
#include "tests/support/test_model.h"

namespace trunnion::test {
namespace {

using namespace steps;

bool goOn(double /*share*/) {
    return true;
}

/// Six plates round a collar. As the smallest part, and the only one not grounded, it would come last.
constexpr std::string_view closedBox = R"(
{"command": "create", "id": "floor", "type": "plate.5x5", "grounded": true},
{"command": "create", "id": "lid", "type": "plate.5x5", "position": [0, 0, 64.33], "grounded": true},
{"command": "create", "id": "front", "type": "plate.5x5", "position": [0, -5.5, 7.18], "rotation": [0.70710678, 0, 0, 0.70710678], "grounded": true},
{"command": "create", "id": "back", "type": "plate.5x5", "position": [0, 57.1, 7.18], "rotation": [0.70710678, 0, 0, 0.70710678], "grounded": true},
{"command": "create", "id": "left", "type": "plate.5x5", "position": [-7.2, 0, 7.18], "rotation": [0.5, 0.5, 0.5, 0.5], "grounded": true},
{"command": "create", "id": "right", "type": "plate.5x5", "position": [57.2, 0, 7.18], "rotation": [0.5, 0.5, 0.5, 0.5], "grounded": true},
{"command": "create", "id": "prisoner", "type": "collar", "position": [20, 20, 0.83]})";

/// A gear between two plates, listed in the worst order.
constexpr std::string_view gearCase = R"(
{"command": "create", "id": "gear", "type": "gear.19", "position": [25.4, 0, 15]},
{"command": "create", "id": "idler", "type": "gear.25", "position": [25.4, 0, 28], "joint": "hinge"},
{"command": "create", "id": "rod", "type": "rod.60", "position": [25.4, 0, -5]},
{"command": "create", "id": "top", "type": "strip.5", "position": [0, 0, 45], "grounded": true},
{"command": "create", "id": "base", "type": "strip.7", "grounded": true})";

std::vector<NodeIds> orderOf(const Document& document) {
    return automaticOrder(document, {}, goOn).value();
}

QString complaintsAboutOrder(const Document& document) {
    return complaintsAbout(document, orderOf(document)).join('|');
}

bool overlaps(const Layout& layout) {
    return std::ranges::any_of(layout.all(),
                               [&](PartIndex part) { return firstOverlap(layout, layout[part]).has_value(); });
}

std::vector<NodeIds> oneByOne(std::initializer_list<std::string_view> ids) {
    std::vector<NodeIds> steps;
    for (const std::string_view id : ids)
        steps.push_back({NodeId(id)});
    return steps;
}

} // namespace

class OrderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBuilderNoticesEachBrokenRule() {
        const TestModel box(closedBox);
        QCOMPARE(
            complaintsAbout(box.document, oneByOne({"floor", "front", "back", "left", "right", "lid", "prisoner"})),
            {"prisoner (collar) is shut in"});
        const TestModel gears(gearCase);
        const QString threading =
            complaintsAbout(gears.document, oneByOne({"base", "idler", "top", "rod", "gear"})).join('|');
        QVERIFY2(threading.contains("gear (gear.19) is shut in") &&
                     threading.contains("idler (gear.25) hangs in the air") && threading.contains("is not threaded"),
                 qPrintable(threading));
        const TestModel pair(R"({"command": "create", "id": "a", "type": "strip.3"},
            {"command": "create", "id": "b", "type": "strip.3", "position": [0, 0, 0.83]},
            {"command": "create", "id": "bolt", "type": "bolt.5.56"})");
        QVERIFY(complaintsAbout(pair.document, oneByOne({"a", "bolt", "b"}))
                    .contains("bolt (bolt.5.56) does not come with what it joins"));
    }

    void fitsWhatIsInsideBeforeClosingTheBox() {
        const TestModel model(closedBox);
        QCOMPARE(complaintsAboutOrder(model.document), "");
    }

    void threadsGearsAsTheirRodGoesIn() {
        const TestModel model(gearCase);
        QStringList steps;
        for (const NodeIds& ids : orderOf(model.document)) {
            steps << QString();
            for (const NodeId& id : ids)
                steps.back() += ' ' + QString::fromStdString(id.text());
        }
        QCOMPARE(steps.join(','), " base, top, rod gear idler");
        const Chapter chapter = chaptersOf(model.document, goOn)->back();
        QCOMPARE(notesOn(model.document, chapter, chapter.steps.size() - 1).at(0).english(),
                 "Push the axle through, in this order: (Strip, 7 holes) → " + model["gear"].label().english() +
                     ", tight → " + model["idler"].label().english() + ", loose → (Strip, 5 holes).");
    }

    void saysWhichHolesOfALongPartAreUsed() {
        const TestModel model(R"({"command": "create", "id": "a", "type": "strip.25"},
            {"command": "create", "id": "b", "type": "strip.3", "position": [0, 0, 90]},
            {"command": "bolt", "holes": ["a:17", "b:0"], "joint": "fixed", "angle": 90})");
        QCOMPARE(notesOn(model.document, chaptersOf(model.document, goOn)->back(), 0).at(0).english(),
                 "Strip, 25 holes: use hole 8 from one end.");
    }

    void everyExampleCanBeBuilt_data() {
        QTest::addColumn<QString>("path");
        for (const auto& folder : {sourcePath("resources/examples"), sharedPath("mechanisms")})
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.trunnion"}))
                QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.baseName())) << file.filePath();
    }
    void everyExampleCanBeBuilt() {
        QFETCH(QString, path);
        const LoadedModel model = loaded(path.toStdString());
        QCOMPARE(complaintsAboutOrder(*model.document), "");
    }

    void anyTreeOfBoltedPartsCanBeBuilt() {
        const std::array types{"strip.5", "strip.9", "plate.3x3", "angle-girder.5", "double-bracket.1x1"};
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            QString commands = R"({"command": "create", "id": "0", "type": "plate.11x5"})";
            for (unsigned part = 1, tries = 0; tries < 40; ++tries) {
                const QString tried =
                    commands + QString(R"(, {"command": "create", "id": "%1", "type": "%2", "position": [0, 0, 900]},
                    {"command": "bolt", "holes": ["%3:%4", "%1:0"], "joint": "fixed", "angle": %5})")
                                   .arg(part)
                                   .arg(types[random() % types.size()])
                                   .arg(random() % part)
                                   .arg(random() % 5)
                                   .arg(random() % 4 * 90);

                if (const auto read = readModel(fileOf(tried.toStdString()), catalog());
                    read && !overlaps(read->document->layout())) {
                    commands = tried;
                    ++part;
                }
            }
            const TestModel model(commands.toStdString());
            QVERIFY(model.layout().size() > 4);
            QCOMPARE(complaintsAboutOrder(model.document), "");
        }
    }

    void submodelsComeFirstAndOnce() {
        TestModel model(gearCase);
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), idsOf({"gear", "idler", "rod", "top", "base"}), "Case")));
        const NodeId first = model.editor.selection().current();
        VERIFY_OK(model.perform(duplicateNodes(model.bench(), {first}, {{0, 80, 0}})));
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), {first, model.editor.selection().current()}, "Pair")));
        VERIFY_OK(model.perform(duplicateNodes(model.bench(), model.editor.selection().ids(), {{200, 0, 0}})));
        QStringList chapters;
        for (const std::vector<Chapter> all = chaptersOf(model.document, goOn).value(); const Chapter& chapter : all)
            chapters << QString("%1 %2").arg(chapter.copies).arg(QString::fromStdString(chapter.title.english()));
        QCOMPARE(chapters, QStringList({"4 Case", "2 Pair", "1 "}));
    }

    void keepsTheModelsOwnStepsAndLooksUnderAPlate() {
        const TestModel model(R"({"command": "create", "type": "plate.11x11", "position": [0, 0, 20]},
            {"command": "create", "type": "collar", "position": [60, 60, 13], "step": 5},
            {"command": "create", "type": "collar", "position": [60, 60, 13.5], "step": 9, "hidden": true})");
        const Chapter chapter = chaptersOf(model.document, goOn)->back();
        QCOMPARE(chapter.steps.size(), 3U);
        QVERIFY(viewsOf(chapter, 0, {}).front().camera.pitch.value > 0);
        QCOMPARE(viewsOf(chapter, 1, {}).front().caption().english(), "From below");
    }

    void stopsWhenAskedAndRefusesNothingToBuild() {
        const TestModel model(gearCase);
        QVERIFY(chaptersOf(model.document, [](double) { return false; }).error().empty());
        QVERIFY(refusalOf(chaptersOf(TestModel().document, goOn)).contains("no parts"));
    }

    void explodesAlongBoltsAndKeepsHolesInLine() {
        const TestModel model(R"({"command": "create", "id": "a", "type": "strip.5"},
            {"command": "create", "id": "b", "type": "strip.3", "position": [0, 0, 0.83]},
            {"command": "create", "id": "bolt", "type": "bolt.5.56"})");
        const Explosion explosion(model.layout(), model.layout().all());
        std::map<PartIndex, Vec3> places;
        for (const auto& [part, pose] : explosion.at(1))
            places[part] = pose.position;
        COMPARE_NEAR(glm::distance(places[model.part("b")] - places[model.part("a")], Vec3(0, 0, 25.4 + 0.83)), 0,
                     1e-6);
        const Vec3 bolt = places[model.part("bolt")] - places[model.part("a")];
        QVERIFY(glm::length(Vec2(bolt)) < 1e-6 && bolt.z < -5.56);
        for (const auto& [part, pose] : explosion.at(0))
            QVERIFY(pose == model.layout()[part].pose);
    }
};

TRUNNION_SUITE(OrderTest);

} // namespace trunnion::test

#include "order_test.moc"
