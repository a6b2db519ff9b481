#include "ui/steps/step_list.h"

#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/steps/order.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/qt_types.h"

#include <QFontMetrics>

namespace trunnion {
namespace {

/// Moving a large model changes every node, but none of its steps.
bool altersSteps(const Change& change) {
    const auto& [before, after] = change;
    return !before || !after || before->parent != after->parent || before->type != after->type ||
           before->properties != after->properties;
}

} // namespace

StepList::StepList(Editor& editor, Document& document, QObject* parent)
    : QAbstractListModel(parent), editor_(editor), document_(document) {
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &StepList::catchUp);
    subscriptions_ = {editor.environment().applied.connect([this](const ChangeSet& changes) {
                          for (const Change& change : changes)
                              if (altersSteps(change))
                                  note(change);
                      }),
                      editor.modeChanged.connect([this] {
                          if (submodelAt(editor_.environment(), editor_.mode().scope) != submodel_)
                              catchUp();
                      }),
                      editor.opened.connect([this] {
                          shown_.reset();
                          catchUp();
                      })};
}

void StepList::note(const Change& change) {
    const NodeKind kind = (change.after ? change.after : change.before)->kind;
    // A group that moves may take its contents to another submodel.
    stale_ = stale_ || (kind == NodeKind::Group && change.before && change.after) || kind == NodeKind::Submodel;
    for (const auto& [node, by] : {std::pair(change.before.get(), -1), {change.after.get(), 1}}) {
        // Its group may have gone in the same edit.
        stale_ = stale_ || (node != nullptr && node->parent && !editor_.environment().find(node->parent));
        if (!stale_ && node != nullptr && isFitted(*node) && submodelOf(editor_.environment(), *node) == submodel_)
            count(*node, by);
    }
    if (!pause_.isActive())
        pause_.start();
}

void StepList::count(const Node& node, int by) {
    const auto step = static_cast<int>(node.get(property::step).value);
    auto& kinds = contents_[step];
    if (const std::pair kind(node.type, node.submodel); (kinds[kind] += by) == 0)
        kinds.erase(kind);
    if (kinds.empty())
        contents_.erase(step);
}

void StepList::catchUp() {
    pause_.stop();
    if (const NodeId submodel = submodelAt(editor_.environment(), editor_.mode().scope);
        std::exchange(submodel_, submodel) != submodel) {
        shown_.reset();
        stale_ = true;
    }
    if (std::exchange(stale_, false)) {
        contents_.clear();
        for (const auto& [step, nodes] : timelineOf(editor_.environment(), submodel_))
            for (const NodePtr& node : nodes)
                count(*node, 1);
        Q_EMIT recounted();
    }
    if (const int last = contents_.empty() ? 0 : contents_.rbegin()->first; last == last_) {
        Q_EMIT dataChanged(index(0), index(last_));
    } else {
        beginResetModel();
        last_ = last;
        endResetModel();
    }
    show(shown_);
}

void StepList::show(std::optional<int> step) {
    shown_ = step ? std::optional(std::clamp(*step, 1, last() + 1)) : std::nullopt;
    const bool wasHiding = document_.stepCursor().hidesLater;
    // A placed submodel is counted as one, however many parts it has.
    if (const std::size_t passed =
            partsBetween(wasHiding ? document_.stepCursor().step : last(), shown_.value_or(last())))
        editor_.announceWorkOn(editor_.layout().size() * passed / partsBetween(0, last()));
    document_.setStepCursor({submodel_, current(), shown_.has_value()});
    if (wasHiding || shown_)
        editor_.viewChanged();
    Q_EMIT changed();
}

/// How many appear or vanish on the way from one step to the other.
std::size_t StepList::partsBetween(int one, int other) const {
    std::size_t parts = 0;
    const auto end = contents_.upper_bound(std::max(one, other));
    for (auto step = contents_.upper_bound(std::min(one, other)); step != end; ++step)
        for (const auto& [kind, count] : step->second)
            parts += count;
    return parts;
}

NodeIds StepList::idsIn(int step) const {
    NodeIds ids;
    Timeline timeline = timelineOf(editor_.environment(), submodel_);
    for (const NodePtr& node : timeline[step])
        ids.push_back(node->id);
    return ids;
}

void StepList::performAndShow(Result<Edit> edit, std::optional<int> step) {
    if (!editor_.perform(std::move(edit)))
        return;
    shown_ = step;
    catchUp();
}

void StepList::add() {
    const int after = std::min(current(), last());
    performAndShow(insertStep(editor_.bench(), after, editor_.selection().ids()), after + 1);
}

void StepList::remove() {
    performAndShow(removeStep(editor_.bench(), current()), shown_ ? std::optional(*shown_ - 1) : std::nullopt);
}

void StepList::moveBy(int places) {
    const int to = std::clamp(current() + places, 1, std::max(last(), 1));
    performAndShow(moveStep(editor_.bench(), current(), to), to);
}

void StepList::takeSelection() {
    performAndShow(moveToStep(editor_.bench(), editor_.selection().ids(), current()), shown_);
}

void StepList::orderAutomatically(QWidget* window) {
    Document copy(document_.catalog());
    copy.replaceWith(editor_.environment());
    copy.showScene(document_.scene());
    Result<std::vector<NodeIds>> order;
    if (runInBackground(window, tr("Putting the parts in order…"),
                        [&, scope = editor_.mode().scope](const Progress& progress) {
                            order = steps::automaticOrder(copy, scope, progress);
                        }))
        performAndShow(order.and_then([&](const auto& steps) { return arrangeSteps(editor_.bench(), steps); }), {});
}

int StepList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : last() + 1;
}

QStringList StepList::contentsOf(int step) const {
    constexpr std::size_t mostKinds = 12;
    const auto counts = contents_.find(step);
    if (counts == contents_.end())
        return {};
    QStringList parts;
    QStringList bolts;
    for (const auto& [kind, count] : counts->second) {
        const auto& [type, submodel] = kind;
        if (submodel && !editor_.environment().find(submodel))
            continue;
        if (std::cmp_equal(parts.size() + bolts.size(), mostKinds))
            return parts << bolts << QStringLiteral("…");
        const Node plain{.kind = submodel ? NodeKind::Instance : NodeKind::Part, .type = type, .submodel = submodel};
        const PartDefinition* part = submodel ? nullptr : document_.definitionOf(type).value_or(nullptr);
        (part != nullptr && part->isBolt() ? bolts : parts)
            << tr("%L1× %2").arg(count).arg(translated(document_.labelOf(plain)).simplified());
    }
    return parts << bolts;
}

QVariant StepList::data(const QModelIndex& index, int role) const {
    const int step = index.row() + 1;
    const bool empty = !contents_.contains(step);
    if (role == Qt::ForegroundRole && empty)
        return QGuiApplication::palette().color(QPalette::PlaceholderText);
    if (role == Qt::SizeHintRole) // Tall enough to drop a step between two.
        return QSize(0, QFontMetrics(QGuiApplication::font()).height() * 3 / 2);
    if (role == Qt::ToolTipRole)
        return empty ? tr("New parts go into the step that is shown.") : plainToolTip(contentsOf(step).join('\n'));
    if (role != Qt::DisplayRole)
        return {};
    if (empty)
        return (step > last() ? tr("%L1.  New step") : tr("%L1.  Empty")).arg(step);
    return tr("%L1.  %2").arg(step).arg(contentsOf(step).join(" · "));
}

Qt::ItemFlags StepList::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.row() < last());
}

bool StepList::moveRows(const QModelIndex& /*fromParent*/, int from, int /*count*/, const QModelIndex& /*toParent*/,
                        int before) {
    // The view is still in the middle of its drop.
    QTimer::singleShot(0, this, [this, from, before] {
        shown_ = from + 1;
        moveBy(before - from - (before > from ? 1 : 0));
    });
    return true;
}

} // namespace trunnion
