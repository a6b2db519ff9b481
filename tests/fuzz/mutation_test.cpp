#include "tests/fuzz/parsers.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

class MutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void damagedInputIsReadOrRefusedWithAReason_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < parsers().size(); ++index)
            QTest::newRow(std::string(parsers()[index].name).c_str()) << index;
    }

    void damagedInputIsReadOrRefusedWithAReason() {
        QFETCH(std::size_t, index);
        const Parser& parser = parsers()[index];
        Catalog own;
        VERIFY_OK(parser.read(parser.sample, own));
        std::mt19937 random(index);
        for (int trial = 0; trial < 300; ++trial) {
            const std::string input = mutated(parser.sample, random);
            const Result<> read = parser.read(input, own);
            QVERIFY2(read || !read.error().empty(), input.c_str());
        }
    }
};

TRUNNION_SUITE(MutationTest);

} // namespace trunnion::test

#include "mutation_test.moc"
