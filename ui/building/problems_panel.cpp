#include "ui/building/problems_panel.h"

#include "core/assembly/part_bounds.h"
#include "ui/widgets/note.h"

#include <QListView>

namespace trunnion {
namespace {

/// Two parts that get in each other's way do so where their bounds meet.
Box placeOf(const Layout& layout, ProblemKind kind, const PartIndices& parts) {
    if (kind == ProblemKind::LoosePart || kind == ProblemKind::Lock || parts.size() != 2)
        return boundsOf(layout, parts);
    const Box& first = layout[parts[0]].bounds;
    const Box& second = layout[parts[1]].bounds;
    const Vec3 meeting = (glm::max(first.min, second.min) + glm::min(first.max, second.max)) / 2.0;
    return {meeting, meeting};
}

} // namespace

ProblemsPanel::ProblemsPanel(Editor& editor)
    : editor_(editor), problems_(editor.document()), note_(new Note), list_(new QListView) {
    note_->setAlignment(Qt::AlignCenter);
    list_->setObjectName("problems");
    list_->setAccessibleName(tr("Problems"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setLayoutMode(QListView::Batched);
    list_->setBatchSize(2000);
    list_->setModel(&problems_);
    addWidget(note_);
    addWidget(list_);
    connect(list_, &QListView::clicked, this, &ProblemsPanel::reveal);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { reveal(selected.indexes().value(0)); });
    connect(&problems_, &ProblemList::currencyChanged, this, &ProblemsPanel::showState);
    showState();
}

void ProblemsPanel::showState() {
    const int count = problems_.rowCount();
    note_->setText(problems_.isCurrent()
                       ? tr("No problems. Locks, overlaps, loose parts, short bolts, poor meshes and axles "
                            "that can slide out are listed here as you build.")
                       : tr("Checking…"));
    setCurrentIndex(count == 0 ? 0 : 1);
    setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
}

void ProblemsPanel::reveal(const QModelIndex& index) {
    const PartIndices parts = index.isValid() ? problems_.partsOf(index.row()) : PartIndices();
    if (parts.empty())
        return;
    const Problem& problem = problems_.at(index.row());
    const auto place = placeOf(editor_.layout(), problem.kind, parts);
    editor_.selectParts(parts);
    editor_.reveal(place.grown(3 * halfInch));
    editor_.setOverlay(OverlayOwner::Problems, {.labels = {{place.centre(), problem.message, Tone::Warning}}});
    whileMarked_ = {editor_.selectionChanged.connect([this] { unmark(); }),
                    editor_.environment().applied.connect([this](const ChangeSet&) { unmark(); })};
}

void ProblemsPanel::unmark() {
    whileMarked_.clear();
    editor_.setOverlay(OverlayOwner::Problems, {});
}

} // namespace trunnion
