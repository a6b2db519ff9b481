#include "ui/export_menu/export_menu.h"

#include "ui/widgets/background_work.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

constexpr auto exportTopic = "export";

QString extensionOf(const Exporter& exporter) {
    return QString::fromUtf8(exporter.extension);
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
    connect(&file, &DocumentFile::settled, this, [this] { window_.dismissBanner(exportTopic); });
}

void ExportMenu::ask(const Exporter& exporter) {
    const QString name = translated(exporter.name);
    const QString extension = extensionOf(exporter);
    const QFileInfo target(
        files_.chooseTarget(tr("Export: %1").arg(name), QString("%1 (*.%2)").arg(name, extension), extension));
    if (target.filePath().isEmpty())
        return;
    if (target.suffix().toLower() == "trunnion" && extension != "trunnion")
        window_.showBanner(exportTopic, Banner::Kind::Error,
                           tr("An export holds less than a model. Give it a name that ends in .%1.").arg(extension));
    else
        write(exporter, {}, target);
}

void ExportMenu::write(const Exporter& exporter, const ExportOptions& options, const QFileInfo& target) {
    Document copy(editor_.document().catalog());
    copy.replaceWith(editor_.environment());
    const QFileInfo source(file_.path().isEmpty() ? file_.title() + ".trunnion" : file_.path());
    ExportJob job{copy, editor_.view(), source.filesystemFilePath(), options};
    job.onWindowThread = [this](const std::function<void()>& work) {
        QMetaObject::invokeMethod(this, work, Qt::BlockingQueuedConnection);
    };
    Result<> result;
    runInBackground(&window_, tr("Exporting %1…").arg(target.fileName()), [&](const ReportProgress& progress) {
        job.progress = progress;
        result = runExport(exporter, job, target.filesystemFilePath());
    });
    if (!result) {
        if (!result.error().empty())
            window_.showBanner(exportTopic, Banner::Kind::Error, translated(result.error()));
        return;
    }
    // The document's own file has changed, but not behind the user's back.
    if (file_.isImported() && target == source) {
        file_.overlookChangeOnDisk();
        window_.dismissBanner("changedOnDisk");
    }
    QStringList lines{tr("Exported %1.").arg(target.fileName())};
    for (const Text& remark : job.remarks)
        lines << translated(remark);
    window_.showBanner(exportTopic, job.remarks.empty() ? Banner::Kind::Information : Banner::Kind::Warning,
                       lines.join(' '));
}

} // namespace trunnion
