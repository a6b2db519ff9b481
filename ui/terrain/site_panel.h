#pragma once

#include "core/scene/stage.h"
#include "ui/actions/action_registry.h"
#include "ui/terrain/site_session.h"
#include "ui/terrain/terrain_patches.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTabWidget;

namespace trunnion {

/// The Site dock. It owns the window's view of the world, and shows its scene through the stage and the scenery.
class SitePanel : public QWidget {
    Q_OBJECT

public:
    SitePanel(Editor& editor, Stage& stage, Scenery& scenery, ActionRegistry& registry);
    ~SitePanel() override;

    [[nodiscard]] World& world() { return session_.world; }
    [[nodiscard]] Scenery& scenery() { return scenery_; }
    void setPopulate(Populate populate) { session_.populate = std::move(populate); }
    void setOffers(decltype(SiteSession::offers) offers) { session_.offers = std::move(offers); }
    void rescueModel() { session_.rescueModel(); }
    /// The page is made when it is first looked at.
    void addPage(const QString& title, std::function<QWidget*()> make);
    /// To be told when the dock comes to the front, or leaves it.
    void setInFront(bool inFront);
    /// Shows the scene that an Exit of this one leads to. Returns false if there is none.
    bool followExit();

Q_SIGNALS:
    /// The document has got its first scene, or lost its last.
    void wanted(bool wanted);
    void workbenchChanged(trunnion::Workbench workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions(ActionRegistry& registry);
    void build();
    void followScene();
    void followMode();
    void refresh();
    void makePage(int index);

    SiteSession session_;
    Stage& stage_;
    Scenery& scenery_;
    TerrainPatches patches_;
    std::vector<std::pair<QString, std::function<QWidget*()>>> pages_;
    QWidget* welcome_ = nullptr;
    QWidget* body_ = nullptr;
    QLabel* faults_ = nullptr;
    QComboBox* scenes_ = nullptr;
    QTabWidget* tabs_ = nullptr;
    QList<QAction*> mapActions_; ///< Those that need a map.
    QAction* drive_ = nullptr;
    QAction* siteMode_ = nullptr;
    Workbench workbench_ = Workbench::Model;
    bool hadWork_ = false;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
