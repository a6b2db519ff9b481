#include "ui/inspector/curve_field.h"

#include "ui/widgets/amount_field.h"
#include "ui/widgets/note.h"

#include <QGridLayout>
#include <QToolButton>

namespace trunnion {

QToolButton* rowButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet("padding: 0");
    return button;
}

CurveField::CurveField()
    : grid_(new QGridLayout(this)), speeds_(new Note), torques_(new Note(tr("N·m"))),
      add_(rowButton("addPoint", "+", tr("Add a point"))) {
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    grid_->addWidget(speeds_, 0, 0);
    grid_->addWidget(torques_, 0, 1);
    grid_->addWidget(add_, 0, 2);
    connect(add_, &QToolButton::clicked, this, &CurveField::addPoint);
}

void CurveField::setCurve(const TorqueCurve& curve, const QString& otherwise) {
    curve_ = curve;
    speeds_->setText(curve.empty() ? otherwise : tr("rpm"));
    torques_->setVisible(!curve.empty());
    add_->setVisible(!curve.empty());
    while (rows_.size() < curve.size())
        addRow();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const auto& [rpm, torque, remove] = rows_[i];
        for (QWidget* widget : std::initializer_list<QWidget*>{rpm, torque, remove})
            widget->setVisible(i < curve.size());
        remove->setEnabled(curve.size() > 2);
        if (i < curve.size()) {
            rpm->setValue(curve[i].rpm.value);
            torque->setValue(curve[i].torque.value);
        }
    }
}

void CurveField::addRow() {
    const int i = static_cast<int>(rows_.size());
    const Row& row = rows_.emplace_back(new AmountField(Unit::Rpm), new AmountField(Unit::NewtonMetre),
                                        rowButton(QString("removePoint%1").arg(i), "×", tr("Remove this point")));
    row.rpm->setObjectName(QString("curveSpeed%1").arg(i));
    row.rpm->setAccessibleName(tr("Speed"));
    row.torque->setObjectName(QString("curveTorque%1").arg(i));
    row.torque->setAccessibleName(tr("Torque"));
    row.torque->setStep(0.05);
    for (AmountField* field : {row.rpm, row.torque}) {
        field->hideUnit();
        field->setRange(0, 1e6);
        grid_->addWidget(field, i + 1, field == row.rpm ? 0 : 1);
    }
    grid_->addWidget(row.remove, i + 1, 2);
    connect(row.rpm, &AmountField::edited, this,
            [this, i](double rpm) { change([&](TorqueCurve& curve) { curve[i].rpm = Rpm(rpm); }); });
    connect(row.torque, &AmountField::edited, this,
            [this, i](double torque) { change([&](TorqueCurve& curve) { curve[i].torque = NewtonMetres(torque); }); });
    connect(row.remove, &QToolButton::clicked, this,
            [this, i] { change([&](TorqueCurve& curve) { curve.erase(curve.begin() + i); }); });
}

/// In the middle of the widest gap, where it leaves the curve as it is.
void CurveField::addPoint() {
    Rpm widest;
    Rpm middle;
    for (std::size_t i = 1; i < curve_.size(); ++i)
        if (const Rpm gap = curve_[i].rpm - curve_[i - 1].rpm; gap > widest) {
            widest = gap;
            middle = curve_[i].rpm - gap / 2;
        }
    change([&](TorqueCurve& curve) { curve.push_back({middle, torqueAt(curve, middle)}); });
}

void CurveField::change(const std::function<void(TorqueCurve&)>& how) {
    TorqueCurve curve = curve_;
    how(curve);
    std::ranges::stable_sort(curve, {}, &TorquePoint::rpm);
    Q_EMIT edited(curve);
}

} // namespace trunnion
