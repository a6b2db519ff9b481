#include "ui/instructions/illustrator.h"

namespace trunnion::paper {
namespace {

constexpr Colour white = Colour::fromRgb(0xffffff);

Figure plainFigure(const PlacedPart& part) {
    return {part.definition, part.pose, part.colour};
}

Figure paleFigure(const PlacedPart& part) {
    Figure figure = plainFigure(part);
    figure.wash = {244, 246, 249, 185};
    figure.outline = Colour::fromRgb(0x9aa3af);
    return figure;
}

Figure newFigure(const PlacedPart& part, steps::Role role) {
    Figure figure = plainFigure(part);
    if (role == steps::Role::Bolt || role == steps::Role::Route) {
        figure.colour = markOf(*part.definition);
        return figure;
    }
    // Bare steel and white would be lost among the pale parts.
    const auto [least, most] = std::minmax({part.colour.red, part.colour.green, part.colour.blue});
    const bool light = least > 130 && most - least < 40;
    // Bricks come in tan too, so theirs is left to the outline.
    if (light && part.definition->system != PartSystem::LDraw)
        figure.wash = {255, 150, 40, 70};
    figure.outline = most < 70 || (light && figure.wash.alpha == 0) ? tightBolt : Colour::fromRgb(0x14171c);
    return figure;
}

} // namespace

Illustrator::~Illustrator() {
    job_.onWindowThread([this] {
        photographer_.reset();
        renderer_.reset();
    });
}

const QImage& Illustrator::lot(const Lot& lot) {
    QImage& image = lots_[{lot.type(), lot.colour}];
    if (image.isNull() && outcome_)
        job_.onWindowThread([&] {
            if (!photographer_)
                photographer_ = std::make_unique<Photographer>();
            outcome_ = photographer_->thumbnail(*lot.definition, {240, 140}, lot.colour).map([&](QImage taken) {
                image = std::move(taken);
            });
        });
    return image;
}

QImage Illustrator::step(const steps::Chapter& chapter, std::size_t step, const Camera& camera) {
    const steps::Kit& kit = chapter.kit;
    const std::set<steps::ComponentIndex> reopened = chapter.boltsReopenedIn(step);
    std::vector<Figure> figures;
    for (const PartIndex part : kit.layout.all()) {
        const steps::ComponentIndex component = kit.componentOf(part);
        if (reopened.contains(component))
            figures.push_back({kit.layout[part].definition, kit.layout[part].pose, reopenedBolt});
        else if (chapter.stepOf[component] < step)
            figures.push_back(paleFigure(kit.layout[part]));
        else if (chapter.stepOf[component] == step)
            figures.push_back(newFigure(kit.layout[part], chapter.joinery[component].role));
    }
    return draw(figures, {.camera = camera, .backdrop = {white, white, white, 0}, .grid = false})
        .convertToFormat(QImage::Format_RGB32);
}

QImage Illustrator::whole(const steps::Kit& kit, const Camera& camera, const Backdrop& backdrop) {
    std::vector<Figure> figures;
    for (const PartIndex part : kit.layout.all())
        figures.push_back(plainFigure(kit.layout[part]));
    return draw(figures, {.camera = camera, .backdrop = backdrop, .grid = false});
}

QImage Illustrator::draw(const std::vector<Figure>& figures, const Shot& shot) {
    QImage image;
    job_.onWindowThread([&] {
        if (!renderer_ && outcome_)
            outcome_ = Renderer::create().map([&](std::unique_ptr<Renderer> made) { renderer_ = std::move(made); });
        if (!outcome_)
            return;
        renderer_->clear();
        for (std::size_t i = 0; i < figures.size(); ++i)
            renderer_->place(i, figures[i]);
        image = renderer_->draw(shot, Quality::Print).copy();
        if (image.isNull())
            outcome_ = refuse(Text::tr("The graphics driver could not draw the picture. Choose a smaller size."));
    });
    return image;
}

} // namespace trunnion::paper
