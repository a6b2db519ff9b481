#include "ui/instructions/chapter_pages.h"

#include "core/assembly/routes.h"
#include "core/steps/notes.h"
#include "ui/lots/lot_words.h"
#include "ui/widgets/qt_types.h"

namespace trunnion::paper {
namespace {

constexpr QSizeF tileSize(25 * mm, 25.5 * mm);
constexpr double numberHeight = 11 * mm;
constexpr double stepGap = 4 * mm;
constexpr std::size_t mostTilesAside = 8;
const Lettering noteLettering{8.5};

/// An LDraw submodel is named as a file.
QString titleOf(const steps::Chapter& chapter) {
    const QString title = translated(chapter.title);
    return title.endsWith(".ldr", Qt::CaseInsensitive) ? title.chopped(4) : title;
}

/// Each bolt's washers, and the numbers that the notes give to a cord's stops.
void addFigures(const Layout& whole, const steps::Chapter& chapter, std::size_t step, Callouts& callouts) {
    for (const steps::ComponentIndex component : chapter.steps[step].components) {
        const PlacedPart& part = chapter.kit.partOf(component);
        if (chapter.joinery[component].role == steps::Role::Bolt && part.definition->washers > 0)
            callouts.labels[component] += QString("+%1").arg(part.definition->washers);
        if (chapter.joinery[component].role != steps::Role::Route)
            continue;
        const PartIndex original = chapter.kit.originalsOf(component).front();
        const Pose toKit = part.pose * whole[original].pose.inverse();
        int number = 0;
        for (const Route route = routeOf(whole, original).value_or(Route()); const Waypoint& stop : route.stops)
            callouts.stops.emplace_back(toKit.point(stop.departure), QString::number(++number));
    }
}

} // namespace

bool ChapterPages::draw(const Progress& progress) {
    double all = 0;
    for (const steps::Chapter& chapter : chapters_)
        all += static_cast<double>(chapter.steps.size());
    double done = 0;
    for (const steps::Chapter& chapter : chapters_) {
        open(chapter);
        for (std::size_t step = 0; step < chapter.steps.size(); ++step) {
            if (!progress(done++ / all))
                return false;
            drawStep(chapter, step);
        }
    }
    return true;
}

void ChapterPages::open(const steps::Chapter& chapter) {
    view_ = {};
    const bool isModel = &chapter == &chapters_.back();
    const QString title = isModel ? tr("Main assembly") : titleOf(chapter);
    pages_.begin(title);
    pages_.heading(title, isModel ? QString() : tr("Build %L1").arg(chapter.copies));
    if (!isModel)
        built_.push_back(
            {pages_.number(), illustrator_.whole(chapter.kit, framingKit(view_.camera, chapter.kit, {36 * mm, 21 * mm}),
                                                 Backdrop::transparent())});
}

void ChapterPages::drawStep(const steps::Chapter& chapter, std::size_t step) {
    std::vector<Tile> tiles = tilesOf(chapter, step);
    Callouts callouts = giveLetters(chapter, step, tiles);
    addFigures(document_.layout(), chapter, step, callouts);
    const double usual = (pages_.body().height() - 13 * mm) / 2;
    pages_.ensure(usual);
    // The first of two takes half of what is left, so that a page with no heading is filled too.
    const double height = pages_.room() >= 2 * usual - 1 ? pages_.room() / 2 : std::min(pages_.room(), 1.1 * usual);
    QRectF figure;
    if (tiles.size() <= mostTilesAside) {
        const QRectF block = pages_.take(height).adjusted(0, 0, 0, -stepGap);
        drawNumber(step, block);
        drawTiles(tiles, block.topLeft() + QPointF(0, numberHeight), tiles.size() > 4 ? 2 : 1);
        figure = block.adjusted((tiles.size() > 4 ? 2 : 1) * tileSize.width() + 4 * mm, 2 * mm, 0, 0);
    } else {
        pages_.ensure(2 * usual);
        drawNumber(step, pages_.take(numberHeight));
        const auto across = static_cast<std::size_t>(std::max(pages_.body().width() / tileSize.width(), 1.0));
        for (std::size_t first = 0; first < tiles.size(); first += across)
            drawTiles(std::span(tiles).subspan(first, std::min(across, tiles.size() - first)),
                      pages_.take(tileSize.height() + mm).topLeft(), across);
        pages_.ensure(usual);
        figure = pages_.take(pages_.room());
    }

    QStringList notes;
    for (const Text& note : steps::notesOn(document_, chapter, step))
        notes << translated(note);
    QStringList aside;
    while (!notes.isEmpty() &&
           pages_.heightOf((aside + notes.first(1)).join('\n'), noteLettering, figure.width()) < 0.35 * figure.height())
        aside << notes.takeFirst();
    if (!aside.isEmpty()) {
        const double notesHeight = pages_.heightOf(aside.join('\n'), noteLettering, figure.width());
        pages_.write(figure, aside.join('\n'), noteLettering, Qt::AlignLeft | Qt::AlignBottom);
        figure.setBottom(figure.bottom() - notesHeight - 2 * mm);
    }
    const std::vector<steps::StepView> views = steps::viewsOf(chapter, step, view_);
    view_ = views.front();
    drawStepFigure(pages_, illustrator_, chapter, step, views, callouts, figure);
    for (const QString& note : notes)
        pages_.write(pages_.take(pages_.heightOf(note, noteLettering, pages_.body().width()) + mm), note,
                     noteLettering);
}

std::vector<ChapterPages::Tile> ChapterPages::tilesOf(const steps::Chapter& chapter, std::size_t step) {
    std::map<std::size_t, steps::Components> submodels;
    std::map<PartIndex, steps::ComponentIndex> componentOf;
    PartIndices parts;
    for (const steps::ComponentIndex component : chapter.steps[step].components) {
        if (chapter.kit.components[component].isSubmodel()) {
            submodels[chapter.chapterOf.at(component)].push_back(component);
        } else {
            parts.push_back(chapter.kit.originalsOf(component).front());
            componentOf[parts.back()] = component;
        }
    }
    std::vector<Tile> tiles;
    tiles.reserve(submodels.size() + parts.size());
    for (const auto& [place, components] : submodels)
        tiles.push_back({built_[place].picture, LotWords::times(components.size()), titleOf(chapters_[place]),
                         tr("Page %L1").arg(built_[place].page), components});
    const Layout& layout = document_.layout();
    std::vector<Lot> lots = lotsOf(document_, parts);
    std::ranges::stable_partition(lots, [](const Lot& lot) { return lot.category != PartCategory::Fasteners; });
    for (const Lot& lot : lots) {
        Tile tile{illustrator_.lot(lot), LotWords::timesOf(lot), translated(lot.definition->name),
                  LotWords::numberOf(lot)};
        for (const PartIndex part : lot.parts)
            if (layout[part].definition->type == lot.type())
                tile.components.push_back(componentOf.at(part));
        tiles.push_back(std::move(tile));
    }
    return tiles;
}

/// Letters are needed only to tell two kinds of part apart, or two kinds of bolt, or to find a lone pin or brick.
Callouts ChapterPages::giveLetters(const steps::Chapter& chapter, std::size_t step, std::vector<Tile>& tiles) {
    constexpr std::size_t mostCallouts = 16;
    constexpr std::size_t mostLetters = 12;
    std::array<std::vector<Tile*>, 2> partsAndBolts;
    for (Tile& tile : tiles)
        if (!tile.components.empty())
            partsAndBolts[chapter.joinery[tile.components.front()].role == steps::Role::Bolt ? 1 : 0].push_back(&tile);
    Callouts callouts;
    char letter = 'A';
    for (const std::vector<Tile*>& kinds : partsAndBolts) {
        const bool alone =
            chapter.steps[step].components.size() == 1 && step > 0 &&
            chapter.kit.partOf(chapter.steps[step].components.front()).definition->system == PartSystem::LDraw;
        if ((kinds.size() < 2 && !alone) || kinds.size() > mostLetters)
            continue;
        for (Tile* tile : kinds) {
            tile->letter = QChar(letter++);
            for (std::size_t i = 0; i < std::min(tile->components.size(), mostCallouts / kinds.size()); ++i)
                callouts.labels[tile->components[i]] = tile->letter;
        }
    }
    return callouts;
}

void ChapterPages::drawNumber(std::size_t step, const QRectF& area) {
    if (step > 0 && area.top() > pages_.body().top() + 1)
        pages_.painter().fillRect(QRectF(area.topLeft() - QPointF(0, mm), QSizeF(area.width(), 0.2 * mm)), rule);
    pages_.writeLine({area.topLeft(), QSizeF(29 * mm, numberHeight)}, tr("Step %1").arg(step + 1), {15, true});
}

void ChapterPages::drawTiles(std::span<const Tile> tiles, const QPointF& corner, std::size_t across) {
    if (tiles.empty())
        return;
    const auto offsetOf = [&](std::size_t column, std::size_t row) {
        return QPointF(static_cast<double>(column) * tileSize.width(), static_cast<double>(row) * tileSize.height());
    };
    pages_.fill({corner, corner + offsetOf(std::min(across, tiles.size()), (tiles.size() + across - 1) / across)},
                panel);
    for (std::size_t i = 0; i < tiles.size(); ++i)
        drawTile(tiles[i], QRectF(corner + offsetOf(i % across, i / across), tileSize).adjusted(1.5 * mm, mm, -mm, 0));
}

void ChapterPages::drawTile(const Tile& tile, const QRectF& area) {
    const QRectF picture(area.topLeft() + QPointF(0, 0.5 * mm), QSizeF(area.width(), 12.5 * mm));
    pages_.place(picture, tile.picture);
    if (!tile.letter.isEmpty())
        pages_.badge(area.topLeft() + QPointF(2 * mm, 2.5 * mm), tile.letter);
    const QRectF line(picture.bottomLeft(), QSizeF(area.width(), 4.5 * mm));
    pages_.writeLine(line, tile.times, {9.5, true});
    pages_.writeLine(line.adjusted(8 * mm, 0, 0, 0), tile.detail, {6.5, false, quiet}, Qt::AlignRight);
    pages_.write({line.bottomLeft(), area.bottomRight()}, tile.name.simplified(), {6.3});
}

} // namespace trunnion::paper
