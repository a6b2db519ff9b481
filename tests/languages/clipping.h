#pragma once

#include <QStringList>

class QWidget;

namespace trunnion::test {

/// The words on view in `root` that their labels, buttons, boxes, fields, tabs or headers cut short.
QStringList clippedIn(const QWidget& root);

} // namespace trunnion::test
