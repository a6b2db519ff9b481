#include "app/workspace/workspace.h"
#include "core/operations/submodels.h"
#include "tests/catalog/sample_files.h"
#include "tests/support/test_model.h"
#include "ui/own_parts/mesh_page.h"
#include "ui/own_parts/part_preview.h"
#include "ui/own_parts/parts_folder.h"
#include "ui/palette/tile_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryFile>

using namespace trunnion;
using namespace trunnion::test;

class PaletteTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Catalog> catalog_;
    std::unique_ptr<Workspace> space_;

    template <class Widget = QWidget>
    [[nodiscard]] Widget* child(const char* name) const {
        QCoreApplication::processEvents();
        return space_->window.findChild<Widget*>(name);
    }
    [[nodiscard]] QListView* tiles() const { return child<QListView>("palette.tiles"); }
    [[nodiscard]] QModelIndex tile(const QString& type) const {
        const QAbstractItemModel* model = tiles()->model();
        return model->match(model->index(0, 0), TileModel::TypeRole, type, 1, Qt::MatchExactly).value(0);
    }
    [[nodiscard]] QPoint centreOf(const QString& type) const { return tiles()->visualRect(tile(type)).center(); }
    [[nodiscard]] const PlacedPart& onlyPart() const {
        const Layout& layout = space_->editor.layout();
        return layout[layout.all().at(0)];
    }

    void choose(const char* box, const QString& start) {
        child<QComboBox>(box)->setCurrentIndex(child<QComboBox>(box)->findText(start, Qt::MatchStartsWith));
    }
    void type(const char* field, const QString& text) {
        child<QLineEdit>(field)->setFocus();
        child<QLineEdit>(field)->selectAll();
        QTest::keyClicks(child(field), text);
    }
    void dragTo(const QString& type, QWidget* target) {
        QWidget* source = tiles()->viewport();
        const QPoint end = source->mapFromGlobal(target->mapToGlobal(target->rect().center()));
        QTest::mousePress(source, Qt::LeftButton, {}, centreOf(type));
        QTest::mouseMove(source, end);
        QVERIFY(space_->editor.tool());
        QTest::mouseRelease(source, Qt::LeftButton, {}, end);
    }
    void start() {
        space_.reset();
        catalog_ = std::make_unique<Catalog>();
        space_ = std::make_unique<Workspace>(*catalog_);
        space_->window.resize(1280, 800);
        space_->window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&space_->window));
    }

    void openMeshOf(const char* type) {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(textStlOf((*catalog_->find(PartType(type)))->mesh()).c_str());
        file.close();
        space_->window.registry().find("parts.new")->trigger();
        auto* page = space_->window.findChild<MeshPage*>();
        page->window()->findChild<QTabWidget*>()->setCurrentWidget(page);
        VERIFY_OK(page->open(file.fileName()));
    }

private Q_SLOTS:
    void init() {
        QSettings().clear();
        partsFolder().removeRecursively();
        start();
    }
    void cleanup() { space_.reset(); }

    void theFirstScreenHasEveryStripWithItsPicture() {
        for (const int holes : {3, 4, 5, 6, 7, 8, 9, 11, 15, 19, 25})
            QVERIFY(tiles()->viewport()->rect().contains(tiles()->visualRect(tile(QString("strip.%1").arg(holes)))));
        QTRY_VERIFY_WITH_TIMEOUT(!tile("strip.3").data(Qt::DecorationRole).value<QPixmap>().isNull(), 30'000);
    }

    void sceneItemsAreFoundAndPlacedAtTheirHeights() {
        choose("palette.shelf", "Scene: Lights");
        QCOMPARE(tiles()->model()->rowCount(), 2);
        type("palette.search", "video");
        QVERIFY(tile("item.video-wall").isValid());
        space_->window.registry().find("items.show")->trigger();
        QCOMPARE(tiles()->model()->rowCount(), 18);
        dragTo("item.cone", child("viewport"));
        QCOMPARE(onlyPart().node->type, PartType("item.cone"));
        QCOMPARE(onlyPart().pose.position.z, 500);
    }

    void aDragPlacesInTheViewportAndNowhereElse() {
        dragTo("strip.7", child("palette.search"));
        QVERIFY(!space_->editor.tool());
        QCOMPARE(space_->editor.layout().size(), 0U);

        choose("palette.scheme", "Blue and gold");
        dragTo("strip.7", child("viewport"));
        QCOMPARE(onlyPart().node->type, PartType("strip.7"));
        QCOMPARE(onlyPart().colour, colourSchemes()[3].strips);
        choose("palette.shelf", "Recent");
        QCOMPARE(tile("strip.7").row(), 0);
    }

    void anySizeCanBeTyped() {
        type("palette.search", "strip 9000");
        QVERIFY(child<QLabel>("palette.note")->text().contains("from 1 to 500"));
        type("palette.search", "strip 13");
        QTest::keyClick(child("palette.search"), Qt::Key_Return);
        QTest::mouseClick(child("viewport"), Qt::LeftButton);
        QCOMPARE(onlyPart().definition->sockets.size(), 13U);
    }

    void shelvesFollowTheSystemAndFavouritesLast() {
        choose("palette.system", "VEX");
        choose("palette.shelf", "Gears");
        QVERIFY(tile("vex-gear.60").isValid() && !tile("gear.60").isValid() && !tile("vex-collar").isValid());
        Q_EMIT tiles()->customContextMenuRequested(centreOf("vex-gear.60"));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        start();
        choose("palette.shelf", "Favourites");
        QCOMPARE(tiles()->model()->rowCount(), 1);
        QVERIFY(tile("vex-gear.60").isValid());
    }

    void aSubmodelIsPlacedFromItsShelf() {
        dragTo("strip.5", child("viewport"));
        Editor& editor = space_->editor;
        choose("palette.shelf", "Submodels");
        QVERIFY(editor.perform(makeSubmodel(editor.bench(), {onlyPart().node->id}, "Leg")));
        QTest::mouseClick(tiles()->viewport(), Qt::LeftButton, {},
                          tiles()->visualRect(tiles()->model()->index(0, 0)).center());
        QWidget* viewport = child("viewport");
        QTest::mouseClick(viewport, Qt::LeftButton, {}, viewport->rect().center() + QPoint(0, 150));
        QCOMPARE(editor.layout().size(), 2U);
    }

    void aFamilyAtOtherSizesIsKeptForNextTime() {
        space_->window.registry().find("parts.new")->trigger();
        type("ownPart.name", "Wide <link>");
        type("ownPart.width", "3");
        QTest::keyClick(child("ownPart.width"), Qt::Key_Return);
        QVERIFY(!child("ownPart.save")->isEnabled());
        type("ownPart.width", "20");
        QTest::keyClick(child("ownPart.width"), Qt::Key_Return);
        QTest::mouseClick(child("ownPart.save"), Qt::LeftButton);
        QCOMPARE(tile("my-wide-link").data().toString(), "Wide <link>");
        start();
        choose("palette.shelf", "My parts");
        dragTo("my-wide-link", child("viewport"));
        COMPARE_NEAR(onlyPart().definition->bounds.size().y, 20, 1e-9);
    }

    void socketsAreClickedOnAMesh() {
        openMeshOf("strip.3");
        auto* preview = child<PartPreview>("ownPart.preview");
        for (const double x : {0.0, 12.7, 25.4, 12.7}) {
            const Pixel pixel = preview->camera().project({x, 0, 0.83}).value();
            QTest::mouseClick(preview, Qt::LeftButton, {}, QPointF(pixel.x, pixel.y).toPoint());
        }
        type("ownPart.name", "Link");
        QTest::mouseClick(child("ownPart.save"), Qt::LeftButton);
        dragTo("my-link", child("viewport"));
        const std::vector<Socket>& sockets = onlyPart().definition->sockets;
        QCOMPARE(sockets.size(), 2U);
        COMPARE_NEAR(glm::distance(sockets[1].origin, Vec3(25.4, 0, 0)), 0, 0.002);
    }

    void theLastOfManySocketsCanBeChanged() {
        openMeshOf("strip.25");
        auto* page = space_->window.findChild<MeshPage*>();
        QTest::mouseClick(child("ownPart.addAll"), Qt::LeftButton);
        auto* table = child<QTableWidget>("ownPart.sockets");
        QCOMPARE(table->rowCount(), 25);
        QVERIFY(table->cellWidget(0, 0) != nullptr);
        table->scrollToBottom();
        QVERIFY(table->cellWidget(24, 0) != nullptr);
        QTest::keyClick(table->cellWidget(24, 0), Qt::Key_Down);
        QCOMPARE(page->sockets().back().type, SocketType::Boss);
        page->window()->close();
    }
};

TRUNNION_SUITE(PaletteTest);
#include "palette_test.moc"
