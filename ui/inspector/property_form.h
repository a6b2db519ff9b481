#pragma once

#include "ui/inspector/property_editor.h"

#include <QTimer>

class QFormLayout;

namespace trunnion {

class MixedCheckBox;

/// Edits some properties of some nodes, and follows the document. A row shows only while its property applies.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm(Editor& editor, const std::vector<const PropertyDescriptor*>& properties);

    /// With no nodes, the document's settings. The rows catch up on the next turn of the event loop.
    void inspect(const Selection& nodes);

    [[nodiscard]] const Inspection& inspection() const { return *inspection_; }
    /// For rows of the owner's own.
    [[nodiscard]] QFormLayout& form() { return *form_; }
    void perform(Result<Edit> edit);

Q_SIGNALS:
    void refreshed();

private:
    struct Row {
        const PropertyDescriptor* property;
        PropertyEditor editor;
        MixedCheckBox* toggle; ///< Null unless the property can be switched off.
    };

    void addRow(const PropertyDescriptor& property);
    void toggle(const PropertyDescriptor& property, bool on);
    void refresh();

    Editor& editor_;
    Selection nodes_;
    std::optional<Inspection> inspection_;
    QFormLayout* form_;
    std::vector<Row> rows_;
    QTimer refreshTimer_; ///< An edit also changes the selection; one reading serves both.
    Subscription applied_;
};

} // namespace trunnion
