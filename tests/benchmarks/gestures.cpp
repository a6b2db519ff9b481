#include "tests/benchmarks/gestures.h"

#include "app/workspace/editor_application.h"
#include "app/workspace/exporters.h"
#include "core/editor/ghost_tools.h"
#include "ui/scripts/script_board.h"
#include "ui/viewport/viewport.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLineEdit>
#include <QTabWidget>

namespace trunnion::test {
namespace {

Viewport& viewportOf(const Workspace& app) {
    return *app.window.findChild<Viewport*>();
}

QPoint middleOf(const Workspace& app) {
    return viewportOf(app).mapTo(&app.window, viewportOf(app).rect().center());
}

void dragMouse(const Workspace& app, Qt::MouseButton button, const QPoint& from, const QPoint& by) {
    QWindow* window = app.window.windowHandle();
    QTest::mouseMove(window, from);
    QTest::mousePress(window, button, {}, from);
    for (int third = 1; third <= 3 && !by.isNull(); ++third)
        QTest::mouseMove(window, from + by * third / 3);
    QTest::mouseRelease(window, button, {}, from + by);
}

/// Brings the camera close to a part, with its first hole in the middle of the picture.
void closeUpOn(const Workspace& app, PartIndex index) {
    const PlacedPart& part = app.editor.layout()[index];
    const std::vector<Socket>& sockets = part.definition->sockets;
    Camera camera = viewportOf(app).camera();
    camera.target = sockets.empty() ? part.bounds.centre() : part.axisOf(sockets.front()).origin;
    camera.distance = 100 + 2 * glm::length(part.bounds.size());
    viewportOf(app).navigator().setCamera(camera);
}

auto mouseOnPart(Qt::MouseButton button, QPoint by) {
    return [=](TimedWindow& window) {
        closeUpOn(window.app, twoPartsOf(window.app.editor.layout()).front());
        dragMouse(window.app, button, middleOf(window.app), by);
    };
}

auto typing(Dock dock, const char* field, const char* text) {
    return [=](TimedWindow& window) {
        window.app.window.showPanel(dock);
        QCoreApplication::processEvents();
        auto* line = window.app.window.findChild<QLineEdit*>(field);
        line->selectAll();
        line->insert(text);
        QTest::keyClick(line, Qt::Key_Return);
    };
}

auto clicking(const QString& button) {
    return [=](TimedWindow& window) { window.app.window.findChild<QAbstractButton*>(button)->click(); };
}

auto clickingLastRow(Dock dock, const char* list) {
    return [=](TimedWindow& window) {
        window.app.window.showPanel(dock);
        QCoreApplication::processEvents();
        auto* view = window.app.window.findChild<QAbstractItemView*>(list);
        const QModelIndex last = view->model()->index(view->model()->rowCount() - 1, 0);
        view->scrollTo(last);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(last).center());
    };
}

void selectWithBox(TimedWindow& window) {
    const QPoint reach = viewportOf(window.app).rect().center() * 0.9;
    dragMouse(window.app, Qt::LeftButton, middleOf(window.app) + QPoint(-reach.x(), reach.y()),
              {2 * reach.x(), -2 * reach.y()});
}

void visitSitePages(TimedWindow& window) {
    window.app.window.showPanel(Dock::Site);
    auto* pages = window.app.window.findChild<QTabWidget*>("sitePages");
    for (int page = 0; page < pages->count(); ++page) {
        pages->setCurrentIndex(page);
        QCoreApplication::processEvents();
    }
}

void giveBlockCommands(TimedWindow& window) {
    window.app.window.showPanel(Dock::Scripts);
    QCoreApplication::processEvents();
    auto* board = window.app.window.findChild<ScriptBoard*>();
    board->add({board->freshBlock(script::BlockKind::Wait)});
    for (QAction* command : board->findChildren<QAction*>()) {
        QCoreApplication::processEvents();
        command->trigger();
    }
}

Gestures allGestures() {
    Gestures all{
        {"mouse.click", mouseOnPart(Qt::LeftButton, {})},
        {"mouse.drag", mouseOnPart(Qt::LeftButton, {90, 30})},
        {"mouse.orbit",
         [](TimedWindow& window) {
             dragMouse(window.app, Qt::RightButton, middleOf(window.app), {90, 30});
         }},
        {"mouse.box", selectWithBox},
        {"mouse.place",
         [](TimedWindow& window) { window.app.editor.setTool(*placingTool(window.app.editor, PartType("strip.7"))); }},
        {"inspector.mass", typing(Dock::Inspector, "extra_mass", "5")},
        {"outliner.filter", typing(Dock::Outliner, "outlinerFilter", "gear")},
        {"outliner.unfilter", typing(Dock::Outliner, "outlinerFilter", "")},
        {"outliner.click", clickingLastRow(Dock::Outliner, "outliner")},
        {"problems.click", clickingLastRow(Dock::Problems, "problems")},
        {"steps.click", clickingLastRow(Dock::Steps, "steps")},
        {"explain.sweep", clicking("clashes.sweep")},
        {"site.pages", visitSitePages},
        {"scripts.edit", giveBlockCommands}};
    for (const QString button :
         {"generate", "exportHeights", "importHeights", "brush-raise", "brush-smooth", "removeScene"})
        all["site.pages." + button] = clicking(button);
    for (const Exporter& exporter : exporters())
        if (const QString type = QString::fromUtf8(exporter.extension);
            exporter.group == Exporter::Group::Model && type != "trunnion")
            all["file.open." + type] = [=](TimedWindow& window) {
                fileMenuOf(window.app).open(window.fileOfType(type));
            };
    return all;
}

} // namespace

const Gestures& gestures() {
    static const Gestures all = allGestures();
    return all;
}

PartIndices twoPartsOf(const Layout& layout) {
    PartIndices parts;
    for (std::size_t next = layout.size() / 2; next < layout.slotCount() && parts.size() < 2; ++next)
        if (const auto part = PartIndex(next);
            layout.contains(part) && layout[part].instances.empty() && !layout[part].definition->isBolt())
            parts.push_back(part);
    return parts;
}

void useTool(Workspace& app) {
    if (app.editor.mode().workbench == Workbench::Site)
        return dragMouse(app, Qt::LeftButton, middleOf(app), {90, 30});
    for (const PartIndex part : twoPartsOf(app.editor.layout()))
        if (app.editor.tool()) {
            closeUpOn(app, part);
            dragMouse(app, Qt::LeftButton, middleOf(app), {});
        }
}

} // namespace trunnion::test
