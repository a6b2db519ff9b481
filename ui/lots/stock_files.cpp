#include "ui/lots/stock_files.h"

#include "ui/files/storage.h"
#include "ui/widgets/qt_types.h"

#include <QStringDecoder>

namespace trunnion {

Result<StockReading> readStockFile(const QString& path, const Catalog& catalog, PartNaming naming) {
    return checkStockSize(QFileInfo(path).size())
        .and_then([&] { return readWholeFile(path); })
        .and_then([&](const QByteArray& bytes) {
            QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
            return readStock(QString(decoder(bytes)).toStdString(), catalog, naming);
        })
        .map_error([&](const Text& cause) {
            return Text::tr("The list of parts %1 cannot be read. %2")
                .arg(fromQt(QDir::toNativeSeparators(path)))
                .arg(cause);
        });
}

QString keptStockPath() {
    return dataFolder("stock").filePath("my-parts.csv");
}

Result<StockReading> readKeptStock(const Catalog& catalog) {
    const QString path = keptStockPath();
    return QFileInfo::exists(path) ? readStockFile(path, catalog, PartNaming::Types) : StockReading();
}

} // namespace trunnion
