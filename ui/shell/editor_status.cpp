#include "ui/shell/editor_status.h"

#include "ui/widgets/qt_types.h"

#include <QAction>

namespace trunnion {

EditorStatus::EditorStatus(const Editor& editor, MainWindow& window)
    : QObject(&window), editor_(editor),
      window_(window), subscriptions_{
                           editor.selectionChanged.connect([this] { timer_.start(0); }),
                           editor.environment().applied.connect([this](const ChangeSet&) { timer_.start(0); }),
                           editor.modeChanged.connect([this] { showScope(); })} {
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &EditorStatus::showCounts);
    showCounts();
}

void EditorStatus::showCounts() {
    const Layout& layout = editor_.layout();
    int items = 0;
    int counted = 0;
    for (const PartIndex part : layout.all()) {
        items += layout[part].definition->item ? 1 : 0;
        counted += layout[part].definition->isCounted() ? 1 : 0;
    }
    QString parts = translated(Text::tr("%n part(s)", nullptr, counted));
    if (items > 0)
        parts += "  ·  " + translated(Text::tr("%n scene item(s)", nullptr, items));
    const std::size_t selected = editor_.selection().ids().size();
    window_.setSummary(selected == 0 ? parts : tr("%1 selected  ·  %2").arg(selected).arg(parts));
}

void EditorStatus::showScope() {
    if (std::exchange(scope_, editor_.mode().scope) == editor_.mode().scope)
        return;
    window_.dismissBanner(Banner::Topic::Scope);
    if (scope_.empty())
        return;
    QStringList names;
    for (const NodeId& instance : scope_)
        names.append(translated(editor_.document().labelOf(editor_.environment().at(instance))));
    window_
        .showBanner(Banner::Topic::Scope, Banner::Kind::Information,
                    tr("Editing %1. Changes reach every placing of this submodel.").arg(names.join(" › ")))
        ->addAnswer("finish", tr("Finish"), [this] {
            window_.registry().find("edit.finishSubmodel")->trigger();
            return false;
        });
}

} // namespace trunnion
