#include "ui/lots/live_bill.h"

namespace trunnion {

LiveBill::LiveBill(const Document& document, const MyParts& myParts, QObject* parent)
    : QObject(parent), document_(document), myParts_(myParts) {
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &LiveBill::changed);
    const auto forget = [this](int milliseconds) {
        bill_.reset();
        pause_.start(milliseconds);
    };
    subscriptions_ = {document.environment().applied.connect([forget](const ChangeSet&) { forget(150); }),
                      document.catalog().libraryChanged.connect([forget] { forget(0); }),
                      myParts.changed.connect([forget] { forget(0); })};
    pause_.start();
}

const Bill& LiveBill::current() {
    if (!bill_)
        bill_ = billOf(document_, myParts_.stock());
    return *bill_;
}

} // namespace trunnion
