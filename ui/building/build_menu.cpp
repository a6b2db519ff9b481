#include "ui/building/build_menu.h"

#include "core/editor/building_tools.h"
#include "core/editor/ghost_tools.h"
#include "core/operations/filling.h"
#include "core/operations/toggles.h"
#include "ui/actions/patient_edit.h"
#include "ui/actions/tool_action.h"
#include "ui/building/dialogs.h"

namespace trunnion {
namespace {

std::function<void()> opening(OperationDialog* (*make)(Editor&, QWidget*), Editor& editor, MainWindow& window) {
    return [make, &editor, &window] { make(editor, &window)->start(*window.centralWidget()); };
}

std::function<void()> filling(FillPattern pattern, Editor& editor, MainWindow& window) {
    return [pattern, &editor, &window] {
        Text done;
        const auto fill = [&, ids = editor.selection().ids()](const Bench& bench, const Progress& progress) {
            Result<Edit> edit = fillHoles(bench, ids, pattern, progress);
            if (edit)
                done = Text::tr("Fitted %n bolt(s).", nullptr, static_cast<int>(edit->changes.size()));
            return edit;
        };
        if (performPatiently(editor, &window, BuildMenu::tr("Filling holes"), fill))
            editor.notify({done, Tone::Valid});
    };
}

} // namespace

BuildMenu::BuildMenu(Editor& editor, MainWindow& window) : QObject(&window), editor_(editor), window_(window) {
    addFastening();
    window.registry().addSeparator(Menu::Build);
    addCopying();
    window.registry().addSeparator(Menu::Build);
    addChanging();
}

void BuildMenu::addFastening() {
    addTool({.id = "build.bolt",
             .text = tr("&Bolt Two Holes"),
             .tip = tr("Bring two holes together and bolt them"),
             .icon = "build-bolt",
             .shortcut = Qt::Key_B},
            boltingTool);
    addTool({.id = "build.span",
             .text = tr("Spa&n Two Holes"),
             .tip = tr("Pick two holes and get a strip across them, bolted at both ends"),
             .icon = "build-span",
             .shortcut = Qt::Key_N},
            spanningTool);
    addTool({.id = "build.swing",
             .text = tr("&Swing to a Hole"),
             .tip = tr("Turn a part about its bolt until a second hole lines up, and bolt it"),
             .icon = "build-swing",
             .shortcut = Qt::Key_S},
            swingingTool);
    add({.id = "build.fill",
         .text = tr("&Fill Aligned Holes"),
         .tip = tr("Bolt all the holes that line up, in the selection or else in the whole model"),
         .icon = "build-fill",
         .shortcut = Qt::SHIFT | Qt::Key_B},
        filling(FillPattern::Every, editor_, window_));
    add({.id = "build.fillEnds",
         .text = tr("Fill &Outermost Holes"),
         .tip = tr("Like Fill Aligned Holes, but with only two bolts where parts share a run of holes"),
         .shortcut = Qt::CTRL | Qt::Key_B},
        filling(FillPattern::Outermost, editor_, window_));
}

void BuildMenu::addCopying() {
    addForSelection({.id = "build.linearArray",
                     .text = tr("&Linear Array…"),
                     .tip = tr("Repeat the selection along a line"),
                     .icon = "build-linear-array",
                     .shortcut = Qt::Key_A},
                    opening(newLinearArrayDialog, editor_, window_));
    addForSelection({.id = "build.circularArray",
                     .text = tr("Circular &Array…"),
                     .tip = tr("Repeat the selection round an axis"),
                     .icon = "build-circular-array",
                     .shortcut = Qt::SHIFT | Qt::Key_A},
                    opening(newCircularArrayDialog, editor_, window_));
    addForSelection({.id = "build.mirror",
                     .text = tr("&Mirror…"),
                     .tip = tr("Build the mirror image of the selection out of real parts"),
                     .icon = "build-mirror",
                     .shortcut = Qt::SHIFT | Qt::Key_M},
                    opening(newMirrorDialog, editor_, window_));
}

void BuildMenu::addChanging() {
    addForSelection({.id = "build.changeType",
                     .text = tr("&Change Length or Type…"),
                     .tip = tr("Swap the selected parts for others, keeping the bolts that still fit"),
                     .shortcut = Qt::Key_C},
                    opening(newChangeTypeDialog, editor_, window_));
    addForSelection({.id = "build.bend",
                     .text = tr("Ben&d…"),
                     .tip = tr("Curl the selected strips and flexible plates to a radius"),
                     .shortcut = Qt::SHIFT | Qt::Key_C},
                    opening(newBendDialog, editor_, window_));
    addForSelection({.id = "build.toggleJoint",
                     .text = tr("Tight or &Pivot"),
                     .tip = tr("Switch the selected bolts and bosses between tight and free to turn"),
                     .shortcut = Qt::Key_J},
                    [this] { editor_.perform(toggleJoints(editor_.bench(), editor_.selection().ids())); });
    addForSelection({.id = "build.ground",
                     .text = tr("&Ground or Unground"),
                     .tip = tr("Fix the selection to the world, or free it"),
                     .icon = "build-ground",
                     .shortcut = Qt::Key_G},
                    [this] { editor_.perform(toggleGrounded(editor_.bench(), editor_.selection().ids())); });
}

void BuildMenu::addTool(ActionSpec spec, std::shared_ptr<Tool> (*make)(Editor&)) {
    spec.menu = Menu::Build;
    spec.onToolBar = true;
    subscriptions_.push_back(addToolAction(window_.registry(), editor_, std::move(spec), make));
}

void BuildMenu::addForSelection(ActionSpec spec, const std::function<void()>& run) {
    QAction* action = add(std::move(spec), run);
    const auto follow = [this, action] { action->setEnabled(!editor_.selection().empty()); };
    follow();
    subscriptions_.push_back(editor_.selectionChanged.connect(follow));
}

QAction* BuildMenu::add(ActionSpec spec, const std::function<void()>& run) {
    spec.menu = Menu::Build;
    spec.onToolBar = !spec.icon.isEmpty();
    return window_.registry().add(spec, run);
}

} // namespace trunnion
