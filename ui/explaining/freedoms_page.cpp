#include "ui/explaining/pages.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

#include <QCheckBox>
#include <QTreeWidget>

namespace trunnion {
namespace {

class FreedomsPage final : public ExplainPage {
    Q_OBJECT

public:
    FreedomsPage(const ExplainContext& context, QAction* colourBodies, std::function<void(PartIndex)> askWhy)
        : ExplainPage(context, "freedoms"), askWhy_(std::move(askWhy)), list_(table("freedoms.list")) {
        auto* colour = new QCheckBox(tr("Colour by rigid body"));
        colour->setObjectName("freedoms.colour");
        colour->setToolTip(colourBodies->statusTip());
        connect(colour, &QCheckBox::toggled, colourBodies, &QAction::setChecked);
        connect(colourBodies, &QAction::toggled, colour, &QCheckBox::setChecked);
        addBelowAnswer(colour);
        addBody(list_);
        const auto choose = [this](QTreeWidgetItem* item) { activate(list_->indexOfTopLevelItem(item)); };
        connect(list_, &QTreeWidget::itemClicked, this, choose);
        connect(list_, &QTreeWidget::itemActivated, this, [this, choose](QTreeWidgetItem* item) {
            if (playing_ != list_->indexOfTopLevelItem(item))
                choose(item);
        });
        connect(&spotlight(), &Spotlight::motionEnded, this, &FreedomsPage::stopPlaying);
    }

private:
    void refresh(const StudyPtr& study) override {
        list_->clear();
        const auto add = [&](const QString& icon, const Text& text) {
            auto* item = new QTreeWidgetItem(list_, {translated(text)});
            item->setIcon(0, themedIcon(icon));
            item->setToolTip(0, plainToolTip(item->text(0)));
        };
        for (const explanation::Lock& lock : study->locks)
            add("problem-fault", describe(study->layout, lock));
        for (std::size_t index = 0; index < std::min(study->freedoms.size(), mostRows); ++index) {
            const explanation::Freedom& freedom = study->freedoms[index];
            add("simulate-run", freedom.drive ? Text::tr("Driven: %1").arg(freedom.description) : freedom.description);
        }
        const Structure& structure = study->structure;
        if (structure.bodies.empty())
            return answer({}, tr("Build something, and the ways in which it can move are listed here."));
        const int count = static_cast<int>(study->freedoms.size());
        const QString counts = tr("Rigid bodies: %L1. Joints: %L2. Meshes: %L3.")
                                   .arg(structure.bodies.size())
                                   .arg(structure.joints.size())
                                   .arg(structure.meshes.size());
        const QString advice = !study->locks.empty() ? tr("Click a lock to see what causes it.")
                               : count > 0           ? tr("Click a freedom to see it move.")
                                                     : tr("Nothing in it can move.");
        answer(count > 0              ? translated(Text::tr("%n freedom(s)", nullptr, count))
               : study->locks.empty() ? tr("Rigid")
                                      : tr("Locked"),
               counts + '\n' + advice);
    }

    void activate(int row) {
        const StudyPtr current = study();
        if (!current)
            return;
        if (std::cmp_less(row, current->locks.size()))
            return askWhy_(current->locks[row].part);
        const bool again = playing_ == row;
        spotlight().endMotion();
        if (again)
            return;
        const std::size_t index = row - current->locks.size();
        spotlight().animate(current, index);
        if (!spotlight().isMoving())
            return;
        playing_ = row;
        list_->topLevelItem(row)->setIcon(0, themedIcon("simulate-pause"));
        const explanation::Freedom& freedom = current->freedoms[index];
        explanation::Tints tints = explanation::fadedTints(current->layout);
        for (const BodyIndex follower : bodiesMovedBy(current->analysis, freedom))
            tint(tints, current->structure[follower].parts, wayColour);
        tint(tints, current->structure[freedom.body].parts, subjectColour);
        spotlight().show(std::move(tints), {});
    }

    void stopPlaying() {
        if (const std::optional<int> row = std::exchange(playing_, std::nullopt)) {
            list_->topLevelItem(*row)->setIcon(0, themedIcon("simulate-run"));
            spotlight().show({}, {});
        }
    }

    std::function<void(PartIndex)> askWhy_;
    QTreeWidget* list_;
    std::optional<int> playing_;
};

} // namespace

ExplainPage* freedomsPage(const ExplainContext& context, QAction* colourBodies, std::function<void(PartIndex)> askWhy) {
    return new FreedomsPage(context, colourBodies, std::move(askWhy));
}

} // namespace trunnion

#include "freedoms_page.moc"
