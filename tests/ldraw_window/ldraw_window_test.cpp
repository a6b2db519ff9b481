#include "core/ldraw/library.h"
#include "tests/editing/editor_window.h"
#include "tests/ldraw/small_library.h"
#include "ui/ldraw/library_dialog.h"
#include "ui/ldraw/library_places.h"
#include "ui/palette/tile_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>

namespace trunnion::test {

class LdrawWindowTest : public QObject {
    Q_OBJECT

    SmallLibrary library_;

    QString written(const std::string& name, const std::string& text) const {
        library_.write(name, text);
        return library_.pathOf(name).c_str();
    }
    [[nodiscard]] QString twoBlocks() const {
        return written("two.mpd", "0 FILE two.ldr\n" + reference("pair.ldr") + "0 FILE pair.ldr\n" +
                                      reference("block.dat") + reference("block.dat", "1", "0 -10 0"));
    }

private Q_SLOTS:
    void init() {
        qunsetenv(partsVariable);
        rememberLdrawPlaces({library_.pathOf("library")});
        useLdrawLibrary(catalog());
    }

    void aModelOpensAndItsFileIsNeverReplaced() {
        EditorWindow app;
        const QString path = twoBlocks();
        const QByteArray before = contentsOf(path);
        answerNextFileDialog(path);
        app.choose("file.open");
        QCOMPARE(app.document.layout().size(), 2U);
        QVERIFY(refusalOf(app.file().save(path)).contains("Export"));
        answerNextFileDialog(app.folder.filePath("two.trunnion"));
        app.choose("file.save");
        QVERIFY(contentsOf(app.folder.filePath("two.trunnion")).contains("block.dat"));
        QCOMPARE(contentsOf(path), before);
    }

    void aDroppedModelOpens() {
        EditorWindow app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(twoBlocks())});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window, &enter);
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window, &drop);
        QTRY_COMPARE(app.document.layout().size(), 2U);
    }

    void importingIsOneStep() {
        EditorWindow app(threeStrips);
        const std::string before = app.saved();
        answerNextFileDialog(twoBlocks());
        app.choose("file.import");
        QCOMPARE(app.document.layout().size(), 5U);
        // Another submodel of the same name is not mistaken for the first.
        answerNextFileDialog(written("one.mpd", reference("pair.ldr") + "0 FILE pair.ldr\n" + reference("block.dat")));
        app.choose("file.import");
        QCOMPARE(app.document.layout().size(), 6U);
        app.choose("edit.undo");
        app.choose("edit.undo");
        QCOMPARE(app.saved(), before);
    }

    void aCycleLeavesTheOpenModelAsItWas() {
        EditorWindow app(threeStrips);
        const std::string before = app.saved();
        for (const char* action : {"file.open", "file.import"}) {
            answerNextFileDialog(written("loop.ldr", reference("block.dat") + reference("LOOP.ldr")));
            app.choose(action);
            QVERIFY(app.banner(Banner::Topic::FileError)->text().contains("loop.ldr contains itself"));
            QCOMPARE(app.saved(), before);
        }
    }

    void theLibraryIsAskedForAndThenUsed() {
        rememberLdrawPlaces({});
        useLdrawLibrary(catalog());
        EditorWindow app;
        QVERIFY(fileMenuOf(app).open(twoBlocks()));
        QVERIFY(app.document.layout()[PartIndex(0)].definition->missing);
        QVERIFY(app.banner(Banner::Topic::FileNotices)->text().contains("library.ldraw.org"));
        QTimer answer;
        answer.callOnTimeout([&] {
            if (auto* dialog = app.window.findChild<LibraryDialog*>()) {
                dialog->findChild<QLineEdit*>(partsVariable)->setText(library_.pathOf("library").c_str());
                dialog->accept();
            }
        });
        answer.start(10);
        app.choose("file.ldrawLibrary");
        QVERIFY(!app.document.layout()[PartIndex(0)].definition->missing);
        QCOMPARE(toHex(app.document.layout()[PartIndex(0)].colour), "#b40000");
        QCOMPARE(ldrawPlaces().parts, library_.pathOf("library"));
    }

    void thePaletteListsTheLibraryWhenItIsWanted() {
        EditorWindow app;
        QVERIFY(catalog().entries().back().system != PartSystem::LDraw);
        app.child<QComboBox>("palette.shelf")->setCurrentText("All parts");
        app.child<QComboBox>("palette.system")->setCurrentText("LDraw library");
        const QAbstractItemModel& tiles = *app.child<TileView>("palette.tiles")->model();
        QTRY_COMPARE(tiles.rowCount(), 3);
        QCOMPARE(tiles.index(0, 0).data().toString(), "Brick 1 x 2");
    }
};

TRUNNION_SUITE(LdrawWindowTest);

} // namespace trunnion::test

#include "ldraw_window_test.moc"
