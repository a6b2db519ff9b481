#pragma once

#include "core/lots/bill.h"

#include <QTimer>

namespace trunnion {

/// A document's bill. It is worked out only when asked for, so it costs nothing while nobody looks.
class LiveBill : public QObject {
    Q_OBJECT

public:
    LiveBill(const Document& document, const MyParts& myParts, QObject* parent);

    [[nodiscard]] const Bill& current();

Q_SIGNALS:
    /// After a pause in editing.
    void changed();

private:
    const Document& document_;
    const MyParts& myParts_;
    std::optional<Bill> bill_;
    QTimer pause_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
