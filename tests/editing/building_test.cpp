#include "tests/editing/editor_window.h"
#include "ui/building/operation_dialog.h"
#include "ui/building/problems_panel.h"
#include "ui/viewport/viewport.h"

#include <QListView>
#include <QPushButton>

namespace trunnion::test {
namespace {

/// Works the window, and counts the actions: each click, each key, each typed entry and each move of the camera.
struct Modeller : EditorWindow {
    using EditorWindow::EditorWindow;

    [[nodiscard]] Viewport& viewport() const { return *window.findChild<Viewport*>(); }
    [[nodiscard]] const ProblemList& problems() const { return window.findChild<ProblemsPanel*>()->problems(); }
    [[nodiscard]] OperationDialog* dialog() const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return window.findChild<OperationDialog*>();
    }
    /// Where the first part of the selection has a hole.
    [[nodiscard]] Vec3 selectedHole(int hole) const {
        return editor.layout().axisOf({editor.selectedParts().at(0), SocketIndex(hole)}).origin;
    }

    void key(const QKeySequence& keys) {
        ++actions;
        QVERIFY(QTest::qWaitForWindowActive(&window));
        press(keys);
    }
    void click(const Vec3& point, Qt::KeyboardModifiers modifiers = {}) {
        ++actions;
        const Pixel pixel = viewport().camera().project(point).value();
        const QPoint at = QPointF(pixel.x, pixel.y).toPoint();
        QVERIFY(viewport().rect().contains(at));
        QTest::mouseClick(&viewport(), Qt::LeftButton, modifiers, at);
    }
    void enter(QWidget* field, const QString& text, Qt::Key end) {
        ++actions;
        QTest::keyClicks(field, text);
        QTest::keyClick(field, end);
    }
    void orbit(const Camera& to) {
        ++actions;
        viewport().navigator().setCamera(to);
    }
    void take(const QString& part) {
        key(Qt::Key_Slash);
        enter(window.focusWidget(), part, Qt::Key_Return);
    }
    void apply() {
        QVERIFY2(dialog()->findChild<QPushButton*>("apply")->isEnabled(), qPrintable(outcome()));
        enter(dialog(), {}, Qt::Key_Return);
    }
    [[nodiscard]] QString outcome() const { return dialog()->findChild<QLabel*>("outcome")->text(); }

    int actions = 0;
};

} // namespace

class BuildingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBracedTowerTakesAtMostFortyActions() {
        constexpr Millimetres sheet = 0.83;
        Modeller user;
        user.take("base-plate.11x5");
        user.click({0, 0, 0});
        const Vec3 origin = user.selectedHole(0);
        const Vec3 middle = user.selectedHole(27);
        user.orbit({.target = middle, .distance = 450, .yaw = Degrees(30), .pitch = Degrees(28)});
        // Holes of the walls, counted from the base's first, and then `out` from the inner face of its flanges.
        const auto onWall = [&](double x, double y, double storey, const Vec3& out = Vec3(0)) {
            return origin + Vec3(x, y, storey + 0.5) * halfInch + zAxis * sheet + out;
        };

        user.take("angle-girder.49");
        user.key(Qt::Key_T);
        user.click(onWall(9, 4.5, 0));
        user.key(Qt::SHIFT | Qt::Key_M);
        user.click(middle);
        user.apply();
        user.key(QKeySequence::SelectAll);
        user.key(Qt::SHIFT | Qt::Key_M);
        user.click(middle);
        user.apply();

        user.key(Qt::Key_N);
        user.click(onWall(9.5, 0, 1, xAxis * sheet));
        user.click(onWall(9.5, 4, 1, xAxis * sheet));
        user.key(Qt::Key_A);
        user.apply();

        user.key(Qt::Key_N);
        for (const auto& [x, storey] : {std::pair(1, 0), {9, 6}, {9, 0}, {1, 6}, {1, 6}, {9, 6}})
            user.click(onWall(x, -0.5, storey, -yAxis * sheet));
        user.key(Qt::Key_Escape);
        for (const double x : {3, 7})
            user.click(onWall(x, -0.5, 1.5, -yAxis * 2.0 * sheet), Qt::ShiftModifier);
        user.key(Qt::Key_A);
        user.apply();

        user.key(QKeySequence::SelectAll);
        user.key(Qt::SHIFT | Qt::Key_A);
        user.enter(user.dialog()->focusWidget(), "2", Qt::Key_Tab);
        user.click(onWall(5, 2, -0.5));
        user.apply();
        user.key(Qt::SHIFT | Qt::Key_B);

        QVERIFY2(user.actions <= 40, qPrintable(QString::number(user.actions)));
        const Layout& tower = user.editor.layout();
        QCOMPARE(tower.size(), 1U + 4 + 2 * (24 + 16) + 2 * (18 + 8 + 32)); // Base, girders, strips and bolts.
        QCOMPARE(deriveStructure(tower).bodies.size(), 1U);
        QTRY_VERIFY(user.problems().isCurrent());
        QCOMPARE(user.problems().rowCount(), 0);

        const TestModel example(loaded(sourcePath("resources/examples/tower.trunnion")));
        QCOMPARE(example.layout().size(), tower.size());
        QVERIFY(findProblems(example.layout(), example.structure()).empty());
    }

    void theDockFollowsEditsAndShowsWhatIsClicked() {
        Modeller user(threeStrips);
        user.window.showPanel(Dock::Problems);
        QTRY_COMPARE(user.problems().rowCount(), 2);
        std::optional<Box> revealed;
        const Subscription listening = user.editor.reveal.connect([&](const Box& box) { revealed = box; });
        auto* list = user.child<QListView>("problems");
        QTRY_VERIFY(list->visualRect(user.problems().index(1)).isValid());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(user.problems().index(1)).center());
        QCOMPARE(user.selected(), "c");
        COMPARE_NEAR(revealed.value().centre().y, 100, 1e-6);

        user.select({"a", "b", "c"});
        user.choose("build.ground");
        QVERIFY(!user.problems().isCurrent());
        QTRY_COMPARE(user.problems().rowCount(), 0);
    }

    void aDialogPreviewsRefusesAndApplies() {
        Modeller user(threeStrips);
        user.select({"a"});
        user.key(Qt::Key_C);
        auto* search = user.dialog()->findChild<QLineEdit*>("search");
        QVERIFY(QTest::qWaitForWindowActive(user.dialog()));
        QTest::keyClick(user.dialog()->windowHandle(), Qt::Key_Down);
        QCOMPARE(user.editor.tool()->overlay().ghosts.at(0).definition->type.text(), "strip.6");
        QTest::keyClicks(search, "strip 13");
        QCOMPARE(user.editor.tool()->overlay().ghosts.at(0).definition->type.text(), "strip.13");
        QCOMPARE(user.node("a").type.text(), "strip.5");
        QTest::keyClicks(search, "00000");
        QVERIFY(!user.dialog()->findChild<QPushButton*>("apply")->isEnabled());
        search->setText("strip 13");
        user.apply();
        QCOMPARE(user.node("a").type.text(), "strip.13");
        QVERIFY(!user.editor.tool());

        user.key(Qt::SHIFT | Qt::Key_C);
        QVERIFY(user.dialog());
        user.choose("edit.undo");
        QVERIFY(!user.dialog());
        QCOMPARE(user.node("a").type.text(), "strip.5");
    }
};

TRUNNION_SUITE(BuildingTest);

} // namespace trunnion::test

#include "building_test.moc"
