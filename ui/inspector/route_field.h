#pragma once

#include "core/assembly/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace trunnion {

/// The stops of a route, each with buttons to go round its other side and to leave it out.
class RouteField : public QWidget {
    Q_OBJECT

public:
    explicit RouteField(const Document& document);

    /// Nothing shows "Mixed".
    void setStops(const std::optional<RouteStops>& stops);

Q_SIGNALS:
    void edited(const RouteStops& stops);

private:
    struct Row {
        QLabel* name;
        QToolButton* cross;
        QToolButton* remove;
    };

    void addRow();
    [[nodiscard]] QString nameOf(const RouteStop& stop) const;

    const Document& document_;
    RouteStops stops_;
    QGridLayout* grid_;
    QLabel* none_;
    std::vector<Row> rows_; ///< Those past the last stop are hidden.
};

} // namespace trunnion
