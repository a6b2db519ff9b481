#include "core/io/ldraw.h"
#include "core/ldraw/line.h"
#include "core/lots/lots.h"
#include "core/model/node_properties.h"
#include "core/steps/timeline.h"
#include "tests/ldraw/small_library.h"

namespace trunnion::test {
namespace {

const PlacedPart& nth(const LoadedModel& model, std::uint32_t index) {
    return model.document->layout()[PartIndex(index)];
}

std::string replaced(const std::string& text, const char* from, const char* to) {
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

    SmallLibrary library_;

private Q_SLOTS:
    void theWorldHasZUpAndMillimetres() {
        const auto model = library_.open(reference("block.dat", "4", "10 -100 30"));
        VERIFY_OK(model);
        COMPARE_NEAR(gapBetween(nth(*model, 0).exactBounds(), {{4, 12, 40}, {12, 28, 44}}), 0, 1e-5);
        QCOMPARE(toHex(nth(*model, 0).colour), "#b40000");
    }

    void filesAsPeopleSaveThemReadTheSame_data() {
        const std::string plain = "0 Grúa\n" + reference("sub/arm.ldr") + reference("block.dat", "1", "50 0 0");
        const QString wide = QChar(0xfeff) + QString::fromStdString(plain);
        QTest::addColumn<std::string>("text");
        QTest::newRow("plain") << plain;
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain.substr(plain.find('\n') + 1);
        QTest::newRow("CRLF") << replaced(plain, "\n", "\r\n");
        QTest::newRow("CR") << replaced(plain, "\n", "\r");
        QTest::newRow("tabs") << replaced(replaced(plain, " ", " \t"), "\n", " \n\n  ");
        QTest::newRow("case and slash") << replaced(replaced(plain, "sub/arm.ldr", "SUB\\Arm.LDR"), "block", "BLOCK");
        QTest::newRow("Latin-1") << QString::fromStdString(plain).toLatin1().toStdString();
        QTest::newRow("UTF-16") << std::string(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2);
        QTest::newRow("numbers") << replaced(plain, "50 0 0", "+5e1 .0 -0.");
    }

    void filesAsPeopleSaveThemReadTheSame() {
        QFETCH(std::string, text);
        library_.write("Grúa 起重机/sub/arm.ldr", reference("hand.ldr", "16", "0 -20 0"));
        library_.write("Grúa 起重机/sub/Hand.ldr", reference("block.dat", "16"));
        const auto model = library_.open(text, "Grúa 起重机/crane.LDR");
        VERIFY_OK(model);
        QVERIFY(model->notices.empty());
        QCOMPARE(partCountOf(*model->document), 2U);
        COMPARE_NEAR(gapBetween(ldrawBoundsOf(*model->document), {{0, -30, 0}, {70, 0, 40}}), 0, 1e-4);
    }

    void aCycleIsRefusedByName() {
        const QString cycle = refusalOf(library_.open("0 FILE top.ldr\n" + reference("a.ldr") + "0 FILE A.ldr\n" +
                                                      reference("b.ldr") + "0 FILE b.ldr\n" + reference("a.LDR")));
        QVERIFY2(cycle.contains("A.ldr → b.ldr → A.ldr"), qPrintable(cycle));
        QVERIFY(refusalOf(library_.open(reference("main.ldr"))).contains("main.ldr contains itself"));
        library_.write("models/other.ldr", reference("main.ldr"));
        QVERIFY(refusalOf(library_.open(reference("other.ldr"))).contains("main.ldr → other.ldr → main.ldr"));
        QVERIFY(refusalOf(library_.open(reference("p.dat") + "0 FILE p.dat\n0 !LDRAW_ORG Part\n" + reference("p.dat")))
                    .contains("p.dat contains itself"));
    }

    void expansionPastTheLimitsIsRefused() {
        const auto tower = [](int levels, int copies, const std::string& header) {
            std::string text = "0 FILE top.ldr\n" + reference("0.ldr");
            for (int level = 0; level < levels; ++level) {
                text += "0 FILE " + std::to_string(level) + ".ldr\n" + header;
                for (int copy = 0; copy < copies; ++copy)
                    text += reference(level + 1 < levels ? std::to_string(level + 1) + ".ldr" : "block.dat");
            }
            return text;
        };
        QVERIFY(refusalOf(library_.open(tower(30, 10, ""))).contains("at most 2000000 parts"));
        QVERIFY(refusalOf(library_.open(tower(5000, 1, ""))).contains("at most 64 deep"));
        QVERIFY(refusalOf(library_.open(tower(30, 10, "0 !LDRAW_ORG Part\n"))).contains("expands too far"));
        QVERIFY(refusalOf(library_.open(tower(5000, 1, "0 !LDRAW_ORG Part\n"))).contains("expands too far"));
        QVERIFY(refusalOf(library_.open(reference("block.dat", "4", "1e8 0 0"))).contains("line 1 of main.ldr"));
    }

    void aReferenceCannotLeaveTheModelsFolder() {
        library_.write("outside.ldr", reference("block.dat"));
        library_.write("models/main.ldr", "");
        std::filesystem::create_symlink(library_.pathOf("outside.ldr"), library_.pathOf("models/link.ldr"));
        for (const std::string& name : {std::string("../outside.ldr"), std::string("sub\\..\\..\\outside.ldr"),
                                        library_.pathOf("outside.ldr").string(), std::string("link.ldr")}) {
            const auto model = library_.open(reference(name));
            VERIFY_OK(model);
            QVERIFY2(nth(*model, 0).definition->missing, name.c_str());
        }
    }

    void aFileTooLargeToReadWholeIsRefusedByName() {
        library_.write("models/huge.ldr", reference("block.dat"));
        std::filesystem::resize_file(library_.pathOf("models/huge.ldr"), 65U << 20U);
        QVERIFY(refusalOf(library_.open(reference("huge.ldr"))).contains("huge.ldr, which is larger than 64 MB"));
    }

    void aMissingPartIsANamedPlaceholder() {
        const auto model = library_.open(reference("No Such.DAT") + reference("collar") + reference("block.dat"));
        VERIFY_OK(model);
        QCOMPARE(partCountOf(*model->document), 3U);
        QVERIFY(nth(*model, 0).definition->missing && nth(*model, 1).definition->missing);
        QCOMPARE(nth(*model, 0).node->type.text(), "no such.dat");
        QVERIFY(model->notices.at(0).english().find("no such.dat") != std::string::npos);
    }

    void theNearestColourIsInherited() {
        const auto model = library_.open("0 FILE top.ldr\n0 !COLOUR Own CODE 600 VALUE #123456 EDGE 0\n" +
                                         reference("a.ldr", "4") + "0 FILE a.ldr\n" + reference("b.ldr", "1") +
                                         reference("b.ldr", "16") + reference("b.ldr", "600") + "0 FILE b.ldr\n" +
                                         reference("block.dat", "16") + reference("block.dat", "0"));
        VERIFY_OK(model);
        for (std::uint32_t i = 0; const char* hex : {"#1e5aa8", "#1b2a34", "#b40000", "#1b2a34", "#123456"})
            QCOMPARE(toHex(nth(*model, i++).colour), hex);
    }

    void stepsAreThoseThatHoldSomething() {
        const std::string block = reference("block.dat");
        const auto model = library_.open("0 STEP\n" + block + "0 STEP\n0 STEP\n" + block + "0 ROTSTEP 0 9 0 REL\n" +
                                         block + "0 Step by step\n" + block + "0 STEP\n");
        VERIFY_OK(model);
        QCOMPARE(countSteps(model->document->environment()), 3U);
        QCOMPARE(nth(*model, 3).node->get(property::step).value, 3);
    }

    void theHeaderDecidesWhatIsAPart() {
        const std::string face = "3 16 0 0 0 1 0 0 0 1 0\n";
        const std::string two = reference("block.dat") + reference("block.dat");
        const auto model = library_.open(
            "A letter about it\n0 FILE top.ldr\n" + reference("typed.ldr") + reference("faced.dat") +
            reference("plain.dat") + reference("cube.dat") + reference("s/blocks01.dat") + face + "0 NOFILE\n" + two +
            "0 FILE typed.ldr\n0 !LDRAW_ORG Unofficial_Shortcut\n" + two + "0 FILE faced.dat\n" + two + face +
            "0 FILE plain.dat\n" + two + "0 !DATA picture.png\n0 !: AAAA\n" + two);
        VERIFY_OK(model);
        QCOMPARE(partCountOf(*model->document), 4U);
        QCOMPARE(countLots(model->document->layout()), 3U);
        QCOMPARE(model->document->layout().size(), 7U);
    }

    void aPartsFileOpensAsThatPart() {
        const auto model = loadModel(library_.pathOf("library/parts/hollow.dat"), library_.catalog);
        VERIFY_OK(model);
        COMPARE_NEAR(gapBetween(ldrawBoundsOf(*model->document), {Vec3(0), Vec3(10)}), 0, 1e-4);
        const auto typed = library_.open("0 Own\n0 !LDRAW_ORG Unofficial_Part\n" + reference("cube.dat"), "own.dat");
        VERIFY_OK(typed);
        QCOMPARE(nth(*typed, 0).node->type.text(), "own.dat");
    }

    void damagedLinesAreNamed() {
        const auto model = library_.open(reference("block.dat") + reference("block.dat", "4", "nan 0 0") + "1 4 0 0");
        VERIFY_OK(model);
        QCOMPARE(partCountOf(*model->document), 1U);
        QVERIFY(
            QString::fromStdString(model->notices.at(0).english()).contains(QRegularExpression("^2 lines.*line 2 of")));
        QVERIFY(refusalOf(library_.open("<html>\n</html>")).contains("not an LDraw model"));
        QVERIFY(refusalOf(library_.open("")).contains("empty"));
    }

    void anyMatricesPutThePartWhereTheyMultiplyTo() {
        std::mt19937 random(9);
        std::uniform_int_distribution<int> hundredths(-150, 150);
        for (int round = 0; round < 40; ++round) {
            std::string text;
            ldraw::Transform whole;
            for (const std::string name : {"a.ldr", "b.ldr", "block.dat"}) {
                std::string line = "4";
                for (int i = 0; i < 12; ++i)
                    line += ' ' + QString::number(hundredths(random) / (i < 3 ? 1.0 : 100.0)).toStdString();
                line += ' ' + name;
                whole = whole * ldraw::Words(line).reference().value().transform;
                text += "1 " + line + (name.ends_with("ldr") ? "\n0 FILE " + name + '\n' : "\n");
            }
            Box expected;
            for (int corner = 0; corner < 8; ++corner)
                expected.add(whole.point(Vec3(corner % 2 * 20, corner / 2 % 2 * -10, corner / 4 * 40)));
            const auto model = library_.open(text);
            VERIFY_OK(model);
            COMPARE_NEAR(gapBetween(ldrawBoundsOf(*model->document), expected), 0, 0.02);
            const auto again = library_.open(writeLdraw(*model->document, "main.ldr"));
            VERIFY_OK(again);
            COMPARE_NEAR(gapBetween(ldrawBoundsOf(*again->document), expected), 0, 0.03);
        }
    }
};

TRUNNION_SUITE(ReadingTest);

} // namespace trunnion::test

#include "reading_test.moc"
