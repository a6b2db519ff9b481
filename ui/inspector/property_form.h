#pragma once

#include "ui/inspector/property_editor.h"

#include <QTimer>

class QGridLayout;

namespace trunnion {

class MixedCheckBox;

/// Edits some properties of some nodes, and follows the document. A row shows only while its property applies.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm(Editor& editor, const std::vector<const PropertyDescriptor*>& properties);

    void addProperty(const PropertyDescriptor& property);
    /// A row of the owner's own. With no label, the field takes the whole width.
    void addRow(QWidget* label, QWidget* field);
    void setRowVisible(QWidget* field, bool visible);

    /// With no nodes, the document's settings. The rows catch up on the next turn of the event loop.
    void inspect(const Selection& nodes);

    /// For showing, at refreshed().
    [[nodiscard]] const Inspection& inspection() const { return *inspection_; }
    /// For editing: the nodes on show as they are now, since a click may come between an edit and the refresh.
    [[nodiscard]] Inspection current() const { return {editor_, inspection_->nodes()}; }

    void perform(Result<Edit> edit);

Q_SIGNALS:
    void refreshed();

private:
    struct Row {
        const PropertyDescriptor* property;
        PropertyEditor editor;
        MixedCheckBox* toggle; ///< Null unless the property can be switched off.
    };

    void toggle(const PropertyDescriptor& property, bool on);
    void refresh();

    Editor& editor_;
    Selection nodes_;
    std::optional<Inspection> inspection_;
    QGridLayout* grid_; ///< The QFormLayout of Qt 6.4 misplaces rows that follow hidden ones.
    std::map<QWidget*, QWidget*> labels_;
    std::vector<Row> rows_;
    QTimer refreshTimer_; ///< An edit also changes the selection; one reading serves both.
    Subscription applied_;
};

} // namespace trunnion
