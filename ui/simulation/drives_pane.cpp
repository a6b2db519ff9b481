#include "ui/simulation/drives_pane.h"

#include "core/model/node_properties.h"
#include "core/playback/drive_dial.h"
#include "ui/plot/axis.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QGridLayout>
#include <QRadioButton>
#include <QSlider>

namespace trunnion {
namespace {

constexpr int sliderReach = 100;
/// Only the page with the current drive has widgets.
constexpr std::size_t drivesOnPage = 24;

} // namespace

DrivesPane::DrivesPane(Playback& playback) : playback_(playback), player_(playback.player) {
    setObjectName("drives");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(&playback, &Playback::readingsChanged, this, &DrivesPane::refresh);
    connect(&playback, &Playback::currentDriveChanged, this, &DrivesPane::refresh);
    subscriptions_ = {player_.mechanismChanged.connect([this] {
                          stale_ = true;
                          refresh();
                      }),
                      player_.controlsChanged.connect([this] { refresh(); })};
}

void DrivesPane::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void DrivesPane::rebuild() {
    const std::size_t count = player_.controls().size();
    rows_.clear();
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (std::size_t drive = firstDrive_; drive < std::min(count, firstDrive_ + drivesOnPage); ++drive)
        addRow(*grid, drive);

    QString advice = count == 0 ? tr("Nothing is driven. Double-click a joint, and tick Drive.")
                                : tr("These last until you reset. Simulate ▸ Drive has keys for the marked drive.");
    if (count > drivesOnPage)
        advice += ' ' + tr("Drives %1 to %2 of %3 are shown; Next Drive goes on to the rest.")
                            .arg(firstDrive_ + 1)
                            .arg(firstDrive_ + rows_.size())
                            .arg(count);
    auto* note = new Note(advice);
    note->setAlignment(count == 0 ? Qt::AlignCenter : Qt::AlignTop);
    const int last = static_cast<int>(rows_.size());
    grid->addWidget(note, last, 0, 1, 4);
    grid->setRowStretch(last, 1);
    setWidget(grid->parentWidget());
}

void DrivesPane::addRow(QGridLayout& grid, std::size_t drive) {
    const DriveControl& rated = player_.mechanism().drives[drive];
    const DriveDial dial(rated);
    const QString name = translated(player_.mechanism().layout[rated.part].label());
    const Row row{new QRadioButton(fontMetrics().elidedText(name, Qt::ElideRight, 130).replace('&', "&&")),
                  new QSlider(Qt::Horizontal), new AmountField(dial.unit()), new Note};
    row.name->setToolTip(plainToolTip(name));
    row.name->setFocusPolicy(Qt::TabFocus);
    row.slider->setObjectName(QString("driveSlider%1").arg(drive));
    row.slider->setAccessibleName(name);
    row.slider->setRange(-sliderReach, sliderReach);
    row.slider->setSingleStep(sliderReach / 20);
    row.slider->setPageStep(sliderReach / 4);
    row.slider->setTickInterval(sliderReach);
    row.slider->setTickPosition(QSlider::TicksBelow);
    row.value->setObjectName(QString("driveValue%1").arg(drive));
    row.value->setAccessibleName(name);
    const PropertyDescriptor& limits =
        rated.servoAngle ? static_cast<const PropertyDescriptor&>(property::driveAngle) : property::driveRpm;
    row.value->setRange(limits.minimum, limits.maximum);
    row.value->setStep(dial.notch());
    row.value->setFixedWidth(fontMetrics().horizontalAdvance("-000.00 rpm") + 10);
    row.torque->setToolTip(tr("The torque that it supplies"));
    row.torque->setWordWrap(false);
    row.torque->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row.torque->setFixedWidth(fontMetrics().horizontalAdvance("-0.000000 N·m"));

    const auto work = [this, drive, dial](double value) {
        player_.control(drive, dial.at(value));
        playback_.setCurrentDrive(drive);
    };
    connect(row.name, &QRadioButton::clicked, this, [this, drive] { playback_.setCurrentDrive(drive); });
    connect(row.slider, &QSlider::valueChanged, this,
            [work, dial](int tick) { work(dial.reach() * tick / sliderReach); });
    connect(row.value, &AmountField::edited, this, work);
    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{row.name, row.slider, row.value, row.torque})
        grid.addWidget(widget, static_cast<int>(rows_.size()), column++);
    rows_.push_back(row);
}

void DrivesPane::refresh() {
    if (!isVisible())
        return;
    const std::size_t pageStart = playback_.currentDrive() / drivesOnPage * drivesOnPage;
    stale_ |= std::exchange(firstDrive_, pageStart) != pageStart;
    if (stale_ || firstDrive_ + rows_.size() > player_.controls().size())
        rebuild();
    stale_ = false;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& row = rows_[i];
        const std::size_t drive = firstDrive_ + i;
        const double value = DriveDial::valueOf(player_.controls()[drive]);
        const double share = std::clamp(value / DriveDial(player_.mechanism().drives[drive]).reach(), -1.0, 1.0);
        const QSignalBlocker quiet(row.slider);
        row.slider->setValue(qRound(share * sliderReach));
        row.name->setChecked(drive == playback_.currentDrive());
        if (row.value->value() != value)
            row.value->setValue(value);
        const Frame* frame = player_.frame();
        row.torque->setText(frame ? tr("%1 N·m").arg(formatReading(frame->drives[drive].torque.value)) : QString());
    }
}

} // namespace trunnion
