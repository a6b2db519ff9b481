#pragma once

#include "ui/inspector/property_editor.h"

#include <QScrollArea>
#include <QTimer>

class QFormLayout;
class QLabel;

namespace trunnion {

class AmountField;
class MixedCheckBox;

/// Shows and edits the properties of all that is selected, with a row for each property descriptor that applies.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor);

private:
    struct Row {
        const PropertyDescriptor* property;
        PropertyEditor editor;
        MixedCheckBox* toggle; ///< Null unless the property can be switched off.
    };

    void addRow(const PropertyDescriptor& property);
    void addCoordinates(const QString& label, const QString& name, Unit unit);
    void toggle(const PropertyDescriptor& property, bool on);
    void perform(Result<Edit> edit);
    void refresh();
    void showHeading();

    Editor& editor_;
    std::optional<Inspection> inspection_;
    QFormLayout* form_;
    QLabel* title_;
    QLabel* facts_;
    QLabel* advice_;
    std::vector<Row> rows_;
    std::vector<AmountField*> coordinates_;
    QTimer refreshTimer_; ///< An edit also changes the selection; one reading serves both.
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
