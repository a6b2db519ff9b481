#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// A tool that holds slots of the layout, and so puts itself away when anything changes the document.
class GestureTool : public Tool {
protected:
    explicit GestureTool(Editor& editor)
        : editor_(editor),
          subscription_(editor.environment().applied.connect([this](const ChangeSet&) { putAway(); })) {}

    [[nodiscard]] Editor& editor() const { return editor_; }
    void putAway() {
        if (editor_.tool().get() == this)
            editor_.setTool(nullptr);
    }

private:
    Editor& editor_;
    Subscription subscription_;
};

} // namespace trunnion
