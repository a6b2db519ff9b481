#pragma once

#include "ui/inspector/property_form.h"

#include <QScrollArea>

class QLabel;

namespace trunnion {

class AmountField;
class EntryField;

/// Shows and edits all that is selected: what it is, where it is, and every property that applies.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor);

private:
    void addRows();
    QWidget* coordinateFields(const QString& label, const QString& name, Unit unit);
    Result<> changeType(const QString& typed);
    void showIdentity();
    void showCoordinates();

    Editor& editor_;
    PropertyForm* properties_;
    QLabel* title_;
    QLabel* facts_;
    QLabel* advice_;
    EntryField* type_;
    std::vector<AmountField*> coordinates_;
    Subscription selectionChanged_;
};

} // namespace trunnion
