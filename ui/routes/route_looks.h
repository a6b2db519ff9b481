#pragma once

#include "core/assembly/route_course.h"
#include "core/playback/player.h"
#include "ui/render/appearance.h"

#include <QObject>

namespace trunnion {

/// How a flexible part looks once its stops have moved. It reddens as its tension rises. Without a reading, a cord
/// has what slack the move leaves it.
Appearance routeAppearance(const Layout& layout, const Route& route, const PoseOfPart& poseOf,
                           const std::optional<RouteReading>& reading = {});

/// Makes cords, chains, belts, springs and rubber bands follow a run or a drag in the viewport.
class RouteLooks : public QObject {
public:
    RouteLooks(const Editor& editor, const Player& player, Appearances& appearances, QObject* parent);

private:
    void follow();
    void forget();
    [[nodiscard]] std::optional<RouteReading> readingOf(PartIndex part) const;

    const Editor& editor_;
    const Player& player_;
    Appearances& appearances_;
    std::optional<std::vector<Route>> routes_; ///< Known while poses are shown.
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
