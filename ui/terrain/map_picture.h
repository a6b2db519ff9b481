#pragma once

#include "core/world/heat_map.h"

#include <QImage>
#include <QWidget>

namespace trunnion {

/// A map from above in the colours of one layer, over its legend.
class MapPicture : public QWidget {
    Q_OBJECT

public:
    MapPicture();

    void display(const Terrain& terrain, MapLayer layer);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int legendRows() const;

    QImage image_;
    std::vector<LegendEntry> legend_;
};

/// At most `side` pixels across.
QImage overviewOf(const Terrain& terrain, MapLayer layer, int side);

} // namespace trunnion
