#include "ui/export_menu/options_dialog.h"

#include "ui/widgets/qt_types.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace trunnion {
namespace {

template <class Widget>
Widget* named(const char* name) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    return widget;
}

QSpinBox* numberField(const char* name, int value, int most, const QString& suffix) {
    auto* field = named<QSpinBox>(name);
    field->setRange(1, most);
    field->setValue(value);
    field->setSuffix(' ' + suffix);
    return field;
}

} // namespace

ExportOptionsDialog::ExportOptionsDialog(const Exporter& exporter, ExportChoices choices, const ExportOptions& usual,
                                         QWidget* parent)
    : QDialog(parent), choices_(std::move(choices)), usual_(usual), form_(new QFormLayout) {
    setWindowTitle(tr("Export: %1").arg(translated(exporter.name)));
    const ExportOptionSet options = exporter.options;
    if (options & ExportOption::Selection)
        addSubject(options.testFlag(ExportOption::Traces));
    if (options & ExportOption::Picture) {
        addSize(options & ExportOption::Film ? ExportOptions::largestFilmSide : ExportOptions::largestPictureSide);
        addCamera();
    }
    if (options & ExportOption::Transparency)
        addTransparency();
    if (options & (ExportOption::Animation | ExportOption::Film))
        addMotion(options.testFlag(ExportOption::Film));

    auto* about = new QLabel(translated(exporter.tip));
    about->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(about);
    column->addLayout(form_);
    column->addStretch();
    column->addWidget(buttons);
    setMinimumWidth(380);
}

ExportOptions ExportOptionsDialog::options() const {
    ExportOptions options;
    for (const auto& read : readers_)
        read(options);
    return options;
}

void ExportOptionsDialog::addSize(int largestSide) {
    QSpinBox* width = numberField("width", usual_.size.width(), largestSide, tr("pixels"));
    QSpinBox* height = numberField("height", usual_.size.height(), largestSide, tr("pixels"));
    form_->addRow(tr("&Width"), width);
    form_->addRow(tr("&Height"), height);
    readers_.emplace_back([=](ExportOptions& options) { options.size = {width->value(), height->value()}; });
}

void ExportOptionsDialog::addCamera() {
    if (choices_.cameras.empty())
        return;
    auto* camera = named<QComboBox>("camera");
    camera->addItem(tr("The view"));
    for (const auto& [label, path] : choices_.cameras)
        camera->addItem(label, QString::fromStdString(path));
    form_->addRow(tr("&Camera"), camera);
    readers_.emplace_back(
        [camera](ExportOptions& options) { options.camera = camera->currentData().toString().toStdString(); });
}

void ExportOptionsDialog::addTransparency() {
    auto* transparent = named<QCheckBox>("transparent");
    transparent->setText(tr("&Transparent background"));
    transparent->setChecked(usual_.transparent);
    form_->addRow(QString(), transparent);
    readers_.emplace_back([transparent](ExportOptions& options) { options.transparent = transparent->isChecked(); });
}

void ExportOptionsDialog::addMotion(bool film) {
    auto* motion = named<QComboBox>("motion");
    const QString run = tr("A run, from its start");
    motion->addItems(film ? QStringList{run, tr("A turntable")} : QStringList{tr("None"), run});
    motion->setCurrentIndex(film ? usual_.turntable : usual_.duration.has_value());
    auto* length = named<QDoubleSpinBox>("seconds");
    length->setDecimals(1);
    length->setRange(0.1, ExportOptions::longestRun.value);
    length->setValue(usual_.length().value);
    length->setSuffix(' ' + tr("s"));
    QSpinBox* rate = numberField("rate", static_cast<int>(usual_.rate), ExportOptions::highestRate, tr("a second"));
    form_->addRow(tr("&Motion"), motion);
    form_->addRow(tr("&Length"), length);
    form_->addRow(tr("&Frames"), rate);

    const auto moves = [film, motion] { return film || motion->currentIndex() == 1; };
    const auto enable = [=] {
        length->setEnabled(moves());
        rate->setEnabled(moves());
    };
    enable();
    connect(motion, &QComboBox::currentIndexChanged, this, enable);
    readers_.emplace_back([=](ExportOptions& options) {
        options.turntable = film && motion->currentIndex() == 1;
        options.duration = moves() ? std::optional(Seconds(length->value())) : std::nullopt;
        options.rate = rate->value();
    });
}

void ExportOptionsDialog::addSubject(bool tracesToo) {
    enum class Subject { Model, Selection, Traces };
    tracesToo = tracesToo && !choices_.traces.empty();
    if (choices_.selection.empty() && !tracesToo)
        return;
    auto* subject = named<QComboBox>("subject");
    const auto offer = [&](const QString& text, Subject value) { subject->addItem(text, static_cast<int>(value)); };
    offer(tr("The whole model"), Subject::Model);
    if (const auto count = static_cast<int>(choices_.selection.size()))
        offer(tr("%n selected part(s)", nullptr, count), Subject::Selection);
    if (tracesToo)
        offer(tr("%n trace(s)", nullptr, static_cast<int>(choices_.traces.size())), Subject::Traces);
    form_->addRow(tr("&Export"), subject);
    readers_.emplace_back([this, subject](ExportOptions& options) {
        const auto chosen = static_cast<Subject>(subject->currentData().toInt());
        if (chosen == Subject::Selection)
            options.only = choices_.selection;
        if (chosen == Subject::Traces)
            options.traces = choices_.traces;
    });
}

} // namespace trunnion
