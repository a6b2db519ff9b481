#include "ui/site/build_page.h"

#include "core/lots/bill.h"
#include "core/site/definition_edits.h"
#include "core/site/part_materials.h"
#include "core/site/site_tools.h"
#include "ui/files/storage.h"
#include "ui/media/images.h"
#include "ui/records/grey_images.h"
#include "ui/records/record_form.h"
#include "ui/site/buttons.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"
#include "ui/widgets/save_dialog.h"

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QJsonDocument>
#include <QListWidget>

namespace trunnion::site {
namespace {

std::vector<Location> newLocations() {
    return {{.name = BuildPage::tr("Settlement").toStdString(), .settlement = Settlement()},
            {.name = BuildPage::tr("Archaeology site").toStdString(), .archaeology = ArchaeologySite()},
            {.name = BuildPage::tr("Dungeon entrance").toStdString(), .dungeon = DungeonEntrance()}};
}

QString definitionFilter() {
    return BuildPage::tr("Definitions (*.json)");
}

Text notImported(const QString& path, const Text& cause) {
    return Text::tr("%1 was not imported. %2").arg(fromQt(QFileInfo(path).fileName())).arg(cause);
}

} // namespace

BuildPage::BuildPage(Editor& editor, LiveSite& live)
    : editor_(editor), live_(live), shelves_(new QComboBox), list_(new QListWidget), materials_(new QFormLayout),
      itemTools_(new QWidget), cost_(new Note), placingHint_(new Note(tr("Click an entry, then the map."))),
      editingHint_(new Note(tr("The entry's definition. A new id makes a copy."))), form_(new RecordForm),
      following_(editor.environment().applied.connect([this](const ChangeSet&) {
          if (isVisible())
              refresh();
      })) {
    setObjectName("buildPage");
    form_->offers = [this](Reference table) { return definitions_.idsIn(table); };
    form_->askPicture = [this] { return askPicture(); };
    shelves_->setObjectName("siteShelves");
    shelves_->addItems({tr("Constructions"), tr("Actors, furniture and plants"), tr("Items and materials"),
                        tr("Locations"), tr("Models"), tr("Textures")});
    list_->setObjectName("siteShelf");
    list_->setFixedHeight(170);
    cost_->setObjectName("modelCost");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 6, 4, 4);
    column->addWidget(shelves_);
    column->addWidget(list_);
    column->addWidget(placingHint_);
    column->addLayout(materials_);
    column->addWidget(itemTools_);
    addButtons();
    column->addWidget(editingHint_);
    column->addWidget(form_);
    column->addWidget(
        buttonRow({{"removeDefinition", tr("Remove or Reset Definition"), [this] { removeDefinition(); }}}));
    column->addStretch();
    connect(shelves_, &QComboBox::currentIndexChanged, this, &BuildPage::fillList);
    connect(list_, &QListWidget::currentRowChanged, this, &BuildPage::showDefinition);
    connect(list_, &QListWidget::itemClicked, this, &BuildPage::startPlacing);
    connect(list_, &QListWidget::itemActivated, this, &BuildPage::startPlacing);
}

void BuildPage::addButtons() {
    const auto makeOf = [this](const ItemData* item) {
        editor_.perform(makePartsOf(editor_.bench(), editor_.selection().ids(), item));
    };
    auto* tools = new QVBoxLayout(itemTools_);
    tools->setContentsMargins({});
    tools->addWidget(buttonRow(
        {{"makeParts", tr("Make Parts of This"), [=, this] { makeOf(definitions_.item(ItemId(chosen()))); }}}));
    tools->addWidget(buttonRow({{"usualMaterial", tr("Restore Usual Material"), [=] { makeOf(nullptr); }}}));
    tools->addWidget(cost_);

    auto* roofs = new QCheckBox(tr("Show ceilings"));
    roofs->setChecked(true);
    connect(roofs, &QCheckBox::toggled, this, &BuildPage::roofsToggled);
    layout()->addWidget(roofs);
    layout()->addWidget(buttonRow({{"importDefinitions", tr("Import…"),
                                    [this] {
                                        if (const QString path = QFileDialog::getOpenFileName(
                                                this, tr("Import Definitions"), {}, definitionFilter());
                                            !path.isEmpty())
                                            import(path);
                                    }},
                                   {"exportDefinitions", tr("Export…"), [this] { exportDefinitions(); }}}));
    layout()->addWidget(buttonRow({{"makeRecipe", tr("Make Recipe of Submodel"), [this] {
                                        const NodeIds& ids = editor_.selection().ids();
                                        const NodeId submodel =
                                            ids.empty() ? NodeId() : editor_.environment().at(ids.front()).submodel;
                                        if (editor_.perform(makeRecipeOf(editor_.bench(), submodel))) {
                                            shelves_->setCurrentIndex(static_cast<int>(Shelf::Constructions));
                                            list_->setCurrentRow(list_->count() - 1);
                                        }
                                    }}}));
}

void BuildPage::import(const QString& path) {
    editor_.perform(
        readWholeFile(path)
            .and_then([&](const QByteArray& bytes) { return importDefinitions(editor_.bench(), viewOf(bytes)); })
            .map_error([&](const Text& cause) { return notImported(path, cause); }));
}

void BuildPage::removeDefinition() {
    // In the order of the shelves.
    static constexpr std::array tables{Reference::Recipe, Reference::Entity, Reference::Item,
                                       Reference::None,   Reference::Model,  Reference::Texture};
    editor_.perform(undefine(editor_.bench(), tables.at(slot(shelf())), chosen()));
}

void BuildPage::exportDefinitions() {
    const QString path = askWhereToSave(this, tr("Export Definitions"), definitionFilter(), "definitions.json");
    if (path.isEmpty())
        return;
    const QByteArray indented = QJsonDocument::fromJson(QByteArray::fromStdString(toJson(definitions_).text)).toJson();
    if (const Result<> written = writeAtomically(path, {viewOf(indented)}); !written)
        editor_.notify({written.error(), Tone::Invalid});
}

std::optional<GreyImage> BuildPage::askPicture() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose a Picture"), {}, tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg)"));
    Result<GreyImage> image;
    const auto read = [&](const Progress&) {
        image = readWholeFile(path).and_then([](QByteArray bytes) {
            QBuffer file(&bytes);
            file.open(QIODevice::ReadOnly);
            return readPicture(file).map(greyImageOf);
        });
    };
    if (path.isEmpty() || !runInBackground(this, tr("Reading the picture…"), read))
        return std::nullopt;
    if (image)
        return *image;
    editor_.notify({notImported(path, image.error()), Tone::Invalid});
    return std::nullopt;
}

BuildPage::Shelf BuildPage::shelf() const {
    return static_cast<Shelf>(shelves_->currentIndex());
}

std::string BuildPage::chosen() const {
    return list_->currentItem() != nullptr ? list_->currentItem()->data(Qt::UserRole).toString().toStdString() : "";
}

void BuildPage::refresh() {
    if (const NodePtr& record = editor_.environment().find(definitionsId());
        std::exchange(shownRecord_, record) != record) {
        definitions_ = definitionsOf(editor_.environment()).value_or(builtInDefinitions());
        fillList();
    }
    if (shelf() == Shelf::Items)
        cost_->setText(
            tr("The model's material costs %L1.").arg(totalsOf(billOf(editor_.document(), {})).cost, 0, 'f', 2));
}

void BuildPage::fillList() {
    {
        const std::string before = chosen();
        const QSignalBlocker quiet(list_);
        list_->clear();
        const auto add = [&](const std::string& id, const std::string& name) {
            auto* entry = new QListWidgetItem(translated(wordsFor(name.empty() ? id : name)), list_);
            entry->setData(Qt::UserRole, QString::fromStdString(id));
            if (id == before || list_->count() == 1)
                list_->setCurrentItem(entry);
        };
        const auto idOf = [](const auto& each) { return each.id.text(); };
        const auto addAll = [&](Shelf on, const auto& table, auto id, auto name) {
            if (shelf() == on)
                for (const auto& each : table)
                    add(std::string(std::invoke(id, each)), std::invoke(name, each));
        };
        addAll(Shelf::Constructions, definitions_.recipes, idOf, &Recipe::name);
        addAll(Shelf::Entities, definitions_.entities, idOf, [](const Prototype& each) { return each.entity.name; });
        addAll(Shelf::Items, definitions_.items, idOf, &ItemData::name);
        addAll(Shelf::Locations, newLocations(), &Location::kind, &Location::name);
        addAll(Shelf::Models, definitions_.models, idOf, idOf);
        addAll(Shelf::Textures, definitions_.textures, idOf, idOf);
    }
    findChild<QWidget*>("removeDefinition")->setVisible(shelf() != Shelf::Locations);
    editingHint_->setVisible(shelf() != Shelf::Locations);
    placingHint_->setVisible(isPlaceable());
    itemTools_->setVisible(shelf() == Shelf::Items);
    showDefinition();
    refresh();
}

void BuildPage::showMaterials() {
    while (materials_->rowCount() > 0)
        materials_->removeRow(0);
    const Recipe* recipe = shelf() == Shelf::Constructions ? definitions_.recipe(RecipeId(chosen())) : nullptr;
    if (recipe == nullptr)
        return;
    for (const ConstructionPart& part : recipe->parts) {
        auto* box = new QComboBox;
        box->setObjectName("material" + QString::number(materials_->rowCount()));
        for (const ItemData& item : definitions_.items)
            if (part.optionFor(item.id) != nullptr)
                box->addItem(translated(wordsFor(item.name)), QString::fromStdString(item.id.text()));
        connect(box, &QComboBox::activated, this, &BuildPage::startPlacing);
        auto* label = new QLabel(translated(wordsFor(part.name)));
        label->setTextFormat(Qt::PlainText);
        materials_->addRow(label, box);
    }
}

template <class T>
void BuildPage::showForm(const T* definition, std::vector<T> Definitions::*table) {
    if (definition == nullptr)
        return form_->clear();
    form_->display<T>(*definition, [this, table](const T& changed) {
        Definitions added;
        added.*table = {changed};
        // The list keeps its place by id, and so follows a copy.
        const QVariant before = list_->currentItem()->data(Qt::UserRole);
        list_->currentItem()->setData(Qt::UserRole, QString::fromStdString(changed.id.text()));
        const bool accepted = editor_.perform(define(editor_.bench(), added));
        if (!accepted)
            list_->currentItem()->setData(Qt::UserRole, before);
        return accepted;
    });
}

void BuildPage::showDefinition() {
    showMaterials();
    switch (shelf()) {
    case Shelf::Constructions:
        return showForm(definitions_.recipe(RecipeId(chosen())), &Definitions::recipes);
    case Shelf::Entities:
        return showForm(definitions_.entity(PrototypeId(chosen())), &Definitions::entities);
    case Shelf::Items:
        return showForm(definitions_.item(ItemId(chosen())), &Definitions::items);
    case Shelf::Models:
        return showForm(definitions_.model(ModelId(chosen())), &Definitions::models);
    case Shelf::Textures:
        return showForm(definitions_.texture(TextureId(chosen())), &Definitions::textures);
    case Shelf::Locations:
        return form_->clear();
    }
}

void BuildPage::startPlacing() {
    if (!isPlaceable() || live_.site() == nullptr)
        return;
    if (shelf() == Shelf::Locations)
        return editor_.setTool(locationTool(editor_, live_, newLocations().at(slot(list_->currentRow()))));
    Entity entity = shelf() == Shelf::Entities ? entityOf(definitions_, PrototypeId(chosen()))
                    : shelf() == Shelf::Items  ? lyingItem(definitions_, {ItemId(chosen())})
                                               : constructionOf(definitions_, RecipeId(chosen()), {});
    for (int row = 0; row < materials_->rowCount() && entity.construction; ++row) {
        const auto* box = static_cast<QComboBox*>(materials_->itemAt(row, QFormLayout::FieldRole)->widget());
        entity.construction->materials.at(slot(row)) = ItemId(box->currentData().toString().toStdString());
    }
    editor_.setTool(entityTool(editor_, live_, std::move(entity)));
}

} // namespace trunnion::site
