#pragma once

#include "core/editor/editor.h"
#include "ui/shell/main_window.h"

namespace trunnion {

/// Puts the building tools into a window's Build menu and toolbar.
class BuildMenu : public QObject {
    Q_OBJECT

public:
    BuildMenu(Editor& editor, MainWindow& window);

private:
    void addFastening();
    void addCopying();
    void addChanging();

    void addTool(ActionSpec spec, std::shared_ptr<Tool> (*make)(Editor&));
    /// An action that is enabled while something is selected.
    void addForSelection(ActionSpec spec, const std::function<void()>& run);
    QAction* add(ActionSpec spec, const std::function<void()>& run);

    Editor& editor_;
    MainWindow& window_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
