#include "tests/fuzz/parsers.h"
#include "tests/support/test_model.h"

namespace trunnion::test {
namespace {

/// Cuts it short, drops or repeats a stretch, or puts in an awkward word.
std::string mutated(std::string text, std::mt19937& random) {
    static constexpr std::array words{"0", "-1", "1e308", "99999999999", "nan", "null", "[", "{", "\xff", "\n", ","};
    const std::size_t at = random() % text.size();
    const std::size_t length = random() % 12;
    switch (random() % 5) {
    case 0:
        return text.substr(0, at);
    case 1:
        return text.erase(at, length);
    case 2:
        return text.insert(at, text.substr(at, length));
    default:
        const std::size_t digit = std::min(text.find_first_of("0123456789", at), text.size() - 1);
        return text.replace(digit, 1, words[random() % words.size()]);
    }
}

} // namespace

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
