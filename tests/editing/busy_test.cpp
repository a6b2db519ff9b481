#include "core/operations/nodes.h"
#include "tests/editing/editor_window.h"
#include "ui/actions/busy_bar.h"

#include <QScreen>
#include <QStatusBar>

namespace trunnion::test {

class BusyTest : public QObject {
    Q_OBJECT

    static void addStrips(Editor& editor, std::size_t count) {
        std::vector<NewPart> parts;
        for (std::size_t i = 0; i < count; ++i)
            parts.push_back({PartType("strip.3"), {Vec3(i % 100 * 50, i / 100 * 20, 0)}});
        editor.perform(createParts(editor.bench(), std::move(parts)));
    }

    /// As the screen has it, with no event handled.
    static QColor startOfStatusBar(const EditorWindow& app) {
        const QPoint at = app.window.statusBar()->mapToGlobal(QPoint(2, 4));
        return app.window.screen()->grabWindow(0, at.x(), at.y(), 1, 1).toImage().pixelColor(0, 0);
    }

private Q_SLOTS:
    void aLargeEditShowsProgressWhileItHoldsTheWindow() {
        EditorWindow app;
        const BusyBar& bar = *app.window.findChild<BusyBar*>();
        QTRY_VERIFY(!bar.isShown());
        addStrips(app.editor, 10);
        QVERIFY(!bar.isShown());
        const QColor usual = app.window.statusBar()->palette().color(QPalette::Window);
        QTRY_COMPARE(startOfStatusBar(app), usual);

        QColor midway;
        const Subscription following =
            app.editor.environment().applied.connect([&](const ChangeSet&) { midway = startOfStatusBar(app); });
        addStrips(app.editor, manyParts + 1);
        QVERIFY(midway.isValid() && midway != usual);
        QTRY_VERIFY_WITH_TIMEOUT(!bar.isShown(), 60'000);
        QTRY_COMPARE(startOfStatusBar(app), usual);
    }

    void aBandAroundManyPartsShowsProgressBeforeItSelects() {
        EditorWindow app;
        addStrips(app.editor, manyParts + 1);
        app.editor.select({});
        app.editor.setView({Camera{.target = {2500, 500, 0}, .distance = 30'000, .pitch = Degrees(90)}});
        auto* view = app.child<QWidget>("viewport");
        view->grab();
        std::optional<std::size_t> selectedWhenBusy;
        const Subscription following =
            app.editor.busy.connect([&] { selectedWhenBusy = app.editor.selection().ids().size(); });
        const auto dragBandTo = [&](const QPoint& corner) {
            QTest::mousePress(view, Qt::LeftButton, {}, {5, 5});
            QTest::mouseMove(view, corner);
            QTest::mouseRelease(view, Qt::LeftButton, {}, corner);
            return app.editor.selection().ids().size();
        };
        const std::size_t some = dragBandTo(view->rect().center());
        QVERIFY(some > 0 && some < manyParts && !selectedWhenBusy);
        QCOMPARE(dragBandTo(view->rect().bottomRight()), manyParts + 1);
        QCOMPARE(selectedWhenBusy, some);
    }

    void newShadersShowProgressOnlyTheFirstTime() {
        EditorWindow app(threeStrips);
        const BusyBar& bar = *app.window.findChild<BusyBar*>();
        const auto showsOnAdding = [&](const char* type) {
            app.window.centralWidget()->grab();
            std::ignore = QTest::qWaitFor([&] { return !bar.isShown(); }, 60'000);
            app.editor.perform(createParts(app.editor.bench(), {{PartType(type), {Vec3(0, 0, 20)}}}));
            app.window.centralWidget()->grab();
            return bar.isShown();
        };
        QVERIFY(showsOnAdding("item.point-light"));
        QVERIFY(!showsOnAdding("strip.5"));
    }

    void escapeTakesALargeEditBack() {
        EditorWindow app;
        const auto escapeAtOnce = [&] { QTest::keyClick(app.window.centralWidget(), Qt::Key_Escape); };
        addStrips(app.editor, manyParts + 1);
        escapeAtOnce();
        escapeAtOnce();
        QCOMPARE(app.editor.layout().size(), 0U);

        app.history.stack().redo();
        QTRY_VERIFY_WITH_TIMEOUT(!app.window.findChild<BusyBar*>()->isShown(), 60'000);
        escapeAtOnce();
        QCOMPARE(app.editor.layout().size(), manyParts + 1);

        app.history.stack().undo();
        escapeAtOnce();
        QCOMPARE(app.editor.layout().size(), manyParts + 1);
    }
};

TRUNNION_SUITE(BusyTest);

} // namespace trunnion::test

#include "busy_test.moc"
