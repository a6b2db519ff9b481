#include "core/operations/nodes.h"
#include "tests/catalog/mesh_checks.h"
#include "tests/support/test_model.h"

#include <QFile>

using namespace trunnion;
using namespace trunnion::test;

namespace {

Vec3 reflectedInY(const Vec3& point) {
    return {point.x, -point.y, point.z};
}

/// Pieces in a colour of their own may be of another material.
bool isOfOneMaterial(const Mesh& mesh) {
    return std::ranges::none_of(mesh.vertices, [](const Vertex& vertex) { return vertex.colour.alpha != 0; });
}

/// Whether some line out from the axis of a hole meets metal just past its wall.
bool hasWall(const Mesh& mesh, const Socket& hole) {
    const Vec3 sideways = glm::cross(hole.axis, hole.across);
    for (int step = 1; step < 40; ++step)
        for (const Vec3& outward : {sideways, -sideways})
            if (shellsAround(mesh, hole.origin + hole.axis * (hole.length * (std::fmod(0.5 * step * 1.236, 1))) +
                                       outward * (hole.radius + 0.25)) > 0)
                return true;
    return false;
}

QStringList faultsOfSockets(const PartDefinition& part) {
    QStringList faults;
    // Some dozen of a large plate's holes stand for the rest.
    const std::size_t stride = part.sockets.size() / 24 + 1;
    for (std::size_t i = 0; i < part.sockets.size(); i += stride) {
        const Socket& socket = part.sockets[i];
        if (socket.type == SocketType::Yoke) // A point, not a hole.
            continue;
        const Vec3 middle = socket.origin + socket.axis * (socket.length / 2);
        const bool isRim = socket.radius > 5;
        for (const double end : {-1, 1}) {
            const Vec3 point = middle + socket.across * (end * (socket.travel + 0.5 * socket.radius));
            if (!isRim && (shellsAround(part.mesh(), point) > 0) != isPin(socket.type))
                faults << QString("socket %1 is misplaced").arg(i);
        }
        if (!isPin(socket.type) && !hasWall(part.mesh(), socket))
            faults << QString("socket %1 has no wall").arg(i);
    }
    return faults;
}

QStringList faultsOfShape(const PartDefinition& part) {
    const Mesh& mesh = part.mesh();
    QStringList faults;
    if (!isClosed(mesh))
        faults << "open mesh";
    if (std::ranges::any_of(mesh.vertices,
                            [](const Vertex& v) { return !(std::abs(glm::length(v.normal) - 1) < 1e-3); }))
        faults << "bad normal";
    const double density = part.mass.mass.value / volumeOf(mesh);
    const bool agrees = isOfOneMaterial(mesh) ? std::abs(density / factsOf(part.material).density - 1) < 1e-3
                                              : density > 1.1e-3 && density < 11.3e-3;
    if (!agrees)
        faults << QString("density %1").arg(density);
    Box drawn;
    for (const Vertex& vertex : mesh.vertices)
        drawn.add(Vec3(vertex.position));
    if (glm::distance(drawn.min, part.bounds.min) + glm::distance(drawn.max, part.bounds.max) >
        2 + 0.06 * glm::length(drawn.size()))
        faults << "solids far from the mesh";
    return faults;
}

} // namespace

class WholeCatalogTest : public QObject {
    Q_OBJECT

    /// Fails with every fault that `check` finds in any listed part.
    static void checkEach(const std::function<QStringList(const PartDefinition&)>& check) {
        QStringList faults;
        for (const CatalogEntry& entry : catalog().entries()) {
            const auto part = catalog().find(entry.type);
            for (const QString& fault : part ? check(**part) : QStringList(refusalOf(part)))
                faults << QString::fromStdString(entry.type.text()) + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

private Q_SLOTS:
    void meshesAreClosedAndAgreeWithMassAndSolids() { checkEach(faultsOfShape); }

    void socketsLieInTheirHoles() { checkEach(faultsOfSockets); }

    void bentPartsStaySound() {
        checkEach([](const PartDefinition& part) {
            QStringList faults;
            for (const Millimetres radius : part.bendable ? std::vector{-90.0, 1.0} : std::vector<double>()) {
                const PartDefinition& bent = catalog().fitted(part, {.bendRadius = radius});
                faults << faultsOfShape(bent) << faultsOfSockets(bent);
                if (std::abs(bent.mass.mass / part.mass.mass - 1) > 0.01)
                    faults << "bending changed its mass";
            }
            return faults;
        });
    }

    void everyPartHasAMirrorTwin() {
        checkEach([](const PartDefinition& part) -> QStringList {
            const auto twin = catalog().mirrorTwinOf(part);
            if (!twin)
                return {"no twin"};
            const PartDefinition& other = **catalog().find(twin->type);
            if (catalog().mirrorTwinOf(other)->type != part.type)
                return {"its twin's twin is another part"};
            if (glm::distance(twin->pose.point(other.mass.centre), reflectedInY(part.mass.centre)) > 0.3)
                return {"its twin lies elsewhere"};
            return {};
        });
    }

    void everyPartSurvivesASave() {
        std::vector<NewPart> parts;
        for (const CatalogEntry& entry : catalog().entries())
            parts.push_back({entry.type, {{0, 300.0 * static_cast<double>(parts.size()), 50}}});
        TestModel model;
        VERIFY_OK(model.perform(createParts(model.bench(), parts)));
        const Catalog fresh;
        const auto loaded = readModel(model.saved(), fresh);
        VERIFY_OK(loaded);
        const TestModel reopened(*loaded);
        QCOMPARE(reopened.saved(), model.saved());
        QCOMPARE(reopened.layout().size(), parts.size());
        for (const PartIndex part : reopened.layout().all())
            QVERIFY(!reopened.layout()[part].definition->missing);
    }

    void typesAndNumbersAreUnique() {
        std::set<std::string> seen;
        for (const CatalogEntry& entry : catalog().entries()) {
            QVERIFY2(seen.insert(entry.type.text()).second, entry.type.text().c_str());
            QVERIFY2(entry.number.empty() || seen.insert("No. " + entry.number).second, entry.number.c_str());
        }
    }

    void listsTheClassicNumbers() {
        QFile list(sharedPath("parts/parts.tsv"));
        if (!list.open(QIODevice::ReadOnly))
            QSKIP("The list of classic numbers is not beside this checkout.");
        std::set<std::string> classic;
        while (!list.atEnd())
            classic.insert(list.readLine().split('\t').front().toStdString());
        int listed = 0;
        for (const CatalogEntry& entry : catalog().entries()) {
            QVERIFY2(entry.number.empty() || classic.contains(entry.number), entry.number.c_str());
            listed += entry.number.empty() ? 0 : 1;
        }
        QVERIFY(listed >= 260);
    }

    void everySystemsBoltsAndShaftsFitItsHoles() {
        for (const SystemFacts& system : partSystems()) {
            if (system.system == PartSystem::LDraw) // Its parts come from the user's library.
                continue;
            const auto first = [&](PartCategory category) {
                return *catalog().find(std::ranges::find_if(catalog().entries(), [&](const CatalogEntry& entry) {
                                           return entry.system == system.system && entry.category == category;
                                       })->type);
            };
            const PartDefinition* bolt = *catalog().find(boltType(system.system, system.stockBolts.front()));
            VERIFY_OK(accepts(first(PartCategory::Strips)->sockets.front(), bolt->sockets.front()));
            VERIFY_OK(
                accepts(first(PartCategory::Gears)->sockets.front(), first(PartCategory::Axles)->sockets.front()));
        }
    }
};

TRUNNION_SUITE(WholeCatalogTest);
#include "whole_catalog_test.moc"
