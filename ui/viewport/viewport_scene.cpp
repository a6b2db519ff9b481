#include "ui/viewport/viewport_scene.h"

#include "ui/viewport/marks.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

Colour withAlpha(Colour colour, std::uint8_t alpha) {
    colour.alpha = alpha;
    return colour;
}

} // namespace

ViewportScene::ViewportScene(const Editor& editor, Renderer& renderer, const QPalette& palette)
    : editor_(editor), renderer_(renderer) {
    setPalette(palette);
    subscriptions_ = {editor.document().layoutChanged().connect([this](const PartIndices& parts) {
                          touch(parts);
                          selectionKnown_ = posesKnown_ = false;
                          hovered_.reset();
                      }),
                      editor.selectionChanged.connect([this] { selectionKnown_ = false; }),
                      editor.hoverChanged.connect([this] { hovered_.reset(); }),
                      editor.shownPosesChanged.connect([this] { posesKnown_ = false; })};
}

void ViewportScene::setPalette(const QPalette& palette) {
    palette_ = palette;
    accent_ = fromQt(colourOf(Tone::Accent, palette));
    haze_ = withAlpha(backdropFor(palette).bottom, 200);
    touch(editor_.layout().all());
}

std::vector<Figure> ViewportScene::catchUp(std::span<const PartIndex> lifted) {
    const Layout& layout = editor_.layout();
    roles_.resize(std::max(roles_.size(), layout.slotCount()));
    if (std::exchange(scope_, editor_.mode().scope) != editor_.mode().scope)
        touch(layout.all());
    if (!std::exchange(selectionKnown_, true))
        recast(selected_, editor_.selectedParts(), &Role::selected);
    recast(lifted_, {lifted.begin(), lifted.end()}, &Role::lifted);
    if (!std::exchange(posesKnown_, true))
        followPoses();
    for (const PartIndex part : std::exchange(stale_, {})) {
        const bool live = layout.contains(part) && roles_[slot(part)].shownAt && !settled_;
        renderer_.place(slot(part), live ? Figure() : figureOf(part));
    }

    std::vector<Figure> live;
    if (!settled_)
        std::ranges::transform(moving_, std::back_inserter(live), [&](PartIndex part) { return figureOf(part); });
    if (!hovered_)
        hovered_ = editor_.hovered() ? editor_.document().partsOf({&editor_.hovered(), 1}, scope_) : PartIndices();
    constexpr std::size_t mostHighlighted = 5000;
    if (hovered_->size() <= mostHighlighted)
        for (const PartIndex part : *hovered_) {
            const Figure figure = figureOf(part);
            live.push_back({figure.definition, figure.pose, {255, 255, 255, 60}, {0, 0, 0, 0}, accent_});
        }
    std::erase_if(live, [](const Figure& figure) { return !figure.definition; });
    return live;
}

void ViewportScene::settle() {
    if (!std::exchange(settled_, true))
        touch(moving_);
}

void ViewportScene::recast(PartIndices& cast, PartIndices next, bool Role::*flag) {
    if (cast == next)
        return;
    for (const PartIndex part : cast)
        roles_[slot(part)].*flag = false;
    for (const PartIndex part : next)
        roles_[slot(part)].*flag = true;
    touch(cast);
    touch(next);
    cast = std::move(next);
}

void ViewportScene::followPoses() {
    const Layout& layout = editor_.layout();
    const PartIndices before = std::exchange(moving_, {});
    PartPoses shown = editor_.shownPoses() ? *editor_.shownPoses() : PartPoses();
    // A part stays in the scene until it first moves.
    std::erase_if(shown, [&](const PartPose& at) {
        if (!layout.contains(at.part))
            return true;
        const Pose& home = layout[at.part].pose;
        return !roles_[slot(at.part)].shownAt && glm::distance(at.pose.position, home.position) < 1e-4 &&
               std::abs(glm::dot(at.pose.rotation, home.rotation)) > 1 - 1e-12;
    });
    for (const PartIndex part : before)
        roles_[slot(part)].shownAt.reset();
    for (const auto& [part, pose] : shown) {
        roles_[slot(part)].shownAt = pose;
        moving_.push_back(part);
    }
    if (std::exchange(settled_, false) || moving_ != before) {
        touch(before);
        touch(moving_);
    }
}

Figure ViewportScene::figureOf(PartIndex part) const {
    const Layout& layout = editor_.layout();
    if (!layout.contains(part) || layout[part].hidden || roles_[slot(part)].lifted)
        return {};
    const PlacedPart& placed = layout[part];
    const Role& role = roles_[slot(part)];
    Figure figure{placed.definition, role.shownAt.value_or(placed.pose), placed.colour};
    if (role.selected) {
        figure.wash = withAlpha(accent_, 165);
        figure.outline = Colour::fromRgb(0xdcefff);
    } else if (!scope_.empty() && !nodeInScope(placed, scope_)) {
        figure.wash = haze_;
    }
    return figure;
}

Figure ViewportScene::ghostOf(const GhostPart& ghost, Tone tone) const {
    const QColor colour = colourOf(tone, palette_);
    return {ghost.definition,
            ghost.pose,
            withAlpha(fromQt(colour.lighter(135)), 170),
            {0, 0, 0, 0},
            fromQt(colour.darker(110))};
}

} // namespace trunnion
