#include "core/world/world_fields.h"
#include "ui/actions/patient_edit.h"
#include "ui/records/record_form.h"
#include "ui/terrain/height_images.h"
#include "ui/terrain/site_page.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"
#include "ui/widgets/save_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QToolButton>

namespace trunnion {
namespace {

class BrushPage final : public SitePage {
public:
    explicit BrushPage(SiteSession& session)
        : SitePage(session), following_{session.editor.toolChanged.connect([this] { markBrush(); }),
                                        session.editor.modeChanged.connect([this] {
                                            markBrush();
                                            refreshSoon();
                                        })} {
        biomeForm_->offers = session.offers;
        addRow({brushButton(BrushKind::Raise, "brush-raise"), brushButton(BrushKind::Lower, "brush-lower"),
                brushButton(BrushKind::Smooth, "brush-smooth"), brushButton(BrushKind::Flatten, "brush-flatten"),
                brushButton(BrushKind::Paint, "brush-paint")});
        addRow({brushForm_});
        addRow({button("importHeights", SitePage::tr("Import PNG…"), [this] { askToImport(); }),
                button("exportHeights", SitePage::tr("Export PNG…"), [this] { askToExport(); })});
        biomes_->setObjectName("paintedBiome");
        biomes_->setAccessibleName(SitePage::tr("Biome to paint"));
        biomes_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(biomes_, &QComboBox::activated, this, [this](int index) {
            session_.changeMode([=](EditingMode& mode) { mode.site.brush.biome = static_cast<std::uint8_t>(index); });
        });
        addRow({new QLabel(biomes_->accessibleName()), biomes_});
        addRow({biomeForm_});
    }

private:
    QToolButton* brushButton(BrushKind kind, const QString& name) {
        auto* button = buttons_[kind] = new QToolButton;
        button->setObjectName(name);
        button->setText(translated(nameOf(kind)));
        button->setToolTip(button->text());
        button->setIcon(themedIcon(name));
        button->setIconSize({22, 22});
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, kind](bool on) {
            session_.changeMode([=](EditingMode& mode) { mode.site.brush.kind = kind; });
            const std::shared_ptr<Tool> tool =
                on ? brushTool(session_.editor, session_.world, session_.brush()) : nullptr;
            tool_ = tool;
            session_.editor.setTool(tool);
        });
        return button;
    }

    void markBrush() {
        const bool inHand = session_.editor.tool() && session_.editor.tool() == tool_.lock();
        for (const auto& [kind, button] : buttons_)
            button->setChecked(inHand && kind == session_.brush().kind);
    }

    void refresh() override {
        brushForm_->display<Brush>(session_.brush(), [this](const Brush& changed) {
            session_.changeMode([&](EditingMode& mode) { mode.site.brush = changed; });
            return true;
        });
        const Biomes biomes = session_.world.terrain()->map().biomes;
        biomes_->clear();
        for (const Biome& biome : biomes) {
            biomes_->addItem(translated(nameOf(biome)));
            biomes_->setItemData(biomes_->count() - 1, toQt(biome.colour), Qt::DecorationRole);
        }
        const std::size_t painted = std::min<std::size_t>(session_.brush().biome, biomes.size() - 1);
        biomes_->setCurrentIndex(static_cast<int>(painted));
        biomeForm_->display<Biome>(biomes[painted], [this, painted](const Biome& changed) {
            Terrain terrain = *session_.world.terrain();
            // The map may have changed since the form was filled.
            if (painted >= terrain.map().biomes.size())
                return false;
            terrain.setBiome(painted, changed);
            return session_.editor.perform(changeTiles(session_.editor.bench(), *session_.world.scene(),
                                                       *session_.world.terrain(), terrain, Text::tr("Change Biome")));
        });
    }

    void askToImport() {
        const Text name = Text::tr("Import Heights");
        const QString path = QFileDialog::getOpenFileName(this, translated(name), {}, filter_);
        const auto read = [&, before = session_.world.terrain(), scene = *session_.world.scene()](const Bench& bench,
                                                                                                  const Progress&) {
            return importHeights(*before, path).and_then([&](const Terrain& after) {
                return changeTiles(bench, scene, *before, after, name);
            });
        };
        if (!path.isEmpty())
            performPatiently(session_.editor, this, translated(name), read);
    }

    void askToExport() {
        const QString title = SitePage::tr("Export Heights");
        const QString path = askWhereToSave(this, title, filter_, "heights.png");
        Result<> written;
        if (!path.isEmpty())
            runInBackground(this, title,
                            [&](const Progress&) { written = exportHeights(*session_.world.terrain(), path); });
        if (!written)
            session_.editor.notify({written.error(), Tone::Invalid});
    }

    QString filter_ = SitePage::tr("PNG images (*.png)");
    std::map<BrushKind, QToolButton*> buttons_;
    std::weak_ptr<Tool> tool_;
    RecordForm* brushForm_ = new RecordForm;
    QComboBox* biomes_ = new QComboBox;
    RecordForm* biomeForm_ = new RecordForm;
    std::vector<Subscription> following_;
};

} // namespace

QWidget* brushPage(SiteSession& session) {
    return new BrushPage(session);
}

} // namespace trunnion
