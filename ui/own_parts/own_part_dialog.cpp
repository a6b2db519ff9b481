#include "ui/own_parts/own_part_dialog.h"

#include "ui/own_parts/family_page.h"
#include "ui/own_parts/mesh_page.h"
#include "ui/own_parts/part_preview.h"
#include "ui/own_parts/parts_folder.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace trunnion {

OwnPartDialog::OwnPartDialog(Catalog& catalog, const PartType& start, QWidget* parent)
    : QDialog(parent), catalog_(catalog), name_(new QLineEdit), materials_(new QComboBox), pages_(new QTabWidget),
      familyPage_(new FamilyPage(catalog, start)), meshPage_(new MeshPage), preview_(new PartPreview),
      status_(new Note) {
    setWindowTitle(tr("New Part"));
    name_->setObjectName("ownPart.name");
    name_->setMaxLength(100);
    status_->setObjectName("ownPart.status");
    for (const MaterialFacts& material : materials())
        materials_->addItem(translated(material.name));
    arrange();

    connect(familyPage_, &FamilyPage::modelChanged, this, &OwnPartDialog::followModel);
    connect(familyPage_, &FamilyPage::changed, this, &OwnPartDialog::refresh);
    connect(meshPage_, &MeshPage::opened, this, &OwnPartDialog::suggestName);
    connect(meshPage_, &MeshPage::shapeChanged, this, &OwnPartDialog::refresh);
    connect(meshPage_, &MeshPage::socketsChanged, this, &OwnPartDialog::showSockets);
    connect(pages_, &QTabWidget::currentChanged, this, &OwnPartDialog::refresh);
    connect(materials_, &QComboBox::currentIndexChanged, this, &OwnPartDialog::refresh);
    connect(preview_, &PartPreview::clicked, this, [this](const Ray& ray) {
        if (fromMesh())
            meshPage_->toggleSocket(ray);
    });
    followModel();
}

void OwnPartDialog::arrange() {
    pages_->addTab(familyPage_, tr("From a Family"));
    pages_->addTab(meshPage_, tr("From a Mesh"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Material"), materials_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    save_ = buttons->button(QDialogButtonBox::Save);
    save_->setObjectName("ownPart.save");
    save_->setText(tr("Add to My Parts"));
    connect(buttons, &QDialogButtonBox::accepted, this, &OwnPartDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &OwnPartDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0);
    grid->addWidget(pages_, 1, 0);
    grid->addWidget(preview_, 0, 1, 2, 1);
    grid->addWidget(status_, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
}

void OwnPartDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a number's field shows the new shape, and must not end the dialog too.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || !pages_->isAncestorOf(focusWidget()))
        QDialog::keyPressEvent(event);
}

bool OwnPartDialog::fromMesh() const {
    return pages_->currentWidget() == meshPage_;
}

Material OwnPartDialog::material() const {
    return materials()[materials_->currentIndex()].material;
}

void OwnPartDialog::suggestName(const QString& name) {
    name_->setPlaceholderText(name);
}

void OwnPartDialog::followModel() {
    suggestName(tr("My %1").arg(translated(familyPage_->model().name).section(',', 0, 0).toLower()));
    materials_->setCurrentIndex(static_cast<int>(familyPage_->model().material));
    refresh();
}

void OwnPartDialog::refresh() {
    const OwnPart trial{"new-part", "New part", material()};
    const PartType type(trial.key);
    Result<const PartDefinition*> part = refuse({});
    if (!fromMesh())
        part = catalog_.find(type, familyPage_->recipe(trial));
    else if (meshPage_->hasMesh())
        runInBackground(this, tr("Measuring the mesh"),
                        [&](const Progress&) { part = catalog_.find(type, meshPage_->shapeRecipe(trial)); });

    save_->setEnabled(part.has_value());
    status_->setText(part ? tr("It weighs %L1 g.").arg((*part)->mass.mass.value, 0, 'f', 1) : translated(part.error()));
    status_->setForegroundRole(part ? QPalette::PlaceholderText : QPalette::WindowText);
    preview_->setPart(part.value_or(nullptr));
    showSockets();
}

void OwnPartDialog::showSockets() {
    preview_->setSockets(fromMesh() ? meshPage_->sockets() : std::vector<Socket>(), meshPage_->currentSocket());
}

void OwnPartDialog::accept() {
    save_->setFocus(); // Commits a number that is still being typed.
    if (!save_->isEnabled())
        return;
    const QString typed = name_->text().simplified();
    const std::string name = (typed.isEmpty() ? name_->placeholderText() : typed).toStdString();
    const OwnPart own{freeKeyFor(catalog_, name), name, material()};
    if (fromMesh())
        Q_EMIT keepingMesh();
    const Result<> done =
        keepOwnPart(catalog_, own.key, fromMesh() ? meshPage_->recipe(own) : familyPage_->recipe(own));
    if (!done)
        return status_->setText(translated(done.error()));
    QDialog::accept();
    Q_EMIT kept(PartType(own.key));
}

} // namespace trunnion
