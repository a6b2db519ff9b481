#include "ui/lots/stock_keeper.h"

#include "core/lots/list_files.h"
#include "ui/files/storage.h"
#include "ui/lots/stock_files.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/qt_types.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace trunnion {
namespace {

/// The stock that the user chooses to have after an import; nothing if they cancel.
std::optional<Stock> askToImport(const StockReading& reading, Stock present, QWidget* parent) {
    constexpr qsizetype mostShown = 3;
    const std::vector<Holding> holdings = reading.stock.holdings();
    QStringList skipped;
    for (const Text& row : reading.skipped)
        skipped << translated(row);
    QStringList lines{
        translated(Text::tr("The list has %n kind(s) of part.", nullptr, static_cast<int>(holdings.size())))};
    if (!skipped.isEmpty())
        lines << translated(Text::tr("%n row(s) will be left out:", nullptr, static_cast<int>(skipped.size())))
              << skipped.mid(0, mostShown);
    QMessageBox box(skipped.isEmpty() ? QMessageBox::Question : QMessageBox::Warning,
                    StockKeeper::tr("Import My Parts"), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(lines.join('\n'));
    if (skipped.size() > mostShown)
        box.setDetailedText(skipped.join('\n'));
    if (!holdings.empty()) {
        box.addButton(QMessageBox::Yes)->setText(StockKeeper::tr("&Add to My Parts"));
        box.addButton(QMessageBox::Reset)->setText(StockKeeper::tr("&Replace My Parts"));
        box.setDefaultButton(QMessageBox::Yes);
    }
    const int answer = box.exec();
    if (answer != QMessageBox::Yes)
        return answer == QMessageBox::Reset ? std::optional(reading.stock) : std::nullopt;
    for (const Holding& holding : holdings)
        present.add(holding);
    return present;
}

} // namespace

StockKeeper::StockKeeper(MyParts& myParts, const Catalog& catalog, MainWindow& window)
    : QObject(&window), myParts_(myParts), catalog_(catalog), window_(window),
      subscription_(myParts.changed.connect([this] { save(); })) {
    // Saving replaces the file, which would end a watch on the file itself.
    watcher_.addPath(QFileInfo(keptStockPath()).path());
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &StockKeeper::load);
    load();
}

void StockKeeper::load() {
    const Result<StockReading> reading = readKeptStock(catalog_);
    damaged_ = !reading || !reading->skipped.empty();
    if (damaged_)
        complain(reading ? tr("Some of your parts could not be read from %1. %2")
                               .arg(QDir::toNativeSeparators(keptStockPath()), translated(reading->skipped.front()))
                         : translated(reading.error()));
    if (reading && reading->stock != kept_) {
        kept_ = reading->stock;
        myParts_.replace(kept_);
    }
}

void StockKeeper::save() {
    if (myParts_.stock() == kept_)
        return;
    const QString path = keptStockPath();
    const QString aside = path + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmss'.damaged'");
    if (damaged_ && !QFile::rename(path, aside))
        return complain(tr("Your parts were not saved. Mend or remove %1 first.").arg(QDir::toNativeSeparators(path)));
    if (std::exchange(damaged_, false))
        complain(tr("The damaged list of your parts has been kept as %1.").arg(QDir::toNativeSeparators(aside)));
    if (const Result<> written = writeAtomically(path, {stockAsCsv(myParts_.stock())}); written)
        kept_ = myParts_.stock();
    else
        complain(tr("Your parts could not be saved in %1. %2")
                     .arg(QDir::toNativeSeparators(path), translated(written.error())));
}

void StockKeeper::complain(const QString& words) {
    window_.showBanner(Banner::Topic::MyParts, Banner::Kind::Error, words);
}

void StockKeeper::chooseAndImport() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Import My Parts"), {},
                                                      tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    Result<StockReading> reading;
    if (path.isEmpty() || !runInBackground(&window_, tr("Reading the list…"),
                                           [&](const Progress&) { reading = readStockFile(path, catalog_); }))
        return;
    if (!reading)
        return complain(translated(reading.error()));
    const Stock before = myParts_.stock();
    std::optional<Stock> after = askToImport(*reading, before, &window_);
    if (!after)
        return;
    window_
        .showBanner(Banner::Topic::MyParts, Banner::Kind::Information,
                    tr("Imported %1.").arg(QFileInfo(path).fileName()))
        ->addAnswer("undo", tr("Undo"), [this, before] {
            myParts_.replace(before);
            return true;
        });
    myParts_.replace(std::move(*after));
}

} // namespace trunnion
