#include "core/assembly/overlap.h"
#include "core/catalog/search.h"
#include "core/geometry/sweep.h"
#include "core/operations/painting.h"
#include "tests/catalog/mesh_checks.h"
#include "tests/support/test_model.h"

#include <random>

using namespace trunnion;
using namespace trunnion::test;

namespace {

constexpr double steel = 7.85e-3;

const PartDefinition& part(const char* type) {
    return *catalog().find(PartType(type)).value();
}

SearchResult search(const char* query) {
    return searchParts(catalog(), query, PartSystem::Classic, &Text::english);
}

constexpr std::string_view wheelOnRod = R"(
{"command": "create", "id": "rod", "type": "rod.50"},
{"command": "create", "id": "pulley", "type": "pulley.25.4", "position": [0, 0, 20]},
{"command": "create", "id": "tyre", "type": "tyre.25.4x37x7.1", "position": [0, 0, 18.25]})";

constexpr std::string_view stripAndGear = R"(
{"command": "create", "id": "strip", "type": "strip.5"},
{"command": "create", "id": "gear", "type": "gear.19", "position": [0, 40, 0]})";

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void massesMatchTheClosedForms() {
        const double strip = 127 * 12.7 + pi * 6.35 * 6.35 - 11 * pi * 2.1 * 2.1;
        COMPARE_NEAR(part("strip.11").mass.mass.value / (strip * 0.83 * steel), 1, 1e-3);
        COMPARE_NEAR(part("strip.11").mass.centre.x, 63.5, 1e-9);

        const MassProperties rod = part("rod.100").mass;
        COMPARE_NEAR(rod.mass.value, pi * 2.03 * 2.03 * 100 * steel, 1e-9);
        COMPARE_NEAR(rod.inertia[2][2] / (rod.mass.value * 2.03 * 2.03 / 2), 1, 1e-3);
        COMPARE_NEAR(rod.inertia[0][0] / (rod.mass.value * (3 * 2.03 * 2.03 + 100 * 100) / 12), 1, 1e-5);

        COMPARE_NEAR(part("collar").mass.mass.value, pi * (4.765 * 4.765 - 2.03 * 2.03) * 6.35 * 8.5e-3, 1e-9);
        COMPARE_NEAR(part("weight").mass.mass.value, 50, 0.01);
        COMPARE_NEAR(part("flywheel").mass.mass.value, 140, 7);
    }

    void holesAreNumberedRowByRow() {
        COMPARE_NEAR(glm::distance(part("plate.4x3").sockets[9].origin, Vec3(12.7, 25.4, 0)), 0, 1e-12);
        QCOMPARE(part("crank.5").sockets[0].type, SocketType::Boss);
        COMPARE_NEAR(part("crank.5").sockets[0].length, 0.83 + 6.35, 1e-12);
        COMPARE_NEAR(part("crank.5").sockets[4].origin.x, 50.8, 1e-12);
    }

    void aToothIsHalfAPitchThickAndCentredOnX() {
        for (const auto& [type, teeth] : {std::pair("gear.19", 19), {"gear.57", 57}, {"gear.200", 200}}) {
            const auto isMetalAt = [&](double pitches) {
                const Vec2 point = polar(teeth * 25.4 / 38 / 2, 2 * pi * pitches / teeth);
                return shellsAround(part(type).mesh(), {point, 0.05}) == 1;
            };
            QVERIFY(isMetalAt(0) && isMetalAt(0.23) && isMetalAt(-0.23) && isMetalAt(1));
            QVERIFY(!isMetalAt(0.27) && !isMetalAt(0.5) && !isMetalAt(-0.27));
        }
    }

    void aBoltCarriesItsNutsAndWashers() {
        const PartDefinition& plain = part("bolt.5.56");
        const PartDefinition& pivot = catalog().fitted(plain, {.nutSeat = 4, .nuts = 2, .washers = {{1, 1.8}}});
        const double bore = pi * 1.95 * 1.95;
        const double extra = (6.35 * 6.35 - bore) * 2 + (pi * 4.765 * 4.765 - bore) * 0.8;
        COMPARE_NEAR((pivot.mass.mass - plain.mass.mass).value, extra * steel, 0.01);
        COMPARE_NEAR(pivot.bounds.min.z, -3, 1e-12);
        COMPARE_NEAR(pivot.bounds.max.z, 8, 1e-12);
        QCOMPARE(&catalog().fitted(pivot, {}), &plain);
    }

    void aBentStripsHolesLieOnItsCircle() {
        const PartDefinition& bent = catalog().fitted(part("strip.11"), {.bendRadius = 60});
        for (const Socket& hole : bent.sockets)
            COMPARE_NEAR(glm::distance(hole.origin + hole.axis * 60.0, Vec3(0, 0, 60)), 0, 1e-9);
        COMPARE_NEAR(angleAbout(-yAxis, zAxis, bent.sockets.back().axis).value, fromRadians(127 / (60 - 0.415)).value,
                     1e-9);
    }

    void aTyreIsFastToItsPulley() {
        const TestModel model(wheelOnRod);
        QCOMPARE(model.structure().bodies.size(), 1U);
        QVERIFY(!overlap(model["tyre"], model["pulley"]) && !overlap(model["tyre"], model["rod"]));
        QVERIFY(model["tyre"].definition->friction > 2 * model["pulley"].definition->friction);
    }

    void handedPartsAreEachOthersTwins() {
        QCOMPARE(catalog().mirrorTwinOf(part("flanged-bracket-right"))->type, PartType("flanged-bracket-left"));
        QCOMPARE(catalog().mirrorTwinOf(part("helical-gear-left.20"))->type, PartType("helical-gear.20"));
        QCOMPARE(part("worm-left").teeth.front().helix, -part("worm").teeth.front().helix);
    }

    void absurdSizesAreRefusedWithTheReason() {
        for (const auto& [type, reason] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"strip.0", "Holes must be a whole number from 1 to 500"},
                 {"strip.2.5", "whole number"},
                 {"strip.1e999", "whole number"},
                 {"strip.nan", "whole number"},
                 {"strip", "as in strip.8"},
                 {"plate.5", "as in plate."},
                 {"plate.500x500", "at most 3000 holes"},
                 {"rod.-5", "Length must be from"},
                 {"gear.6", "too small for its bore"},
                 {"collar.3", "one size"},
                 {"curved-strip.50x20x30", "run into each other"}}) {
            const QString refusal = refusalOf(catalog().find(PartType(type)));
            QVERIFY2(refusal.contains(type) && refusal.contains(reason), qPrintable(type + (": " + refusal)));
        }
        QVERIFY(part("doohickey.3").missing && isClosed(part("doohickey.3").mesh()));
    }

    void anySizeOfAnyFamilyIsSoundOrRefused() {
        std::mt19937 random(4);
        int made = 0;
        for (const CatalogEntry& entry : catalog().entries()) {
            if (entry.family == entry.type.text())
                continue;
            QStringList size = QString::fromStdString(entry.type.text().substr(entry.family.size() + 1)).split('x');
            for (QString& number : size)
                number.setNum(std::ceil(number.toDouble() * std::uniform_real_distribution(0.05, 1.5)(random)));
            const auto found = catalog().find(PartType(entry.family + '.' + size.join('x').toStdString()));
            made += found ? 1 : 0;
            QVERIFY2(!found || isClosed((*found)->mesh()), qPrintable(entry.family.c_str() + size.join(" ")));
        }
        QVERIFY(made > 250);
    }

    void searchesByNameNumberAndSize() {
        for (const auto& [query, type] :
             std::initializer_list<std::pair<const char*, const char*>>{{"27A", "gear.57"},
                                                                        {"strip 5", "strip.5"},
                                                                        {"strip.13", "strip.13"},
                                                                        {" Angle Girder 13", "angle-girder.13"},
                                                                        {"rod 12,7", "rod.12.7"},
                                                                        {"plate 9 × 4", "plate.9x4"},
                                                                        {"trunn", "trunnion"},
                                                                        {"57 teeth", "gear.57"}})
            QCOMPARE(search(query).entries.at(0).type.text(), type);
        QVERIFY(search("strip 9000").problem.english().find("from 1 to 500") != std::string::npos);
        QVERIFY(search("zzz").entries.empty());
    }

    void aColourSchemeLeavesBrassAlone() {
        TestModel model(stripAndGear);
        const std::string before = model.saved();
        const ColourScheme& gold = *std::ranges::find(colourSchemes(), "1934", &ColourScheme::key);
        VERIFY_OK(model.perform(applyColourScheme(model.bench(), model.layout().all(), gold)));
        QCOMPARE(model["strip"].colour, gold.strips);
        QCOMPARE(model["gear"].colour, factsOf(Material::Brass).colour);
        VERIFY_OK(model.perform(applyColourScheme(model.bench(), model.layout().all(), colourSchemes().front())));
        QCOMPARE(model.saved(), before);
    }
};

TRUNNION_SUITE(ShapesTest);
#include "shapes_test.moc"
