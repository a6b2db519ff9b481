#pragma once

#include "core/model/node_properties.h"
#include "ui/models/outline.h"

#include <QVariant>

namespace trunnion {

// The words, icon and tooltip of the outliner's cells, by Qt::ItemDataRole.

QVariant nodeAppearance(const Document& document, const Node& node, int role);
QVariant foldAppearance(const OutlineRow& row, int role);
QVariant flagAppearance(const Node& node, const Property<bool>& flag, int role);

/// What is worth knowing of a node at a glance, besides its name.
QString detailOf(const Document& document, const Node& node);

} // namespace trunnion
