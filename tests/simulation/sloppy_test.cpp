#include "core/kinematics/kinematics.h"
#include "core/ldraw/library.h"
#include "core/model/node_properties.h"
#include "tests/simulation/rigs.h"

#include <random>

namespace trunnion::test {

/// Moulded parts as real files have them: each a few tenths of a millimetre out of place.
class SloppyTest : public QObject {
    Q_OBJECT

    /// Parts by LDraw name and position, in LDraw's units and axes, and what has been done with them.
    class Build {
    public:
        Build(const Catalog& catalog, int seed) : catalog_(catalog), random_(seed) {}

        PartIndex add(const std::string& name, const Vec3& at, const Quat& turn = turned(xAxis, 0),
                      std::optional<Rpm> drive = {}) {
            const auto jitter = [&] { return Vec3(any_(random_), any_(random_), any_(random_)); };
            auto node = std::make_shared<Node>();
            if (drive)
                node->properties.set(property::driveRpm, *drive);
            PlacedPart part{.node = node, .definition = catalog_.find(PartType(name + ".dat")).value()};
            part.grounded = layout.size() == 0;
            part.order.second = layout.size();
            part.moveTo({at * 0.4 + jitter() * 0.12, turned(glm::normalize(jitter()), 0.15) * turn});
            const PartIndex index = layout.add(part);
            layout.reindex();
            return index;
        }

        Layout layout;

    private:
        const Catalog& catalog_;
        std::mt19937 random_;
        std::uniform_real_distribution<double> any_{-1, 1};
    };

    Catalog catalog_;

private Q_SLOTS:
    void initTestCase() {
        if (!std::filesystem::exists(sharedPath("ldraw/library")))
            QSKIP("The LDraw library is not in the shared folder.");
        catalog_.useLibrary(std::make_shared<ldraw::Library>(
            ldraw::Library::Places{sharedPath("ldraw/library"), sharedPath("ldraw/shadow")}));
    }

    void fourCoupledCranksTurnTogether() {
        for (int seed = 0; seed < 12; ++seed) {
            Build build(catalog_, seed);
            const Quat alongY = turned(zAxis, 90);
            build.add("32278", Vec3(0));
            build.add("32278", {40, 40, 0});
            PartIndices cranks;
            for (const double z : {-140, -60, 40, 140}) {
                cranks.push_back(build.add("32523", {20, 20, z}, turned(yAxis, 90)));
                build.add("3673", {0, 10, z}, alongY, z == -140 ? std::optional(Rpm(60)) : std::nullopt);
                build.add("3673", {40, 30, z}, alongY);
            }
            const Structure structure = deriveStructure(build.layout);
            QCOMPARE(structure.joints.size(), 8U);
            QCOMPARE(countFreedoms(build.layout, structure), 1);
            Simulation simulation(build.layout, structure, inTheAir);
            simulation.advanceTo(Seconds(3.1));
            for (const PartIndex crank : cranks)
                COMPARE_NEAR(std::abs(simulation.read(crank).angularVelocity.y), 2 * pi, 0.05);
            QVERIFY(simulation.takeEvents().empty());
        }
    }

    void twoTrainsSideBySideDoNotBind() {
        for (int seed = 0; seed < 12; ++seed) {
            Build build(catalog_, seed);
            build.add("32278", Vec3(0));
            PartIndices axles;
            for (const auto& [z, gear] : {std::pair(0.0, "3647"), {40.0, "3648b"}}) {
                axles.push_back(
                    build.add("3705", {0, 0, z}, turned(zAxis, 90), z == 0 ? std::optional(Rpm(90)) : std::nullopt));
                for (const double y : {-20, 20})
                    build.add(gear, {0, y, z}, turned(xAxis, 90));
            }
            const Structure structure = deriveStructure(build.layout);
            QCOMPARE(structure.meshes.size(), 2U);
            QCOMPARE(countFreedoms(build.layout, structure), 1);
            Simulation simulation(build.layout, structure, inTheAir);
            simulation.advanceTo(Seconds(4));
            COMPARE_NEAR(simulation.read(axles[1]).angle.value, -720, 0.1);
        }
    }
};

TRUNNION_SUITE(SloppyTest);

} // namespace trunnion::test

#include "sloppy_test.moc"
