#pragma once

#include "ui/simulation/playback.h"

#include <QStackedWidget>

class QTableView;

namespace trunnion {

class JointsModel;

/// The list of joints and meshes. Its selection, the Watch's couplings and the viewport's selection follow one another.
class JointsPane : public QStackedWidget {
    Q_OBJECT

public:
    explicit JointsPane(Playback& playback);

    /// Offers the settings of the selected couplings in a popup beside `anchor`.
    void editSelected(QWidget& anchor);

Q_SIGNALS:
    void editWanted();

private:
    void fitColumns();
    void followTable();
    void followWatch();
    void followEditor();
    void revealIfOutOfSight(const Coupling& coupling);

    Playback& playback_;
    JointsModel* model_;
    QTableView* table_;
    bool following_ = false;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
