#pragma once

#include "ui/inspector/property_form.h"

#include <QScrollArea>

class QLabel;

namespace trunnion {

class EntryField;
class VectorField;

/// Shows and edits all that is selected: what it is, where it is, and every property that applies.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor);

private:
    void addRows();
    Result<> changeType(const QString& typed);
    void showIdentity();
    void showCoordinates();

    Editor& editor_;
    PropertyForm* properties_;
    QLabel* title_;
    QLabel* facts_;
    QLabel* advice_;
    EntryField* type_;
    QLabel* positionLabel_;
    VectorField* position_;
    VectorField* rotation_;
    Subscription selectionChanged_;
};

} // namespace trunnion
