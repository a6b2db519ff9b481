#include "core/io/ldraw.h"
#include "core/lots/bricklink.h"
#include "core/lots/csv.h"
#include "core/lots/list_files.h"
#include "core/lots/stock_reader.h"
#include "tests/lots/brick_box.h"
#include "tests/support/random_edits.h"

#include <QXmlStreamReader>

namespace trunnion::test {
namespace {

/// Three strips: one joint is tight, and one is a pivot with 1.6 mm between its strips.
constexpr std::string_view linkage = R"(
{"command": "create", "id": "a", "type": "strip.11"},
{"command": "create", "id": "b", "type": "strip.5", "extra_mass": 1000},
{"command": "create", "id": "c", "type": "strip.5", "colour": "blue"},
{"command": "bolt", "holes": ["a:0", "b:0"], "joint": "fixed", "angle": 90},
{"command": "bolt", "holes": ["a:10", "c:0"], "joint": "hinge", "gap": 1.6},
{"command": "create", "type": "square-nut", "position": [0, -50, 0]},
{"command": "create", "type": "set-screw", "position": [0, -70, 0]},
{"command": "create", "type": "item.cube"})";

const BillLine& lineOf(const Bill& bill, std::string_view type) {
    const auto found = std::ranges::find_if(bill, [&](const BillLine& line) { return line.lot.type().text() == type; });
    return bill.at(found - bill.begin());
}

QStringList itemsIn(const std::string& xml) {
    QStringList items;
    QXmlStreamReader reader(QByteArray::fromStdString(xml));
    reader.readNextStartElement();
    while (reader.readNextStartElement()) {
        QStringList fields;
        while (reader.readNextStartElement()) {
            const QString tag = reader.name().toString();
            fields << tag + '=' + reader.readElementText();
        }
        items << fields.join(' ');
    }
    return reader.hasError() ? QStringList{reader.errorString()} : items;
}

} // namespace

class BillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsNutsAndWashersButNoItems() {
        const TestModel model(linkage);
        const Bill bill = billOf(model.document, {});
        QCOMPARE(lineOf(bill, "square-nut").lot.quantity, 1 + 2 + 1);
        QCOMPARE(lineOf(bill, "square-nut").lot.number, "37a");
        QCOMPARE(lineOf(bill, "washer.9.53").lot.quantity, 2);
        QCOMPARE(totalsOf(bill).pieces, 3 + 2 + 4 + 2 + 1);
        QCOMPARE(bill[0].lot.type().text(), "strip.5");
        QCOMPARE(bill[0].lot.colourName.english(), "Blue");
        QCOMPARE(bill[1].lot.colourName.english(), "Green");
        QCOMPARE(bill[2].lot.type().text(), "strip.11");
        QCOMPARE(lineOf(bill, "set-screw").lot.colourName.english(), "Brass");
    }

    void everySystemHasItsOwnNutsAndWashers_data() {
        QTest::addColumn<QString>("strip");
        QTest::addColumn<QString>("system");
        QTest::newRow("vex") << "vex-bar.5"
                             << "vex";
        QTest::newRow("gobilda") << "gobilda-beam.5"
                                 << "gobilda";
        QTest::newRow("metric") << "metric-strip.5"
                                << "metric";
    }
    void everySystemHasItsOwnNutsAndWashers() {
        QFETCH(QString, strip);
        QFETCH(QString, system);
        const TestModel model(QString(R"({"command": "create", "id": "a", "type": "%1"},
            {"command": "create", "id": "b", "type": "%1"},
            {"command": "bolt", "holes": ["a:0", "b:0"], "joint": "hinge", "gap": 2.4})")
                                  .arg(strip)
                                  .toStdString());
        const Bill bill = billOf(model.document, {});
        QCOMPARE(totalsOf(bill).pieces, 2 + 1 + 2 + 3);
        for (const BillLine& line : bill) {
            QVERIFY(!line.lot.definition->missing && line.lot.mass.value > 0);
            QVERIFY(line.lot.type().text().starts_with(system.toStdString()));
        }
    }

    void measuresChainInWholeLinks() {
        const TestModel model(R"({"command": "create", "id": "a", "type": "sprocket.18"},
            {"command": "create", "id": "b", "type": "sprocket.18", "position": [100, 0, 0]},
            {"command": "create", "type": "chain", "route": [{"part": "a", "wrap": "anticlockwise"},
                                                             {"part": "b", "wrap": "anticlockwise"}]})");
        Stock stock;
        stock.set({.type = PartType("chain"), .quantity = 0.1, .price = 10});
        const Bill bill = billOf(model.document, stock);
        // 18 links round the wheels and 200 mm between them make 66 links of 4.233 mm.
        COMPARE_NEAR(lineOf(bill, "chain").lot.length, 280, 1);
        COMPARE_NEAR(lineOf(bill, "chain").cost, 2.8, 0.01);
        COMPARE_NEAR(lineOf(shortageOf(bill), "chain").lot.length, 180, 1);
        COMPARE_NEAR(readStock(billAsCsv(bill), catalog())->stock.quantityOf(PartType("chain")), 0.28, 0.001);
    }

    void costsTheMaterialUnlessThereIsAPrice() {
        const TestModel model(linkage);
        Stock stock;
        stock.set({.type = PartType("square-nut"), .price = 0.25});
        const Bill bill = billOf(model.document, stock);
        QCOMPARE(lineOf(bill, "square-nut").cost, 1.0);
        // A litre of steel weighs 7,850 g, and is worth 12.
        COMPARE_NEAR(lineOf(bill, "strip.11").cost, lineOf(bill, "strip.11").lot.mass.value / 7850 * 12, 1e-9);
    }

    void sharesUnpaintedStockBetweenColours() {
        const TestModel model(linkage);
        Stock stock;
        stock.set({.type = PartType("strip.5"), .quantity = 1});
        stock.set({.type = PartType("strip.11"), .quantity = 9});
        stock.set({.type = PartType("square-nut"), .quantity = 3});
        const Bill shortage = shortageOf(billOf(model.document, stock));
        QCOMPARE(totalsOf(shortage).pieces, 12 - 1 - 1 - 3);
        QCOMPARE(lineOf(shortage, "square-nut").lot.quantity, 1);
    }

    void anyModelWeighsAsItsLotsAndIsCoveredByItsOwnList() {
        for (const unsigned seed : {1U, 2U, 3U, 4U}) {
            std::mt19937 random(seed);
            TestModel model;
            for (int edit = 0; edit < 60; ++edit)
                model.editor.perform(randomEdit(model.bench(), random));
            Grams mass;
            for (const PartIndex index : model.layout().all())
                if (const PlacedPart& part = model.layout()[index]; part.definition->isCounted())
                    mass += part.definition->mass.mass;
            const Bill bill = billOf(model.document, {});
            COMPARE_NEAR(totalsOf(bill).mass.value, mass.value, 1e-6);
            const auto reading = readStock(billAsCsv(bill), catalog());
            VERIFY_OK(reading);
            for (const BillLine& line : shortageOf(billOf(model.document, reading->stock)))
                QVERIFY2(line.lot.definition->missing, line.lot.type().text().c_str());
        }
    }

    void writesOneRowALotAndNoTotals() {
        const TestModel model(linkage);
        const Bill bill = billOf(model.document, {});
        const QStringList lines = QString::fromStdString(billAsCsv(bill)).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + std::ssize(bill));
        QCOMPARE(lines[0], "type,number,name,colour,colour_name,quantity,length_mm,mass_g,price,cost");
        QVERIFY2(lines[1].startsWith("strip.5,5,\"Strip, 5 holes\",#0000ff,Blue,1,,"), qPrintable(lines[1]));
    }

    void textNeverBecomesAFormula() {
        QCOMPARE(csv::textCell("=SUM(A1)"), "'=SUM(A1)");
        QCOMPARE(csv::textCell("\t@x"), " '@x");
        QCOMPARE(csv::textCell("a;-2\r\n+1"), "\"a;'-2  +1\"");
        QCOMPARE(csv::textCell("\"+1"), "\"\"\"'+1\"");
        const TestModel model(R"({"command": "create", "type": "=1+2"})");
        QVERIFY(QString::fromStdString(billAsCsv(billOf(model.document, {}))).contains("\n'=1+2,"));
    }

    void writesBrickLinksNumbersAndColours() {
        const BrickBox box;
        const auto model =
            readLdraw("0 Car\n1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat\n1 4 0 40 0 1 0 0 0 1 0 0 0 1 3001.DAT\n"
                      "1 71 0 80 0 1 0 0 0 1 0 0 0 1 32123a.dat\n1 0 0 120 0 1 0 0 0 1 0 0 0 1 3648.dat\n"
                      "1 0 0 160 0 1 0 0 0 1 0 0 0 1 3648b.dat\n"
                      "1 0x2123456 0 200 0 1 0 0 0 1 0 0 0 1 3001.dat\n",
                      "car.ldr", box.catalog);
        VERIFY_OK(model);
        const Bill bill = billOf(*model->document, {});
        QCOMPARE(bill.size(), countLots(model->document->layout()));
        QCOMPARE(lineOf(bill, "32123a.dat").lot.colourName.english(), "Light Bluish Grey");
        const auto list = billAsWantedList(box.catalog, bill);
        QVERIFY(list->xml.starts_with("<INVENTORY>"));
        QCOMPARE(
            itemsIn(list->xml),
            QStringList({"ITEMTYPE=P ITEMID=3001 MINQTY=1", "ITEMTYPE=P ITEMID=3001 COLOR=5 MINQTY=2",
                         "ITEMTYPE=P ITEMID=3648b COLOR=11 MINQTY=2", "ITEMTYPE=P ITEMID=4265c COLOR=86 MINQTY=1"}));
        QCOMPARE(list->remarks.size(), 1U);

        Stock stock;
        stock.set({PartType("3001.dat"), box.colour(0), 50});
        stock.set({PartType("3001.dat"), box.colour(4), 1});
        QCOMPARE(totalsOf(shortageOf(billOf(*model->document, stock))).pieces, 5);
    }

    void aModelsOwnShadeIsStillTheColourOfItsCode() {
        const BrickBox box;
        const auto model =
            readLdraw("0 Car\n0 !COLOUR Red CODE 4 VALUE #C91A09 EDGE 0\n1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat\n",
                      "car.ldr", box.catalog);
        QCOMPARE(itemsIn(billAsWantedList(box.catalog, billOf(*model->document, {}))->xml),
                 {"ITEMTYPE=P ITEMID=3001 COLOR=5 MINQTY=1"});
    }

    void refusesAWantedListOfMetal() {
        const TestModel model(linkage);
        QVERIFY(refusalOf(billAsWantedList(catalog(), billOf(model.document, {}))).contains("CSV"));
    }
};

TRUNNION_SUITE(BillTest);

} // namespace trunnion::test

#include "bill_test.moc"
