#include "ui/site/places_page.h"

#include "core/site/site_edits.h"
#include "core/site/tile_facts.h"
#include "ui/records/record_form.h"
#include "ui/site/buttons.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QListWidget>

namespace trunnion::site {

PlacesPage::PlacesPage(Editor& editor, LiveSite& live)
    : editor_(editor), live_(live), list_(new QListWidget), facts_(new Note), form_(new RecordForm),
      following_(live.changed.connect([this] {
          if (isVisible())
              refresh();
      })) {
    setObjectName("placesPage");
    form_->offers = [&live](Reference table) { return live.site()->definitions().idsIn(table); };
    list_->setObjectName("siteLocations");
    list_->setFixedHeight(130);
    facts_->setObjectName("siteFacts");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 6, 4, 4);
    column->addWidget(list_);
    column->addWidget(buttonRow({{"chooseOnMap", tr("Choose on Map"), [this] { startChoosing(); }},
                                 {"removeFromSite", tr("Remove"), [this] {
                                      editor_.perform(removeFromSite(editor_.bench(), *live_.site(), chosen_.id));
                                  }}}));
    column->addWidget(
        buttonRow({{"openDungeon", tr("Open Dungeon"), [this] { travelTo(editor_, live_, NodeId(chosen_.id)); }}}));
    column->addWidget(facts_);
    column->addWidget(form_);
    column->addStretch();
    connect(list_, &QListWidget::itemClicked, this, &PlacesPage::goToLocation);
    connect(list_, &QListWidget::itemActivated, this, &PlacesPage::goToLocation);
}

void PlacesPage::startChoosing() {
    editor_.setTool(choosingTool(editor_, live_, chosen_, [this] { refresh(); }));
}

void PlacesPage::goToLocation() {
    chosen_ = {NodeId(list_->currentItem()->data(Qt::UserRole).toString().toStdString())};
    const Site& site = *live_.site();
    const Location& place = site.locations().at(chosen_.id);
    const Vec3 middle = site.terrain().centreOf(tileOf(place.cell));
    const Vec3 reach = Vec3(1, 1, 0.2) * (place.radius() + 2.0) * site.map().tileSize;
    editor_.reveal({middle - reach, middle + reach});
    startChoosing();
    showChosen(site);
}

void PlacesPage::refresh() {
    const Site* site = live_.site();
    setEnabled(site != nullptr);
    list_->clear();
    if (site == nullptr)
        return form_->clear();
    for (const auto& [id, place] : site->locations()) {
        const QString kind = place.settlement    ? tr("settlement")
                             : place.archaeology ? tr("archaeology site")
                                                 : tr("dungeon");
        auto* entry = new QListWidgetItem(tr("%1 (%2)").arg(QString::fromStdString(place.name), kind), list_);
        entry->setData(Qt::UserRole, QString::fromStdString(id.text()));
        if (id == chosen_.id)
            list_->setCurrentItem(entry);
    }
    showChosen(*site);
}

void PlacesPage::showChosen(const Site& site) {
    const auto place = site.locations().find(chosen_.id);
    const bool isPlace = place != site.locations().end();
    const Entity* entity = site.find(chosen_.id);
    findChild<QWidget*>("openDungeon")->parentWidget()->setVisible(isPlace && place->second.dungeon);
    findChild<QWidget*>("removeFromSite")->setEnabled(isPlace || entity != nullptr);
    QStringList facts;
    for (const Text& fault : site.faults())
        facts << translated(fault);
    if (const std::optional<Cell> tile = entity != nullptr ? entity->cell : chosen_.tile)
        for (const Text& fact : describeTile(site, live_.buildings(), *tile))
            facts << translated(fact);
    if (isPlace) {
        for (const Text& fact : describeLocation(site, live_.buildings(), chosen_.id))
            facts << translated(fact);
        form_->display<Location>(place->second, [this, id = chosen_.id](const Location& changed) {
            return editor_.perform(putLocation(editor_.bench(), *live_.site(), changed, id));
        });
    } else if (entity != nullptr) {
        form_->display<Entity>(*entity, [this, id = chosen_.id](const Entity& changed) {
            return editor_.perform(changeEntity(editor_.bench(), *live_.site(), live_.rules(), id, changed));
        });
    } else {
        if (!chosen_.tile)
            facts << tr("Choose a location above, or any tile or thing on the map.");
        form_->clear();
    }
    facts_->setText(facts.join('\n'));
}

} // namespace trunnion::site
