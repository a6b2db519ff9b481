#include "ui/explaining/explain_panel.h"

#include "ui/explaining/pages.h"
#include "ui/explaining/why_page.h"
#include "ui/widgets/icons.h"

#include <QListWidget>
#include <QStackedWidget>

namespace trunnion {

ExplainPanel::ExplainPanel(Editor& editor, Stage& stage, const MyParts& myParts, ActionRegistry& registry)
    : registry_(registry), keeper_(editor.document()), spotlight_(editor, stage),
      colourBodies_(registry.add({.id = "explain.bodies",
                                  .menu = Menu::View,
                                  .text = tr("Colour by &Rigid Body"),
                                  .tip = tr("Give one colour to each set of parts that moves as one"),
                                  .icon = "explain-bodies",
                                  .checkable = true},
                                 [] {})),
      questions_(new QListWidget), pages_(new QStackedWidget) {
    questions_->setObjectName("explain.questions");
    questions_->setAccessibleName(tr("Questions"));
    questions_->setIconSize({18, 18});
    questions_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    questions_->setStyleSheet("QListView { background: palette(alternate-base); outline: none; }"
                              "QListView::item { padding: 3px 6px; border: none; }"
                              "QListView::item:selected { color: palette(text); background: rgba(60, 130, 230, 75); }");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(questions_);
    row->addWidget(pages_, 1);

    const ExplainContext context{editor, keeper_, spotlight_};
    auto* why = new WhyPage(context);
    const auto askWhy = [this, why](PartIndex part) {
        why->askAbout(part);
        questions_->setCurrentRow(pages_->indexOf(why));
    };
    registry.addSeparator(Menu::Simulate);
    addPage({.text = tr("&Freedoms"), .tip = tr("List the ways in which the model can move")}, tr("Freedoms"),
            freedomsPage(context, colourBodies_, askWhy));
    addPage(
        {.text = tr("&Why Won't It Move?"), .tip = tr("Find the fewest bolts or meshes that lock the selected part")},
        tr("Why won't it move?"), why);
    addPage({.text = tr("&Ratio of Two Shafts"),
             .tip = tr("Read the exact ratio of two shafts, and see the train between them")},
            tr("Ratio"), ratioPage(context));
    addPage(
        {.text = tr("Sweep for &Clashes"), .tip = tr("Move a drive through its travel, and list what runs into what")},
        tr("Clashes"), clashesPage(context));
    addPage({.text = tr("&Balance"), .tip = tr("Show the centre of mass over the base")}, tr("Balance"),
            balancePage(context));
    addPage({.text = tr("Joint &Loads"), .tip = tr("Colour the joints by the force that they carry")}, tr("Loads"),
            loadsPage(context));
    addPage({.text = tr("Find a &Gear Train"), .tip = tr("Find the gears for a ratio, and place them")},
            tr("Find gears"), finderPage(context, myParts));
    questions_->ensurePolished();
    questions_->setFixedWidth(questions_->sizeHintForColumn(0) + 16);
    questions_->setCurrentRow(0);

    connect(questions_, &QListWidget::currentRowChanged, this, &ExplainPanel::followFront);
    connect(colourBodies_, &QAction::toggled, this, &ExplainPanel::followFront);
    connect(colourBodies_, &QAction::toggled, this, &ExplainPanel::tintBodies);
    connect(&keeper_, &StudyKeeper::ready, this, &ExplainPanel::tintBodies);
}

ExplainPanel::~ExplainPanel() {
    // They refer to its members.
    delete pages_;
}

void ExplainPanel::addPage(ActionSpec spec, const QString& title, ExplainPage* page) {
    spec.id = "explain." + page->objectName();
    spec.icon = "explain-" + page->objectName();
    spec.menu = Menu::Simulate;
    spec.submenu = tr("E&xplain");
    (new QListWidgetItem(themedIcon(spec.icon), title, questions_))->setToolTip(spec.tip);
    registry_.add(spec, [this, index = pages_->addWidget(page)] {
        questions_->setCurrentRow(index);
        Q_EMIT wanted();
    });
}

void ExplainPanel::setInSight(bool inSight) {
    inSight_ = inSight;
    followFront();
}

void ExplainPanel::followFront() {
    keeper_.setWanted(inSight_ || colourBodies_->isChecked());
    const auto front = [this] { return qobject_cast<ExplainPage*>(pages_->currentWidget()); };
    if (pages_->currentIndex() != questions_->currentRow())
        front()->setInFront(false);
    pages_->setCurrentIndex(questions_->currentRow());
    front()->setInFront(inSight_);
}

void ExplainPanel::tintBodies() {
    const StudyPtr& study = keeper_.study();
    spotlight_.setUsualTints(study && colourBodies_->isChecked() ? explanation::tintsOfBodies(study->analysis)
                                                                 : explanation::Tints());
}

} // namespace trunnion
