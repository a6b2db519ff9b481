#pragma once

#include "ui/actions/action_registry.h"
#include "ui/settings/preferences.h"

#include <QDialog>

namespace trunnion {

/// Each change is stored, and takes effect, as it is made.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page { General, Shortcuts };

    PreferencesDialog(ActionRegistry& registry, UndoHistory& history, Page page, QWidget* parent);

private:
    QWidget* generalPage(UndoHistory& history);
    QWidget* themeChooser();
    QWidget* languageChooser();
    QWidget* counter(const char* name, int value, std::pair<int, int> range, const std::function<void(int)>& set);

    Preferences preferences_ = Preferences::load();
};

} // namespace trunnion
