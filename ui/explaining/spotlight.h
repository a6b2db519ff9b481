#pragma once

#include "core/editor/editor.h"
#include "core/explanation/tints.h"
#include "core/scene/stage.h"
#include "ui/explaining/study.h"

namespace trunnion {

namespace explanation {
class Mover;
}

/// Shows explanations in the view: by tinting parts, drawing over them, and moving them for show.
class Spotlight : public QObject {
    Q_OBJECT

public:
    Spotlight(Editor& editor, Stage& stage);
    ~Spotlight() override;

    /// What the parts look like when nothing is picked out. Empty gives them their own colours.
    void setUsualTints(explanation::Tints tints);
    void show(explanation::Tints tints, Overlay overlay);
    /// Takes back what show() showed, and ends any motion.
    void clear();

    // These last until the next click in the view, Esc or edit. They are refused while the model runs.
    void animate(const StudyPtr& study, std::size_t freedom);
    void pose(const StudyPtr& study, std::size_t freedom, double travel);
    [[nodiscard]] bool isMoving() const { return !motion_.expired(); }
    void endMotion();

    /// Lets the user click parts, even inside groups and submodels, for as long as `picked` returns a further hint.
    void pick(Text hint, std::function<std::optional<Text>(PartIndex)> picked);

Q_SIGNALS:
    void motionEnded();

private:
    bool beginMotion();
    void swing(const std::shared_ptr<explanation::Mover>& mover, const LatestWork::Job& job);
    void showPoses(PartPoses poses);
    void followTool();

    Editor& editor_;
    Stage& stage_;
    explanation::Tints usual_;
    bool tinted_ = false;
    std::weak_ptr<Tool> motion_;
    std::shared_ptr<const PartPoses> poses_;
    std::shared_ptr<explanation::Mover> swinging_;
    QTimer frames_;
    Subscription subscription_;
    LatestWork worker_;
};

/// An arrow that curls right-handed about an axis.
std::vector<Polyline> turningArrow(const Ray& axis, Millimetres radius);

void tint(explanation::Tints& tints, std::span<const PartIndex> parts, Colour colour);

} // namespace trunnion
