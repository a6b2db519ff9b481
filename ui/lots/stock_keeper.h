#pragma once

#include "core/catalog/catalog.h"
#include "core/lots/stock.h"
#include "ui/shell/main_window.h"

#include <QFileSystemWatcher>

namespace trunnion {

/// Keeps a window's stock and its file in step, and so with every other window. Trouble shows in a banner.
class StockKeeper : public QObject {
    Q_OBJECT

public:
    StockKeeper(MyParts& myParts, const Catalog& catalog, MainWindow& window);

    /// Asks for a list, and then whether it adds to the user's parts or replaces them.
    void chooseAndImport();

private:
    void load();
    void save();
    void complain(const QString& words);

    MyParts& myParts_;
    const Catalog& catalog_;
    MainWindow& window_;
    QFileSystemWatcher watcher_;
    Stock kept_;           ///< As the file has it.
    bool damaged_ = false; ///< The file holds something that could not be read.
    Subscription subscription_;
};

} // namespace trunnion
