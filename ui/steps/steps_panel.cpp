#include "ui/steps/steps_panel.h"

#include "core/model/hierarchy.h"
#include "ui/actions/entering.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QListView>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

namespace trunnion {
namespace {

constexpr int notchesAnInch = 40;

void addButtons(QBoxLayout& row, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row.addWidget(button);
    }
}

QHBoxLayout& addRow(QBoxLayout& column) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 2, 6, 2);
    row->setSpacing(2);
    column.addLayout(row);
    return *row;
}

} // namespace

StepsPanel::StepsPanel(Editor& editor, StepList& steps, ExplodedView& exploded, const Commands& commands)
    : editor_(editor), steps_(steps), chooser_(new QComboBox), list_(new QListView),
      scrubber_(new QSlider(Qt::Horizontal)), spread_(new QSlider(Qt::Horizontal)) {
    chooser_->setObjectName("stepsOf");
    chooser_->setToolTip(tr("The model or submodel whose steps are listed"));
    chooser_->setAccessibleName(chooser_->toolTip());
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(chooser_, &QComboBox::activated, this, &StepsPanel::enterSubmodel);
    makeList(commands.edits);
    makeSliders(exploded);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 2);
    column->setSpacing(0);
    QHBoxLayout& top = addRow(*column);
    addButtons(top, commands.edits);
    top.addStretch();
    addButtons(top, commands.outputs);
    addRow(*column).addWidget(chooser_);
    column->addWidget(list_);
    QHBoxLayout& bottom = addRow(*column);
    addButtons(bottom, {commands.showAll});
    bottom.addWidget(scrubber_, 2);
    bottom.addSpacing(8);
    addButtons(bottom, {commands.explode});
    bottom.addWidget(spread_, 1);

    connect(&steps, &StepList::changed, this, &StepsPanel::follow);
    connect(&steps, &StepList::recounted, this, &StepsPanel::listSubmodels);
    follow();
    listSubmodels();
}

void StepsPanel::makeList(const QList<QAction*>& edits) {
    list_->setObjectName("steps");
    list_->setAccessibleName(tr("Building steps"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(edits);
    list_->setModel(&steps_);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!following_ && !rows.isEmpty())
            steps_.show(rows.front().top() + 1);
    });
    connect(list_, &QListView::activated, this,
            [this](const QModelIndex& index) { editor_.select(Selection(steps_.idsIn(index.row() + 1))); });
}

void StepsPanel::makeSliders(ExplodedView& exploded) {
    scrubber_->setObjectName("stepSlider");
    scrubber_->setToolTip(tr("Show the model as it is after each step"));
    scrubber_->setAccessibleName(tr("Step shown"));
    scrubber_->setPageStep(1);
    connect(scrubber_, &QSlider::valueChanged, this, [this](int step) {
        if (!following_)
            steps_.show(step);
    });
    spread_->setObjectName("explodeSlider");
    spread_->setToolTip(tr("How far apart the parts are shown"));
    spread_->setAccessibleName(spread_->toolTip());
    spread_->setRange(0, 5 * notchesAnInch / 2);
    connect(spread_, &QSlider::valueChanged, &exploded,
            [&exploded](int notch) { exploded.setAmount(1.0 * notch / notchesAnInch); });
    connect(&exploded, &ExplodedView::changed, this,
            [this, &exploded] { spread_->setValue(qRound(exploded.amount() * notchesAnInch)); });
}

void StepsPanel::follow() {
    const QScopedValueRollback following(following_, true);
    scrubber_->setRange(1, std::max(steps_.last(), 1));
    scrubber_->setValue(steps_.shown().value_or(steps_.last()));
    scrubber_->setEnabled(steps_.last() > 1);
    if (steps_.shown())
        list_->setCurrentIndex(steps_.index(*steps_.shown() - 1));
    else
        list_->clearSelection();
}

void StepsPanel::listSubmodels() {
    const Environment& environment = editor_.environment();
    submodels_ = {NodeId()};
    chooser_->clear();
    chooser_->addItem(tr("Main assembly"));
    for (const auto& [sequence, node] : environment.childrenOf({}))
        if (node->kind == NodeKind::Submodel) {
            submodels_.push_back(node->id);
            chooser_->addItem(translated(editor_.document().labelOf(*node)));
        }
    const auto edited = std::ranges::find(submodels_, submodelAt(environment, editor_.mode().scope));
    chooser_->setCurrentIndex(static_cast<int>(edited - submodels_.begin()));
    chooser_->setVisible(submodels_.size() > 1);
}

void StepsPanel::enterSubmodel(int choice) {
    if (const NodePtr submodel = editor_.environment().find(submodels_[choice])) {
        trunnion::enterSubmodel(editor_, *submodel);
    } else {
        EditingMode mode = editor_.mode();
        mode.scope.clear();
        editor_.setTool(nullptr);
        editor_.setMode(mode);
    }
    listSubmodels();
}

} // namespace trunnion
