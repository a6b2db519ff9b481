#include "ui/ldraw/library_dialog.h"

#include "ui/ldraw/library_places.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace trunnion {

LibraryDialog::LibraryDialog(const ldraw::Library::Places& places, QWidget* parent)
    : QDialog(parent), findings_(new QLabel) {
    setWindowTitle(tr("LDraw Library"));
    auto* advice = new QLabel(
        tr("LDraw models take their parts from a free library. Download <a href=\"https://library.ldraw.org\">"
           "complete.zip</a>, and choose it here, packed or unpacked. Parts snap and move best with "
           "<a href=\"https://github.com/RolandMelkert/LDCadShadowLibrary\">LDCad's snap data</a> as well."));
    advice->setWordWrap(true);
    advice->setOpenExternalLinks(true);
    findings_->setObjectName("library.findings");
    findings_->setWordWrap(true);

    auto* form = new QFormLayout;
    parts_ = addPlace(*form, tr("Parts:"), partsVariable, tr("Zip archives (*.zip)"));
    shadow_ = addPlace(*form, tr("Snap data:"), shadowVariable, tr("Archives (*.csl *.zip)"));
    parts_->setText(QString::fromStdString(places.parts.string()));
    shadow_->setText(QString::fromStdString(places.shadow.string()));
    shadow_->setPlaceholderText(tr("Optional"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(advice);
    column->addLayout(form);
    column->addWidget(findings_, 1, Qt::AlignTop);
    column->addWidget(buttons);
    setMinimumWidth(620);
    showFindings();
}

ldraw::Library::Places LibraryDialog::places() const {
    return {parts_->text().trimmed().toStdString(), shadow_->text().trimmed().toStdString()};
}

QLineEdit* LibraryDialog::addPlace(QFormLayout& form, const QString& label, const char* variable,
                                   const QString& archives) {
    auto* field = new QLineEdit;
    field->setObjectName(variable);
    field->setAccessibleName(label);
    connect(field, &QLineEdit::editingFinished, this, &LibraryDialog::showFindings);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    const auto addChooser = [&](const QString& text, const std::function<QString()>& choose) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            if (const QString chosen = choose(); !chosen.isEmpty()) {
                field->setText(QDir::toNativeSeparators(chosen));
                showFindings();
            }
        });
    };
    addChooser(tr("Archive…"), [=, this] { return QFileDialog::getOpenFileName(this, {}, field->text(), archives); });
    addChooser(tr("Folder…"), [=, this] { return QFileDialog::getExistingDirectory(this, {}, field->text()); });
    if (!qEnvironmentVariableIsEmpty(variable)) {
        row->setEnabled(false);
        row->setToolTip(tr("The variable %1 decides this. Start the program without it to choose here.").arg(variable));
    }
    form.addRow(label, row);
    return field;
}

void LibraryDialog::showFindings() {
    const ldraw::Library library(places());
    if (!library.check())
        findings_->setText(
            places().parts.empty()
                ? QString()
                : tr("No parts are there. Choose complete.zip, or the folder that holds “parts” and “p”."));
    else
        findings_->setText(library.hasShadow() ? tr("The parts and their snap data were found.")
                                               : tr("The parts were found, but no snap data."));
}

} // namespace trunnion
