#include "ui/scripts/block_drag.h"

#include "ui/scripts/block_painter.h"

#include <QPainter>

namespace trunnion {
namespace {

constexpr double snapReach = 34;
constexpr int sheetMargin = 4;

} // namespace

using namespace script;

BlockDrag::BlockDrag(ScriptBoard& board, QPoint grip, QWidget* stage)
    : QWidget(stage), board_(board), grip_(grip), rest_(board.scripts()) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // Each script keeps the spot that it is shown at, so that none jumps when another is lifted.
    for (const BlockGap& gap : board.sheet().gaps)
        if (gap.place.isTop())
            rest_[gap.place.script].at = {gap.point.x(), gap.point.y()};
}

BlockDrag::BlockDrag(ScriptBoard& board, const Place& place, QPoint grip, QWidget* stage)
    : BlockDrag(board, grip, stage) {
    origin_ = place;
    lift(takeBlocks(rest_, place, Reach::ToTheEnd));
}

BlockDrag::BlockDrag(ScriptBoard& board, BlockKind kind, QPoint grip, QWidget* stage) : BlockDrag(board, grip, stage) {
    lift({board.freshBlock(kind)});
}

void BlockDrag::lift(Stack blocks) {
    blocks_ = std::move(blocks);
    sample_ = board_.sampleOf(blocks_);
    preview_ = board_.layOut(rest_);
    for (const BlockGap& gap : preview_.gaps)
        if (!rest_[gap.place.script].blocks.empty() && fits(rest_, gap.place, blocks_))
            gaps_.push_back({gap.place, gap.point - QPoint(0, gap.place.isTop() ? stackHeight() : 0)});
    resize((sample_.bounds.size() + QSize(2, 2)).boundedTo(parentWidget()->size()));
}

void BlockDrag::moveTo(QPoint onScreen, std::optional<QPoint> onSheet) {
    corner_ = onSheet ? std::optional(*onSheet - grip_) : std::nullopt;
    if (const std::optional<Place> gap = nearestGap(); gap != gap_) {
        gap_ = gap;
        preview_ = board_.layOut(gap ? withBlocksAt(*gap) : rest_);
    }
    move(parentWidget()->mapFromGlobal(onScreen) - grip_ + sample_.bounds.topLeft());
    show();
    update();
}

std::optional<Place> BlockDrag::nearestGap() const {
    if (!corner_)
        return std::nullopt;
    // Gaps lie closer together downwards than sideways, so a miss to the side counts for less.
    const auto distance = [corner = *corner_](const BlockGap& gap) {
        return std::hypot((gap.point.x() - corner.x()) / 2.0, gap.point.y() - corner.y());
    };
    const auto nearest = std::ranges::min_element(gaps_, {}, distance);
    return nearest != gaps_.end() && distance(*nearest) <= snapReach ? std::optional(nearest->place) : std::nullopt;
}

Scripts BlockDrag::withBlocksAt(const Place& gap) const {
    Scripts scripts = rest_;
    insertBlocks(scripts, gap, blocks_);
    if (std::optional<glm::ivec2>& at = scripts[gap.script].at; at && gap.isTop())
        at->y = std::max(at->y - stackHeight(), sheetMargin - sample_.bounds.top());
    return scripts;
}

std::span<const BlockFigure> BlockDrag::shadows() const {
    if (!gap_)
        return {};
    return {preview_.figureOf(*gap_), sample_.figures.size()};
}

void BlockDrag::drop() {
    const Text stepName = origin_ ? Text::tr("Move Block") : Text::tr("Add Block");
    if (gap_) {
        if (gap_ != origin_)
            board_.replaceScripts(withBlocksAt(*gap_), stepName, gap_);
    } else if (corner_) {
        Scripts scripts = rest_;
        // A whole script keeps its turn among the others.
        const Place place = origin_ && origin_->isTop() ? *origin_ : addScript(scripts, {});
        scripts[place.script].blocks = blocks_;
        scripts[place.script].at = {std::max(corner_->x(), sheetMargin),
                                    std::max(corner_->y(), sheetMargin - sample_.bounds.top())};
        board_.replaceScripts(scripts, stepName, place);
    } else if (origin_) {
        board_.replaceScripts(rest_, Text::tr("Delete Block"), std::nullopt);
    }
}

void BlockDrag::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.translate(-sample_.bounds.topLeft());
    painter.setOpacity(wouldDelete() ? 0.45 : 0.92);
    BlockPainter blocks(painter, sample_, palette());
    for (const BlockFigure& figure : sample_.figures)
        blocks.paint(figure);
}

} // namespace trunnion
