#include "tests/benchmarks/gestures.h"
#include "ui/settings/theme.h"

namespace trunnion::test {
namespace {

/// These leave the window, need a server (see OutsideDataBenchmark), or are another command under a second name.
const QRegularExpression untimed(R"(^(file\.(quit|close)|parts\.folder|media\.connect|window\.new)"
                                 R"(|steps\.save|edit\.nudge(?!Up).*)$)");
/// These are enabled with nothing selected, but their work depends on the selection.
const QRegularExpression readingSelection(
    R"(^(edit\.(group|paste|redo)|inspector\..*|steps\.(add|take)|explain\.(why|ratio)|view\.focus|site\.(keep|show).*)$)");
/// Most of what these do comes after a pause.
const QRegularExpression lingering(R"(^(file\.open|explain\..*)$)");

/// The features that make another one possible.
QStringList preparationsFor(const QString& feature) {
    static const std::vector<std::pair<QString, QString>> table{
        {"edit.paste", "edit.copy"},
        {"edit.redo", "edit.nudgeUp edit.undo"},
        {"edit.showAll", "select.all edit.hide"},
        {"edit.finishSubmodel", "select.all edit.editSubmodel"},
        {"steps.(showAll|remove|earlier|later)", "steps.previous"},
        {"lots.import", "lots.save"},
        {"explain.sweep", "explain.clashes"},
        {"simulate.(stepBack|reset|keepPose|drive.+|nextDrive|exportPlot)", "simulate.step"},
        {"file.open.(.*)", "export.%1"},
        {"site.pages.importHeights", "site.pages site.pages.exportHeights"},
        {"site.pages..*", "site.pages"}};
    for (const auto& [pattern, features] : table)
        if (const auto match = QRegularExpression('^' + pattern + '$').match(feature); match.hasMatch())
            return QString(features).replace("%1", match.captured(1)).split(' ');
    return {};
}

enum class Selected { Nothing, Two, All };

QString wordsFor(Selected selected) {
    return std::array{"", " on two", " on all"}[static_cast<int>(selected)];
}

void selectIn(TimedWindow& window, Selected selected) {
    Editor& editor = window.app.editor;
    if (selected == Selected::All)
        window.action("select.all")->trigger();
    else
        editor.selectParts(selected == Selected::Two ? twoPartsOf(editor.layout()) : PartIndices());
}

TimedWindow::Until endOf(const QString& feature) {
    using enum TimedWindow::Until;
    return feature.contains(lingering) ? AfterPause : feature == "media.play" ? Underway : Drawn;
}

Timing timeFeature(TimedWindow& window, const QString& feature) {
    const auto use = [&] {
        if (window.action(feature) != nullptr)
            window.give(feature);
        else
            gestures().at(feature)(window);
        QCoreApplication::processEvents();
        if (window.app.editor.tool() && !window.isRunning())
            useTool(window.app);
    };
    return window.time(use, endOf(feature));
}

} // namespace

/// Every command of the action registry and every gesture, with the undoing of each that edits.
class WindowBenchmark : public QObject {
    Q_OBJECT

    /// Each feature, and whether it is timed with a selection.
    static std::vector<std::pair<QString, bool>> features() {
        Workspace empty(catalog());
        std::vector<std::pair<QString, bool>> all;
        for (const auto& [spec, action, place] : empty.window.registry().commands())
            all.emplace_back(spec.id, !action->isEnabled() && preparationsFor(spec.id).empty() &&
                                          !spec.id.startsWith("site.") && spec.menu != Menu::Simulate);
        for (const auto& [name, gesture] : gestures())
            all.emplace_back(name, false);
        std::erase_if(all, [](const auto& feature) { return feature.first.contains(untimed); });
        for (auto& [name, selecting] : all)
            selecting = selecting || name.contains(readingSelection);
        return all;
    }

    void timeRow(const QString& feature, Selected selected, const Input& input) {
        GrowthRow row(feature + wordsFor(selected), input);
        GrowthRow undoing("undo " + feature + wordsFor(selected), input);
        for (const int size : input.sizes) {
            if (!row.isWanted() || !row.mayGrow())
                break;
            TimedWindow& window = windows_.try_emplace(size, input.fileOfSize(size)).first->second;
            window.time([&] { selectIn(window, selected); }, endOf(feature));
            const QStringList preparations = preparationsFor(feature);
            for (const QString& preparation : preparations)
                timeFeature(window, preparation);
            if (const QAction* command = window.action(feature); command == nullptr || command->isEnabled())
                row.add(timeFeature(window, feature));
            if (const auto undone = window.restore())
                undoing.add(*undone);
        }
        row.print();
        undoing.print();
    }

    std::map<int, TimedWindow> windows_;

private Q_SLOTS:
    void everything() {
        applyTheme(Theme::Dark);
        GrowthRow::printHeading();
        const auto all = features();
        for (const Input& input : inputs()) {
            for (const Selected selected : {Selected::Nothing, Selected::Two, Selected::All})
                for (const auto& [feature, selecting] : all)
                    if (input.suits(feature) && selecting == (selected != Selected::Nothing))
                        timeRow(feature, selected, input);
            windows_.clear();
        }
    }
};

TRUNNION_SUITE(WindowBenchmark);

} // namespace trunnion::test

#include "window_benchmark.moc"
