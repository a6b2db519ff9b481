#include "ui/export_menu/export_menu.h"

#include "core/scene/optics.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/qt_types.h"

#include <QWindow>

namespace trunnion {
namespace {

QString extensionOf(const Exporter& exporter) {
    return QString::fromUtf8(exporter.extension);
}

/// Drawing holds the window's thread, so the progress dialog must be on the screen first.
void letProgressAppear() {
    const QWidget* dialog = QApplication::activeModalWidget();
    for (const QDeadlineTimer limit(100); dialog && !dialog->windowHandle()->isExposed() && !limit.hasExpired();)
        QCoreApplication::processEvents();
}

} // namespace

ExportMenu::ExportMenu(std::span<const Exporter> exporters, FileMenu& files, DocumentFile& file, const Editor& editor,
                       MainWindow& window)
    : QObject(&window), files_(files), file_(file), editor_(editor), window_(window) {
    const Exporter* previous = &exporters.front();
    for (const Exporter& exporter : exporters) {
        QAction* action = window.registry().add({.id = "export." + extensionOf(exporter),
                                                 .menu = Menu::File,
                                                 .text = tr("%1…").arg(translated(exporter.name)),
                                                 .tip = translated(exporter.tip),
                                                 .submenu = tr("&Export")},
                                                [this, &exporter] { ask(exporter); });
        if (std::exchange(previous, &exporter)->group != exporter.group)
            for (QObject* holder : action->associatedObjects())
                if (auto* menu = qobject_cast<QMenu*>(holder))
                    menu->insertSeparator(action);
    }
    window.registry().addSeparator(Menu::File);
    connect(&file, &DocumentFile::settled, this, [this] { window_.dismissBanner(Banner::Topic::Export); });
}

ExportChoices ExportMenu::choices() const {
    const Layout& layout = editor_.layout();
    ExportChoices choices;
    if (const auto shown = editor_.overlays().find(OverlayOwner::Traces); shown != editor_.overlays().end())
        for (const Polyline& line : shown->second.lines)
            if (line.points.size() > 1)
                choices.traces.push_back(line.points);
    for (const PartIndex part : layout.all())
        if (viewpointOf(layout[part]))
            choices.cameras.emplace_back(translated(layout[part].label()), layout[part].path());
    for (const PartIndex part : editor_.selectedParts())
        choices.selection.push_back(layout[part].path());
    return choices;
}

void ExportMenu::ask(const Exporter& exporter) {
    ExportOptions& options = lastOptions_[&exporter];
    ExportOptionsDialog dialog(exporter, choices(), options, &window_);
    if (dialog.hasQuestions() && dialog.exec() != QDialog::Accepted)
        return;
    options = dialog.options();
    exportAs(exporter, options);
}

void ExportMenu::exportAs(const Exporter& exporter, const ExportOptions& options) {
    const QString name = translated(exporter.name);
    const QString extension = extensionOf(exporter);
    const QFileInfo target(
        files_.chooseTarget(tr("Export: %1").arg(name), QString("%1 (*.%2)").arg(name, extension), extension));
    if (target.filePath().isEmpty())
        return;
    if (target.suffix().toLower() == "trunnion" && extension != "trunnion") {
        window_.showBanner(Banner::Topic::Export, Banner::Kind::Error,
                           tr("An export holds less than a model. Give it a name that ends in .%1.").arg(extension));
        return;
    }
    const bool written =
        perform(tr("Exporting %1…").arg(target.fileName()), tr("Exported %1.").arg(target.fileName()), options,
                [&](ExportJob& job) { return runExport(exporter, job, target.filesystemFilePath()); });
    // The document's own file has changed, but not behind the user's back.
    if (written && file_.isImported() && target == QFileInfo(file_.path())) {
        file_.overlookChangeOnDisk();
        window_.dismissBanner(Banner::Topic::ChangedOnDisk);
    }
}

bool ExportMenu::perform(const QString& doing, const QString& done, const ExportOptions& options,
                         const std::function<Result<>(ExportJob&)>& work) {
    window_.dismissBanner(Banner::Topic::Export);
    const ChangeSet nodes = snapshotOf(editor_.environment());
    const NodeId scene = editor_.document().scene();
    const QFileInfo source(file_.path().isEmpty() ? file_.title() + ".trunnion" : file_.path());
    const auto onWindowThread = [this](const std::function<void()>& drawing) {
        QMetaObject::invokeMethod(
            this,
            [&] {
                letProgressAppear();
                drawing();
            },
            Qt::BlockingQueuedConnection);
    };
    Result<> result;
    QStringList lines{done};
    runInBackground(&window_, doing, [&, view = editor_.view()](const Progress& progress) {
        Environment environment;
        environment.apply(nodes);
        Document copy(editor_.document().catalog());
        copy.replaceWith(environment);
        copy.showScene(scene);
        ExportJob job{copy, view, source.filesystemFilePath(), options, progress, onWindowThread};
        result = work(job);
        std::ranges::transform(job.remarks, std::back_inserter(lines), translated);
    });
    if (result)
        window_.showBanner(Banner::Topic::Export, lines.size() == 1 ? Banner::Kind::Information : Banner::Kind::Warning,
                           lines.join(' '));
    else if (!result.error().empty())
        window_.showBanner(Banner::Topic::Export, Banner::Kind::Error, translated(result.error()));
    return result.has_value();
}

} // namespace trunnion
