#include "core/world/world_fields.h"
#include "ui/records/record_form.h"
#include "ui/terrain/curve_editor.h"
#include "ui/terrain/map_picture.h"
#include "ui/terrain/site_page.h"
#include "ui/widgets/note.h"

#include <QPushButton>

namespace trunnion {
namespace {

/// Small enough to be generated between two moves of the mouse.
constexpr int previewSize = 192;

/// What the user chooses of a map.
struct MapPlan {
    Map map;
};

Fields fieldsOf(MapPlan& plan) {
    Fields fields = fieldsOf(plan.map);
    std::erase_if(fields, [](const Field& field) { return field.key == "height_step" || field.key == "biomes"; });
    return fields;
}

class GeneratorPage final : public SitePage {
public:
    explicit GeneratorPage(SiteSession& session) : SitePage(session) {
        curve_->setObjectName("elevationCurve");
        connect(curve_, &CurveEditor::edited, this, [this] {
            plan_.generator->curve = curve_->curve();
            refreshSoon();
        });
        addRow({picture_});
        addRow({note_});
        addRow({button("generate", SitePage::tr("Generate"),
                       [this] { session_.generate(WorldScene(*session_.world.scene()), plan_, this); }),
                revert_});
        addRow({curve_});
        addRow({form_});
    }

private:
    void refresh() override {
        const TerrainPtr terrain = session_.world.terrain();
        if (std::exchange(stored_, terrain->map()) != terrain->map())
            plan_ = stored_;
        const bool planned = plan_ != stored_;
        form_->display<MapPlan>({plan_}, [this](const MapPlan& changed) { return adopt(changed.map); });
        curve_->setVisible(plan_.generator.has_value());
        if (plan_.generator)
            curve_->setCurve(plan_.generator->curve);
        revert_->setEnabled(planned);
        note_->setVisible(planned);
        picture_->display(planned ? preview().value_or(*terrain) : *terrain, session_.layer);
    }

    [[nodiscard]] Result<Terrain> preview() const {
        Map small = plan_;
        small.size = std::min(plan_.size, previewSize);
        small.tileSize = std::min(plan_.width() / small.size, Map::tileSizes.to);
        return generateTerrain(small);
    }

    bool adopt(const Map& plan) {
        if (const Result<> checked = plan.check(); !checked) {
            session_.editor.notify({checked.error(), Tone::Invalid});
            return false;
        }
        plan_ = plan;
        refreshSoon();
        return true;
    }

    Map stored_;
    Map plan_;
    MapPicture* picture_ = new MapPicture;
    Note* note_ =
        new Note(SitePage::tr("This is a preview. Generate puts it in place of the terrain, brush strokes too."));
    QPushButton* revert_ = button("revertPlan", SitePage::tr("Revert"), [this] { adopt(stored_); });
    CurveEditor* curve_ = new CurveEditor;
    RecordForm* form_ = new RecordForm;
};

} // namespace

QWidget* generatorPage(SiteSession& session) {
    return new GeneratorPage(session);
}

} // namespace trunnion
