#include "ui/steps/exploded_view.h"

#include "ui/widgets/background_work.h"

namespace trunnion {
namespace {

bool altersShape(const Change& change) {
    const auto& [before, after] = change;
    return !before || !after || before->pose != after->pose || before->type != after->type ||
           before->posed != after->posed || before->parent != after->parent;
}

} // namespace

ExplodedView::ExplodedView(Editor& editor, QWidget* window) : QObject(window), editor_(editor), window_(window) {
    subscriptions_ = {editor.environment().applied.connect([this](const ChangeSet& changes) {
                          if (explosion_ && std::ranges::any_of(changes, altersShape))
                              forget();
                      }),
                      editor.modeChanged.connect([this] {
                          if (editor_.mode().scope != scope_)
                              forget();
                      }),
                      editor.toolChanged.connect([this] {
                          if (editor_.tool())
                              forget();
                      }),
                      editor.shownPosesChanged.connect([this] {
                          if (editor_.shownPoses() != poses_)
                              forget();
                      })};
}

void ExplodedView::forget() {
    explosion_.reset();
    setAmount(0);
}

bool ExplodedView::prepare() {
    if (editor_.shownPoses() != poses_) {
        editor_.notify({Text::tr("Reset the run before exploding the model."), Tone::Warning});
        return false;
    }
    if (explosion_)
        return true;
    editor_.setTool(nullptr);
    scope_ = editor_.mode().scope;
    const Layout layout = editor_.layout();
    PartIndices parts = layout.all();
    std::erase_if(parts, [&](PartIndex part) { return !nodeInScope(layout[part], scope_); });
    Explosion explosion;
    if (runInBackground(window_, tr("Taking the model apart…"), [&](const Progress&) { explosion = {layout, parts}; }))
        explosion_ = std::move(explosion);
    return explosion_.has_value();
}

void ExplodedView::setAmount(double amount) {
    if (amount == amount_)
        return;
    const bool ours = editor_.shownPoses() == poses_;
    const double before = std::exchange(amount_, amount > 0 && prepare() ? amount : 0);
    poses_ = amount_ > 0 ? std::make_shared<const PartPoses>(explosion_->at(amount_)) : nullptr;
    if (ours && amount_ != before)
        editor_.showPoses(poses_);
    Q_EMIT changed();
}

void ExplodedView::toggle() {
    setAmount(amount_ > 0 ? 0 : 1);
    if (!poses_ || poses_->empty())
        return;
    Box bounds;
    for (const auto& [part, pose] : *poses_)
        bounds.add(editor_.layout()[part].definition->bounds.moved(pose));
    editor_.reveal(bounds);
}

} // namespace trunnion
