#include "core/lots/lots.h"
#include "tests/ldraw/small_library.h"
#include "tests/support/test_model.h"

namespace trunnion::test {
namespace {

QString linesOf(const std::string& written) {
    return QString::fromStdString(written).remove('\r');
}

/// Of the triangles as they are drawn.
Box drawnBoundsOf(const PlacedPart& part) {
    Box box;
    for (const Vertex& vertex : part.definition->mesh().vertices)
        box.add(part.pose.point(part.definition->reshaping() * vertex.position));
    return box;
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

    SmallLibrary library_;

    /// Saves a model as ours, runs more commands on that, and writes the result as LDraw.
    QString rewritten(const std::string& text, const std::string& commands = {}, const char* target = "main.ldr") {
        std::string saved = writeModel(library_.open(text).value().document->environment());
        saved.insert(saved.rfind("\n]}"),
                     commands.empty() ? ""
                                      : ",\n" + QByteArray::fromStdString(commands).replace('\'', '"').toStdString());
        return linesOf(writeLdraw(*readModel(saved, library_.catalog).value().document, target));
    }

private Q_SLOTS:
    void allThatAFileHoldsComesBack() {
        const std::string text =
            "0 FILE Top Model.ldr\n0 A title\n0 !THEME Cranes\n" + reference("block.dat", "0x2FF8000", "1.5 -8 0.125") +
            "0 // a comment\n0 ROTSTEP 10 20 0 ABS\n0 !LPUB SOMETHING NEW\n" +
            reference("Arm.ldr", "67580019", "0 0 0", "0.707 0 0.707 0 1 0 -0.707 0 0.707") + "0 STEP\n" +
            reference("No Such.DAT", "999") + reference("own.dat", "256", "0 0 0", "-1 0 0 0 1 0 0 0 1") +
            "1 damaged\n3 4 0 0 0 1 0 0 0 1 0\n0 // between faces\n2 24 0 0 0 1 0 0\n" +
            reference("s\\blocks01.dat", "16", "0 0 0", "2 0 0 0 0 0 0 0 3") + "0 STEP\n0 The end\n0 NOFILE\n" +
            "0 FILE Arm.ldr\n0 Arm\n" + reference("block.dat", "16") + "0 NOFILE\n0 FILE unused.ldr\n0 Unused\n" +
            reference("old.dat") + "0 NOFILE\n0 FILE own.dat\n0 !LDRAW_ORG Unofficial_Part\n" +
            reference("s\\piece.dat") + "0 NOFILE\n0 FILE s\\piece.dat\n3 16 0 0 0 1 0 0 0 1 0\n0 NOFILE\n" +
            "0 !DATA picture.png\n0 !: AAAA\n";
        QCOMPARE(rewritten(text).split('\n'), QString::fromStdString(text).split('\n'));
    }

    void onlyAnMpdNamesItsOneModel() {
        const std::string text = "0 Title\n" + reference("block.dat");
        QCOMPARE(rewritten(text).toStdString(), text);
        QCOMPARE(rewritten(text, {}, "out.mpd").toStdString(), "0 FILE main.ldr\n" + text + "0 NOFILE\n");
    }

    void aPackersCopiesOfLibraryFilesAreLeftOut() {
        const std::string official = "0 !LDRAW_ORG Part UPDATE 2012-01\n" + reference("p/cube.dat");
        const QString written = rewritten(reference("parts/block.dat") + reference("parts/rare.dat") +
                                          "0 FILE parts/block.dat\n" + official + "0 FILE parts/rare.dat\n" + official);
        QVERIFY(written.contains(" 1 block.dat") && !written.contains("FILE block.dat"));
        QVERIFY(written.contains("FILE rare.dat") && written.contains(" 1 cube.dat"));
    }

    void editsAreWritten() {
        const std::string text =
            "0 Title\n" + reference("block.dat", "999") + "0 STEP\n0 // second\n" + reference("old.dat");
        QCOMPARE(rewritten(text, "{'command': 'set', 'ids': ['block-1'], 'colour': '#1e5aa8', 'step': 3},"
                                 "{'command': 'move', 'ids': ['old-2'], 'by': [4, 8, 16]}")
                     .toStdString(),
                 "0 Title\n0 // second\n" + reference("old.dat", "4", "10 -40 20") + "0 STEP\n" +
                     reference("block.dat", "1"));
    }

    void movedFacesGoOutAsAnEmbeddedFile() {
        const QString written =
            rewritten("3 4 0 0 0 1 0 0 0 1 0\n", "{'command': 'move', 'ids': ['faces-1'], 'by': [4, 0, 0]}");
        const auto again = library_.open(written.toStdString());
        VERIFY_OK(again);
        QCOMPARE(partCountOf(*again->document), 0U);
        COMPARE_NEAR(gapBetween(ldrawBoundsOf(*again->document), {{10, 0, 0}, {11, 1, 0}}), 0, 1e-4);
    }

    void ourOwnPartsGoOutAsEmbeddedOnes() {
        const LoadedModel ours = loaded(sourcePath("resources/examples/four-bar.trunnion"));
        const auto theirs = library_.open(writeLdraw(*ours.document, "out.mpd"));
        VERIFY_OK(theirs);
        QVERIFY(theirs->notices.empty());
        const Layout& before = ours.document->layout();
        const Layout& after = theirs->document->layout();
        QCOMPARE(after.size(), before.size());
        QVERIFY(countLots(after) >= countLots(before));
        for (const PartIndex part : before.all()) {
            QVERIFY(std::ranges::any_of(after.all(), [&](PartIndex other) {
                return gapBetween(drawnBoundsOf(before[part]), drawnBoundsOf(after[other])) < 0.01 &&
                       std::abs(before[part].colour.red - after[other].colour.red) < 50 &&
                       !after[other].definition->mesh().edges.empty();
            }));
        }
    }

    void aPosedInstanceIsWrittenAsItStands() {
        const auto model = library_.open("0 FILE top.ldr\n" + reference("a.ldr") + "0 FILE a.ldr\n" +
                                         reference("block.dat", "16") + reference("block.dat", "1"));
        VERIFY_OK(model);
        const NodePtr& before = model->document->environment().find(NodeId("a-3"));
        Node posed = *before;
        posed.posed[{NodeId("block-2")}] = {{40, 0, 0}};
        model->document->apply({{before, std::make_shared<const Node>(posed)}});
        const auto again = library_.open(writeLdraw(*model->document, "out.mpd"));
        VERIFY_OK(again);
        COMPARE_NEAR(gapBetween(ldrawBoundsOf(*again->document), {{0, -10, 0}, {120, 0, 40}}), 0, 1e-4);
        QCOMPARE(toHex(again->document->layout()[PartIndex(0)].colour), "#b40000");
    }
};

TRUNNION_SUITE(WritingTest);

} // namespace trunnion::test

#include "writing_test.moc"
