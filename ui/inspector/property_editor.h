#pragma once

#include "core/editor/inspection.h"

#include <QWidget>

namespace trunnion {

/// The widget that shows and edits one property, chosen by the type of its value. It is named after the property's key.
struct PropertyEditor {
    /// No value unsets the property.
    using Assign = std::function<void(const std::optional<Value>&)>;
    using AssignComponent = std::function<void(int axis, double value)>;

    QWidget* widget = nullptr;
    std::function<void(const Reading&, const Inspection&)> show;
};

PropertyEditor editorFor(const PropertyDescriptor& property, const Editor& editor, const PropertyEditor::Assign& assign,
                         const PropertyEditor::AssignComponent& assignComponent);

} // namespace trunnion
