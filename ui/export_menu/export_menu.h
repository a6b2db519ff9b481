#pragma once

#include "ui/exporting/exporter.h"
#include "ui/files/file_menu.h"

namespace trunnion {

/// File > Export: a command for each format, with the id "export.EXTENSION".
class ExportMenu : public QObject {
    Q_OBJECT

public:
    ExportMenu(std::span<const Exporter> exporters, FileMenu& files, DocumentFile& file, const Editor& editor,
               MainWindow& window);

private:
    void ask(const Exporter& exporter);
    void write(const Exporter& exporter, const ExportOptions& options, const QFileInfo& target);

    FileMenu& files_;
    DocumentFile& file_;
    const Editor& editor_;
    MainWindow& window_;
};

} // namespace trunnion
