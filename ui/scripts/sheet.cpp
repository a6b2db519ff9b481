#include "ui/scripts/sheet.h"

#include "core/script/targets.h"
#include "ui/scripts/block_shapes.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/qt_types.h"

#include <QFontMetrics>
#include <QRegularExpression>

namespace trunnion {
namespace {

using namespace script;
using Kind = BlockPiece::Kind;

constexpr int scriptSpacing = 16;
constexpr int pieceSpacing = 5;
constexpr int widestPiece = 220;
constexpr int narrowestBlock = 96;
constexpr int emptyMouth = 20;
constexpr int footHeight = 16;

enum class Faults { Marked, Unmarked };

class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    SheetWriter(const Document& document, const QFont& font, Faults faults)
        : document_(document), metrics_(font), faults_(faults), sheet_{font} {}

    /// Lays out a whole script with its first row at the origin.
    Sheet write(const Stack& blocks, std::size_t script) {
        addStack(blocks, {script}, {});
        for (BlockFigure& figure : sheet_.figures) {
            figure.runs = faults_ == Faults::Unmarked || blocks.front().isEvent();
            sheet_.bounds |= figure.outline.boundingRect().toAlignedRect();
        }
        return std::move(sheet_);
    }

private:
    [[nodiscard]] int pieceHeight() const { return metrics_.height() + 4; }

    /// Returns the lower edge of its last block.
    int addStack(const Stack& stack, Place place, QPoint at) {
        for (const Block& block : stack) {
            sheet_.gaps.push_back({place, at});
            at.setY(block.isCondition() ? addCondition(block, place, at).bottom() : addStatement(block, place, at));
            place = place.next();
        }
        sheet_.gaps.push_back({place, at});
        return at.y();
    }

    QRect addCondition(const Block& block, const Place& place, QPoint at) {
        BlockFigure figure = startFigure(block, place, {at, QSize(0, pieceHeight() + 6)}, 12);
        figure.row.setWidth(figure.row.width() + 7);
        figure.outline = block_shape::hexagon(figure.row);
        return sheet_.figures.emplace_back(std::move(figure)).row;
    }

    int addStatement(const Block& block, const Place& place, QPoint at) {
        const bool asks = block.spec().has(Arm::Condition);
        BlockFigure figure = startFigure(block, place, {at, QSize(0, pieceHeight() + (asks ? 18 : 12))}, 9);
        // Its place in the list is kept, so that it is drawn before what it holds.
        const std::size_t position = sheet_.figures.size();
        sheet_.figures.emplace_back();
        if (asks)
            addSocket(figure, block[Arm::Condition]);
        figure.row.setWidth(std::max(figure.row.width() + 4, narrowestBlock));

        int height = figure.row.height();
        std::vector<block_shape::Mouth> mouths;
        for (const Arm arm : {Arm::Body, Arm::Else}) {
            if (!block.spec().has(arm))
                continue;
            if (arm == Arm::Else) {
                const QRect bar(at + QPoint(9, mouths.back().bottom + 4), QSize(narrowestBlock, pieceHeight()));
                figure.pieces.push_back({Kind::Words, tr("else"), bar});
                height = mouths.back().bottom + pieceHeight() + 6;
            }
            const int end = addStack(block[arm], place.inside(arm), at + QPoint(block_shape::spineWidth, height));
            mouths.push_back({height, std::max(end - at.y(), height + emptyMouth)});
            height = mouths.back().bottom + footHeight;
        }
        const auto crown = block.isEvent() ? block_shape::Crown::Hat : block_shape::Crown::Notch;
        figure.outline = block_shape::statement({figure.row.width(), height}, crown, mouths).translated(at);
        sheet_.figures[position] = std::move(figure);
        return at.y() + height;
    }

    void addSocket(BlockFigure& figure, const Stack& condition) {
        const Place place = figure.place.inside(Arm::Condition);
        QRect box(figure.row.topRight() + QPoint(1, 7), QSize(56, pieceHeight() + 6));
        sheet_.gaps.push_back({place, box.topLeft()});
        if (condition.empty())
            figure.pieces.push_back({Kind::Socket, {}, box});
        else
            box = addCondition(condition.front(), place, box.topLeft());
        figure.row.setRight(box.right() + pieceSpacing);
    }

    /// Fills the first row, which widens to suit.
    BlockFigure startFigure(const Block& block, const Place& place, const QRect& row, int margin) {
        static const QRegularExpression token("%([1-9])|[^%]+");
        BlockFigure figure{.place = place, .group = block.spec().group, .row = row.adjusted(0, 0, margin, 0)};
        for (const QRegularExpressionMatch& match : token.globalMatch(translated(block.spec().wording))) {
            if (const std::size_t field = match.captured(1).toUInt() - 1; field < block.values.size())
                append(figure, pieceOf(block, field));
            else if (const QString words = match.captured().trimmed(); !words.isEmpty())
                append(figure, {Kind::Words, words});
        }
        if (const Result<> fit = faults_ == Faults::Marked ? checkBlock(document_, block) : Result<>(); !fit) {
            figure.fault = translated(fit.error());
            append(figure, {Kind::Warning});
        }
        return figure;
    }

    void append(BlockFigure& figure, BlockPiece piece) const {
        if (piece.kind == Kind::Entry || piece.kind == Kind::Menu)
            piece.text = metrics_.elidedText(piece.text.simplified(), Qt::ElideRight, widestPiece);
        const int drop = (figure.row.height() - pieceHeight()) / 2 + (figure.group == BlockGroup::Conditions ? 0 : 1);
        piece.box = {figure.row.topRight() + QPoint(1, drop), QSize(widthOf(piece), pieceHeight())};
        figure.row.setRight(piece.box.right() + pieceSpacing);
        figure.pieces.push_back(std::move(piece));
    }

    [[nodiscard]] int widthOf(const BlockPiece& piece) const {
        const int text = metrics_.horizontalAdvance(piece.text);
        switch (piece.kind) {
        case Kind::Words:
            return text + 1;
        case Kind::Entry:
            return std::max(text + 16, 30);
        case Kind::Menu:
            return text + 26;
        case Kind::Swatch:
            return 32;
        default:
            return pieceHeight();
        }
    }

    [[nodiscard]] BlockPiece pieceOf(const Block& block, std::size_t index) const {
        const FieldSpec& field = block.spec().fields[index];
        const auto piece = [&](Kind kind, const QString& text) { return BlockPiece{kind, text, {}, index}; };
        if (const double* number = std::get_if<double>(&block.values[index]))
            return piece(Kind::Entry, formatAmount(*number, field.unit));
        const std::string& text = block.text(field.key);
        if (const ChoiceName* choice = field.choiceOf(text))
            return piece(Kind::Menu, translated(choice->label));
        if (field.kind != FieldKind::Part)
            return piece(field.kind == FieldKind::Colour ? Kind::Swatch : Kind::Entry, QString::fromStdString(text));
        if (text.empty())
            return piece(Kind::Menu, promptOf(field.role));
        const std::optional<Text> label = labelOfTarget(document_, text);
        return piece(Kind::Menu, label ? translated(*label) : tr("(deleted)"));
    }

    const Document& document_;
    QFontMetrics metrics_;
    Faults faults_;
    Sheet sheet_;
};

void appendShifted(Sheet& sheet, Sheet addition, QPoint shift) {
    for (BlockFigure& figure : addition.figures) {
        figure.outline.translate(shift);
        figure.row.translate(shift);
        for (BlockPiece& piece : figure.pieces)
            piece.box.translate(shift);
        sheet.figures.push_back(std::move(figure));
    }
    for (BlockGap& gap : addition.gaps)
        sheet.gaps.push_back({std::move(gap.place), gap.point + shift});
    sheet.bounds |= addition.bounds.translated(shift);
}

/// Where the first row of each script goes, given the bounds of each about that row.
std::vector<QPoint> cornersOf(const Scripts& scripts, const std::vector<Sheet>& drawn) {
    std::vector<std::size_t> order(scripts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return scripts[i].at ? scripts[i].at->y : INT_MAX; });
    std::vector<QPoint> corners(scripts.size());
    std::vector<QRect> taken; // From the top down.
    for (const std::size_t i : order) {
        const QRect& bounds = drawn[i].bounds;
        const glm::ivec2 wanted = scripts[i].at.value_or(glm::ivec2(scriptSpacing, scriptSpacing - bounds.top()));
        QRect box = bounds.translated(wanted.x, std::max(wanted.y, -bounds.top()));
        for (const QRect& other : taken)
            if (other.intersects(scripts[i].at ? box : box.adjusted(0, -scriptSpacing + 1, 0, widestSheet)))
                box.moveTop(other.bottom() + scriptSpacing);
        taken.insert(std::ranges::upper_bound(taken, box.top(), {}, &QRect::top), box);
        corners[i] = box.topLeft() - bounds.topLeft();
    }
    return corners;
}

} // namespace

QString BlockFigure::reading() const {
    QStringList words;
    for (const BlockPiece& piece : pieces)
        words.append(piece.text);
    return words.join(' ').simplified();
}

QRect BlockFigure::boxOf(std::size_t field) const {
    const auto found = std::ranges::find(pieces, std::optional(field), &BlockPiece::field);
    return found == pieces.end() ? row : found->box;
}

std::optional<std::size_t> BlockFigure::fieldAt(QPoint point) const {
    const auto found = std::ranges::find_if(pieces, [&](const BlockPiece& piece) { return piece.box.contains(point); });
    return found == pieces.end() ? std::nullopt : found->field;
}

const BlockFigure* Sheet::figureAt(QPoint point) const {
    const auto found = std::find_if(figures.rbegin(), figures.rend(),
                                    [&](const BlockFigure& figure) { return figure.outline.contains(point); });
    return found == figures.rend() ? nullptr : &*found;
}

const BlockFigure* Sheet::figureOf(const Place& place) const {
    const auto found = std::ranges::find(figures, place, &BlockFigure::place);
    return found == figures.end() ? nullptr : &*found;
}

Sheet layOutScripts(const Scripts& scripts, const Document& document, const QFont& font) {
    std::vector<Sheet> drawn;
    for (const Script& script : scripts)
        drawn.push_back(SheetWriter(document, font, Faults::Marked).write(script.blocks, drawn.size()));
    const std::vector<QPoint> corners = cornersOf(scripts, drawn);
    Sheet sheet{font};
    for (std::size_t i = 0; i < drawn.size(); ++i)
        appendShifted(sheet, std::move(drawn[i]), corners[i]);
    return sheet;
}

Sheet layOutSample(const Stack& blocks, const Document& document, const QFont& font) {
    return SheetWriter(document, font, Faults::Unmarked).write(blocks, 0);
}

QString promptOf(Role role) {
    switch (role) {
    case Role::Item:
        return SheetWriter::tr("item");
    case Role::Area:
        return SheetWriter::tr("area");
    case Role::Player:
        return SheetWriter::tr("wall");
    case Role::Presentation:
        return SheetWriter::tr("slides");
    case Role::Camera:
        return SheetWriter::tr("camera");
    default:
        return SheetWriter::tr("part");
    }
}

} // namespace trunnion
