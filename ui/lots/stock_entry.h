#pragma once

#include "core/catalog/catalog.h"
#include "core/lots/stock.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;
class QStringListModel;

namespace trunnion {

/// The fields in which the user types a part that they own.
class StockEntry : public QWidget {
    Q_OBJECT

public:
    explicit StockEntry(const Catalog& catalog);

Q_SIGNALS:
    void entered(const trunnion::Holding& holding);
    void refused(const trunnion::Text& reason);

private:
    void suggest(const QString& query);
    void offerColours();
    void enter();
    /// The suggestion that was picked, or else the best. Null if there is none.
    [[nodiscard]] const CatalogEntry* chosen() const;

    const Catalog& catalog_;
    std::vector<CatalogEntry> found_;
    QStringListModel* suggestions_;
    QLineEdit* part_;
    QComboBox* colour_;
    QSpinBox* quantity_;
};

} // namespace trunnion
