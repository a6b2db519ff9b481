#pragma once

#include "ui/export_menu/options_dialog.h"
#include "ui/files/file_menu.h"

namespace trunnion {

/// File > Export: a command for each format, with the id "export.EXTENSION".
class ExportMenu : public QObject {
    Q_OBJECT

public:
    ExportMenu(std::span<const Exporter> exporters, FileMenu& files, DocumentFile& file, const Editor& editor,
               MainWindow& window);

    /// Asks for a file, and writes it.
    void exportAs(const Exporter& exporter, const ExportOptions& options);
    /// Does `work` on a copy of the document, with progress and cancel. A banner tells of a refusal, or else says
    /// `done` and the job's remarks. Returns whether it succeeded.
    bool perform(const QString& doing, const QString& done, const ExportOptions& options,
                 const std::function<Result<>(ExportJob&)>& work);

private:
    [[nodiscard]] ExportChoices choices() const;
    void ask(const Exporter& exporter);

    FileMenu& files_;
    DocumentFile& file_;
    const Editor& editor_;
    MainWindow& window_;
    std::map<const Exporter*, ExportOptions> lastOptions_;
};

} // namespace trunnion
