#include "ui/instructions/printing.h"

#include "ui/instructions/booklet.h"

#include <QPrintDialog>
#include <QPrinter>

namespace trunnion {

void printBooklet(ExportMenu& exports, const ExportOptions& options, QWidget* window) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setFullPage(true);
    printer.setDocName(options.toBuy ? ExportMenu::tr("Parts to buy") : ExportMenu::tr("Building instructions"));
    QPrintDialog dialog(&printer, window);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    exports.perform(ExportMenu::tr("Printing…"), ExportMenu::tr("Sent to the printer."), options, [&](ExportJob& job) {
        if (printer.outputFileName().isEmpty())
            return drawBooklet(job, printer);
        return Output::open(QFileInfo(printer.outputFileName()).filesystemFilePath()).and_then([&](Output output) {
            printer.setOutputFileName(QFileInfo(output.draft()).filePath());
            return drawBooklet(job, printer).and_then([&] { return output.commit(); });
        });
    });
}

} // namespace trunnion
