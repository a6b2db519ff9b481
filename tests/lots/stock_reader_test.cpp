#include "core/lots/list_files.h"
#include "core/lots/stock_reader.h"
#include "tests/lots/brick_box.h"

namespace trunnion::test {

class StockReaderTest : public QObject {
    Q_OBJECT

    /// The stock's rows, and then why any were skipped.
    [[nodiscard]] QString read(const QString& text) const {
        const auto reading = readStock(text.toStdString(), box_.catalog);
        if (!reading)
            return refusalOf(reading);
        QStringList lines = QString::fromStdString(stockAsCsv(reading->stock)).split('\n', Qt::SkipEmptyParts).mid(1);
        for (const Text& skipped : reading->skipped)
            lines << QString::fromStdString(skipped.english());
        return lines.join('|');
    }

    BrickBox box_;

private Q_SLOTS:
    void readsTablesAsSpreadsheetsSaveThem_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "type,quantity,price\nsquare-nut,1200,0.5\nstrip.11,4,\n";
        QTest::newRow("no last line end") << "type,quantity,price\r\nsquare-nut,1200,0.5\r\nstrip.11,4,\"\"";
        QTest::newRow("old Mac") << "type,quantity,price\rsquare-nut,1200,0.5\rstrip.11,4\r";
        QTest::newRow("German") << "sep=;\nPart No.;Qty;Price (€)\n37a;1.200;0,50 €\n2;4,00;\n";
        QTest::newRow("French") << "Number\tCount\tUnit price\n37A\t1\u202f200\t0,5\n2\t4\t\n";
        QTest::newRow("American") << "Qty,Part,Price\n\"1,200\",=\"37a\",$.50\n4 pcs,'2,-\n";
        QTest::newRow("names") << " NAME , QUANTITY , PRICE\n\"nut, square\", 1200 , 0.5\nStrip.11,4\n";
        QTest::newRow("a report") << "My set, 2026\n,,\n,Type,Quantity,Price\nNuts\n,square-nut,1000,0.5\n,,,\n"
                                     ",Type,Quantity,Price\n,Square-Nut,200\n,strip.11,4\n,Total,1204\n";
        QTest::newRow("units") << "type,quantity,unit,price,note\nsquare-nut,1200,pcs,0.5,\nstrip.11,4,,,in stock\n";
        QTest::newRow("notes")
            << "type|note|quantity|price\nsquare-nut|\"two\nlines\"|1.2E+03|0.5\nstrip.11|5\" long|4|\n";
    }
    void readsTablesAsSpreadsheetsSaveThem() {
        QFETCH(QString, text);
        QCOMPARE(read(text), "square-nut,,1200,0.50|strip.11,,4,");
    }

    void readsTheListsOfBrickPrograms() {
        const QString red = QString::fromStdString(toHex(box_.colour(4)));
        const QString grey = QString::fromStdString(toHex(box_.colour(71)));
        QCOMPARE(read("Part,Color,Quantity\n3001,4,7\n3001,,2\n"), "3001.dat,,2,|3001.dat," + red + ",7,");
        QCOMPARE(read("Part Name,Color,Quantity,Part ID,Color Code\nBush,Whatever,3,32123A.DAT,71\n"),
                 "32123a.dat," + grey + ",3,");
        QCOMPARE(read("BLItemNo\tBLColorId\tQty\n3001.0\t5\t1\n"), "3001.dat," + red + ",1,");
        QCOMPARE(read("number,colour,quantity\n3001,light bluish gray,1\n2,purple,1\n"),
                 "3001.dat," + grey + ",1,|strip.11,,1,");
    }

    void namesEachRowThatItCannotRead() {
        QCOMPARE(read("type,colour,quantity\r\n\r\nwidget,,1\r\nstrip.5,,-2\r\nstrip.5,,1.5\r\n3001,puce,1\r\n,,3\r\n"
                      "strip.5,,1e30\r\ncollar,,2\r\n"),
                 "collar,,2,|Row 3: No part is called “widget”. Write its type or its number.|Row 4: “-2” is not a "
                 "number from 0 to a thousand million."
                 "|Row 5: “1.5” is not a whole number.|Row 6: No colour is called “puce”. Write a code such as "
                 "#c0392b.|Row 7: It names no part. Write its type or its number."
                 "|Row 8: “1e30” is not a number from 0 to a thousand million.");
    }

    void neverGuessesBetweenSystems() {
        QVERIFY(read("name,quantity\nStrip 11 holes,4\n").contains("could be strip.11 or metric-strip.11"));
    }

    void neverGuessesBetweenThousandsAndDecimals() {
        QVERIFY(read("type;quantity\ncollar;1.000\n").startsWith("Row 2: “1.000” could have thousands or decimals."));
        QCOMPARE(read("type;quantity;price\ncollar;1.000;0,5\n"), "collar,,1000,0.50");
        QCOMPARE(read("type;quantity;price\ncollar;1.000;0.5\n"), "collar,,1,0.50");
    }

    void refusesWhatIsNoList() {
        QVERIFY(read("").contains("headings"));
        QVERIFY(read("strip.5,3\n").contains("headings"));
        QVERIFY(read("PK\3\4").contains("workbook"));
        QVERIFY(read("type,quantity\n\"strip.5,3\ncollar,1\n").contains("never closed"));
        QVERIFY(!checkStockSize(9'000'000));
    }

    void keepsAnyStockExactly() {
        std::mt19937 random(7);
        Stock stock;
        for (const char* type : {"strip.5", "cord", "=gone;-1", "total", "3001.dat", "a \"b\", c", "12"})
            for (const std::optional<Colour> colour : {std::optional<Colour>(), std::optional(box_.colour(4))})
                if (!colour || std::string_view(type).ends_with(".dat"))
                    stock.set({PartType(type), colour, static_cast<double>(random() % 5000 + 1) / 1000,
                               static_cast<double>(random() % 5000) / 1000});
        const auto reading = readStock(stockAsCsv(stock), box_.catalog, PartNaming::Types);
        QCOMPARE(stockAsCsv(reading->stock), stockAsCsv(stock));
        QVERIFY(reading->stock == stock);
    }

    void aFormulasErrorIsNoNumber() {
        for (const QString error : {"#DIV/0!", "Err:502"})
            QVERIFY(read("type,quantity,price\nstrip.11,4," + error).startsWith("Row 2: “" + error));
    }
};

TRUNNION_SUITE(StockReaderTest);

} // namespace trunnion::test

#include "stock_reader_test.moc"
