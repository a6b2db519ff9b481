#include "ui/routes/route_actions.h"

#include "core/catalog/route_shapes.h"
#include "core/editor/routing_tool.h"
#include "ui/actions/tool_action.h"

namespace trunnion {

RouteActions::RouteActions(Editor& editor, ActionRegistry& registry, QObject* parent)
    : QObject(parent), editor_(editor), registry_(registry) {
    registry.addSeparator(Menu::Build);
    add(RouteKind::Cord, tr("Co&rd"), tr("Lead a cord from a drum or a hole, over pulleys, to a hook"), Qt::Key_K);
    add(RouteKind::Chain, tr("C&hain"), tr("Pick sprockets, and get a chain with its length and links"));
    add(RouteKind::Belt, tr("B&elt"), tr("Pick pulleys, and get an open or crossed belt"));
    add(RouteKind::Spring, tr("Spr&ing"), tr("Hook a spring between two holes or bolts"));
    add(RouteKind::RubberBand, tr("R&ubber Band"), tr("Stretch a rubber band over bolts, rods or holes"));
}

void RouteActions::add(RouteKind kind, const QString& text, const QString& tip, const QKeySequence& shortcut) {
    const QString key = QString::fromStdString(factsOf(kind).type.text());
    subscriptions_.push_back(addToolAction(
        registry_, editor_, {"build." + key, Menu::Build, text, tip, "route-" + key, shortcut, kind == RouteKind::Cord},
        [kind](Editor& editor) { return routingTool(editor, kind); }));
}

} // namespace trunnion
