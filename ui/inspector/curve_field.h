#pragma once

#include "core/properties/property.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace trunnion {

class AmountField;

/// A torque curve as a table, with a row for each point.
class CurveField : public QWidget {
    Q_OBJECT

public:
    CurveField();

    /// An empty curve shows `otherwise`.
    void setCurve(const TorqueCurve& curve, const QString& otherwise);

Q_SIGNALS:
    /// Its points are in order of speed.
    void edited(const TorqueCurve& curve);

private:
    struct Row {
        AmountField* rpm;
        AmountField* torque;
        QToolButton* remove;
    };

    void addRow();
    void addPoint();
    void change(const std::function<void(TorqueCurve&)>& how);

    TorqueCurve curve_;
    QGridLayout* grid_;
    QLabel* speeds_;
    QLabel* torques_;
    QToolButton* add_;
    std::vector<Row> rows_; ///< Those past the curve's end are hidden.
};

/// A small flat button at the end of a row.
QToolButton* rowButton(const QString& name, const QString& text, const QString& tip);

} // namespace trunnion
