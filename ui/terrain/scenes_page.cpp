#include "core/world/world_fields.h"
#include "ui/records/record_form.h"
#include "ui/terrain/site_page.h"
#include "ui/terrain/space_map.h"

#include <QComboBox>
#include <QPushButton>

namespace trunnion {
namespace {

class ScenesPage final : public SitePage {
public:
    explicit ScenesPage(SiteSession& session) : SitePage(session) {
        auto* space = new SpaceMap(session.editor, session.world);
        exit_->setObjectName("exitTo");
        exit_->setAccessibleName(SitePage::tr("An Exit leads to"));
        exit_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(exit_, &QComboBox::activated, this, [this] {
            WorldScene scene = *session_.world.scene();
            scene.exitTo = NodeId(exit_->currentData().toString().toStdString());
            change(scene);
        });
        addRow({space});
        addRow({button("addPlanet", SitePage::tr("Add Planet"), [this] { session_.addScene(SceneType::Planet, this); }),
                button("addField", SitePage::tr("Add Field"), [this] { session_.addScene(SceneType::Field, this); })});
        addRow({form_});
        addRow({new QLabel(exit_->accessibleName()), exit_});
        addRow({button("removeScene", SitePage::tr("Remove Scene"), [this] {
            session_.editor.perform(removeScene(session_.editor.bench(), *session_.world.scene()));
        })});
    }

private:
    bool change(const WorldScene& scene) {
        return session_.editor.perform(changeScene(session_.editor.bench(), scene));
    }

    void refresh() override {
        const WorldScene& scene = *session_.world.scene();
        form_->display<WorldScene>(scene, [this](const WorldScene& changed) { return change(changed); });
        exit_->clear();
        exit_->addItem(SitePage::tr("The walk's end"));
        for (const WorldScene& other : session_.world.scenes())
            if (other.id != scene.id)
                exit_->addItem(QString::fromStdString(other.name), QString::fromStdString(other.id.text()));
        exit_->setCurrentIndex(std::max(exit_->findData(QString::fromStdString(scene.exitTo.text())), 0));
    }

    RecordForm* form_ = new RecordForm;
    QComboBox* exit_ = new QComboBox;
};

} // namespace

QWidget* scenesPage(SiteSession& session) {
    return new ScenesPage(session);
}

} // namespace trunnion
