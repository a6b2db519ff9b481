#pragma once

#include "ui/instructions/step_figure.h"

namespace trunnion::paper {

/// Draws chapters in their order, each from a new page, two steps to a page.
class ChapterPages {
    Q_DECLARE_TR_FUNCTIONS(ChapterPages)

public:
    ChapterPages(Pages& pages, Illustrator& illustrator, const Document& document,
                 std::span<const steps::Chapter> chapters)
        : pages_(pages), illustrator_(illustrator), document_(document), chapters_(chapters) {}

    /// Returns false if `progress` stops it.
    bool draw(const Progress& progress);

private:
    /// One kind of thing that a step needs.
    struct Tile {
        QImage picture;
        QString times;
        QString name;
        QString detail;
        steps::Components components; ///< Those to point at.
        QString letter;
    };
    /// A chapter that has been drawn.
    struct Built {
        int page = 0;
        QImage picture;
    };

    void open(const steps::Chapter& chapter);
    void drawStep(const steps::Chapter& chapter, std::size_t step);
    [[nodiscard]] std::vector<Tile> tilesOf(const steps::Chapter& chapter, std::size_t step);
    static Callouts giveLetters(const steps::Chapter& chapter, std::size_t step, std::vector<Tile>& tiles);
    void drawNumber(std::size_t step, const QRectF& area);
    void drawTiles(std::span<const Tile> tiles, const QPointF& corner, std::size_t across);
    void drawTile(const Tile& tile, const QRectF& area);

    Pages& pages_;
    Illustrator& illustrator_;
    const Document& document_;
    std::span<const steps::Chapter> chapters_;
    std::vector<Built> built_;
    steps::StepView view_;
};

} // namespace trunnion::paper
