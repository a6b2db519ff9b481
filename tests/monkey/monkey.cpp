#include "tests/monkey/monkey.h"

#include "ui/scripts/script_canvas.h"
#include "ui/viewport/viewport.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QWindow>

namespace trunnion::test {
namespace {

Q_LOGGING_CATEGORY(monkeyLog, "trunnion.monkey", QtInfoMsg)

/// Their signals are blocked, so that no button, menu or key reaches them either.
constexpr std::array outOfBounds{"file.new",         "file.open",       "file.close",   "file.quit",
                                 "file.print",       "lots.printToBuy", "parts.folder", "media.connect",
                                 "edit.preferences", "help.shortcuts",  "window.new",   "file.ldrawLibrary"};

} // namespace

Monkey::Monkey(EditorWindow& app, unsigned seed) : app_(app), random_(seed), front_(&app.window) {
    for (const char* id : outOfBounds)
        app_.window.registry().find(id)->blockSignals(true);
    watchForDialogs();
}

Monkey::~Monkey() {
    for (const char* id : outOfBounds)
        app_.window.registry().find(id)->blockSignals(false);
}

QString Monkey::act() {
    static const std::vector<void (Monkey::*)()> moves = [] {
        std::vector<void (Monkey::*)()> all;
        for (const auto& [move, share] : {std::pair(&Monkey::command, 12),
                                          {&Monkey::control, 12},
                                          {&Monkey::pointer, 8},
                                          {&Monkey::key, 3},
                                          {&Monkey::bring, 2},
                                          {&Monkey::wheel, 1},
                                          {&Monkey::timeTravel, 1}})
            all.insert(all.end(), share, move);
        return all;
    }();
    // A move that finds nothing to work on does not count.
    for (doing_.clear(); doing_.isEmpty();)
        (this->*anyOf(moves))();
    // Input that has waited for a slow edit arrives before the panels' timers do.
    if (below(3) != 0 || QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr)
        settle();
    return doing_;
}

void Monkey::give(const QString& command) {
    note(command);
    app_.window.registry().find(command)->trigger();
    settle();
}

template <class Widget>
Widget* Monkey::anyOnView(bool (*suits)(const QWidget&)) {
    QList<Widget*> all = front_->findChildren<Widget*>();
    const QWidget* start = app_.window.docks().at(Dock::Start);
    all.removeIf([&](const Widget* each) {
        const QWidget* parent = each->parentWidget();
        return !each->isEnabled() || (suits != nullptr && !suits(*each)) || each->window() != front_ ||
               each->visibleRegion().isEmpty() || start->isAncestorOf(each) ||
               each->objectName().startsWith("qt_dockwidget") || parent->inherits("QToolBar") ||
               parent->inherits("QDialogButtonBox");
    });
    Widget* chosen = all.isEmpty() ? nullptr : anyOf(all);
    if (chosen != nullptr)
        note(QString("%1 %2 (%3)").arg(chosen->metaObject()->className(), chosen->objectName(), chosen->toolTip()));
    return chosen;
}

QPoint Monkey::pointIn(const QWidget& widget) {
    const QRect shown = widget.visibleRegion().boundingRect();
    return shown.topLeft() + QPoint{static_cast<int>(below(std::max(shown.width(), 1))),
                                    static_cast<int>(below(std::max(shown.height(), 1)))};
}

/// Mostly on a part, so that tools have something to work on.
QPoint Monkey::pointOnModel() {
    const Viewport& view = *app_.window.findChild<Viewport*>();
    QPoint point = (pointIn(view) + pointIn(view)) / 2;
    if (const PartIndices parts = app_.editor.layout().all(); !parts.empty() && below(4) != 0) {
        const PlacedPart& part = app_.editor.layout()[anyOf(parts)];
        const auto& sockets = part.definition->sockets;
        const Vec3 aim = sockets.empty() ? part.bounds.centre() : part.axisOf(anyOf(sockets)).origin;
        if (const auto pixel = view.shot().camera.project(aim);
            pixel && QRectF(view.rect()).contains(pixel->x, pixel->y))
            point = QPointF(pixel->x, pixel->y).toPoint();
    }
    return view.mapTo(&app_.window, point);
}

Qt::KeyboardModifiers Monkey::anyModifiers() {
    return below(4) == 0 ? anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}) : Qt::NoModifier;
}

void Monkey::note(const QString& what) {
    qCDebug(monkeyLog).noquote() << what;
    doing_ += (doing_.isEmpty() ? "" : ", ") + what;
}

/// Now and then a key or a command comes while the button is down.
void Monkey::drag(const QPoint& from, const QPoint& to, Qt::MouseButton held) {
    QWindow* window = app_.window.windowHandle();
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    QTest::mouseMove(window, from);
    QTest::mousePress(window, held, modifiers, from);
    QTest::mouseMove(window, (from + to) / 2);
    if (below(6) == 0) {
        (this->*anyOf(std::array{&Monkey::key, &Monkey::command, &Monkey::timeTravel, &Monkey::resetLayout}))();
        settle();
    }
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, held, modifiers, to);
}

void Monkey::command() {
    const ActionRegistry& registry = app_.window.registry();
    const auto [spec, action, place] = anyOf(registry.commands());
    if (spec.menu == Menu::File || !action->isEnabled() || !action->isVisible() || action->signalsBlocked())
        return;
    note(spec.id);
    action->trigger();
}

void Monkey::timeTravel() {
    const QString id = below(3) == 0 ? "edit.redo" : "edit.undo";
    for (std::size_t steps = below(3) + 1; steps > 0; --steps)
        give(id);
}

/// It hides every dock for a moment.
void Monkey::resetLayout() {
    give("window.resetLayout");
}

void Monkey::pointer() {
    note("pointer");
    const QPoint from = pointOnModel();
    const QPoint to = below(2) == 0 ? from : pointOnModel();
    if (below(12) == 0)
        QTest::mouseDClick(app_.window.windowHandle(), Qt::LeftButton, {}, from);
    else
        drag(from, to, below(5) == 0 ? anyOf(std::array{Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton);
}

void Monkey::wheel() {
    note("wheel");
    QWidget* view = app_.window.findChild<QWidget*>("viewport");
    const QPoint at = pointIn(*view);
    QWheelEvent turn(at, view->mapToGlobal(at), {}, {0, below(2) == 0 ? 120 : -120}, {}, anyModifiers(),
                     Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view, &turn);
}

/// It stays down until the next one, so that a visitor or a vehicle gets somewhere.
void Monkey::key() {
    static constexpr std::array keys{Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Backspace,
                                     Qt::Key_Left,   Qt::Key_Up,    Qt::Key_W,   Qt::Key_A,      Qt::Key_E,
                                     Qt::Key_R,      Qt::Key_T,     Qt::Key_F,   Qt::Key_X,      Qt::Key_1};
    const Qt::Key pressed = anyOf(keys);
    note("key " + QKeySequence(pressed).toString());
    app_.window.centralWidget()->setFocus();
    if (const std::optional<Qt::Key> last = std::exchange(held_, pressed))
        QTest::keyRelease(app_.window.windowHandle(), *last);
    QTest::keyPress(app_.window.windowHandle(), pressed);
}

void Monkey::bring() {
    const QWidget* board = app_.window.findChild<ScriptCanvas*>();
    const bool block = board != nullptr && !board->visibleRegion().isEmpty();
    const QWidget& palette = *app_.window.findChild<QWidget*>(block ? "blockPalette" : "palette.tiles");
    if (palette.visibleRegion().isEmpty())
        return;
    note("bring from " + palette.objectName());
    const QPoint from = palette.mapTo(&app_.window, pointIn(palette));
    drag(from, block ? board->mapTo(&app_.window, pointIn(*board)) : pointOnModel(), Qt::LeftButton);
}

void Monkey::control() {
    static constexpr std::array moves{&Monkey::button, &Monkey::button, &Monkey::button, &Monkey::row,
                                      &Monkey::row,    &Monkey::entry,  &Monkey::entry,  &Monkey::choice,
                                      &Monkey::slider, &Monkey::tab,    &Monkey::canvas};
    (this->*anyOf(moves))();
}

void Monkey::button() {
    if (auto* chosen = anyOnView<QAbstractButton>()) {
        note(chosen->text());
        chosen->click();
    }
}

void Monkey::row() {
    if (const auto* view = anyOnView<QAbstractItemView>()) {
        const QPoint at = view->viewport()->mapTo(front_, pointIn(*view->viewport()));
        if (below(5) == 0)
            QTest::mouseDClick(front_->windowHandle(), Qt::LeftButton, {}, at);
        else
            QTest::mouseClick(front_->windowHandle(), Qt::LeftButton, anyModifiers(), at);
    }
}

void Monkey::entry() {
    static constexpr std::array texts{"", "0", "1", "2", "-3", "12,7", "40", "0.001", "gear", "cord", "1e99", "<b>%1"};
    const QPointer line = anyOnView<QLineEdit>();
    if (line == nullptr || line->isReadOnly())
        return;
    const QString text = anyOf(texts);
    note(text);
    line->setFocus();
    if (line != nullptr) {
        line->selectAll();
        line->insert(text);
        QTest::keyClick(front_->windowHandle(), Qt::Key_Return);
    }
}

void Monkey::choice() {
    if (auto* box = anyOnView<QComboBox>(); box != nullptr && box->count() > 0) {
        const int index = static_cast<int>(below(box->count()));
        box->setCurrentIndex(index == 0 ? 1 : index - 1);
        QTest::keyEvent(QTest::Press, box, index == 0 ? Qt::Key_Up : Qt::Key_Down);
    }
}

/// Scroll bars too, which bring the rest of a panel into reach.
void Monkey::slider() {
    if (auto* bar = anyOnView<QAbstractSlider>())
        bar->setSliderPosition(std::uniform_int_distribution(bar->minimum(), bar->maximum())(random_));
}

void Monkey::tab() {
    if (auto* bar = anyOnView<QTabBar>(); bar != nullptr && bar->count() > 0)
        bar->setCurrentIndex(static_cast<int>(below(bar->count())));
}

void Monkey::canvas() {
    const auto isCanvas = [](const QWidget& widget) {
        return std::ranges::any_of(
            std::array{"ScriptCanvas", "CurveEditor", "MapPicture", "SpaceMap", "ViewCube"},
            [&](const char* kind) { return widget.inherits(QByteArray("trunnion::").append(kind)); });
    };
    if (const auto* area = front_ == &app_.window ? anyOnView<QWidget>(isCanvas) : nullptr) {
        const QPoint from = area->mapTo(front_, pointIn(*area));
        const QPoint to = area->mapTo(front_, pointIn(*area));
        drag(from, below(2) == 0 ? from : to, below(5) == 0 ? Qt::RightButton : Qt::LeftButton);
    }
}

void Monkey::settle() {
    QCoreApplication::processEvents();
    answerDialogs();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // With no window manager, nobody hands the keyboard back after a dialog.
    if (QApplication::activeWindow() != &app_.window) {
        app_.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app_.window));
    }
}

/// Dialogs run their own event loops, in which only a timer gets a turn. An answer may open another dialog, and Qt
/// never fires a timer from within its own slot, so each look has a new one.
void Monkey::watchForDialogs() {
    QTimer::singleShot(20, this, [this] {
        watchForDialogs();
        answerDialogs();
    });
}

void Monkey::answerDialogs() {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* top = popup != nullptr ? popup : QApplication::activeModalWidget();
    if (top != nullptr && top != front_ && !top->inherits("QProgressDialog"))
        answer(*top);
}

void Monkey::answer(QWidget& dialog) {
    note(QString("in ") + dialog.metaObject()->className());
    const QScopedValueRollback<QPointer<QWidget>> inFront(front_, &dialog);
    const auto isOpen = [this] { return front_ != nullptr && front_->isVisible(); };
    if (auto* menu = qobject_cast<QMenu*>(&dialog); menu != nullptr && !menu->isEmpty()) {
        QAction* item = anyOf(menu->actions());
        note(item->text());
        menu->setActiveAction(item->menu() == nullptr ? item : nullptr);
        QTest::keyEvent(QTest::Press, menu, Qt::Key_Return);
    } else if (!dialog.inherits("QFileDialog")) {
        for (std::size_t moves = below(5); moves > 0 && isOpen(); --moves)
            control();
        const auto* buttons = isOpen() ? dialog.findChild<QDialogButtonBox*>() : nullptr;
        if (buttons != nullptr && !buttons->buttons().isEmpty())
            anyOf(buttons->buttons())->click();
    }
    if (isOpen())
        dialog.close();
}

} // namespace trunnion::test
