#pragma once

#include "core/steps/views.h"
#include "ui/instructions/illustrator.h"
#include "ui/instructions/pages.h"

namespace trunnion::paper {

/// What is written on a step's picture.
struct Callouts {
    std::map<steps::ComponentIndex, QString> labels; ///< Letters from the list of parts, and counts of washers.
    std::vector<std::pair<Vec3, QString>> stops;     ///< Along cords and the like.
};

/// Draws a step from each of its views: whole if holes can be counted at that size, else close up beside a small whole.
void drawStepFigure(Pages& pages, Illustrator& illustrator, const steps::Chapter& chapter, std::size_t step,
                    std::span<const steps::StepView> views, const Callouts& callouts, const QRectF& area);

/// `camera`, with all of the kit in a picture that is to fill `size` on paper.
Camera framingKit(Camera camera, const steps::Kit& kit, const QSizeF& size);

} // namespace trunnion::paper
