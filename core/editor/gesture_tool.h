#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// Tells a tool that the slots of the layout which it holds are stale: the document has changed, or another scene is
/// shown.
class SlotWatch {
public:
    SlotWatch(const Editor& editor, const std::function<void()>& stale)
        : scene_(editor.mode().scene),
          edits_(editor.environment().applied.connect([stale](const ChangeSet&) { stale(); })),
          scenes_(editor.modeChanged.connect([this, &editor, stale] {
              if (std::exchange(scene_, editor.mode().scene) != editor.mode().scene)
                  stale();
          })) {}
    SlotWatch(const SlotWatch&) = delete;
    SlotWatch& operator=(const SlotWatch&) = delete;

private:
    NodeId scene_;
    Subscription edits_;
    Subscription scenes_;
};

/// A tool that holds slots of the layout, and so puts itself away when they go stale.
class GestureTool : public Tool {
protected:
    explicit GestureTool(Editor& editor) : editor_(editor), watch_(editor, [this] { putAway(); }) {}

    [[nodiscard]] Editor& editor() const { return editor_; }
    void putAway() {
        if (editor_.tool().get() == this)
            editor_.setTool(nullptr);
    }

private:
    Editor& editor_;
    SlotWatch watch_;
};

} // namespace trunnion
