#include "ui/viewport/view_actions.h"

#include "core/editor/measuring_tool.h"
#include "ui/files/picture_file.h"
#include "ui/widgets/save_dialog.h"

#include <QClipboard>

namespace trunnion {

ViewActions::ViewActions(ActionRegistry& registry, Editor& editor, Viewport& viewport)
    : QObject(&viewport), registry_(registry), editor_(editor), viewport_(viewport) {
    addGizmos();
    addFraming();
    addStandardViews();
    registry_.addSeparator(Menu::View);
    addToggles();
    addSceneViews();
    registry_.addSeparator(Menu::View);
    registry_.add({"view.screenshot", Menu::View, tr("Save Scree&nshot…"), tr("Save the view as a PNG file."),
                   "view-screenshot", Qt::Key_F12},
                  [this] { saveScreenshot(); });
    registry_.add({"view.copyScreenshot", Menu::View, tr("&Copy Screenshot"),
                   tr("Put a picture of the view on the clipboard."), "", Qt::SHIFT | Qt::Key_F12},
                  [this] {
                      viewport_.screenshot().map(
                          [](const QImage& image) { QApplication::clipboard()->setImage(image); });
                  });
    for (const Signal<>* signal : {&editor.viewChanged, &editor.modeChanged, &editor.toolChanged})
        subscriptions_.push_back(signal->connect([this] { showChecks(); }));
    showChecks();
}

void ViewActions::addChecked(ActionSpec spec, const std::function<bool()>& isOn, const std::function<void()>& run) {
    spec.checkable = true;
    spec.onToolBar = !spec.icon.isEmpty();
    checked_.emplace_back(registry_.add(spec,
                                        [this, run] {
                                            run();
                                            showChecks();
                                        }),
                          isOn);
}

void ViewActions::showChecks() {
    for (const auto& [action, isOn] : checked_)
        action->setChecked(isOn());
}

void ViewActions::addGizmos() {
    const auto add = [this](Gizmo gizmo, const ActionSpec& spec) {
        addChecked(
            spec, [this, gizmo] { return editor_.mode().gizmo == gizmo && measuring_.expired(); },
            [this, gizmo] {
                EditingMode mode = editor_.mode();
                mode.gizmo = gizmo;
                editor_.setTool(nullptr);
                editor_.setMode(mode);
            });
    };
    add(Gizmo::None, {"tool.select", Menu::Select, tr("Select and &Drag"),
                      tr("Select parts, and drag them from hole to hole."), "tool-select", Qt::Key_Q});
    add(Gizmo::Move, {"tool.move", Menu::Select, tr("&Move Handles"), tr("Move the selection along an axis."),
                      "tool-move", Qt::Key_W});
    add(Gizmo::Rotate, {"tool.rotate", Menu::Select, tr("R&otate Handles"), tr("Turn the selection about an axis."),
                        "tool-rotate", Qt::Key_E});
    add(Gizmo::Resize,
        {"tool.resize", Menu::Select, tr("Resi&ze Handles"),
         tr("Make a strip, plate, rod or scene item longer or shorter."), "tool-resize", Qt::SHIFT | Qt::Key_E});
    const auto isMeasuring = [this] { return editor_.tool() && editor_.tool() == measuring_.lock(); };
    addChecked(
        {"tool.measure", Menu::Select, tr("M&easure"), tr("Measure from hole to hole."), "tool-measure", Qt::Key_M},
        isMeasuring, [this, isMeasuring] {
            const std::shared_ptr<Tool> tool = isMeasuring() ? nullptr : measuringTool(editor_);
            measuring_ = tool;
            editor_.setTool(tool);
        });
    registry_.addSeparator(Menu::Select);
}

void ViewActions::addFraming() {
    Navigator* navigator = &viewport_.navigator();
    registry_.add({"view.frameAll", Menu::View, tr("Frame &All"), tr("Bring the whole model into view."), "view-frame",
                   Qt::Key_Home, true},
                  [navigator] { navigator->frameAll(); });
    registry_.add({"view.focus", Menu::View, tr("&Focus on Selection"), tr("Fill the view with what is selected."), "",
                   Qt::Key_Period},
                  [navigator] { navigator->frameSelection(); });
    registry_.add({"view.zoomIn", Menu::View, tr("Zoom &In"), tr("Move the camera closer."), "", Qt::Key_Plus},
                  [navigator] { navigator->zoom(1.25); });
    registry_.add({"view.zoomOut", Menu::View, tr("Zoom O&ut"), tr("Move the camera back."), "", Qt::Key_Minus},
                  [navigator] { navigator->zoom(0.8); });
}

void ViewActions::addStandardViews() {
    const auto add = [this](const char* id, const QString& name, Qt::Key key, const Vec3& side) {
        registry_.add({.id = id,
                       .menu = Menu::View,
                       .text = name,
                       .tip = tr("Look at the model from this side."),
                       .shortcut = key,
                       .submenu = tr("&Look From")},
                      [this, side] { viewport_.navigator().lookFrom(side); });
    };
    add("view.front", tr("&Front"), Qt::Key_1, -yAxis);
    add("view.back", tr("&Back"), Qt::Key_2, yAxis);
    add("view.left", tr("&Left"), Qt::Key_3, -xAxis);
    add("view.right", tr("&Right"), Qt::Key_4, xAxis);
    add("view.top", tr("&Top"), Qt::Key_5, zAxis);
    add("view.bottom", tr("B&ottom"), Qt::Key_6, -zAxis);
    add("view.corner", tr("&Corner"), Qt::Key_7, -Camera().forward());
}

void ViewActions::addToggles() {
    addChecked(
        {"view.orthographic", Menu::View, tr("&Orthographic"), tr("Draw without perspective."), "view-orthographic",
         Qt::Key_O},
        [this] { return editor_.view().camera.value_or(Camera()).orthographic; },
        [this] {
            Camera camera = viewport_.camera();
            camera.orthographic = !camera.orthographic;
            viewport_.navigator().setCamera(camera);
        });
    addToggle(&ViewState::seeThrough,
              {"view.seeThrough", Menu::View, tr("&See Through"), tr("Turn all but the selection to glass."),
               "view-see-through", Qt::ALT | Qt::Key_Z});
    addToggle(&ViewState::grid, {"view.grid", Menu::View, tr("&Grid"), tr("Show the grid on the floor."), "view-grid",
                                 Qt::Key_NumberSign});
}

void ViewActions::addToggle(bool ViewState::*flag, const ActionSpec& spec) {
    addChecked(
        spec, [this, flag] { return editor_.view().*flag; },
        [this, flag] {
            ViewState view = editor_.view();
            view.*flag = !(view.*flag);
            editor_.setView(view);
        });
}

void ViewActions::addSceneViews() {
    addToggle(&ViewState::lights, {"view.lights", Menu::View, tr("Light &Helpers"),
                                   tr("Show where the lights are. They shine either way.")});
    addToggle(&ViewState::walls, {"view.walls", Menu::View, tr("&Walls"), tr("Show the scene's walls.")});
    addToggle(&ViewState::areas,
              {"view.areas", Menu::View, tr("A&reas"), tr("Show the borders of the scene's areas.")});
    Lookout* lookout = &viewport_.lookout();
    addChecked(
        {"view.throughCamera", Menu::View, tr("Look &Through Camera"),
         tr("See what the selected camera sees, or each camera in turn."), "", Qt::Key_0},
        [lookout] { return lookout->audience() == Audience::Viewer; },
        [this, lookout] {
            if (const Result<> looked = lookout->lookThroughNext(); !looked)
                editor_.notify({looked.error(), Tone::Warning});
        });
    subscriptions_.push_back(lookout->changed.connect([this] { showChecks(); }));
}

void ViewActions::saveScreenshot() {
    const QString path =
        askWhereToSave(&viewport_, tr("Save Screenshot"), tr("PNG pictures (*.png)"), "screenshot.png");
    if (path.isEmpty())
        return;
    const Result<> saved =
        viewport_.screenshot().and_then([&](const QImage& image) { return savePicture(image, path); });
    editor_.notify(saved ? Notice{Text::tr("Saved %1.").arg(QFileInfo(path).fileName().toStdString()), Tone::Valid}
                         : Notice{saved.error(), Tone::Invalid});
}

} // namespace trunnion
