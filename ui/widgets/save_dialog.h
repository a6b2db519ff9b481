#pragma once

#include <QWidget>

namespace trunnion {

/// Asks for a file to write, starting from `suggestion`, whose suffix a name without one gets. Empty if cancelled.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                       const QString& folder = {});

} // namespace trunnion
