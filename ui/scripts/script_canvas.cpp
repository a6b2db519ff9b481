#include "ui/scripts/script_canvas.h"

#include "ui/scripts/block_commands.h"
#include "ui/scripts/block_painter.h"
#include "ui/scripts/field_editors.h"
#include "ui/widgets/qt_types.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace trunnion {
namespace {

/// Past the last script, to drop more in.
constexpr QSize spareRoom(40, 100);

bool steersCanvas(const QKeyEvent& key) {
    return (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown) || key.key() == Qt::Key_Return ||
           key.key() == Qt::Key_Enter || key.key() == Qt::Key_F2 || key.key() == Qt::Key_Backspace;
}

} // namespace

ScriptCanvas::ScriptCanvas(ScriptBoard& board, QScrollArea& scroller)
    : board_(board), scroller_(scroller), commands_(makeBlockCommands(board)) {
    setObjectName("scriptCanvas");
    setAccessibleName(tr("Scripts"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&board, &ScriptBoard::replaced, this, &ScriptCanvas::endDrag);
    // Later, so that an edit of the model never waits for the sheet.
    connect(&board, &ScriptBoard::changed, this, &ScriptCanvas::refresh, Qt::QueuedConnection);
    connect(&board, &ScriptBoard::changed, this, &ScriptCanvas::follow);
}

QSize ScriptCanvas::minimumSizeHint() const {
    const QRect& bounds = board_.sheet().bounds;
    return QSize(bounds.right(), bounds.bottom()) + spareRoom;
}

const BlockFigure* ScriptCanvas::currentFigure() const {
    const std::optional<script::Place>& current = board_.current();
    return current ? board_.sheet().figureOf(*current) : nullptr;
}

void ScriptCanvas::follow() {
    const std::optional<script::Place>& current = board_.current();
    if (std::exchange(followed_, current) == current) {
        if (current && field_ >= blockAt(board_.scripts(), *current)->values.size())
            field_.reset();
        return;
    }
    field_.reset();
    if (const BlockFigure* figure = currentFigure(); figure != nullptr && !pressed_) {
        resize(size().expandedTo(minimumSizeHint()));
        scroller_.ensureVisible(figure->row.left(), figure->row.center().y(), 16, 36);
    }
}

void ScriptCanvas::refresh() {
    if (!isVisible())
        return;
    updateGeometry();
    update();
    const BlockFigure* figure = currentFigure();
    setAccessibleDescription(figure == nullptr ? QString() : figure->reading() + ". " + figure->fault);
    Q_EMIT adviceChanged();
}

QString ScriptCanvas::advice() const {
    if (drag_ != nullptr)
        return drag_->wouldDelete() ? tr("Let go to delete. Esc puts it back.")
                                    : tr("Let go where the shadow shows. Drag out of the sheet to delete.");
    if (const BlockFigure* figure = currentFigure(); figure != nullptr && !figure->fault.isEmpty())
        return tr("This block will be skipped. %1").arg(figure->fault);
    for (const BlockFigure& figure : board_.sheet().figures)
        if (!figure.fault.isEmpty())
            return tr("\"%1\" will be skipped. %2").arg(figure.reading(), figure.fault);
    if (!std::ranges::all_of(board_.sheet().figures, &BlockFigure::runs))
        return tr("Faded blocks do not run: put an event on top of them.");
    return tr("Scripts run with the simulation and in walk mode.");
}

QString ScriptCanvas::tipAt(QPoint point) const {
    const BlockFigure* figure = board_.sheet().figureAt(point);
    if (figure == nullptr)
        return {};
    return plainToolTip(figure->fault.isEmpty() ? translated(blockAt(board_.scripts(), figure->place)->spec().help)
                                                : figure->fault);
}

bool ScriptCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        event->setAccepted(drag_ != nullptr || steersCanvas(key) || commandFor(key) != nullptr);
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        QToolTip::showText(help.globalPos(), tipAt(help.pos()), this);
        return true;
    }
    if (event->type() == QEvent::Show)
        refresh();
    else if (event->type() == QEvent::Hide)
        endDrag();
    return QWidget::event(event);
}

void ScriptCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().base());
    const Sheet& sheet = drag_ == nullptr ? board_.sheet() : drag_->preview();
    if (sheet.figures.empty() && drag_ == nullptr) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         board_.unreadable().empty()
                             ? tr("Drag an event here, then snap actions under it.")
                             : tr("The file's scripts cannot be read, and are kept as they are. %1")
                                   .arg(translated(board_.unreadable())));
    }
    BlockPainter blocks(painter, sheet, palette());
    const auto shadows = drag_ == nullptr ? std::span<const BlockFigure>() : drag_->shadows();
    for (const BlockFigure& figure : sheet.figures) {
        if (!figure.outline.controlPointRect().adjusted(-2, -2, 2, 2).intersects(event->rect()))
            continue;
        if (!shadows.empty() && &figure >= &shadows.front() && &figure <= &shadows.back())
            blocks.paintShadow(figure);
        else
            blocks.paint(figure);
    }
    if (const BlockFigure* figure = currentFigure(); figure != nullptr && drag_ == nullptr)
        blocks.paintFocus(*figure, hasFocus() ? field_ : std::nullopt);
}

void ScriptCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ != nullptr)
        return;
    const BlockFigure* figure = board_.sheet().figureAt(event->pos());
    pressed_ = figure != nullptr && event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
    board_.setCurrent(figure == nullptr ? std::nullopt : std::optional(figure->place));
}

void ScriptCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (const BlockFigure* figure = currentFigure();
        figure != nullptr && pressed_ &&
        (event->pos() - *pressed_).manhattanLength() >= QApplication::startDragDistance()) {
        drag_ = new BlockDrag(board_, figure->place, *pressed_ - figure->row.topLeft(), scroller_.parentWidget());
        pressed_.reset();
    }
    if (drag_ != nullptr)
        dragTo(event->globalPosition().toPoint());
    else if (const BlockFigure* under = board_.sheet().figureAt(event->pos()))
        setCursor(under->fieldAt(event->pos()) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    else
        unsetCursor();
}

void ScriptCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const BlockFigure* figure = currentFigure(); figure != nullptr && std::exchange(pressed_, std::nullopt)) {
        field_ = figure->fieldAt(event->pos());
        if (field_)
            openField();
        update();
    }
    drop();
}

void ScriptCanvas::bring(script::BlockKind kind, QPoint grip) {
    setFocus();
    endDrag();
    drag_ = new BlockDrag(board_, kind, grip, scroller_.parentWidget());
}

void ScriptCanvas::dragTo(QPoint onScreen) {
    if (drag_ == nullptr)
        return;
    const bool isOver = scroller_.rect().contains(scroller_.mapFromGlobal(onScreen));
    if (const QPoint point = mapFromGlobal(onScreen); isOver)
        scroller_.ensureVisible(point.x(), point.y(), 12, 20);
    drag_->moveTo(onScreen, isOver ? std::optional(mapFromGlobal(onScreen)) : std::nullopt);
    setCursor(Qt::ClosedHandCursor);
    update();
    Q_EMIT adviceChanged();
}

void ScriptCanvas::drop() {
    if (const std::unique_ptr<BlockDrag> drag(std::exchange(drag_, nullptr)); drag)
        drag->drop();
    endDrag();
}

void ScriptCanvas::endDrag() {
    // Qt may be going through the panel's children to hide them, and this is one.
    if (BlockDrag* drag = std::exchange(drag_, nullptr)) {
        drag->hide();
        drag->deleteLater();
    }
    pressed_.reset();
    unsetCursor();
    QMetaObject::invokeMethod(this, &ScriptCanvas::refresh, Qt::QueuedConnection);
}

QAction* ScriptCanvas::commandFor(const QKeyEvent& key) const {
    const Qt::Key plain = key.key() == Qt::Key_Backspace ? Qt::Key_Delete : Qt::Key(key.key());
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, plain));
    const auto found = std::ranges::find(commands_, pressed, &QAction::shortcut);
    return found == commands_.end() || pressed.isEmpty() ? nullptr : *found;
}

void ScriptCanvas::keyPressEvent(QKeyEvent* event) {
    if (drag_ != nullptr) {
        if (event->key() == Qt::Key_Escape)
            endDrag();
        return;
    }
    if (QAction* command = commandFor(*event)) {
        if (command->isEnabled())
            command->trigger();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up:
        return stepThroughBlocks(-1);
    case Qt::Key_Down:
        return stepThroughBlocks(1);
    case Qt::Key_Home:
        return stepThroughBlocks(-int(script::mostBlocks));
    case Qt::Key_End:
        return stepThroughBlocks(script::mostBlocks);
    case Qt::Key_Left:
        return stepThroughFields(-1);
    case Qt::Key_Right:
        return stepThroughFields(1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_F2:
        return openField();
    default:
        QWidget::keyPressEvent(event);
    }
}

void ScriptCanvas::stepThroughBlocks(int steps) {
    const std::vector<BlockFigure>& figures = board_.sheet().figures;
    const BlockFigure* figure = currentFigure();
    const std::ptrdiff_t from = figure == nullptr ? -1 : figure - figures.data();
    if (!figures.empty())
        board_.setCurrent(figures[std::clamp<std::ptrdiff_t>(from + steps, 0, std::ssize(figures) - 1)].place);
}

void ScriptCanvas::stepThroughFields(int direction) {
    const BlockFigure* figure = currentFigure();
    if (figure == nullptr)
        return;
    const int count = int(blockAt(board_.scripts(), figure->place)->values.size());
    const int next = std::min((field_ ? int(*field_) : -1) + direction, count - 1);
    field_ = next < 0 ? std::nullopt : std::optional<std::size_t>(next);
    const QPoint shown = field_ ? figure->boxOf(*field_).center() : figure->row.topLeft();
    scroller_.ensureVisible(shown.x(), shown.y(), 60, 20);
    update();
}

void ScriptCanvas::openField() {
    if (!field_)
        stepThroughFields(1);
    if (const BlockFigure* figure = currentFigure(); figure != nullptr && field_)
        editBlockField(board_, figure->place, *field_, this);
}

void ScriptCanvas::contextMenuEvent(QContextMenuEvent* event) {
    if (drag_ != nullptr)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(commands_);
    menu->popup(event->globalPos());
}

} // namespace trunnion
