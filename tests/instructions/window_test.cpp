#include "core/operations/nodes.h"
#include "core/steps/timeline.h"
#include "tests/editing/editor_window.h"
#include "tests/instructions/reading.h"
#include "ui/lots/lot_model.h"
#include "ui/lots/stock_entry.h"
#include "ui/lots/stock_files.h"
#include "ui/palette/tile_model.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QListView>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace trunnion::test {
namespace {

constexpr std::string_view boltedChain = R"(
{"command": "create", "id": "a", "type": "strip.11"},
{"command": "create", "id": "b", "type": "strip.5", "position": [127, 0, 0.83], "step": 2},
{"command": "create", "id": "p", "type": "bolt.5.56", "position": [127, 0, 0], "step": 2},
{"command": "create", "id": "c", "type": "strip.5", "position": [177.8, 0, 1.66], "step": 3},
{"command": "create", "id": "q", "type": "bolt.5.56", "position": [177.8, 0, 0.83], "step": 3})";

struct BenchWindow : EditorWindow {
    explicit BenchWindow(Dock dock) : EditorWindow(boltedChain) {
        window.showPanel(dock);
        QCoreApplication::processEvents();
    }

    [[nodiscard]] QTableView& lots() const { return *child<QTableView>("lots"); }
    [[nodiscard]] QString column(LotModel::Column column) const {
        QStringList cells;
        for (int row = 0; row < lots().model()->rowCount(); ++row)
            cells << lots().model()->index(row, column).data().toString();
        return cells.join(' ');
    }
    void showTab(int tab) const {
        auto* tabs = child<QTabBar>("partsListTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }
    static void click(QAbstractItemView& view, int row, int column = 0) {
        const QModelIndex index = view.model()->index(row, column);
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    }
    void typeInto(int row, LotModel::Column column, const QString& text) const {
        click(lots(), row, column);
        lots().setFocus();
        QTest::keyClick(window.windowHandle(), Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }
    [[nodiscard]] QVariant leftInPalette(const QString& type) const {
        for (const QListView* view : window.findChildren<QListView*>())
            if (const auto* tiles = qobject_cast<TileModel*>(view->model()))
                return tiles->match(tiles->index(0), TileModel::TypeRole, type, 1, Qt::MatchExactly)
                    .value(0)
                    .data(TileModel::LeftRole);
        return {};
    }

    [[nodiscard]] QString steps() const {
        QStringList steps;
        for (const auto& [step, nodes] : timelineOf(document.environment())) {
            steps << QString::number(step);
            for (const NodePtr& node : nodes)
                steps.back() += node->id.text().size() == 1 ? node->id.text().front() : '*';
        }
        return steps.join(' ');
    }
    [[nodiscard]] qsizetype shownParts() const {
        return std::ranges::count(document.layout().all(), false,
                                  [&](PartIndex part) { return document.layout()[part].hidden; });
    }
};

void printNextTo(const QString& path) {
    QTimer::singleShot(10, qApp, [path] {
        auto* dialog = qobject_cast<QPrintDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return printNextTo(path);
        dialog->printer()->setOutputFileName(path);
        dialog->done(QDialog::Accepted);
    });
}

} // namespace

class BenchWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }
    void init() { QFileInfo(keptStockPath()).dir().removeRecursively(); }

    void theListFollowsTheModelAndSelectsALot() {
        BenchWindow bench(Dock::PartsList);
        QTRY_COMPARE(bench.column(LotModel::Number), "5 2 37b 37a");
        QCOMPARE(bench.column(LotModel::Needed), "2 1 2 2");
        QTRY_VERIFY(!bench.lots().model()->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().isNull());
        BenchWindow::click(bench.lots(), 0);
        QCOMPARE(bench.selected(), "b c");
        bench.choose("edit.delete");
        QTRY_COMPARE(bench.column(LotModel::Needed), "1 2 2");
    }

    void whatIsTypedInCountsDownAndIsKept() {
        BenchWindow other(Dock::Outliner);
        BenchWindow bench(Dock::PartsList);
        bench.typeInto(0, LotModel::Owned, "3");
        bench.typeInto(1, LotModel::Price, "1,5");
        bench.typeInto(2, LotModel::Owned, "-1");
        QTRY_COMPARE(bench.column(LotModel::ToBuy), "✓ 1 2 2");
        QCOMPARE(bench.column(LotModel::Cost).section(' ', 1, 1), "1.50");
        QCOMPARE(bench.leftInPalette("strip.5"), 1);
        QCOMPARE(bench.leftInPalette("strip.11"), -1);
        bench.editor.perform(createParts(bench.editor.bench(), {{PartType("strip.5")}}));
        QTRY_COMPARE(bench.leftInPalette("strip.5"), 0);

        bench.showTab(2);
        QTest::keyClicks(bench.child<QLineEdit>("ownedPart"), "37a");
        bench.child<QSpinBox>("ownedQuantity")->setValue(50);
        bench.child<QPushButton>("addOwned")->click();
        QCOMPARE(bench.column(LotModel::Owned), "50 0 3");
        QTRY_VERIFY(other.myParts.stock() == bench.myParts.stock());
        QCOMPARE(EditorWindow().myParts.stock().quantityOf(PartType("square-nut")), 50.0);
    }

    void importsAListThenSavesAndPrintsTheShortage() {
        BenchWindow bench(Dock::PartsList);
        writeFile(bench.folder.filePath("mine.csv"), "\xef\xbb\xbfNo.;Qty\r\n5;1\r\n2;4\r\n37A;100\r\n");
        answerNextFileDialog(bench.folder.filePath("mine.csv"));
        answerNextQuestion(QMessageBox::Yes);
        bench.choose("lots.import");
        bench.showTab(1);
        QTRY_COMPARE(bench.column(LotModel::ToBuy), "1 2");

        answerNextFileDialog(bench.folder.filePath("buy.csv"));
        bench.choose("lots.saveToBuy");
        QCOMPARE(contentsOf(bench.folder.filePath("buy.csv")).count('\n'), 3);
        printNextTo(bench.folder.filePath("buy.pdf"));
        bench.choose("lots.printToBuy");
        const QString page = pagesOf(bench.folder.filePath("buy.pdf")).join('\f');
        QVERIFY2(page.contains("3 pieces") && page.contains("No. 37b"), qPrintable(page));
        bench.answerBanner(Banner::Topic::MyParts, "undo");
        QVERIFY(!bench.myParts.stock().ownsAny());
    }

    void aDamagedListIsSetAsideAndNotOverwritten() {
        writeFile(keptStockPath(), "type,quantity\nstrip.5,plenty\nstrip.11,2\n");
        const BenchWindow bench(Dock::PartsList);
        QVERIFY(bench.banner(Banner::Topic::MyParts)->text().contains("plenty"));
        bench.typeInto(0, LotModel::Owned, "3");
        QCOMPARE(contentsOf(keptStockPath()), "type,colour,quantity,price\nstrip.11,,2,\nstrip.5,,3,\n");
        QVERIFY(contentsOf(QFileInfo(keptStockPath()).dir().entryInfoList({"*.damaged"}).at(0).filePath())
                    .contains("plenty"));
    }

    void theTimelineScrubsAndIsEditedWithUndo() {
        BenchWindow bench(Dock::Steps);
        auto& list = *bench.child<QListView>("steps");
        QCOMPARE(list.model()->index(1, 0).data().toString(), "2.  1× Strip, 5 holes · 1× Bolt, 5.56 mm");
        BenchWindow::click(list, 1);
        QCOMPARE(bench.shownParts(), 3);
        QTest::keyClick(bench.child<QSlider>("stepSlider"), Qt::Key_Left);
        QCOMPARE(bench.shownParts(), 1);
        QVERIFY(bench.history.stack().isClean());

        bench.choose("steps.later");
        QCOMPARE(bench.steps(), "1bp 2a 3cq");
        bench.select({"q"});
        bench.choose("steps.add");
        QCOMPARE(bench.steps(), "1bp 2a 3q 4c");
        bench.select({"p"});
        bench.choose("steps.take");
        bench.choose("steps.remove");
        QCOMPARE(bench.steps(), "1b 2apq 3c");
        list.model()->moveRow({}, 2, {}, 0);
        QTRY_COMPARE(bench.steps(), "1c 2b 3apq");
        for (int edit = 0; edit < 5; ++edit)
            bench.choose("edit.undo");
        QCOMPARE(bench.steps(), "1a 2bp 3cq");

        bench.answerBanner(Banner::Topic::Steps, "showAll");
        QCOMPARE(bench.shownParts(), 5);
        bench.editor.perform(createParts(bench.editor.bench(), {{PartType("collar"), {{0, 300, 0}}}}));
        QCOMPARE(bench.steps(), "1a 2bp 3cq*");
        bench.choose("steps.order");
        QCOMPARE(bench.steps(), "1abpcq 2*");
    }

    void suggestsOwnedPartsInAnyLetterCase() {
        Catalog own;
        VERIFY_OK(own.addOwn(R"({"format": "trunnion-parts", "version": 1, "families": [
            {"key": "angle", "name": "Équerre", "pieces": [{"shape": "strip", "holes": 3}]}]})"));
        StockEntry entry(own);
        auto* field = entry.findChild<QLineEdit*>("ownedPart");
        Q_EMIT field->textEdited("équerre");
        QCOMPARE(field->completer()->model()->index(0, 0).data().toString(), "Équerre (angle)");
    }

    void theChooserEntersNoLockedSubmodel() {
        BenchWindow bench(Dock::Steps);
        bench.select({"a", "b", "p"});
        bench.choose("edit.makeSubmodel");
        bench.choose("edit.lock");
        auto* chooser = bench.child<QComboBox>("stepsOf");
        QTRY_COMPARE(chooser->count(), 2);
        chooser->setFocus();
        QTest::keyClick(chooser, Qt::Key_Down);
        QVERIFY(bench.editor.mode().scope.empty() && chooser->currentIndex() == 0);
        bench.choose("edit.lock");
        QTest::keyClick(chooser, Qt::Key_Down);
        QCOMPARE(bench.editor.mode().scope.size(), 1U);
        QTest::keyClick(chooser, Qt::Key_Up);
        QVERIFY(bench.editor.mode().scope.empty());
    }

    void printsEveryStepWhileSomeAreHidden() {
        BenchWindow bench(Dock::Steps);
        BenchWindow::click(*bench.child<QListView>("steps"), 0);
        printNextTo(bench.folder.filePath("printed.pdf"));
        bench.choose("file.print");
        answerNextFileDialog(bench.folder.filePath("saved.pdf"));
        bench.choose("export.pdf");
        for (const char* name : {"printed.pdf", "saved.pdf"}) {
            const QStringList pages = pagesOf(bench.folder.filePath(name));
            QCOMPARE(pages.size(), 4);
            QVERIFY2(pages[2].contains("Step 3"), qPrintable(pages[2]));
        }
    }

    void explodesForShowUntilTheModelChanges() {
        BenchWindow bench(Dock::Steps);
        const std::string before = bench.saved();
        bench.choose("view.explode");
        QVERIFY(bench.editor.shownPoses() && bench.editor.shownPoses()->size() == 5);
        const PartPoses first = *bench.editor.shownPoses();
        QTest::keyClick(bench.child<QSlider>("explodeSlider"), Qt::Key_End);
        QVERIFY(bench.editor.shownPoses()->at(3).pose.position.z > first[3].pose.position.z + 50);
        QCOMPARE(bench.saved(), before);
        bench.select({"c"});
        bench.choose("edit.delete");
        QVERIFY(!bench.editor.shownPoses() && !bench.window.registry().find("view.explode")->isChecked());
    }
};

TRUNNION_SUITE(BenchWindowTest);

} // namespace trunnion::test

#include "window_test.moc"
