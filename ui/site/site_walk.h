#pragma once

#include "core/playback/walk.h"
#include "core/site/adventure.h"
#include "ui/site/site_scenery.h"

#include <QElapsedTimer>
#include <QTimer>

namespace trunnion {
class Caption;
}

namespace trunnion::site {

/// Brings a site to life during a walk, and shows and works the player's inventory.
class SiteWalk : public QObject {
    Q_OBJECT

public:
    /// `sheet` lies over the viewport.
    SiteWalk(Editor& editor, Stage& stage, Walk& walk, LiveSite& live, SiteScenery& scenery, QWidget& sheet);

    /// Null unless a walk is on, on a map.
    [[nodiscard]] Adventure* adventure() const { return adventure_.get(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Tells the world what blocks the way now.
    void offerSolids();
    void begin();
    void end();
    /// Once the walk has really ended, and not just gone to another scene.
    void settle();
    void advance();
    void use(const Ray& gaze);
    void showInventory();
    void tell(const Text& message);

    Editor& editor_;
    Walk& walk_;
    LiveSite& live_;
    SiteScenery& scenery_;
    Caption* inventory_;
    std::unique_ptr<Adventure> adventure_;
    std::optional<Actor> traveller_;
    std::map<NodeId, Location> discoveries_;
    std::size_t chosen_ = 0;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    Subscription following_;
};

} // namespace trunnion::site
