#pragma once

#include "core/base/route_kind.h"
#include "core/editor/editor.h"
#include "ui/actions/action_registry.h"

#include <QObject>

namespace trunnion {

/// Puts the tools for cords, chains, belts, springs and rubber bands into the Build menu.
class RouteActions : public QObject {
    Q_OBJECT

public:
    RouteActions(Editor& editor, ActionRegistry& registry, QObject* parent);

private:
    void add(RouteKind kind, const QString& text, const QString& tip, const QKeySequence& shortcut = {});

    Editor& editor_;
    ActionRegistry& registry_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
