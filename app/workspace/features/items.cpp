#include "app/workspace/features.h"

#include "ui/palette/parts_palette.h"

namespace trunnion {

void installItems(Workspace& workspace) {
    workspace.window.registry().add({.id = "items.show",
                                     .menu = Menu::Build,
                                     .text = PartsPalette::tr("Add a Scene &Item…"),
                                     .tip = PartsPalette::tr("Stage the model with props, lights, cameras and media"),
                                     .icon = "item-cube"},
                                    [&window = workspace.window] {
                                        window.showPanel(Dock::Parts);
                                        window.findChild<PartsPalette*>()->showItems();
                                    });
}

} // namespace trunnion
