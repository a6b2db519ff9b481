#include "core/operations/nodes.h"
#include "core/script/script_json.h"
#include "tests/editing/editor_window.h"
#include "tests/scripting/scene.h"
#include "ui/scripts/block_palette.h"

#include <QColorDialog>
#include <QDockWidget>
#include <QLineEdit>

namespace trunnion::test {
namespace {

using script::Arm;
using script::Place;
using enum script::BlockKind;

/// The names of the blocks, with what each holds in brackets.
QString skeletonOf(const script::Stack& stack) {
    QStringList names;
    for (const script::Block& block : stack) {
        names.append(block.kind == Unknown ? "?" : QString::fromStdString(std::string(block.spec().key)));
        for (const Arm arm : block.spec().arms)
            names.back() += '(' + skeletonOf(block[arm]) + ')';
    }
    return names.join(' ');
}

struct ScriptWindow : EditorWindow {
    explicit ScriptWindow(const std::string& scripts = "[]") : EditorWindow(sceneWith(scripts)) {
        window.showPanel(Dock::Scripts);
        QTRY_VERIFY(window.docks().at(Dock::Scripts)->height() > 350);
    }

    [[nodiscard]] ScriptCanvas& canvas() const { return *child<ScriptCanvas>("scriptCanvas"); }
    [[nodiscard]] BlockPalette& blocks() const { return *child<BlockPalette>("blockPalette"); }
    [[nodiscard]] const Sheet& sheet() const { return child<ScriptBoard>({})->sheet(); }
    [[nodiscard]] BlockFigure figure(const Place& place) const { return *sheet().figureOf(place); }
    [[nodiscard]] QString advice() const { return child<QLabel>("scriptAdvice")->text(); }
    [[nodiscard]] int steps() { return history.stack().count(); }
    [[nodiscard]] QString skeleton() const {
        QStringList scripts;
        for (const script::Scripts stored = *script::scriptsOf(document); const script::Script& script : stored)
            scripts.append(skeletonOf(script.blocks));
        return scripts.join(" | ");
    }

    // Points are in the window, and each block is held a little way in from its corner.
    static constexpr QPoint grip{12, 12};
    [[nodiscard]] QPoint onSheet(QPoint corner) const { return canvas().mapTo(&window, corner + grip); }
    [[nodiscard]] QPoint onBlock(const Place& place) const { return onSheet(figure(place).row.topLeft()); }
    /// Near enough to snap.
    [[nodiscard]] QPoint nearGap(const Place& place) const {
        return onSheet(std::ranges::find(sheet().gaps, place, &BlockGap::place)->point + QPoint(9, 3));
    }
    [[nodiscard]] QPoint inPalette(script::BlockKind kind) const {
        blocks().scrollToItem(blocks().itemOf(kind));
        return blocks().viewport()->mapTo(&window, blocks().cornerOf(blocks().itemOf(kind)) + grip);
    }

    void carry(QPoint from, QPoint to) {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window.windowHandle(), (from + to) / 2);
        QTest::mouseMove(window.windowHandle(), to);
    }
    void drag(QPoint from, QPoint to) {
        carry(from, to);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
    }
    void clickField(const Place& place, std::size_t field) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          canvas().mapTo(&window, figure(place).boxOf(field).center()));
    }
    /// Clicks the entry of the open menu that begins with `text`.
    static void pick(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* action : menu->actions())
            if (withoutMnemonic(action->text()).startsWith(text))
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        QFAIL(qPrintable(text));
    }
};

const std::string threeBlocks =
    scriptOf(R"({"block": "when-start"}, {"block": "wait"}, {"block": "hide", "part": "box"})");

} // namespace

class ScriptEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNestedScriptIsBuiltByDragging() {
        ScriptWindow ui;
        const Place loop{0, {}, 1};
        const Place test = loop.inside(Arm::Body);
        ui.drag(ui.inPalette(WhenStart), ui.onSheet({30, 24}));
        ui.drag(ui.inPalette(Repeat), ui.nearGap(loop));
        ui.drag(ui.inPalette(IfElse), ui.nearGap(test));
        ui.drag(ui.inPalette(IsHeld), ui.nearGap(test.inside(Arm::Condition)));
        ui.drag(ui.inPalette(Drive), ui.nearGap(test.inside(Arm::Body)));
        ui.drag(ui.inPalette(Message), ui.nearGap(test.inside(Arm::Else)));
        ui.drag(ui.inPalette(Wait), ui.nearGap(test));
        const QString built = "when-start repeat(wait if(is-held)(drive)(message))";
        QCOMPARE(ui.skeleton(), built);
        QCOMPARE(ui.figure({0}).row.topLeft(), QPoint(30, 24));
        QVERIFY(ui.figure(loop).outline.boundingRect().bottom() >
                ui.figure(test.next()).outline.boundingRect().bottom());
        QCOMPARE(ui.steps(), 7);

        for (int i = 0; i < 7; ++i)
            ui.press(QKeySequence::Undo);
        QCOMPARE(ui.skeleton(), "");
        for (int i = 0; i < 7; ++i)
            ui.press(Qt::CTRL | Qt::Key_Y);
        VERIFY_OK(ui.file().save(ui.path));
        ui.file().startNew();
        QVERIFY(ui.sheet().figures.empty());
        VERIFY_OK(ui.file().open(ui.path));
        QCOMPARE(ui.skeleton(), built);
    }

    void shapesThatDoNotFitDoNotSnap() {
        ScriptWindow ui(threeBlocks);
        ui.drag(ui.inPalette(WhenKey), ui.nearGap({0, {}, 2}));
        ui.drag(ui.inPalette(IsHeld), ui.nearGap({0, {}, 1}));
        QCOMPARE(ui.skeleton(), "when-start wait hide | when-key | is-held");
        for (const BlockFigure& a : ui.sheet().figures)
            for (const BlockFigure& b : ui.sheet().figures)
                QVERIFY(&a == &b || !a.row.intersects(b.row));
    }

    void aDragTakesTheBlocksBelowAndDeletesOutsideTheSheet() {
        ScriptWindow ui(threeBlocks);
        ui.drag(ui.onBlock({0, {}, 1}), ui.onSheet({240, 150}));
        QCOMPARE(ui.skeleton(), "when-start | wait hide");
        QVERIFY(ui.advice().contains("do not run"));
        ui.drag(ui.onBlock({0}), ui.onSheet({240, 150 - ui.figure({0}).row.height()}));
        QCOMPARE(ui.skeleton(), "when-start wait hide");
        ui.drag(ui.onBlock({0, {}, 2}), ui.inPalette(Wait));
        QCOMPARE(ui.skeleton(), "when-start wait");
        QCOMPARE(ui.steps(), 3);
    }

    void aDragThatComesToNothingMakesNoStep() {
        ScriptWindow ui(threeBlocks);
        const QPoint outside = ui.inPalette(Wait);
        ui.carry(ui.onBlock({0, {}, 1}), outside);
        QVERIFY(ui.advice().contains("Let go to delete"));
        ui.press(Qt::Key_Escape);
        QTest::mouseRelease(ui.window.windowHandle(), Qt::LeftButton, {}, outside);
        ui.drag(ui.onBlock({0, {}, 1}), ui.onBlock({0, {}, 1}) + QPoint(25, 5));
        ui.drag(ui.inPalette(Wait), ui.inPalette(Wait) + QPoint(30, 0));
        QCOMPARE(ui.steps(), 0);
    }

    void hidingTheDockPutsADraggedBlockBack() {
        ScriptWindow ui(threeBlocks);
        const QPoint outside = ui.inPalette(Wait);
        ui.carry(ui.onBlock({0, {}, 1}), outside);
        ui.window.docks().at(Dock::Scripts)->hide();
        ui.window.showPanel(Dock::Scripts);
        QTest::mouseRelease(ui.window.windowHandle(), Qt::LeftButton, {}, outside);
        QTRY_VERIFY(!ui.advice().contains("Let go"));
        QCOMPARE(ui.skeleton(), "when-start wait hide");
    }

    void fieldsAreEditedInPlace() {
        ScriptWindow ui(scriptOf(R"({"block": "message"}, {"block": "recolour"})"));
        ui.clickField({0}, 0);
        ui.type("blockField", "<i>Hi %2");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ui.clickField({0}, 1);
        ui.type("blockField", "-1");
        QCOMPARE(ui.steps(), 1);
        ui.type("blockField", "5/2");
        QCOMPARE(ui.figure({0}).reading(), "say <i>Hi %2 for 2.5 s");
        QVERIFY(ui.canvas().hasFocus());

        ui.clickField({0, {}, 1}, 0);
        ui.pick("Props");
        ui.select({"crank"});
        QCOMPARE(ui.figure({0, {}, 1}).reading(), "colour Props #e6b422");
        ui.clickField({0, {}, 1}, 0);
        ui.pick("Use the Selection");
        ui.clickField({0, {}, 1}, 1);
        auto* colours = ui.child<QColorDialog>({});
        colours->setCurrentColor(Qt::red);
        colours->accept();
        QCOMPARE(ui.figure({0, {}, 1}).reading(), "colour Crank #ff0000");
        QCOMPARE(ui.steps(), 5);
    }

    void theKeyboardAloneBuildsAndRearranges() {
        ScriptWindow ui;
        ui.select({"crank"});
        ui.blocks().setFocus();
        for (const script::BlockKind kind : {WhenStart, If, IsHeld, Drive, Wait}) {
            ui.press(Qt::Key_Home);
            for (int i = 0; i < static_cast<int>(kind); ++i)
                ui.press(Qt::Key_Down);
            ui.press(Qt::Key_Return);
        }
        QCOMPARE(ui.skeleton(), "when-start if(is-held)(drive wait)");
        ui.press(Qt::Key_Tab);
        QVERIFY(ui.canvas().hasFocus());
        ui.press(Qt::CTRL | Qt::Key_Down);
        QCOMPARE(ui.skeleton(), "when-start if(is-held)(drive) wait");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_7, Qt::Key_Return})
            ui.press(key);
        QCOMPARE(ui.figure(Place{0, {}, 1}.inside(Arm::Body)).reading(), "drive Crank at 7 rpm");
        ui.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(ui.skeleton(), "when-start if(is-held)(drive drive) wait");
        ui.press(QKeySequence::Cut);
        ui.press(Qt::Key_Delete);
        ui.press(Qt::Key_End);
        ui.press(QKeySequence::Paste);
        QCOMPARE(ui.skeleton(), "when-start if(is-held)() wait drive");
        QCOMPARE(ui.selected(), "crank");
    }

    void aDeletedPartIsReportedAndUnknownBlocksAreKept() {
        ScriptWindow ui(
            scriptOf(R"({"block": "when-start"}, {"block": "hide", "part": "box"}, {"block": "fly", "to": 3})"));
        ui.editor.perform(deleteNodes(ui.editor.bench(), idsOf({"box"})));
        QTRY_VERIFY(ui.advice().contains("has been deleted"));
        QCOMPARE(ui.figure({0, {}, 1}).reading(), "hide (deleted)");
        ui.choose("edit.undo");
        QTRY_VERIFY(ui.advice().contains("no block called \"fly\""));
        ui.drag(ui.onBlock({0, {}, 2}), ui.nearGap({0, {}, 1}));
        QCOMPARE(ui.skeleton(), "when-start ? hide");
        QVERIFY(QString::fromStdString(ui.saved()).contains(R"({"block":"fly","to":3})"));
    }

    void unreadableScriptsAreNotOverwritten() {
        ScriptWindow ui(R"({"later": "format"})");
        ui.drag(ui.inPalette(WhenStart), ui.onSheet({30, 30}));
        QCOMPARE(ui.steps(), 0);
    }

    void randomGesturesUndoToTheStartAndMisplaceNothing() {
        ScriptWindow ui(threeBlocks);
        const std::string before = ui.saved();
        std::mt19937 random(1);
        const std::vector<QKeySequence> keys{
            Qt::Key_Down,   Qt::Key_Up,           Qt::CTRL | Qt::Key_Up, Qt::CTRL | Qt::Key_Down,
            Qt::Key_Delete, Qt::CTRL | Qt::Key_D, QKeySequence::Undo};
        const auto anywhere = [&] {
            return ui.canvas().parentWidget()->mapTo(&ui.window, QPoint(random() % 90, random() % 280));
        };
        for (int i = 0; i < 60; ++i) {
            const QPoint from = i % 2 == 0 ? ui.inPalette(script::BlockKind(random() % slot(Unknown))) : anywhere();
            if (const QPoint to = anywhere(); (to - from).manhattanLength() > 40)
                ui.drag(from, to);
            ui.canvas().setFocus();
            ui.press(keys[random() % keys.size()]);
            QVERIFY2(!ui.skeleton().contains('?'), qPrintable(ui.skeleton()));
        }
        QVERIFY(ui.steps() > 20);
        ui.history.stack().setIndex(0);
        QCOMPARE(ui.saved(), before);
    }
};

TRUNNION_SUITE(ScriptEditorTest);

} // namespace trunnion::test

#include "script_editor_test.moc"
