#include "core/model/node_properties.h"
#include "core/operations/arrays.h"
#include "core/operations/groups.h"
#include "core/operations/mirroring.h"
#include "core/operations/submodels.h"
#include "tests/building/workshop.h"

namespace trunnion::test {

class CopyingTest : public QObject {
    Q_OBJECT

    const Ray skew{{200, 10, -30}, glm::normalize(Vec3(3, -1, 2))};

    /// A crank that is driven on a limited pivot, and a bent tail.
    static void addLinkage(Workshop& model) {
        model.lay("base", "strip.7", {0, 0, 0});
        model.lay("arm", "strip.5", {0, 0, 1}, 60);
        model.lay("tail", "strip.5", {6, 0, 1}, 90);
        model.bolt("pivot", {0, 0, 0});
        model.bolt("tight", {6, 0, 0});
        model.set("pivot", property::joint, Tightness::Hinge);
        model.set("pivot", property::limitMax, Degrees(80));
        model.set("arm", property::driveRpm, Rpm(30));
        model.set("tail", property::bendRadius, 40);
    }

    /// How far the sockets of `image` are, at worst, from the reflections of those of `part`.
    static Millimetres missOf(const PlacedPart& part, const PlacedPart& image, const Ray& plane) {
        Millimetres worst = 0;
        for (const Socket& socket : part.definition->sockets) {
            const Vec3 middle = part.axisOf(socket).at(socket.length / 2);
            const Vec3 wanted = middle - 2 * plane.along(middle) * plane.direction;
            Millimetres least = infinity;
            for (const Socket& other : image.definition->sockets)
                least = std::min(least, glm::distance(wanted, image.axisOf(other).at(other.length / 2)));
            worst = std::max(worst, least);
        }
        return worst;
    }

private Q_SLOTS:
    void baysShareTheirPosts() {
        Workshop model;
        model.lay("left", "strip.5", {0, 0, 0}, 90);
        model.lay("right", "strip.5", {4, 4, 0}, -90);
        model.lay("rail", "strip.3", {0, 0, 1});
        const std::string before = model.saved();
        VERIFY_OK(model.perform(linearArray(model.bench(), model.everything(), 4, xAxis * 4.0 * halfInch)));
        QCOMPARE(model.layout().size(), 5U + 4U);
        QCOMPARE(model.editor.selectedParts().size(), 9U);
        QVERIFY(!model.problems().contains("overlap"));
        model.undo();
        QCOMPARE(model.saved(), before);
    }

    void theLikelyRowRunsAlongWhatCarriesIt() {
        Workshop model;
        model.lay("post", "strip.25", {0, 0, 0}, 90);
        model.lay("rung", "strip.5", {0, 23, 1});
        QCOMPARE(likelyRow(model.bench(), idsOf({"rung"})).step, yAxis * 2.0 * halfInch);
        model.bolt("bolt", {0, 23, 0});
        const Row down = likelyRow(model.bench(), idsOf({"rung"}));
        QCOMPARE(down.count, 8); // Holes 23, 20... 2.
        COMPARE_NEAR(glm::distance(down.step, yAxis * -3.0 * halfInch), 0, 1e-9);
        model.lay("splint", "strip.5", {0, 0, 1}, 90);
        model.bolt("low", {0, 0, 0});
        model.bolt("high", {0, 4, 0});
        const Row up = likelyRow(model.bench(), idsOf({"splint"}));
        QCOMPARE(up.count, 6);
        COMPARE_NEAR(glm::distance(up.step, yAxis * 4.0 * halfInch), 0, 1e-9);
    }

    void aFrameWithALeftHandBracketGetsARightHandOne() {
        const auto isHanded = [](const CatalogEntry& entry) {
            const auto twin = catalog().mirrorTwinOf(**catalog().find(entry.type));
            return twin && twin->type != entry.type && entry.name.english().find("left") != std::string::npos;
        };
        const auto left = std::ranges::find_if(catalog().entries(), isHanded);
        QVERIFY(left != catalog().entries().end());
        Workshop model;
        model.lay("frame", "strip.7", {0, 0, -1}, 180);
        model.lay("bracket", left->type.text().c_str(), {0, 0, 0});
        model.bolt("bolt", {0, 0, -1});
        const std::string before = model.saved();
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), model.everything(), skew, Originals::Replaced)));
        QVERIFY(model["bracket"].label().english().find("right") != std::string::npos);
        QCOMPARE(model.structure().bodies.size(), 1U);
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), model.everything(), skew, Originals::Replaced)));
        QCOMPARE(model.saved(), before);
    }

    void aWholeTurnIsSharedOutAndAPartOfOneIsSpanned() {
        for (const auto& [sweep, last] : {std::pair(360.0, Vec3(0, -2, 0)), std::pair(90.0, Vec3(0, 2, 0))}) {
            Workshop model;
            model.lay("spoke", "strip.3", {2, 0, 0});
            VERIFY_OK(model.perform(circularArray(model.bench(), model.everything(), 4, {}, Degrees(sweep))));
            QCOMPARE(model.layout().size(), 4U);
            const Vec3 position = model.document.environment().at(model.editor.selection().current()).pose.position;
            COMPARE_NEAR(glm::distance(position, last * halfInch), 0, 1e-9);
        }
    }

    void senselessArraysAreRefused() {
        Workshop model;
        model.lay("a", "strip.3", {0, 0, 0});
        QVERIFY(refusalOf(linearArray(model.bench(), {}, 3, xAxis)).contains("Select"));
        QVERIFY(refusalOf(linearArray(model.bench(), idsOf({"a"}), 3, Vec3(0))).contains("step"));
        QVERIFY(refusalOf(linearArray(model.bench(), idsOf({"a"}), 2'000'000'000, xAxis)).contains("count"));
        QVERIFY(refusalOf(linearArray(model.bench(), idsOf({"a"}), 3, xAxis * 9e5)).contains("origin"));
        QVERIFY(refusalOf(mirrorNodes(model.bench(), idsOf({"a"}), {Vec3(0), yAxis})).contains("there already"));
    }

    void aMirroredMechanismHasTheSameJointsAndRunsTheOtherWay() {
        Workshop model;
        addLinkage(model);
        VERIFY_OK(model.perform(groupNodes(model.bench(), model.everything())));
        const PartIndices originals = model.editor.selectedParts();
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), model.everything(), skew)));
        QCOMPARE(model.editor.selection().ids().size(), 1U);
        const PartIndices images = model.editor.selectedParts();
        for (std::size_t i = 0; i < originals.size(); ++i)
            COMPARE_NEAR(missOf(model.layout()[originals[i]], model.layout()[images.at(i)], skew), 0, 1e-6);
        const Structure structure = model.structure();
        QCOMPARE(structure.bodies.size(), 4U);
        COMPARE_NEAR(structure.joints.at(1).angle.value, -60, 1e-6);
        QCOMPARE(structure.joints.at(1).lowest, std::optional(Degrees(-80)));
        QCOMPARE(model.layout()[images[1]].node->get(property::driveRpm), Rpm(-30));
    }

    void twiceGivesTheOriginal() {
        Workshop model;
        addLinkage(model);
        const std::string before = model.saved();
        for (int i = 0; i < 2; ++i)
            VERIFY_OK(model.perform(mirrorNodes(model.bench(), model.everything(), skew, Originals::Replaced)));
        QCOMPARE(model.saved(), before);
        model.set("arm", property::locked, true);
        QVERIFY(
            refusalOf(mirrorNodes(model.bench(), model.everything(), skew, Originals::Replaced)).contains("locked"));
    }

    void everyPartOfTheCatalogueMirrorsToARealOneAndBack() {
        int handed = 0;
        for (const CatalogEntry& entry : catalog().entries()) {
            Workshop model;
            model.lay("part", entry.type.text().c_str(), {1, 2, 3}, 30);
            const PlacedPart original = model["part"];
            const auto mirror = [&] {
                return model.perform(mirrorNodes(model.bench(), idsOf({"part"}), skew, Originals::Replaced));
            };
            if (const auto result = mirror(); !result) {
                QVERIFY2(refusalOf(result).contains("No real part"), entry.type.text().c_str());
                continue;
            }
            QVERIFY2(missOf(original, model["part"], skew) < 0.02, entry.type.text().c_str());
            handed += model["part"].node->type == entry.type ? 0 : 1;
            VERIFY_OK(mirror());
            QVERIFY2(model["part"].definition == original.definition &&
                         glm::distance(model["part"].pose.point({9, 7, 5}), original.pose.point({9, 7, 5})) < 1e-6,
                     entry.type.text().c_str());
        }
        QCOMPARE(handed % 2, 0);
    }

    void aPlacedSubmodelBecomesOneOfItsImage() {
        Workshop model;
        addLinkage(model);
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), model.everything(), "Side")));
        const NodeId instance = model.editor.selection().current();
        const PartIndex arm = model.editor.selectedParts().at(1);
        VERIFY_OK(
            model.perform(poseParts(model.bench(), {{arm, turnAbout({}, Degrees(10)) * model.layout()[arm].pose}})));
        const PartIndices originals = model.editor.selectedParts();
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), {instance}, skew)));
        const PartIndices images = model.editor.selectedParts();
        for (std::size_t i = 0; i < originals.size(); ++i)
            COMPARE_NEAR(missOf(model.layout()[originals[i]], model.layout()[images.at(i)], skew), 0, 1e-6);

        const Environment& environment = model.document.environment();
        const NodeId image = model.editor.selection().current();
        QCOMPARE(model.document.labelOf(environment.at(image)).english(), "Side, mirrored");
        VERIFY_OK(readModel(model.saved(), catalog()));
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), {image}, skew, Originals::Replaced)));
        QCOMPARE(environment.at(image).submodel, environment.at(instance).submodel);
    }

    void planesAndStepsAreInTheWorldInsideASubmodel() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.enterSubmodel();
        const PlacedPart original = model.layout()[model.layout().all().front()];
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), idsOf({"a"}), skew)));
        COMPARE_NEAR(missOf(original, model.layout()[model.editor.selectedParts().at(0)], skew), 0, 1e-6);
        model.undo();
        VERIFY_OK(model.perform(linearArray(model.bench(), idsOf({"a"}), 2, zAxis * 50.0)));
        const Vec3 copy = model.layout()[model.editor.selectedParts().at(1)].pose.position;
        COMPARE_NEAR(glm::distance(copy, original.pose.position + zAxis * 50.0), 0, 1e-6);
        model.undo();
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), idsOf({"a"}), skew, Originals::Replaced)));
        COMPARE_NEAR(missOf(original, model.layout()[model.layout().all().front()], skew), 0, 1e-6);
    }
};

TRUNNION_SUITE(CopyingTest);

} // namespace trunnion::test

#include "copying_test.moc"
