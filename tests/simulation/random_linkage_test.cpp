#include "tests/simulation/rigs.h"

#include <fmt/format.h>

#include <random>

namespace trunnion::test {
namespace {

Vec2 toward(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// Builds upright linkages of whole pitches at random, each strip in a layer of its own. The first crank is "s1".
class RandomLinkage {
public:
    RandomLinkage(std::mt19937& random, std::string ofCrank) : random_(random), ofCrank_(std::move(ofCrank)) {}

    /// Cranks, then pairs of links that each join two holes. Nothing if some pair does not reach.
    std::optional<std::string> make(int cranks, int pairs, bool geared) {
        const int spacing = geared ? 2 : pick(1, 8);
        const std::array feet{Hole{Vec2(0), 0}, Hole{Vec2(spacing * halfInch, 0), 0}};
        commands_ = create("ground", "strip.9", upright({0, 0}, 0), "'grounded':true");
        const int teeth = std::array{19, 38, 57}[pick(0, 2)];
        std::array ends = feet;
        for (int i = 0; i < cranks; ++i) {
            const int pitches = pick(1, 5);
            ends[i] = addLink(geared ? "crank" : "strip", feet[i].at, pitches, pick(0, 71) * pi / 36);
            if (geared)
                addAxle(feet[i].at, i == 0 ? teeth : 76 - teeth);
            else
                addPivot(feet[i], ends[i].layer);
        }
        for (int pair = 0; pair < pairs; ++pair) {
            if (!addPair(ends[0], ends[1]))
                return std::nullopt;
            ends = {holes_[pick(0, static_cast<int>(holes_.size()) - 1)], Hole{Vec2(pick(1, 8) * halfInch, 0), 0}};
        }
        return commands_;
    }

private:
    struct Hole {
        Vec2 at;
        int layer;
    };

    int pick(int from, int to) { return from + static_cast<int>(random_() % (to - from + 1)); }
    std::string freshId() { return fmt::format("p{}", ++others_); }

    Hole addLink(std::string_view kind, const Vec2& from, int pitches, double radians) {
        ++layers_;
        commands_ += create(fmt::format("s{}", layers_), fmt::format("{}.{}", kind, pitches + 1),
                            upright(from, layers_, radians), layers_ == 1 ? ofCrank_ : "");
        for (int hole = 1; hole <= pitches; ++hole)
            holes_.push_back({from + toward(radians) * (hole * halfInch), layers_});
        return holes_.back();
    }

    void addPivot(const Hole& hole, int layer, int grams = 0) {
        commands_ += create(freshId(), "bolt.12", upright(hole.at, hole.layer),
                            fmt::format("'joint':'hinge','grip':{},'extra_mass':{}", layer - hole.layer + 0.83, grams));
    }

    void addAxle(const Vec2& at, int teeth) {
        commands_ += create(freshId(), "rod.30", upright(at, -20), "'override':'hinge'") +
                     create(freshId(), fmt::format("gear.{}", teeth), upright(at, -18));
    }

    bool addPair(const Hole& first, const Hole& second) {
        const int a = pick(1, 10);
        const int b = pick(1, 10);
        const Vec2 line = (second.at - first.at) / halfInch;
        const double cosine = (a * a - b * b + glm::dot(line, line)) / (2 * a * glm::length(line));
        if (!(std::abs(cosine) < 0.999))
            return false;
        const Hole knee =
            addLink("strip", first.at, a, std::atan2(line.y, line.x) + std::acos(cosine) * (pick(0, 1) * 2 - 1));
        addLink("strip", second.at, b, std::atan2(knee.at.y - second.at.y, knee.at.x - second.at.x));
        addPivot(first, knee.layer);
        addPivot(second, layers_);
        addPivot(knee, layers_, pick(0, 200));
        return true;
    }

    std::mt19937& random_;
    std::string ofCrank_;
    std::string commands_;
    std::vector<Hole> holes_;
    int layers_ = 0;
    int others_ = 0;
};

} // namespace

/// Linkages that nobody chose: they hold together, make no energy, and with no friction lose none.
class RandomLinkageTest : public QObject {
    Q_OBJECT

    struct Record {
        Millimetres gap = 0;
        double liveliest = 1e-3;
        double gained = 0; ///< Beyond what a motor could have supplied.
        double lost = 0;
        double meanDrift = 0;
    };

    static Record watch(Run& run, double watts) {
        constexpr int ticks = 100;
        Record record;
        for (int tick = 1; tick <= ticks; ++tick) {
            const double time = 2.0 * tick / ticks;
            record.gap = std::max(record.gap, run.to(time).widestGap());
            record.liveliest = std::max(record.liveliest, run.simulation.energies().kinetic.value);
            record.gained = std::max(record.gained, run.energy() - watts * time);
            record.lost = std::max(record.lost, -run.energy());
            record.meanDrift += std::abs(run.energy()) / ticks;
        }
        return record;
    }

private Q_SLOTS:
    void holdTogether_data() {
        QTest::addColumn<int>("cranks");
        QTest::addColumn<int>("pairs");
        QTest::addColumn<bool>("geared");
        QTest::newRow("four-bars") << 1 << 1 << false;
        QTest::newRow("five-bars") << 2 << 1 << false;
        QTest::newRow("six-bars") << 1 << 2 << false;
        QTest::newRow("geared five-bars") << 2 << 1 << true;
    }

    void holdTogether() {
        QFETCH(const int, cranks);
        QFETCH(const int, pairs);
        QFETCH(const bool, geared);
        std::mt19937 random(7);
        for (int made = 0; made < 240;) {
            const int rpm = 5 + static_cast<int>(random() % 296);
            const std::array drives{fmt::format("'drive':{{'rpm':{}}}", rpm),
                                    fmt::format("'drive':{{'rpm':{},'stall_torque':0.2}}", rpm), std::string()};
            const auto commands = RandomLinkage(random, drives[made % 3]).make(cranks, pairs, geared);
            if (!commands)
                continue;
            const bool ideal = made % 3 == 0;
            const bool motor = made % 3 == 1;
            const bool rubs = made++ % 2 == 0;
            Run run(*commands, rubs ? inTheAir : lossless);
            QCOMPARE(run.structure.meshes.size(), geared ? 1 : 0);
            const Record record = watch(run, motor ? 0.2 * rpm * pi / 30 : 0);
            const QByteArray which = QByteArray::number(made);
            // An ideal drive may force a linkage that is a few micrometres too short through its dead point.
            QVERIFY2(record.gap < (ideal ? 0.01 : 1e-4), which);
            QVERIFY2(ideal || record.gained < 0.035 * record.liveliest,
                     which + ": " + QByteArray::number(record.gained / record.liveliest));
            if (!ideal && !motor && !rubs)
                QVERIFY2(record.lost < 0.025 * record.liveliest && record.meanDrift < 5e-3 * record.liveliest,
                         which + ": " + QByteArray::number(record.meanDrift / record.liveliest));
            for (const SimulationEvent& event : run.simulation.takeEvents())
                QVERIFY2(event.kind != SimulationEventKind::Warning, which);
        }
    }

    void sliderCranksFollowTheirFormula() {
        std::mt19937 random(9);
        const std::vector<std::string> parts{"frame", "crank", "rod", "slider"};
        for (int made = 0; made < 100; ++made) {
            const double crank = (1 + random() % 4) * halfInch;
            const double offset = (random() % 3) * halfInch;
            const double rod = crank + offset + (1 + random() % 6) * halfInch;
            const double start = (random() % 72) * pi / 36;
            const auto sliderAt = [&](double angle) {
                const Vec2 pin = toward(angle) * crank;
                return Vec2(pin.x + std::sqrt(rod * rod - std::pow(offset - pin.y, 2)), offset);
            };
            const std::array places{upright({0, 0}, 0), upright(toward(start) * crank, 0), upright(sliderAt(start), 0)};
            Run run(create("frame", "collar", {}, "'grounded':true") +
                    create("crank", "strip.3", upright({0, 0}, 0, start),
                           fmt::format("'drive':{{'rpm':{}{}}}", 20 + random() % 600,
                                       made % 2 == 0 ? "" : ",'stall_torque':0.3")) +
                    create("rod", "strip.5", places[1]) +
                    create("slider", "collar", places[2], fmt::format("'extra_mass':{}", random() % 300)));
            const std::vector<Ray> axes{{places[0].position, -yAxis},
                                        {places[1].position, -yAxis},
                                        {places[2].position, -yAxis},
                                        {places[2].position, xAxis}};
            run.structure = hingedRing(run.model, parts, axes);
            run.structure.joints.back().kind = JointKind::Slider;
            run.simulation = Simulation(run.model.layout(), run.structure, made % 4 < 2 ? lossless : inTheAir);
            for (int tenth = 1; tenth <= 20; ++tenth) {
                const double angle = start + toRadians(run.to(tenth / 10.0)["crank"].angle);
                COMPARE_NEAR(run.point("slider").x, sliderAt(angle).x, 1e-4);
                COMPARE_NEAR(run.widestGap(), 0, 1e-4);
            }
            QVERIFY(run["crank"].angle > Degrees(90));
        }
    }
};

TRUNNION_SUITE(RandomLinkageTest);

} // namespace trunnion::test

#include "random_linkage_test.moc"
