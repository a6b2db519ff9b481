#include "tests/benchmarks/timed_window.h"

#include "app/workspace/editor_application.h"
#include "ui/actions/busy_bar.h"
#include "ui/building/operation_dialog.h"
#include "ui/building/problems_panel.h"
#include "ui/export_menu/options_dialog.h"
#include "ui/simulation/simulation_panel.h"
#include "ui/widgets/qt_types.h"

#include <QAbstractEventDispatcher>
#include <QAbstractItemView>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QScopedValueRollback>

#include <sched.h>

namespace trunnion::test {
namespace {

/// Finds the most CPU time that this thread spends between two turns of an event loop, nested loops included.
class HoldWatch : public QObject {
public:
    explicit HoldWatch(const BusyBar& bar) : bar_(bar) {
        qApp->installEventFilter(this);
        for (const auto turn : {&QAbstractEventDispatcher::awake, &QAbstractEventDispatcher::aboutToBlock})
            connect(QAbstractEventDispatcher::instance(), turn, this, [this] {
                noteSilence();
                longest = std::max(longest, threadTime() - std::exchange(since_, threadTime()));
            });
    }

    Milliseconds longest{0};
    Milliseconds longestSilent{0};

protected:
    /// The bar's surface is shown just before the bar counts as shown, and hidden just after it has ceased to.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isSurface = watched->isWindowType() && watched->parent() != nullptr;
        if (isSurface && event->type() == QEvent::Show)
            noteSilence();
        if (isSurface && event->type() == QEvent::Hide)
            barHidden_ = threadTime();
        return false;
    }

private:
    void noteSilence() {
        const QWidget* dialog = QApplication::activeModalWidget();
        if (!bar_.isShown() && !(dialog && dialog->inherits("QProgressDialog") && dialog->windowHandle()->isExposed()))
            longestSilent = std::max(longestSilent, threadTime() - std::max(since_, barHidden_));
    }

    const BusyBar& bar_;
    Milliseconds since_ = threadTime();
    Milliseconds barHidden_{0};
};

bool waitsForPause(QObject* object) {
    const auto* timer = qobject_cast<QTimer*>(object);
    return timer != nullptr && timer->isSingleShot() && timer->interval() >= 150;
}

/// On a busy machine, a thread that runs only when the processor is idle would never be done.
void wakeIdleThreads() {
    const sched_param ordinary{};
    for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        sched_setscheduler(thread.toInt(), SCHED_OTHER, &ordinary);
}

} // namespace

TimedWindow::TimedWindow(const QString& model)
    : subscriptions_{app.editor.opened.connect([this] { replaced_ = true; }),
                     app.editor.notify.connect([this](const Notice& notice) {
                         if (notice.tone == Tone::Invalid || notice.tone == Tone::Warning)
                             remark_ = translated(notice.text);
                     })} {
    QFile::copy(model, model_);
    qApp->installEventFilter(this);
    app.window.resize(1280, 800);
    app.window.show();
    time([this] { open(); }, Until::Underway);
    time([this] { pauseVideos(); }, Until::Drawn);
    docks_ = app.window.saveState();
    view_ = app.editor.view();
    mode_ = app.editor.mode();
    for (const ActionRegistry::Command& command : app.window.registry().commands())
        checked_[command.action] = command.action->isChecked();
}

void TimedWindow::open() {
    VERIFY_OK(trunnion::fileOf(app).open(model_));
    replaced_ = false;
}

void TimedWindow::give(const QString& command) {
    // What watches the keyboard sees a shortcut, even for a command that has none.
    QShortcutEvent keys(QKeySequence(), 0);
    QCoreApplication::sendEvent(this, &keys);
    action(command)->trigger();
}

void TimedWindow::pauseVideos() {
    for (const PartIndex part : app.editor.layout().all())
        if (app.editor.layout()[part].definition->item == ItemKind::VideoWall)
            app.stage.cue({part, MediaAction::Pause});
}

bool TimedWindow::isRunning() const {
    return app.window.findChild<SimulationPanel*>()->player().state() == RunState::Running;
}

Timing TimedWindow::time(const std::function<void()>& work, Until until) {
    const QScopedValueRollback timing(timing_, {until});
    remark_.clear();
    HoldWatch watch(*app.window.findChild<BusyBar*>());
    const Milliseconds cpu = cpuTime([&] {
        work();
        settle();
    });
    return {cpu, watch.longest, watch.longestSilent, remark_};
}

void TimedWindow::settle() {
    const bool pausing = timing_ == Until::AfterPause;
    const ProblemList& problems = app.window.findChild<ProblemsPanel*>()->problems();
    const Milliseconds start = processTime();
    const QDeadlineTimer patience(120'000);
    for (const QDeadlineTimer runEnd(1000); processTime() - start < longestTiming && !patience.hasExpired();) {
        if (pausing)
            wakeIdleThreads();
        const bool idle = cpuTime([&] { runEventsFor(pausing ? 300 : 30); }) < Milliseconds(pausing ? 6 : 1);
        const bool endless = isRunning() || timing_ == Until::Underway;
        if (endless ? runEnd.hasExpired() : idle && (!pausing || problems.isCurrent())) {
            remark_ += endless ? "its first second" : "";
            return;
        }
    }
    remark_ = "it did not come to rest";
}

std::optional<Timing> TimedWindow::restore() {
    time(
        [this] {
            app.editor.setTool(nullptr);
            pauseVideos();
            for (const auto& [toggle, checked] : checked_)
                if (toggle->isChecked() != checked)
                    toggle->trigger();
            for (const char* id : {"simulate.reset", "steps.showAll"})
                action(id)->trigger();
        },
        Until::Drawn);
    std::optional<Timing> undoing;
    if (QUndoStack& stack = app.history.stack(); stack.canUndo())
        undoing = time(
            [&] {
                while (stack.canUndo())
                    give("edit.undo");
            },
            Until::Drawn);
    time(
        [this] {
            if (replaced_)
                open();
            for (Banner* banner : app.window.findChildren<Banner*>())
                banner->dismiss();
            if (app.window.saveState() != docks_)
                app.window.restoreState(docks_);
            app.editor.setMode(mode_);
            app.editor.setView(view_);
        },
        Until::Drawn);
    return undoing;
}

bool TimedWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Timer)
        return timing_ && timing_ != Until::AfterPause && waitsForPause(watched);
    if (auto* widget = qobject_cast<QWidget*>(watched); timing_ && event->type() == QEvent::Show && widget &&
                                                        widget->isWindow() && !widget->inherits("QProgressDialog"))
        QTimer::singleShot(1, widget, [this, widget] { answer(*widget); });
    return false;
}

/// Edits, exports and printing go ahead as they are offered; any other dialog is only opened.
void TimedWindow::answer(QWidget& window) {
    auto* dialog = qobject_cast<QDialog*>(&window);
    if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        chooseFile(*files);
    } else if (auto* printing = qobject_cast<QPrintDialog*>(dialog)) {
        printing->printer()->setOutputFileName(fileOfType("pdf"));
        printing->done(QDialog::Accepted);
    } else if (qobject_cast<ExportOptionsDialog*>(dialog) || qobject_cast<OperationDialog*>(dialog)) {
        if (auto* length = dialog->findChild<QDoubleSpinBox*>("seconds"))
            length->setValue(0.1);
        dialog->accept();
    } else {
        window.close();
    }
}

void TimedWindow::chooseFile(QFileDialog& dialog) const {
    const QString extension = QRegularExpression(R"(\*\.(\w+))").match(dialog.selectedNameFilter()).captured(1);
    const bool saving = dialog.acceptMode() == QFileDialog::AcceptSave;
    const QString path = !saving && extension == "trunnion" ? model_ : fileOfType(extension);
    if (saving)
        QFile::remove(path);
    dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace trunnion::test
