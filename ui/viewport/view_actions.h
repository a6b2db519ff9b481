#pragma once

#include "ui/actions/action_registry.h"
#include "ui/viewport/viewport.h"

namespace trunnion {

/// The View menu, and the choice of gizmo. Its check marks follow the editor.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(ActionRegistry& registry, Editor& editor, Viewport& viewport);

private:
    void addGizmos();
    void addFraming();
    void addStandardViews();
    void addToggles();
    void addSceneViews();
    void addToggle(bool ViewState::*flag, const ActionSpec& spec);
    void addChecked(ActionSpec spec, const std::function<bool()>& isOn, const std::function<void()>& run);
    void showChecks();
    void saveScreenshot();

    ActionRegistry& registry_;
    Editor& editor_;
    Viewport& viewport_;
    std::weak_ptr<Tool> measuring_;
    std::vector<std::pair<QAction*, std::function<bool()>>> checked_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
