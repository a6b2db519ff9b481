#include "app/workspace/features.h"

#include "app/workspace/exporters.h"
#include "core/catalog/route_shapes.h"
#include "ui/instructions/printing.h"
#include "ui/lots/parts_list_panel.h"
#include "ui/lots/stock_keeper.h"
#include "ui/palette/parts_palette.h"

#include <QDockWidget>

namespace trunnion {
namespace {

using Tab = PartsListPanel::Tab;

PartsLeft partsLeft(const Stock& stock, LiveBill& bill) {
    PartsLeft left;
    if (!stock.ownsAny())
        return left;
    for (const Holding& holding : stock.holdings())
        if (!routeKindOf(holding.type))
            left[holding.type] = static_cast<int>(std::min(stock.quantityOf(holding.type), 1e9));
    for (const BillLine& line : bill.current())
        if (!line.lot.definition->route)
            left[line.lot.type()] -= line.lot.quantity;
    return left;
}

void addListCommands(Workspace& workspace, PartsListPanel& panel, StockKeeper& keeper) {
    MainWindow& window = workspace.window;
    const auto add = [&](const QString& id, const QString& text, const QString& tip, const QString& icon, auto run) {
        return window.registry().add({.id = id,
                                      .menu = Menu::File,
                                      .text = text,
                                      .tip = tip,
                                      .icon = icon,
                                      .submenu = PartsListPanel::tr("Parts &List")},
                                     run);
    };
    const auto saving = [&window](const char* file, bool toBuy) {
        return
            [&window, file, toBuy] { window.findChild<ExportMenu*>()->exportAs(*exporterFor(file), {.toBuy = toBuy}); };
    };
    add("lots.mine", PartsListPanel::tr("Show the Parts I &Own"), PartsListPanel::tr("Type in the parts that you own."),
        {}, [&window, &panel] {
            panel.showTab(Tab::Mine); // First, or the tab in front would count the model.
            window.showPanel(Dock::PartsList);
        });
    panel.addButton(Tab::Mine,
                    add("lots.import", PartsListPanel::tr("&Import the Parts I Own…"),
                        PartsListPanel::tr("Read what you own from a spreadsheet's CSV file."), "file-open",
                        [&keeper] { keeper.chooseAndImport(); }),
                    PartsListPanel::tr("Import…"));
    panel.addButton(Tab::Model,
                    add("lots.save", PartsListPanel::tr("&Save the Parts List…"),
                        PartsListPanel::tr("Write every lot of the model as CSV, for a spreadsheet."), "file-save",
                        saving("list.csv", false)),
                    PartsListPanel::tr("Save…"));
    panel.addButton(Tab::ToBuy,
                    add("lots.saveToBuy", PartsListPanel::tr("Save the Parts to &Buy…"),
                        PartsListPanel::tr("Write what the model needs and you do not own as CSV."), "file-save",
                        saving("list.csv", true)),
                    PartsListPanel::tr("Save…"));
    add("lots.wantedList", PartsListPanel::tr("Save the Parts to Buy for Brick&Link…"),
        PartsListPanel::tr("Write the LDraw parts that you do not own as a wanted list."), {},
        saving("list.xml", true));
    panel.addButton(Tab::ToBuy,
                    add("lots.printToBuy", PartsListPanel::tr("&Print the Parts to Buy…"),
                        PartsListPanel::tr("Print what the model needs and you do not own, with pictures."), "print",
                        [&window] { printBooklet(*window.findChild<ExportMenu*>(), {.toBuy = true}, &window); }),
                    PartsListPanel::tr("Print…"));
}

} // namespace

void installPartsList(Workspace& workspace) {
    MainWindow& window = workspace.window;
    auto& keeper = *new StockKeeper(workspace.myParts, workspace.catalog, window);
    auto& bill = *new LiveBill(workspace.document, workspace.myParts, &window);
    auto* panel = new PartsListPanel(workspace.editor, workspace.myParts, bill);
    QObject::connect(window.addPanel(Dock::PartsList, PartsListPanel::tr("Parts List"), panel),
                     &QDockWidget::visibilityChanged, panel, &PartsListPanel::setInView);
    addListCommands(workspace, *panel, keeper);

    auto* palette = window.findChild<PartsPalette*>();
    QObject::connect(&bill, &LiveBill::changed, palette,
                     [&workspace, &bill, palette] { palette->showLeft(partsLeft(workspace.myParts.stock(), bill)); });
}

} // namespace trunnion
