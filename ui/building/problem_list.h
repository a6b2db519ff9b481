#pragma once

#include "core/assembly/document.h"
#include "core/assembly/problems.h"
#include "ui/widgets/latest_work.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QTimer>

namespace trunnion {

/// A document's problems, kept up to date. They are found on another thread, in a copy of the layout, once edits pause.
class ProblemList : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ProblemList(const Document& document, QObject* parent = nullptr);

    /// False from an edit until the list has caught up with it.
    [[nodiscard]] bool isCurrent() const { return current_; }
    [[nodiscard]] const Problem& at(int row) const { return findings_->problems.at(row); }
    /// Those of a problem's parts that are still in the document.
    [[nodiscard]] PartIndices partsOf(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void currencyChanged();

private:
    struct Findings {
        std::vector<Problem> problems;
        NodeIds idOfSlot; ///< Tells whether a slot still holds the part that was meant.
    };

    void postpone();
    void check();
    void adopt(std::shared_ptr<const Findings> findings);

    const Document& document_;
    std::shared_ptr<const Findings> findings_ = std::make_shared<const Findings>();
    bool current_ = false;
    QIcon faultIcon_;
    QIcon warningIcon_;
    QTimer pause_;
    Subscription subscription_;
    LatestWork worker_{QThread::IdlePriority};
};

} // namespace trunnion
