#include "ui/actions/editor_actions.h"

#include <QAction>
#include <QWidget>

namespace trunnion {

EditorActions::EditorActions(ActionRegistry& registry, Editor& editor, QWidget* window)
    : QObject(window), registry_(registry), editor_(editor),
      window_(window), subscriptions_{editor.selectionChanged.connect([this] { refresh(); }),
                                      editor.modeChanged.connect([this] { refresh(); })} {}

QAction* EditorActions::add(const ActionSpec& spec, Needs needs, const std::function<void(Editor&)>& run) {
    QAction* action = registry_.add(spec, [this, needs, run] {
        // A few groups may stand for very many parts.
        if (const std::size_t chosen = editor_.selection().ids().size(); needs != Needs::Nothing)
            editor_.announceWorkOn(chosen > manyParts ? chosen : editor_.selectedParts().size());
        run(editor_);
    });
    actions_.emplace_back(action, needs);
    refresh();
    return action;
}

QAction* EditorActions::addEdit(const ActionSpec& spec, Needs needs,
                                Result<Edit> (*operation)(const Bench&, const NodeIds&)) {
    return add(spec, needs,
               [operation](Editor& editor) { editor.perform(operation(editor.bench(), editor.selection().ids())); });
}

void EditorActions::refresh() {
    std::set<Needs> met{Needs::Nothing};
    if (!editor_.mode().scope.empty())
        met.insert(Needs::Scope);
    if (!editor_.selection().empty())
        met.insert(Needs::Selection);
    for (const NodeId& id : editor_.selection().ids()) {
        const NodePtr& node = editor_.environment().find(id);
        if (!node)
            continue;
        if (node->kind == NodeKind::Group)
            met.insert(Needs::Group);
        else if (node->kind == NodeKind::Submodel)
            met.insert(Needs::SubmodelOrInstance);
        else if (node->kind == NodeKind::Instance)
            met.insert({Needs::SubmodelOrInstance, Needs::Instance});
    }
    for (const auto& [action, needs] : actions_)
        action->setEnabled(met.contains(needs));
}

} // namespace trunnion
