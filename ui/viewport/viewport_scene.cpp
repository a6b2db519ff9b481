#include "ui/viewport/viewport_scene.h"

#include "core/model/material_properties.h"
#include "ui/viewport/marks.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

Colour withAlpha(Colour colour, std::uint8_t alpha) {
    colour.alpha = alpha;
    return colour;
}

} // namespace

ViewportScene::ViewportScene(const Editor& editor, const Stage& stage, const Appearances& appearances,
                             Renderer& renderer, const QPalette& palette)
    : editor_(editor), stage_(stage), appearances_(appearances), renderer_(renderer) {
    setPalette(palette);
    const auto touchOne = [this](PartIndex part) { stale_.push_back(part); };
    subscriptions_ = {stage.lookChanged.connect(touchOne),
                      stage.tintsChanged.connect([this] { touch(editor_.layout().all()); }),
                      appearances.changed.connect(touchOne),
                      editor.document().layoutChanged().connect([this](const PartIndices& parts) {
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

std::vector<Figure> ViewportScene::catchUp(std::span<const PartIndex> lifted, Audience audience) {
    const Layout& layout = editor_.layout();
    roles_.resize(std::max(roles_.size(), layout.slotCount()));
    if (std::exchange(scope_, editor_.mode().scope) != editor_.mode().scope)
        touch(layout.all());
    followView(audience);
    if (!std::exchange(selectionKnown_, true))
        recast(selected_, stage_.walking() ? PartIndices() : editor_.selectedParts(), &Role::selected);
    recast(lifted_, {lifted.begin(), lifted.end()}, &Role::lifted);
    if (!std::exchange(posesKnown_, true))
        followPoses();
    for (const PartIndex part : std::exchange(stale_, {}))
        restage(part);

    std::vector<Figure> live;
    if (!settled_)
        std::ranges::transform(moving_, std::back_inserter(live), [&](PartIndex part) { return figureOf(part); });
    for (const PartIndex part : playing_)
        if (settled_ || !roles_[slot(part)].shown)
            live.push_back(figureOf(part));
    if (!stage_.walking())
        addHighlights(live);
    std::erase_if(live, [](const Figure& figure) { return !figure.definition; });
    return live;
}

void ViewportScene::followView(Audience audience) {
    const ViewState view = editor_.view();
    const ViewState toggles{.lights = view.lights, .walls = view.walls, .areas = view.areas};
    if (view_ == toggles && audience_ == audience)
        return;
    view_ = toggles;
    audience_ = audience;
    selectionKnown_ = false;
    stale_.insert(stale_.end(), items_.begin(), items_.end());
}

void ViewportScene::restage(PartIndex part) {
    const Layout& layout = editor_.layout();
    items_.erase(part);
    playing_.erase(part);
    lamps_.erase(part);
    const Figure figure = figureOf(part);
    if (layout.contains(part) && layout[part].definition->item) {
        items_.insert(part);
        const Look look = lookOf(part);
        // A light that a script has put out leaves the scene dark, and does not bring back the studio's.
        const std::optional<Lamp> lamp = lampOf(layout[part], poseOf(part), *look.hidden ? Colour() : *look.colour);
        if (lamp && !(*look.hidden && layout[part].hidden))
            lamps_[part] = *lamp;
    }
    if (figure.appearance && figure.appearance->moving)
        playing_.insert(part);
    const bool live = figure.definition && ((roles_[slot(part)].shown && !settled_) || playing_.contains(part));
    renderer_.place(slot(part), live ? Figure() : figure);
}

void ViewportScene::addHighlights(std::vector<Figure>& live) {
    if (!hovered_)
        hovered_ = editor_.hovered() ? editor_.document().partsOf({&editor_.hovered(), 1}, scope_) : PartIndices();
    constexpr std::size_t mostHighlighted = 5000;
    if (hovered_->size() > mostHighlighted)
        return;
    for (const PartIndex part : *hovered_) {
        const Figure figure = figureOf(part);
        // A whole wall would flash as the pointer crossed it.
        const std::uint8_t veil = items_.contains(part) ? 16 : 60;
        live.push_back({figure.definition, figure.pose, {255, 255, 255, veil}, {0, 0, 0, 0}, accent_, true});
    }
}

void ViewportScene::light(Shot& shot) const {
    shot.staged = !items_.empty();
    std::vector<Lamp> lamps;
    lamps.reserve(lamps_.size());
    for (const auto& [part, lamp] : lamps_)
        lamps.push_back(lamp);
    shot.lightWith(std::move(lamps));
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
        return !roles_[slot(at.part)].shown && glm::distance(at.pose.position, home.position) < 1e-4 &&
               std::abs(glm::dot(at.pose.rotation, home.rotation)) > 1 - 1e-12;
    });
    for (const PartIndex part : before)
        roles_[slot(part)].shown.reset();
    shown_ = std::move(shown);
    for (const auto& [part, pose] : shown_) {
        roles_[slot(part)].shown = static_cast<std::uint32_t>(moving_.size());
        moving_.push_back(part);
    }
    if (std::exchange(settled_, false) || moving_ != before) {
        touch(before);
        touch(moving_);
    }
    std::ranges::copy_if(moving_, std::back_inserter(stale_), [&](PartIndex part) { return lamps_.contains(part); });
}

Pose ViewportScene::poseOf(PartIndex part) const {
    const std::optional<std::uint32_t> shown = roles_[slot(part)].shown;
    return shown ? shown_[*shown].pose : editor_.layout()[part].pose;
}

Look ViewportScene::lookOf(PartIndex part) const {
    const PlacedPart& placed = editor_.layout()[part];
    const auto found = stage_.looks().find(part);
    const Look look = found == stage_.looks().end() ? Look() : found->second;
    const Colour colour = look.colour.value_or(placed.colour);
    return {look.hidden.value_or(placed.hidden), withAlpha(colour, std::min(colour.alpha, placed.colour.alpha))};
}

Figure ViewportScene::figureOf(PartIndex part) const {
    const Layout& layout = editor_.layout();
    if (!layout.contains(part))
        return {};
    const PlacedPart& placed = layout[part];
    const Role& role = roles_[slot(part)];
    const Look look = lookOf(part);
    if (*look.hidden || role.lifted || !isShown(*placed.definition, view_, audience_))
        return {};
    Figure figure{.definition = placed.definition,
                  .pose = aimed(placed, poseOf(part)),
                  .colour = *look.colour,
                  .appearance = appearances_.of(part),
                  .shine = placed.node->properties.find(property::materialShine)};
    // An appearance has colours of its own, so a new one is laid over them.
    if (figure.appearance && figure.colour != placed.colour)
        figure.wash = withAlpha(figure.colour, placed.definition->item == ItemKind::Lettering ? 255 : 128);
    if (slot(part) < stage_.tints().size() && !placed.definition->item) {
        figure.colour = stage_.tints()[slot(part)];
        figure.wash = withAlpha(figure.colour, 255);
    }
    if (role.selected && placed.definition->item) {
        // An item is selected to be coloured or given a picture, which must still show.
        figure.wash = withAlpha(accent_, 48);
        figure.outline = accent_;
    } else if (role.selected) {
        figure.wash = withAlpha(accent_, 165);
        figure.outline = Colour::fromRgb(0xdcefff);
    } else if (!scope_.empty() && !nodeInScope(placed, scope_)) {
        figure.wash = haze_;
    }
    return figure;
}

Figure ViewportScene::ghostOf(const GhostPart& ghost, Tone tone) const {
    const QColor colour = colourOf(tone, palette_);
    return {ghost.definition,           ghost.pose, withAlpha(fromQt(colour.lighter(135)), 170), {0, 0, 0, 0},
            fromQt(colour.darker(110)), true};
}

} // namespace trunnion
