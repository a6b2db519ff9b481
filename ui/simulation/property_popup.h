#pragma once

#include "core/editor/editor.h"

#include <QString>

class QWidget;

namespace trunnion {

struct PropertySection {
    QString title;
    NodeIds nodes;
    std::vector<const PropertyDescriptor*> properties;
};

/// The inspector's editors for a few properties, in columns beside `anchor`, until the user clicks elsewhere.
void showPropertyPopup(Editor& editor, QWidget& anchor, const std::vector<PropertySection>& sections);

} // namespace trunnion
