#include "ui/actions/busy_bar.h"

#include "core/model/expansion.h"
#include "ui/widgets/long_work.h"

#include <QKeyEvent>
#include <QUndoStack>

namespace trunnion {
namespace {

using namespace std::chrono_literals;

constexpr auto idleCheck = 40ms;

bool mayStartAnEdit(const QEvent& event) {
    if (event.type() == QEvent::KeyPress) {
        const int key = static_cast<const QKeyEvent&>(event).key();
        return key == Qt::Key_Return || key == Qt::Key_Enter;
    }
    return event.type() == QEvent::Shortcut || (event.type() == QEvent::MouseButtonRelease &&
                                                static_cast<const QMouseEvent&>(event).button() == Qt::LeftButton);
}

bool isWithin(const QObject* object, const QObject* ancestor) {
    return object != nullptr && (object == ancestor || isWithin(object->parent(), ancestor));
}

bool standsForOthers(const Change& change) {
    const NodeKind kind = (change.after ? change.after : change.before)->kind;
    return kind == NodeKind::Instance || kind == NodeKind::Group || kind == NodeKind::PartRecipe;
}

} // namespace

BusyBar::BusyBar(Editor& editor, QUndoStack& history, QWidget* statusBar)
    : QObject(statusBar->window()), editor_(editor), history_(history), statusBar_(statusBar) {
    subscriptions_ = {
        editor.busy.connect([this] { reach(Progress::Asked); }), editor.selectionChanged.connect([this] {
            if (editor_.selection().ids().size() > manyParts)
                reach(Progress::Stored);
        }),
        editor.aboutToApply.connect([this](const ChangeSet& changes) { editor_.announceWorkOn(changes.size()); }),
        editor.environment().applied.connect([this](const ChangeSet& changes) {
            isLargeEdit_ = isLarge(changes);
            if (isLargeEdit_)
                reach(Progress::Stored);
        }),
        editor.document().layoutChanged().connect([this](const PartIndices& parts) {
            if (parts.size() > manyParts)
                reach(Progress::LaidOut);
        })};
    connect(&history, &QUndoStack::indexChanged, this, [this](int index) {
        const bool undone = index < std::exchange(lastIndex_, index);
        reverse_ = nullptr;
        if (!isShown() || !isLargeEdit_)
            return;
        reverse_ = undone ? &QUndoStack::redo : &QUndoStack::undo;
        reach(Progress::Announced);
    });
    idle_.callOnTimeout(this, &BusyBar::hideIfIdle);
    qApp->installEventFilter(this);
}

bool BusyBar::isLarge(const ChangeSet& changes) const {
    // Each record of a large map is unpacked before it is drawn.
    constexpr std::ptrdiff_t manyRecords = 300;
    const auto bringsRecord = [](const Change& change) {
        return change.after && change.after->kind == NodeKind::Record;
    };
    if (changes.size() > manyParts || std::ranges::count_if(changes, bringsRecord) > manyRecords)
        return true;
    const Environment& environment = editor_.environment();
    return (!editor_.mode().scope.empty() || std::ranges::any_of(changes, standsForOthers)) &&
           (environment.nodes().size() > manyParts || ExpansionGauge(environment).sizeOf({}).parts > manyParts);
}

bool BusyBar::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && reverse_ != nullptr && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        isWithin(watched, parent())) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            takeBack();
        return true;
    }
    // An operation on the selection gives no sign until it has ended.
    if (announcesLongWork(*event) || (mayStartAnEdit(*event) && editor_.selection().ids().size() > manyParts))
        reach(Progress::Asked);
    return false;
}

void BusyBar::takeBack() {
    progress_ = Progress::Asked;
    std::invoke(reverse_, history_);
    reverse_ = nullptr;
}

void BusyBar::reach(Progress progress) {
    if (!statusBar_->isVisible())
        return;
    if (!isShown() || progress > progress_) {
        progress_ = progress;
        draw();
    }
    idle_.start(idleCheck);
    sinceCheck_.start();
}

void BusyBar::draw() {
    QWidget* window = statusBar_->window();
    if (!surface_) {
        pixels_.reset();
        surface_ = new QWindow(window->windowHandle());
        surface_->setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    }
    surface_->setGeometry({statusBar_->mapTo(window, QPoint()), statusBar_->size()});
    surface_->show();
    if (!pixels_)
        pixels_ = std::make_unique<QBackingStore>(surface_);
    const QRect whole({}, surface_->size());
    pixels_->resize(whole.size());
    pixels_->beginPaint(whole);
    {
        QPainter painter(pixels_->paintDevice());
        QColor done = statusBar_->palette().color(QPalette::Highlight);
        done.setAlpha(140);
        painter.fillRect(whole, statusBar_->palette().window());
        painter.fillRect(0, 0, whole.width() * static_cast<int>(progress_) / 100, whole.height(), done);
        painter.setFont(statusBar_->font());
        painter.setPen(statusBar_->palette().color(QPalette::WindowText));
        painter.drawText(whole.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                         isLargeEdit_ && history_.count() > 0 ? tr("Working… Esc takes the edit back.")
                                                              : tr("Working…"));
    }
    pixels_->endPaint();
    pixels_->flush(whole);
}

void BusyBar::hideIfIdle() {
    // A check that comes late has waited for more of the work, and keys may be waiting still.
    if (std::chrono::milliseconds(sinceCheck_.restart()) > 2 * idleCheck)
        return;
    idle_.stop();
    isLargeEdit_ = false;
    reverse_ = nullptr;
    if (surface_)
        surface_->hide();
}

} // namespace trunnion
