#include "ui/palette/parts_palette.h"

#include "core/editor/ghost_tools.h"
#include "core/ldraw/library.h"
#include "core/operations/painting.h"
#include "ui/palette/part_memory.h"
#include "ui/palette/tile_view.h"
#include "ui/palette/translated_search.h"
#include "ui/widgets/eliding_combo_box.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace trunnion {
namespace {

template <class Widget>
Widget* named(const char* name, const QString& label) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    widget->setAccessibleName(label);
    return widget;
}

QIcon swatchOf(const ColourScheme& scheme) {
    QPixmap swatch(32, 32);
    swatch.fill(toQt(scheme.strips));
    QPainter(&swatch).fillRect(16, 0, 16, 32, toQt(scheme.plates));
    return swatch;
}

} // namespace

PartsPalette::PartsPalette(Editor& editor)
    : editor_(editor), thumbnails_(editor.document()), tiles_(editor.document(), thumbnails_),
      search_(named<QLineEdit>("palette.search", tr("Search parts"))),
      shelves_(named<ElidingComboBox>("palette.shelf", tr("Category"))),
      systems_(named<ElidingComboBox>("palette.system", tr("System"))),
      schemes_(named<ElidingComboBox>("palette.scheme", tr("Colour scheme"))), note_(named<Note>("palette.note", {})),
      view_(named<TileView>("palette.tiles", tr("Parts"))) {
    fillChoices();
    arrange();
    thumbnails_.restart(remembered::colourScheme());

    connect(search_, &QLineEdit::textChanged, this, &PartsPalette::refresh);
    connect(search_, &QLineEdit::returnPressed, this, [this] { pick(tiles_.index(0)); });
    connect(shelves_, &QComboBox::currentIndexChanged, this, [this] {
        search_->clear();
        refresh();
    });
    connect(systems_, &QComboBox::currentIndexChanged, this, [this](int row) {
        remembered::setPartSystem(partSystems()[row].system);
        refresh();
    });
    connect(schemes_, &QComboBox::currentIndexChanged, this, [this](int row) {
        remembered::setColourScheme(colourSchemes()[row]);
        thumbnails_.restart(colourSchemes()[row]);
    });
    connect(view_, &TileView::picked, this, &PartsPalette::pick);
    connect(view_, &TileView::abandoned, this, [this] { editor_.setTool(nullptr); });
    connect(view_, &QWidget::customContextMenuRequested, this, &PartsPalette::showMenu);
    subscriptions_ = {
        editor.document().catalog().entriesChanged.connect([this] {
            thumbnails_.restart(colourSchemes()[schemes_->currentIndex()]);
            refresh();
        }),
        editor.document().catalog().libraryChanged.connect([this] { refresh(); }),
        editor.environment().applied.connect([this](const ChangeSet&) {
            if (shelf() == Shelf::Submodels || shelf() == Shelf::Own)
                refresh();
        }),
        editor.toolChanged.connect([this] {
            if (!editor_.tool() || editor_.tool() != started_.lock())
                view_->clearSelection();
        }),
    };
    refresh();
}

void PartsPalette::fillChoices() {
    shelves_->addItems({tr("Essentials"), tr("All parts"), tr("Recent"), tr("Favourites"), tr("My parts"),
                        tr("Submodels"), tr("Scene items")});
    for (const CategoryFacts& category : partCategories())
        shelves_->addItem(translated(category.name));
    for (const ItemCategoryFacts& category : itemCategories())
        shelves_->addItem(tr("Scene: %1").arg(translated(category.name)));
    shelves_->setMaxVisibleItems(shelves_->count());
    for (const SystemFacts& system : partSystems())
        systems_->addItem(translated(system.name));
    systems_->setCurrentIndex(static_cast<int>(remembered::partSystem()));
    for (const ColourScheme& scheme : colourSchemes())
        schemes_->addItem(swatchOf(scheme), translated(scheme.name));
    schemes_->setCurrentIndex(static_cast<int>(&remembered::colourScheme() - colourSchemes().data()));
    schemes_->setToolTip(tr("The colours of new classic parts"));
    for (QComboBox* choice : {shelves_, systems_, schemes_}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(6);
    }
}

void PartsPalette::arrange() {
    search_->setPlaceholderText(tr("Name, number, or “strip 13”"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("find"), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    view_->setModel(&tiles_);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    setFocusProxy(search_);

    auto* choices = new QHBoxLayout;
    choices->addWidget(shelves_, 4);
    choices->addWidget(systems_, 5);
    auto* footer = new QHBoxLayout;
    footer->addWidget(schemes_, 1);
    footer_ = footer;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 2, 6);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addLayout(choices);
    column->addWidget(note_);
    column->addWidget(view_, 1);
    column->addLayout(footer);
}

void PartsPalette::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    footer_->addWidget(button);
}

void PartsPalette::startSearch(const QString& query) {
    if (!query.isEmpty())
        search_->setText(query);
    search_->setFocus();
    search_->selectAll();
}

void PartsPalette::showOwnPart(const PartType& type) {
    search_->clear();
    shelves_->setCurrentIndex(static_cast<int>(Shelf::Own));
    const QString wanted = QString::fromStdString(type.text());
    view_->setCurrentIndex(tiles_.match(tiles_.index(0), TileModel::TypeRole, wanted, 1, Qt::MatchExactly).value(0));
}

void PartsPalette::showSystem(PartSystem system) {
    const QSignalBlocker unremembered(systems_);
    systems_->setCurrentIndex(static_cast<int>(system));
    refresh();
}

void PartsPalette::showItems() {
    search_->clear();
    shelves_->setCurrentIndex(static_cast<int>(Shelf::Scene));
    view_->setFocus();
}

bool PartsPalette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Down)
        return QWidget::eventFilter(watched, event);
    view_->setFocus();
    view_->setCurrentIndex(tiles_.index(0));
    return true;
}

PartsPalette::Shelf PartsPalette::shelf() const {
    return static_cast<Shelf>(shelves_->currentIndex());
}

bool PartsPalette::wantsLibrary() const {
    return partSystems()[systems_->currentIndex()].system == PartSystem::LDraw || !search_->text().isEmpty();
}

void PartsPalette::refresh() {
    if (wantsLibrary())
        Q_EMIT libraryWanted();
    std::vector<PaletteTile> tiles;
    QString advice = emptyShelfAdvice();
    if (const QString query = search_->text().trimmed(); query.isEmpty()) {
        tiles = shelfTiles();
    } else {
        const SearchResult found =
            searchTranslated(editor_.document().catalog(), query, partSystems()[systems_->currentIndex()].system);
        for (const CatalogEntry& entry : found.entries)
            tiles.push_back({entry});
        for (const std::vector<PaletteTile>& others : {submodelTiles(), itemTiles()})
            std::ranges::copy_if(others, std::back_inserter(tiles), [&](const PaletteTile& tile) {
                return translated(tile.entry.name).contains(query, Qt::CaseInsensitive);
            });
        advice =
            found.problem.empty() ? tr("No part has that name or number. Try fewer words.") : translated(found.problem);
    }
    const std::vector<PartType> favourites = remembered::favouriteParts();
    for (PaletteTile& tile : tiles)
        tile.favourite = std::ranges::count(favourites, tile.entry.type) > 0;
    note_->setText(advice);
    note_->setVisible(tiles.empty());
    tiles_.setTiles(std::move(tiles));
}

std::vector<PaletteTile> PartsPalette::shelfTiles() const {
    if (shelf() == Shelf::Recent)
        return tilesOf(remembered::recentParts());
    if (shelf() == Shelf::Favourites)
        return tilesOf(remembered::favouriteParts());
    if (shelf() == Shelf::Submodels)
        return submodelTiles();
    if (shelf() == Shelf::Scene)
        return itemTiles();
    if (const std::size_t first = slot(Shelf::FirstCategory) + partCategories().size(); slot(shelf()) >= first)
        return itemTiles(itemCategories()[slot(shelf()) - first].category);

    const auto isOnShelf = [&](const CatalogEntry& entry) {
        if (shelf() == Shelf::Own)
            return entry.own;
        const bool inCategory = slot(shelf()) == slot(Shelf::FirstCategory) + slot(entry.category);
        return static_cast<int>(entry.system) == systems_->currentIndex() &&
               (shelf() == Shelf::All || inCategory || (shelf() == Shelf::Essentials && entry.essential));
    };
    std::vector<PaletteTile> tiles;
    for (const CatalogEntry& entry : editor_.document().catalog().entries())
        if (isOnShelf(entry))
            tiles.push_back({entry});
    if (shelf() != Shelf::Own)
        return tiles;

    // Parts that came with the document from another machine can be used again too.
    std::vector<PartType> carried;
    for (const auto& [sequence, node] : editor_.environment().childrenOf({}))
        if (node->kind == NodeKind::PartRecipe && !editor_.document().catalog().recipeOf(node->type))
            carried.push_back(node->type);
    std::ranges::move(tilesOf(carried), std::back_inserter(tiles));
    return tiles;
}

std::vector<PaletteTile> PartsPalette::tilesOf(const std::vector<PartType>& types) const {
    std::vector<PaletteTile> tiles;
    for (const PartType& type : types)
        if (const auto part = editor_.document().definitionOf(type); part && !(*part)->missing && !(*part)->loose)
            tiles.push_back({editor_.document().catalog().entryFor(**part)});
    return tiles;
}

std::vector<PaletteTile> PartsPalette::itemTiles(std::optional<ItemCategory> category) const {
    std::vector<PartType> types;
    for (const ItemCategoryFacts& next : itemCategories())
        for (const ItemFacts& item : sceneItems())
            if (item.category == next.category && category.value_or(item.category) == item.category)
                types.push_back(item.type);
    return tilesOf(types);
}

std::vector<PaletteTile> PartsPalette::submodelTiles() const {
    std::vector<PaletteTile> tiles;
    for (const auto& [sequence, node] : editor_.environment().childrenOf({}))
        if (node->kind == NodeKind::Submodel)
            tiles.push_back({{.name = editor_.document().labelOf(*node)}, node->id});
    return tiles;
}

QString PartsPalette::emptyShelfAdvice() const {
    switch (shelf()) {
    case Shelf::Recent:
        return tr("The parts that you use will appear here.");
    case Shelf::Favourites:
        return tr("Right-click a part to make it a favourite.");
    case Shelf::Own:
        return tr("Make a part of your own with the button below.");
    case Shelf::Submodels:
        return tr("Select some parts and make a submodel of them, to place it again from here.");
    default:
        break;
    }
    const Catalog& catalog = editor_.document().catalog();
    if (partSystems()[systems_->currentIndex()].system != PartSystem::LDraw ||
        catalog.entries().back().system == PartSystem::LDraw)
        return tr("This system has no parts of that kind. Choose another system.");
    const Result<> library = catalog.library()->check();
    return library ? tr("Reading the library…") : translated(library.error());
}

void PartsPalette::pick(const QModelIndex& index) {
    if (!index.isValid())
        return;
    const PaletteTile tile = tiles_.at(index);
    const auto placing = [&](const PartDefinition* part) {
        Properties properties;
        if (const auto colour = colourToSet(colourSchemes()[schemes_->currentIndex()], *part))
            properties.set(property::colour, *colour);
        remembered::addRecentPart(part->type);
        return placingTool(editor_, part->type, properties);
    };
    const Result<std::shared_ptr<Tool>> tool = tile.submodel
                                                   ? instancingTool(editor_, tile.submodel)
                                                   : editor_.document().definitionOf(tile.entry.type).and_then(placing);
    if (!tool)
        return editor_.notify({tool.error(), Tone::Invalid});
    started_ = *tool;
    view_->setCurrentIndex(index);
    editor_.setTool(*tool);
}

void PartsPalette::showMenu(const QPoint& at) {
    const QModelIndex index = view_->indexAt(at);
    if (!index.isValid() || tiles_.at(index).submodel)
        return;
    const PaletteTile tile = tiles_.at(index);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tile.favourite ? tr("Remove from Favourites") : tr("Add to Favourites"), this, [=, this] {
        remembered::toggleFavouritePart(tile.entry.type);
        const int scrolled = view_->verticalScrollBar()->value();
        refresh();
        view_->doItemsLayout();
        view_->verticalScrollBar()->setValue(scrolled);
    });
    const bool isPart = !itemKindOf(tile.entry.type);
    if (isPart && tile.entry.family != tile.entry.type.text())
        menu->addAction(tr("Type Another Size"), this,
                        [=, this] { startSearch(QString::fromStdString(tile.entry.type.text())); });
    if (isPart && tile.entry.system != PartSystem::LDraw)
        menu->addAction(tr("Make My Own Like This…"), this, [=, this] { Q_EMIT variantWanted(tile.entry.type); });
    menu->popup(view_->viewport()->mapToGlobal(at));
}

} // namespace trunnion
