#include "ui/media/custom_models.h"

#include "core/catalog/item_facts.h"
#include "core/editor/ghost_tools.h"
#include "core/model/node_properties.h"
#include "core/operations/nodes.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace trunnion {

CustomModels::CustomModels(Editor& editor, const MediaShow& show, QWidget* parent)
    : QDialog(parent), editor_(editor), show_(show), list_(new QListWidget),
      applied_(editor.environment().applied.connect([this](const ChangeSet&) { refresh(); })) {
    setWindowTitle(tr("Custom Models"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [&](const char* name, const QString& label, const std::function<void()>& run) {
        QPushButton* button = buttons->addButton(label, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    addButton("add", tr("&Add GLB…"), [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Add Models"), {}, tr("GLB models (*.glb)")))
            add(path);
    });
    QPushButton* remove = addButton("remove", tr("&Remove"), [this] {
        keep(Text::tr("Remove Custom Model"), withoutCustomItem(kept(), models_.at(list_->currentRow()).file));
    });
    QPushButton* put = addButton("place", tr("&Place"), [this] { place(models_.at(list_->currentRow())); });
    for (QPushButton* button : {remove, put}) {
        button->setEnabled(false);
        connect(list_, &QListWidget::currentRowChanged, button, [button](int row) { button->setEnabled(row >= 0); });
    }
    connect(list_, &QListWidget::itemDoubleClicked, put, &QPushButton::click);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(new QLabel(tr("GLB models on this list are kept with the document, to be placed again.")));
    column->addWidget(list_);
    column->addWidget(buttons);
    put->setDefault(true);
    refresh();
}

void CustomModels::add(const QString& path) {
    if (measure(path))
        keep(Text::tr("Add Custom Model"),
             withCustomItem(kept(), {QFileInfo(path).completeBaseName().toStdString(), path.toStdString()}));
}

void CustomModels::keep(const Text& step, const RawJson& list) {
    editor_.perform(
        setProperties(editor_.bench(), {settingsId()}, {assign(property::customItems, list)}).map([&](Edit edit) {
            return Edit{step, std::move(edit.changes)};
        }));
}

std::optional<Vec3> CustomModels::measure(const QString& path) {
    Still still;
    const auto read = [&](const Progress&) { still = loadStill({ItemKind::Custom, path, path}); };
    if (!runInBackground(this, tr("Reading %1…").arg(QFileInfo(path).fileName()), read))
        return {};
    if (still.form == Still::Form::Model)
        return glm::clamp(still.extent, property::size.minimum, property::size.maximum);
    editor_.perform(refuse(still.problem));
    return {};
}

void CustomModels::place(const CustomItem& model) {
    Properties properties;
    properties.set(property::name, model.name);
    properties.set(property::file, model.file);
    const std::optional<Vec3> size = measure(pathOf(model.file, show_.folder()));
    if (!size)
        return;
    properties.set(property::size, *size);
    const Result<std::shared_ptr<Tool>> tool =
        placingTool(editor_, PartType(factsOf(ItemKind::Custom).type), properties);
    if (!tool) {
        editor_.perform(refuse(tool.error()));
        return;
    }
    editor_.setTool(*tool);
    accept();
}

void CustomModels::refresh() {
    if (const auto before = std::exchange(models_, customItemsIn(kept())); before == models_)
        return;
    list_->clear();
    for (const CustomItem& model : models_) {
        const QString file = QString::fromStdString(model.file);
        auto* row = new QListWidgetItem(themedIcon("media-model"),
                                        model.name.empty() ? file : QString::fromStdString(model.name), list_);
        row->setToolTip(plainToolTip(file));
    }
    list_->setCurrentRow(list_->count() - 1);
}

} // namespace trunnion
