#include "tests/editing/editor_window.h"
#include "tests/instructions/reading.h"
#include "ui/instructions/booklet.h"

#include <QImage>
#include <QRegularExpression>
#include <QStringEncoder>

namespace trunnion::test {
namespace {

/// Two arms of a blue and a red strip, on a green plate.
constexpr std::string_view twoArms = R"(
{"command": "create", "id": "a", "type": "strip.9", "colour": "blue"},
{"command": "create", "id": "b", "type": "strip.5", "colour": "red", "position": [101.6, 0, 0.83], "step": 2},
{"command": "create", "id": "pin", "type": "bolt.9.5", "position": [101.6, 0, 0], "joint": "hinge", "step": 2},
{"command": "submodel", "id": "arm", "name": "<b>Arm</b>", "ids": ["a", "b", "pin"]},
{"command": "create", "id": "base", "type": "plate.5x5", "colour": "green"},
{"command": "place", "submodel": "arm", "position": [38.1, 0, 0.83], "step": 2},
{"command": "place", "submodel": "arm", "position": [38.1, 50.8, 0.83], "step": 2})";

int sumOf(const QString& text, const QString& pattern) {
    int sum = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        sum += match.captured(1).toInt();
    return sum;
}

int pixelsOf(const QImage& image, const std::function<bool(const QColor&)>& matches) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += matches(image.pixelColor(x, y)) ? 1 : 0;
    return count;
}

} // namespace

class BenchConvertTest : public QObject {
    Q_OBJECT

    static Finished convert(const QStringList& arguments) { return runTrunnion(QStringList{"convert"} + arguments); }
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_.filePath(name); }

    QTemporaryDir folder_;
    QString model_ = pathOf("Grúa.trunnion");

private Q_SLOTS:
    void initTestCase() {
        QLocale::setDefault(QLocale::c());
        writeFile(model_, fileOf(twoArms));
    }

    void theBookletHasACoverEachSubmodelTheStepsAndTheList() {
        QCOMPARE(convert({model_, pathOf("arms.pdf")}).errors, "");
        QVERIFY(QString(runProgram("pdfinfo", {pathOf("arms.pdf")}).out).contains(QRegularExpression("Title: +Grúa")));
        const QStringList pages = pagesOf(pathOf("arms.pdf"));
        QCOMPARE(pages.size(), 4);
        const std::array<QStringList, 4> wanted{
            {{"Building instructions", "Grúa", "Pieces 11", "Steps 4"},
             {"<b>Arm</b>", "Build 2", "Step 1", "Strip, 9 holes", "Step 2", "2×", "Nut, square", "blue bolt"},
             {"Main assembly", "Step 2", "2× Page 2"},
             {"Parts list", "11 pieces", "No. 37a", "4×"}}};
        for (qsizetype page = 0; page < 4; ++page)
            for (const QString& words : wanted[page])
                QVERIFY2(pages[page].contains(words), qPrintable(words + " in " + pages[page]));
    }

    void newPartsAreInColourAndOldOnesPale() {
        QCOMPARE(runProgram("pdftoppm", {"-f", "2", "-l", "2", "-r", "60", "-png", "-singlefile", pathOf("arms.pdf"),
                                         pathOf("page")})
                     .code,
                 0);
        const QImage page(pathOf("page.png"));
        const auto blue = [](const QColor& colour) { return colour.blue() > 140 && colour.green() < 70; };
        const auto red = [](const QColor& colour) { return colour.red() > 140 && colour.green() < 70; };
        const QRect picture(page.width() / 4, page.height() / 10, 3 * page.width() / 4, 2 * page.height() / 5);
        const QImage first = page.copy(picture);
        const QImage second = page.copy(picture.translated(0, picture.height()));
        QVERIFY(pixelsOf(first, blue) > 1000 && pixelsOf(first, red) == 0);
        QVERIFY(pixelsOf(second, red) > 500 && pixelsOf(second, blue) < 100);
    }

    void automaticStepsUseEveryPieceOnce() {
        const QString car = QFileInfo(sourcePath("resources/examples/car.trunnion")).filePath();
        QCOMPARE(convert({car, pathOf("car.pdf")}).errors, "");
        const QString text = pagesOf(pathOf("car.pdf")).join(' ');
        const QString steps = text.section("Main assembly", 1).section("Parts list", 0, 0);
        QVERIFY(steps.contains("Step 3") && steps.contains("Push the axle through"));
        QVERIFY(sumOf(text, "Pieces (\\d+)") > 20);
        QCOMPARE(sumOf(steps, "(\\d+)×"), sumOf(text, "Pieces (\\d+)"));
        QCOMPARE(sumOf(text.section("Parts list", 1), "(\\d+)×"), sumOf(text, "Pieces (\\d+)"));
    }

    void anLdrawModelKeepsItsStepsAndItsLots() {
        const QFileInfo model(sharedPath("ldraw/models/worm-gear.ldr"));
        if (!model.exists())
            QSKIP("The shared LDraw models are absent.");
        qputenv("LDRAWDIR", sharedPath("ldraw/library").string().c_str());
        for (const char* name : {"worm.pdf", "worm.csv", "worm.xml"})
            QCOMPARE(convert({model.filePath(), pathOf(name)}).errors, "");
        qunsetenv("LDRAWDIR");
        const QString main = pagesOf(pathOf("worm.pdf")).filter("Main assembly").join(' ');
        QVERIFY(main.contains("Step 10") && !main.contains("Step 11"));
        QCOMPARE(contentsOf(pathOf("worm.csv")).count('\n'), 1 + 12);
        QCOMPARE(sumOf(contentsOf(pathOf("worm.xml")), "<MINQTY>(\\d+)"), 14);
    }

    void theListOfAModelLeavesNothingOfItToBuy() {
        QCOMPARE(convert({model_, pathOf("all.csv")}).errors, "");
        QCOMPARE(contentsOf(pathOf("all.csv")).count('\n'), 1 + 5);
        QCOMPARE(convert({model_, pathOf("none.csv"), "--to-buy", "--my-parts", pathOf("all.csv")}).errors, "");
        QCOMPARE(contentsOf(pathOf("none.csv")).count('\n'), 1);
    }

    void printsWhatToBuyFromAUnicodeList() {
        QStringEncoder encoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QByteArray list = encoder(QString("Name\tQty\tPrice\r\nNut, square\t1\t0,25\r\n2a\t2\r\nwidget\t1\r\n"));
        writeFile(pathOf("mine.txt"), list.toStdString());
        const Finished done = convert({model_, pathOf("buy.pdf"), "--to-buy", "--my-parts", pathOf("mine.txt")});
        QVERIFY2(done.code == 0 && done.errors.contains("Row 4"), qPrintable(done.errors));
        const QString page = pagesOf(pathOf("buy.pdf")).join('\f');
        QVERIFY2(page.contains("8 pieces") && page.contains("0.75") && !page.contains("9 holes"), qPrintable(page));
    }

    void aFailureOrACancelLeavesTheOldFile() {
        writeFile(pathOf("old.pdf"), "old");
        writeFile(pathOf("empty.trunnion"), fileOf({}));
        QVERIFY(convert({pathOf("empty.trunnion"), pathOf("old.pdf")}).errors.contains("no parts"));
        QVERIFY(convert({model_, pathOf("old.pdf"), "--to-buy", "--my-parts", model_}).errors.contains("headings"));
        TestModel model(twoArms);
        ExportJob job{.document = model.document, .progress = [](double share) { return share < 0.4; }};
        QVERIFY(!runExport({.write = exportBooklet}, job, pathOf("old.pdf").toStdString()));
        QCOMPARE(contentsOf(pathOf("old.pdf")), "old");
    }
};

TRUNNION_SUITE(BenchConvertTest);

} // namespace trunnion::test

#include "convert_test.moc"
