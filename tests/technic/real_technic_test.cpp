#include "tests/technic/kit.h"

#include <QFile>

using namespace trunnion;
using namespace trunnion::test;

namespace {

constexpr Millimetres ldrawUnit = 0.4;

LoadedModel realModel(const std::string& name) {
    return loaded(sharedPath("ldraw/models") / name);
}

const Body& frameOf(const Structure& structure) {
    return *std::ranges::max_element(structure.bodies, {}, [](const Body& body) { return body.parts.size(); });
}

void groundFrame(LdrawModel& model) {
    const Structure structure = model.structure();
    model.ground(frameOf(structure).parts.front());
}

/// How far a part has turned about its axle, relative to another.
double turnOf(const LdrawModel& model, const Simulation& simulation, PartIndex part, PartIndex holder) {
    const Layout& layout = model.layout();
    const Pose before = layout[holder].pose.inverse() * layout[part].pose;
    const Pose after = simulation.read(holder).pose.inverse() * simulation.read(part).pose;
    return fromRadians(glm::angle(glm::conjugate(before.rotation) * after.rotation)).value;
}

/// How far any part has moved, relative to one of them.
Millimetres furthestShift(const LdrawModel& model, const Simulation& simulation, PartIndex reference) {
    const Pose motion = simulation.read(reference).pose * model.layout()[reference].pose.inverse();
    Millimetres furthest = 0;
    for (const auto& [part, pose] : simulation.poses())
        furthest = std::max(furthest, glm::distance(pose.position, motion.point(model.layout()[part].pose.position)));
    return furthest;
}

Vec3 worldPointOf(const QString& ldraw) {
    const QStringList words = ldraw.split(' ');
    return Vec3(words[0].toDouble(), words[2].toDouble(), -words[1].toDouble()) * ldrawUnit;
}

} // namespace

class RealTechnicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!std::filesystem::exists(sharedPath("ldraw/library")))
            QSKIP("The shared LDraw library and models are not here.");
        useLibraryAt(sharedPath("ldraw/library"), sharedPath("ldraw/shadow"));
    }

    void wormGearTurnsItsPair() {
        LdrawModel model(realModel("worm-gear.ldr"));
        groundFrame(model);
        const PartIndices gears = model.parts("10928");
        model.drive(gears[1], Rpm(60));
        const Simulation simulation = model.run(Seconds(2));
        COMPARE_NEAR(glm::length(simulation.read(gears[0]).angularVelocity), 2 * pi, 1e-3);
        COMPARE_NEAR(glm::length(simulation.read(gears[0]).angularVelocity + simulation.read(gears[1]).angularVelocity),
                     0, 1e-3);
    }

    void pistonRackMovesItsRack() {
        LdrawModel model(realModel("piston-rack.mpd"));
        groundFrame(model);
        model.drive(model.parts("32073").front(), Rpm(-30));
        const PartIndex rack = model.parts("64781").front();
        const Vec3 moved = model.run(Seconds(1)).read(rack).pose.position - model.layout()[rack].pose.position;
        COMPARE_NEAR(std::abs(moved.x), 4 * 8 * ldrawUnit, 0.05);
    }

    void theBackhoesWormsGiveEightToOne() {
        for (const std::size_t which : {0, 1}) {
            LdrawModel model(realModel("42004-mini-backhoe.mpd"));
            groundFrame(model);
            const PartIndex worm = model.parts("4716").at(which);
            model.drive(worm, Rpm(-20));
            const Structure structure = model.structure();
            const PartIndex wheel = std::ranges::find(structure.meshes, worm, &GearMesh::first)->second;
            const Joint& bearing = *std::ranges::find(structure.joints, structure.bodyOf(wheel), &Joint::first);
            const Simulation simulation = model.run(Seconds(1));
            COMPARE_NEAR(turnOf(model, simulation, worm, bearing.secondPart), 120, 0.5);
            COMPARE_NEAR(turnOf(model, simulation, wheel, bearing.secondPart), 15, 0.1);
        }
    }

    /// Friction takes most of a worm's torque before it reaches the contact.
    void theBackhoesWormsNameWhatStopsThem() {
        for (const std::size_t which : {0, 1})
            for (const Rpm rpm : {Rpm(60), Rpm(-60)}) {
                LdrawModel model(realModel("42004-mini-backhoe.mpd"));
                model.drive(model.parts("4716").at(which), rpm);
                const std::string told = model.run(Seconds(3.5)).takeEvents().at(0).text.english();
                QVERIFY2(told.find("has run into") != std::string::npos, told.c_str());
            }
    }

    void theGearboxTurnsFromEndToEnd() {
        LdrawModel model(realModel("gearbox.ldr"));
        groundFrame(model);
        model.drive(model.parts("6538b").front(), Rpm(60));
        const Simulation simulation = model.run(Seconds(2));
        // 24:16:24, 8:8 and 24:40.
        COMPARE_NEAR(std::abs(simulation.read(model.parts("3649").back()).rpm.value), 36, 0.2);
    }

    void theCarStandsAndPushingItTurnsItsDrivetrain() {
        const LdrawModel model(realModel("8880-super-car.mpd"));
        const Structure structure = model.structure();
        QVERIFY(structure.bodies.size() < 150);
        const PartIndex chassis = frameOf(structure).parts.front();
        const Pose start = model.layout()[chassis].pose;
        Simulation simulation = model.run(Seconds(1));
        QVERIFY(furthestShift(model, simulation, chassis) < 6);
        QVERIFY(glm::distance(simulation.read(chassis).pose.position, start.position) < 6);

        const Vec3 hitch(0, model.layout().bounds().min.y, simulation.read(chassis).pose.position.z);
        const Vec3 held = simulation.read(chassis).pose.inverse().point(hitch);
        for (int step = 1; step <= 50; ++step) {
            simulation.pull(Pull{chassis, held, hitch - yAxis * (2.0 * step)});
            simulation.advanceTo(Seconds(1 + step / 50.0));
        }
        const Millimetres rolled = start.position.y - simulation.read(chassis).pose.position.y;
        QVERIFY(rolled > 70);
        const double wheelTurn = fromRadians(rolled / (101.4 * ldrawUnit)).value;
        for (const PartIndex tyre : model.parts("2997"))
            COMPARE_NEAR(std::abs(simulation.read(tyre).angle.value), wheelTurn, 0.15 * wheelTurn);
        // The centre differential is geared up by 24:16 from those of the axles.
        COMPARE_NEAR(std::abs(simulation.read(model.parts("6573").front()).angle.value), 1.5 * wheelTurn,
                     0.2 * wheelTurn);
    }

    void aLinearActuatorExtends() {
        LdrawModel model(put("62271c01", Vec3(0)) + put("47157", Vec3(0)) + put("62274c01", {0, 0, 220}) +
                         put("3705", {0, 0, -20}, xToZ));
        model.ground(model.at(0));
        model.drive(model.at(3), Rpm(120));
        COMPARE_NEAR(std::abs(model.run(Seconds(1)).read(model.at(2)).pose.position.y - 220 * ldrawUnit), 3, 0.01);
    }

    void aDifferentialTurnsAtTheMeanOfItsShafts() {
        LdrawModel model(put("32523", {0, 0, -40}, zToY) + put("32523", {0, 0, 40}, zToY) + put("62821", Vec3(0)) +
                         put("3705", {0, 0, -50}, xToZ) + put("6589", {0, 0, -17}) + put("3705", {0, 0, 50}, xToZ) +
                         put("6589", {0, 0, 17}, "-1 0 0 0 1 0 0 0 -1") + put("6589", {0, -17, 0}, zToY));
        for (const std::size_t line : {0, 1, 3})
            model.ground(model.at(line));
        model.drive(model.at(5), Rpm(60));
        COMPARE_NEAR(model.run(Seconds(1)).read(model.at(2)).angle.value, 180, 0.1);
    }

    void aChainGearsItsWheelsTogether() {
        const Structure structure = LdrawModel(realModel("8880-super-car.mpd")).structure();
        QCOMPARE(std::ranges::count(structure.meshes, MeshKind::Chain, &GearMesh::kind), 2);
    }

    void everyListedMeshIsFound() {
        QFile list(sharedPath("ldraw/models/gear_meshes.tsv"));
        QVERIFY(list.open(QIODevice::ReadOnly | QIODevice::Text));
        std::map<QString, std::vector<std::array<Vec3, 2>>> listed;
        while (!list.atEnd())
            if (const QStringList cells = QString::fromUtf8(list.readLine()).split('\t');
                cells.size() == 8 && cells[0] != "file")
                listed[cells[0]].push_back({worldPointOf(cells[4]), worldPointOf(cells[7])});
        QCOMPARE(listed.size(), 4U);
        for (const auto& [file, pairs] : listed) {
            const LdrawModel model(realModel(file.toStdString()));
            const Structure structure = model.structure();
            const auto isAt = [&](PartIndex part, const Vec3& point) {
                return glm::distance(model.layout()[part].pose.position, point) < 0.5;
            };
            const auto missed = std::ranges::count_if(pairs, [&](const std::array<Vec3, 2>& pair) {
                return std::ranges::none_of(structure.meshes, [&](const GearMesh& mesh) {
                    return (isAt(mesh.first, pair[0]) && isAt(mesh.second, pair[1])) ||
                           (isAt(mesh.first, pair[1]) && isAt(mesh.second, pair[0]));
                });
            });
            // The gearbox has one pinion abutting two others on one shaft, and one mesh is enough for that.
            QCOMPARE(missed, file == "gearbox.ldr" ? 1 : 0);
        }
    }

    void otherModelsHoldTogether_data() {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"4016-racer.ldr", "car-packed.mpd", "fll-prototype.mpd", "studio-airplane.ldr", "7140-x-wing.mpd"})
            QTest::newRow(file) << file;
    }

    void otherModelsHoldTogether() {
        QFETCH(QString, file);
        const LdrawModel model(realModel(file.toStdString()));
        const Structure structure = model.structure();
        const Simulation simulation = model.run(Seconds(1));
        for (std::size_t joint = 0; joint < structure.joints.size(); ++joint)
            QVERIFY(simulation.read(JointIndex(joint)).gap < 0.1);
        QVERIFY(furthestShift(model, simulation, frameOf(structure).parts.front()) < 10);
    }
};

TRUNNION_SUITE(RealTechnicTest);
#include "real_technic_test.moc"
