#pragma once

#include <QToolButton>

class QTableView;

namespace trunnion {

/// A flat button that never takes the keys from the viewport.
QToolButton* flatButton(QAction* action);
QToolButton* flatButton(const QString& name, const QString& text, const QString& tip);

/// A table of whole rows, all one line high, which costs the same however many there are.
QTableView* rowTable(const QString& name);

} // namespace trunnion
