#include "app/workspace/features.h"

#include "app/workspace/exporters.h"
#include "ui/instructions/printing.h"
#include "ui/steps/steps_panel.h"

namespace trunnion {
namespace {

QAction* addStepCommand(MainWindow& window, ActionSpec spec, const std::function<void()>& run) {
    spec.menu = Menu::Build;
    spec.submenu = StepsPanel::tr("S&teps");
    return window.registry().add(spec, [&window, run] {
        window.showPanel(Dock::Steps);
        run();
    });
}

QList<QAction*> addStepEdits(MainWindow& window, StepList& steps) {
    return {addStepCommand(window,
                           {.id = "steps.order",
                            .text = StepsPanel::tr("&Order Automatically"),
                            .tip = StepsPanel::tr("Replace the steps with an order that a person can follow."),
                            .icon = "steps-order"},
                           [&] { steps.orderAutomatically(&window); }),
            addStepCommand(window,
                           {.id = "steps.add",
                            .text = StepsPanel::tr("&Add Step"),
                            .tip = StepsPanel::tr("Add a step after this one, and move the selection into it."),
                            .icon = "steps-add"},
                           [&] { steps.add(); }),
            addStepCommand(window,
                           {.id = "steps.remove",
                            .text = StepsPanel::tr("&Remove Step"),
                            .tip = StepsPanel::tr("Remove this step. Its parts join the step before."),
                            .icon = "steps-remove"},
                           [&] { steps.remove(); }),
            addStepCommand(window,
                           {.id = "steps.earlier",
                            .text = StepsPanel::tr("Make Step &Earlier"),
                            .tip = StepsPanel::tr("Swap this step with the one before."),
                            .icon = "steps-earlier"},
                           [&] { steps.moveBy(-1); }),
            addStepCommand(window,
                           {.id = "steps.later",
                            .text = StepsPanel::tr("Make Step &Later"),
                            .tip = StepsPanel::tr("Swap this step with the one after."),
                            .icon = "steps-later"},
                           [&] { steps.moveBy(1); }),
            addStepCommand(window,
                           {.id = "steps.take",
                            .text = StepsPanel::tr("&Move Selection to This Step"),
                            .tip = StepsPanel::tr("Fit the selected parts in the step that is shown."),
                            .icon = "steps-take"},
                           [&] { steps.takeSelection(); })};
}

QAction* addScrubbing(MainWindow& window, StepList& steps) {
    addStepCommand(window,
                   {.id = "steps.previous",
                    .text = StepsPanel::tr("Show &Previous Step"),
                    .tip = StepsPanel::tr("Show the model one step earlier."),
                    .shortcut = QKeySequence(Qt::ALT | Qt::Key_PageUp)},
                   [&] { steps.show(steps.shown().value_or(steps.last()) - 1); });
    addStepCommand(window,
                   {.id = "steps.next",
                    .text = StepsPanel::tr("Show &Next Step"),
                    .tip = StepsPanel::tr("Show the model one step later."),
                    .shortcut = QKeySequence(Qt::ALT | Qt::Key_PageDown)},
                   [&] { steps.show(steps.shown().value_or(0) + 1); });
    QAction* showAll = addStepCommand(window,
                                      {.id = "steps.showAll",
                                       .text = StepsPanel::tr("Show All &Steps"),
                                       .tip = StepsPanel::tr("Show the finished model again."),
                                       .icon = "shown"},
                                      [&] { steps.show({}); });
    // The banner stays as it is while the user scrubs, so that the viewport keeps its size.
    const auto remind = [&window, &steps, showAll] {
        if (showAll->isEnabled() == steps.shown().has_value())
            return;
        showAll->setEnabled(steps.shown().has_value());
        if (!steps.shown())
            return window.dismissBanner(Banner::Topic::Steps);
        window
            .showBanner(Banner::Topic::Steps, Banner::Kind::Information,
                        StepsPanel::tr("Later steps are hidden, and new parts go into the step that is shown."))
            ->addAnswer("showAll", StepsPanel::tr("Show All Steps"), [&steps] {
                steps.show({});
                return true;
            });
    };
    QObject::connect(&steps, &StepList::changed, showAll, remind);
    remind();
    return showAll;
}

QAction* addExploding(MainWindow& window, ExplodedView& exploded) {
    QAction* action = window.registry().add({.id = "view.explode",
                                             .menu = Menu::View,
                                             .text = StepsPanel::tr("E&xploded View"),
                                             .tip = StepsPanel::tr("Show the parts apart, along their bolts and rods."),
                                             .icon = "view-explode",
                                             .checkable = true},
                                            [&] { exploded.toggle(); });
    QObject::connect(&exploded, &ExplodedView::changed, action,
                     [action, &exploded] { action->setChecked(exploded.amount() > 0); });
    return action;
}

QList<QAction*> addOutputs(MainWindow& window) {
    return {addStepCommand(window,
                           {.id = "steps.save",
                            .text = StepsPanel::tr("Save &Instructions…"),
                            .tip = StepsPanel::tr("Write the building instructions as a PDF."),
                            .icon = "file-save"},
                           [&] { window.findChild<ExportMenu*>()->exportAs(*exporterFor("steps.pdf"), {}); }),
            window.registry().add({.id = "file.print",
                                   .menu = Menu::File,
                                   .text = StepsPanel::tr("&Print Instructions…"),
                                   .tip = StepsPanel::tr("Print the steps that build the model, and its parts list."),
                                   .icon = "print",
                                   .shortcut = QKeySequence::Print},
                                  [&] { printBooklet(*window.findChild<ExportMenu*>(), {}, &window); })};
}

} // namespace

void installInstructions(Workspace& workspace) {
    MainWindow& window = workspace.window;
    auto& steps = *new StepList(workspace.editor, workspace.document, &window);
    auto& exploded = *new ExplodedView(workspace.editor, &window);
    const StepsPanel::Commands commands{addStepEdits(window, steps), addScrubbing(window, steps),
                                        addExploding(window, exploded), addOutputs(window)};
    window.addPanel(Dock::Steps, StepsPanel::tr("Steps"), new StepsPanel(workspace.editor, steps, exploded, commands));
}

} // namespace trunnion
