#include "ui/building/problem_list.h"

#include "core/explanation/diagnosis.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {

ProblemList::ProblemList(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document), faultIcon_(themedIcon("problem-fault")),
      warningIcon_(themedIcon("problem-warning")),
      subscription_(document.environment().applied.connect([this](const ChangeSet&) { postpone(); })) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(250));
    pause_.callOnTimeout(this, &ProblemList::check);
    pause_.start();
}

void ProblemList::postpone() {
    worker_.callOff();
    pause_.start();
    if (std::exchange(current_, false))
        Q_EMIT currencyChanged();
}

void ProblemList::check() {
    // Until an abandoned search has ended, further copies of a large model would only queue up behind it.
    if (worker_.isBusy())
        return pause_.start();
    worker_.start([this, layout = std::make_shared<const Layout>(document_.layout())](const LatestWork::Job& job) {
        const auto findings = std::make_shared<Findings>(
            Findings{diagnose(*layout, deriveStructure(*layout), job.stop), NodeIds(layout->slotCount())});
        for (const PartIndex part : layout->all())
            findings->idOfSlot[slot(part)] = (*layout)[part].node->id;
        job.report([this, findings] { adopt(findings); });
    });
}

void ProblemList::adopt(std::shared_ptr<const Findings> findings) {
    beginResetModel();
    findings_ = std::move(findings);
    endResetModel();
    current_ = true;
    Q_EMIT currencyChanged();
}

PartIndices ProblemList::partsOf(int row) const {
    const Layout& layout = document_.layout();
    PartIndices parts = at(row).parts;
    std::erase_if(parts, [&](PartIndex part) {
        return !layout.contains(part) || layout[part].node->id != findings_->idOfSlot[slot(part)];
    });
    return parts;
}

int ProblemList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(findings_->problems.size());
}

QVariant ProblemList::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole)
        return translated(at(index.row()).message);
    if (role == Qt::DecorationRole)
        return at(index.row()).kind <= ProblemKind::ShortBolt ? faultIcon_ : warningIcon_;
    return {};
}

} // namespace trunnion
