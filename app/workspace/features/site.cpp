#include "app/workspace/features.h"
#include "core/site/populating.h"
#include "ui/site/build_page.h"
#include "ui/site/places_page.h"
#include "ui/site/site_walk.h"
#include "ui/terrain/site_panel.h"
#include "ui/walking/walk_view.h"

namespace trunnion {
namespace {

/// Lives as long as the Site dock.
struct SiteViews : QObject {
    SiteViews(const Environment& environment, SitePanel& panel)
        : QObject(&panel), live(environment, panel.world()), scenery(live, panel.scenery()) {}

    site::LiveSite live;
    site::SiteScenery scenery;
};

} // namespace

void installSite(Workspace& workspace) {
    Editor& editor = workspace.editor;
    auto& panel = *workspace.window.findChild<SitePanel*>();
    auto& sheet = *workspace.window.findChild<WalkView*>();
    auto* views = new SiteViews(editor.environment(), panel);
    new site::SiteWalk(editor, workspace.stage, sheet.walk(), views->live, views->scenery, sheet);

    panel.setPopulate(site::placeLocations);
    panel.setOffers([views](Reference table) { return views->live.site()->definitions().idsIn(table); });
    panel.addPage(site::BuildPage::tr("Build"), [&editor, views] {
        auto* page = new site::BuildPage(editor, views->live);
        QObject::connect(page, &site::BuildPage::roofsToggled, views,
                         [views](bool shown) { views->scenery.setRoofsShown(shown); });
        return page;
    });
    panel.addPage(site::PlacesPage::tr("Places"),
                  [&editor, views] { return new site::PlacesPage(editor, views->live); });
}

} // namespace trunnion
