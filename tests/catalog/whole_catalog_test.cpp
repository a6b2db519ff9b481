#include "core/catalog/catalog.h"
#include "tests/catalog/mesh_checks.h"
#include "tests/support/suite.h"

using namespace trunnion;
using namespace trunnion::test;

class WholeCatalogTest : public QObject {
    Q_OBJECT
    Catalog catalog_;

private Q_SLOTS:
    void everyPartIsSound() {
        for (const CatalogEntry& entry : catalog_.entries()) {
            const auto part = catalog_.find(entry.type);
            VERIFY_OK(part);
            const Mesh& mesh = (*part)->mesh();
            QVERIFY2(isClosed(mesh), entry.type.text().c_str());
            COMPARE_NEAR((*part)->mass.mass.value / volumeOf(mesh) / factsOf((*part)->material).density, 1, 0.05);
        }
    }
};

TRUNNION_SUITE(WholeCatalogTest);
#include "whole_catalog_test.moc"
