#pragma once

#include "core/playback/player.h"

#include <QAbstractTableModel>

namespace trunnion {

/// The couplings of a player's mechanism, a row each, with their readings in the frame that is shown. Nothing is worked
/// out for a row until it is asked for.
class JointsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Kind, Parts, Angle, Speed, Force, Torque, ColumnCount };

    JointsModel(const Player& player, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Tells the views to read the figures again.
    void updateReadings();

private:
    [[nodiscard]] QString textOf(const Coupling& coupling, Column column) const;
    [[nodiscard]] QString jointText(const Coupling& coupling, Column column) const;
    [[nodiscard]] QString meshSpeeds(const Coupling& coupling) const;
    [[nodiscard]] QString tipOf(const Coupling& coupling) const;

    const Player& player_;
    MechanismPtr mechanism_;
    Subscription subscription_;
};

} // namespace trunnion
