#include "ui/simulation/joints_model.h"

#include "ui/plot/axis.h"
#include "ui/widgets/qt_types.h"

#include <QGuiApplication>
#include <QPalette>

namespace trunnion {
namespace {

/// Gives up decimals as the figure grows, so that it stays within its column.
QString formatShort(double value, int decimals) {
    const int wholeDigits = static_cast<int>(formatFixed(std::abs(value), 0).size());
    return formatFixed(value, std::clamp(5 - wholeDigits, 0, decimals));
}

} // namespace

JointsModel::JointsModel(const Player& player, QObject* parent)
    : QAbstractTableModel(parent), player_(player), mechanism_(player.run().mechanism) {
    subscription_ = player.mechanismChanged.connect([this] {
        beginResetModel();
        mechanism_ = player_.run().mechanism;
        endResetModel();
    });
}

int JointsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(mechanism_->couplings.size());
}

int JointsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant JointsModel::data(const QModelIndex& index, int role) const {
    const Coupling& coupling = mechanism_->couplings[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(coupling, static_cast<Column>(index.column()));
    case Qt::ToolTipRole:
        return plainToolTip(tipOf(coupling));
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (index.column() < Angle ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    case Qt::ForegroundRole:
        return coupling.joint || coupling.kind == CouplingKind::Mesh ? QVariant()
                                                                     : QGuiApplication::palette().placeholderText();
    default:
        return {};
    }
}

QVariant JointsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return QAbstractTableModel::headerData(section, orientation, role);
    if (section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Type"), tr("Parts"), tr("Angle"), tr("rpm"), tr("N"), tr("N·m")}[section];
    if (role == Qt::ToolTipRole)
        return QStringList{tr("A gear mesh shows the turns of its first gear to those of its second."),
                           tr("The two parts that it joins"),
                           tr("From the first part to the second. A slider shows how far it has slid."),
                           tr("The speed of the second part against the first. A mesh shows its two gears'."),
                           tr("The force that the pin carries"),
                           tr("The torque about the pin from drives, loads, limits and friction")}[section];
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section < Angle ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    return {};
}

void JointsModel::updateReadings() {
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, Angle), index(rowCount() - 1, Torque), {Qt::DisplayRole});
}

QString JointsModel::textOf(const Coupling& coupling, Column column) const {
    if (column == Kind)
        return translated(kindLabel(coupling));
    if (column == Parts)
        return translated(partsLabel(mechanism_->layout, coupling));
    if (coupling.joint)
        return jointText(coupling, column);
    return coupling.kind == CouplingKind::Mesh && column == Speed ? meshSpeeds(coupling) : QString();
}

QString JointsModel::jointText(const Coupling& coupling, Column column) const {
    const Frame* frame = player_.frame();
    const JointReading reading = frame ? frame->joints[slot(*coupling.joint)]
                                       : JointReading{.angle = mechanism_->structure[*coupling.joint].angle};
    const bool slides = coupling.kind == CouplingKind::Slider;
    if (!reading.engaged)
        return column == Angle ? tr("apart") : QString();
    if (column == Angle)
        return slides ? tr("%1 mm").arg(formatFixed(reading.slide, 1)) : formatShort(reading.angle.value, 1) + u'°';
    if (!frame)
        return {};
    if (column == Speed)
        return slides ? tr("%1 mm/s").arg(formatFixed(reading.slideSpeed, 0)) : formatShort(reading.rpm.value, 1);
    return column == Force ? formatShort(reading.force.value, 3) : formatShort(reading.torque.value, 4);
}

QString JointsModel::meshSpeeds(const Coupling& coupling) const {
    const Frame* frame = player_.frame();
    if (!frame)
        return {};
    const auto speedOf = [&](PartIndex gear, const Vec3& axis) {
        const double rpm = frame->of(*mechanism_, gear).rpmAbout(axis).value;
        return formatFixed(rpm, std::abs(rpm) < 9.95 ? 1 : 0);
    };
    const QString first = speedOf(coupling.first, coupling.axis.direction);
    return coupling.mesh == MeshKind::Rack ? first
                                           : tr("%1 : %2").arg(first, speedOf(coupling.second, coupling.secondAxis));
}

QString JointsModel::tipOf(const Coupling& coupling) const {
    const QString parts = textOf(coupling, Parts);
    if (coupling.kind == CouplingKind::Mesh)
        return coupling.mesh == MeshKind::Belt
                   ? parts
                   : tr("%1\n%2 teeth to %3")
                         .arg(parts, QString::number(coupling.teeth.first), QString::number(coupling.teeth.second));
    return tr("%1\nSet by %2. Double-click to change it.")
        .arg(parts, translated(mechanism_->layout[coupling.owner].label()));
}

} // namespace trunnion
