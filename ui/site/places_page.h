#pragma once

#include "core/site/site_tools.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace trunnion {
class RecordForm;
}

namespace trunnion::site {

/// Lists a map's locations, and edits the location or entity that is chosen.
class PlacesPage : public QWidget {
    Q_OBJECT

public:
    PlacesPage(Editor& editor, LiveSite& live);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void startChoosing();
    void goToLocation();
    void refresh();
    void showChosen(const Site& site);

    Editor& editor_;
    LiveSite& live_;
    Chosen chosen_;
    QListWidget* list_;
    QLabel* facts_;
    RecordForm* form_;
    Subscription following_;
};

} // namespace trunnion::site
