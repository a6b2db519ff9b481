#include "ui/simulation/drives_pane.h"

#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"
#include "core/playback/drive_dial.h"
#include "ui/plot/axis.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QRadioButton>
#include <QSlider>

namespace trunnion {
namespace {

constexpr int sliderReach = 100;
/// Only the page with the current drive has widgets.
constexpr std::size_t drivesOnPage = 24;

QSlider* centredSlider(const QString& objectName, const QString& name) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName);
    slider->setAccessibleName(name);
    slider->setRange(-sliderReach, sliderReach);
    slider->setSingleStep(sliderReach / 20);
    slider->setPageStep(sliderReach / 4);
    slider->setTickInterval(sliderReach);
    slider->setTickPosition(QSlider::TicksBelow);
    return slider;
}

void showValue(QSlider& slider, AmountField& field, double value, double reach) {
    const QSignalBlocker quiet(slider);
    slider.setValue(qRound(std::clamp(value / reach, -1.0, 1.0) * sliderReach));
    if (field.value() != value)
        field.setValue(value);
}

/// How far a part's slider pushes it each way: to its stops in the frame, where it has any.
Span travelOf(const Mechanism& mechanism, const PushControl& rated) {
    const Millimetres usual = std::max(2 * std::abs(rated.distance), 25.0);
    const PlacedPart& part = mechanism.layout[rated.part];
    const Structure& structure = mechanism.structure;
    const BodyIndex body = structure.bodyOf(rated.part);
    Span travel{-infinity, infinity};
    for (const Joint& joint : structure.joints) {
        const bool carriesPin = joint.first == body;
        if ((!carriesPin && joint.second != body) || !structure[carriesPin ? joint.second : joint.first].grounded)
            continue;
        const bool opposed = glm::dot(joint.axis.direction, part.pose.direction(part.definition->axle.direction)) < 0;
        const Span stops = opposed == carriesPin ? joint.stops : Span{-joint.stops.to, -joint.stops.from};
        travel = {std::max(travel.from, stops.from), std::min(travel.to, stops.to)};
    }
    // Just short of a stop, where the push would stall.
    const auto end = [&](Millimetres room) {
        return room == infinity ? usual : std::max(0.1, std::floor(room * 10 - 0.1) / 10);
    };
    return {-end(-travel.from), end(travel.to)};
}

Millimetres reachTowards(const Span& travel, double side) {
    return side < 0 ? -travel.from : travel.to;
}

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
    pushRows_.clear();
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (std::size_t drive = firstDrive_; drive < std::min(count, firstDrive_ + drivesOnPage); ++drive)
        addRow(*grid, drive);
    for (std::size_t push = 0; push < std::min(player_.pushes().size(), drivesOnPage); ++push)
        addPushRow(*grid, push);

    const int last = static_cast<int>(rows_.size() + pushRows_.size());
    QString advice = last == 0 ? tr("Nothing is driven. Double-click a joint, and tick Drive.")
                               : tr("These last until you reset. Simulate ▸ Drive has keys for the marked drive.");
    if (count > drivesOnPage)
        advice += ' ' + tr("Drives %1 to %2 of %3 are shown; Next Drive goes on to the rest.")
                            .arg(firstDrive_ + 1)
                            .arg(firstDrive_ + rows_.size())
                            .arg(count);
    auto* note = new Note(advice);
    note->setAlignment(last == 0 ? Qt::AlignCenter : Qt::AlignTop);
    grid->addWidget(note, last, 0, 1, 5);
    grid->setRowStretch(last, 1);
    setWidget(grid->parentWidget());
}

void DrivesPane::addRow(QGridLayout& grid, std::size_t drive) {
    const DriveControl& rated = player_.mechanism().drives[drive];
    const DriveDial dial(rated);
    const QString name = translated(player_.mechanism().layout[player_.mechanism().driveSpecs[drive].owner].label());
    const Row row{new QRadioButton(fontMetrics().elidedText(name, Qt::ElideRight, 130).replace('&', "&&")),
                  centredSlider(QString("driveSlider%1").arg(drive), name), new AmountField(dial.unit()), new Note,
                  new QCheckBox(tr("Power"))};
    row.name->setToolTip(plainToolTip(name));
    row.name->setFocusPolicy(Qt::TabFocus);
    row.power->setObjectName(QString("drivePower%1").arg(drive));
    row.power->setToolTip(translated(property::drivePowered.help));
    row.power->setFocusPolicy(Qt::TabFocus);
    row.value->setObjectName(QString("driveValue%1").arg(drive));
    row.value->setAccessibleName(name);
    const PropertyDescriptor& limits =
        rated.servoAngle ? static_cast<const PropertyDescriptor&>(property::driveAngle) : property::driveRpm;
    row.value->setRange(limits.minimum, limits.maximum);
    row.value->setStep(dial.notch());
    row.value->setFixedWidth(fontMetrics().horizontalAdvance(formatAmount(-888.88, Unit::Rpm)) + 10);
    row.torque->setToolTip(tr("The torque that it supplies"));
    row.torque->setWordWrap(false);
    row.torque->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const bool isClockwork = player_.mechanism().driveSpecs[drive].turns.has_value();
    row.torque->setFixedWidth(
        fontMetrics().horizontalAdvance(isClockwork ? "-0.000000 N·m, 100 % wound" : "-0.000000 N·m"));

    const auto work = [this, drive, dial](double value) {
        player_.control(drive, dial.at(value));
        playback_.setCurrentDrive(drive);
    };
    connect(row.name, &QRadioButton::clicked, this, [this, drive] { playback_.setCurrentDrive(drive); });
    connect(row.slider, &QSlider::valueChanged, this,
            [work, dial](int tick) { work(dial.reach() * tick / sliderReach); });
    connect(row.value, &AmountField::edited, this, work);
    connect(row.power, &QCheckBox::clicked, this, [this, drive](bool on) {
        DriveControl control = player_.controls()[drive];
        control.powered = on;
        player_.control(drive, control);
    });
    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{row.name, row.slider, row.value, row.torque, row.power})
        grid.addWidget(widget, static_cast<int>(rows_.size()), column++);
    rows_.push_back(row);
}

void DrivesPane::addPushRow(QGridLayout& grid, std::size_t push) {
    const PushControl& rated = player_.mechanism().pushes[push];
    const QString name = translated(player_.mechanism().layout[rated.part].label());
    auto* label = new QLabel(fontMetrics().elidedText(name, Qt::ElideRight, 150));
    label->setTextFormat(Qt::PlainText);
    label->setToolTip(plainToolTip(tr("How far %1 is pushed from where it starts").arg(name)));
    const PushRow row{centredSlider(QString("pushSlider%1").arg(push), name), new AmountField(Unit::Millimetre),
                      travelOf(player_.mechanism(), rated)};
    row.value->setObjectName(QString("pushValue%1").arg(push));
    row.value->setAccessibleName(name);
    row.value->setRange(property::pushDistance.minimum, property::pushDistance.maximum);
    row.value->setFixedWidth(fontMetrics().horizontalAdvance(formatAmount(-888.88, Unit::Rpm)) + 10);
    connect(row.slider, &QSlider::valueChanged, this, [this, push, travel = row.travel](int tick) {
        player_.push(push, reachTowards(travel, tick) * tick / sliderReach);
    });
    connect(row.value, &AmountField::edited, this, [this, push](double distance) { player_.push(push, distance); });
    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{label, row.slider, row.value})
        grid.addWidget(widget, static_cast<int>(rows_.size() + push), column++);
    pushRows_.push_back(row);
}

QString DrivesPane::readingOf(std::size_t drive) const {
    if (!player_.frame())
        return {};
    const DriveReading& reading = player_.frame()->drives[drive];
    QString torque = tr("%1 N·m").arg(formatReading(reading.torque.value));
    if (!player_.mechanism().driveSpecs[drive].turns)
        return torque;
    return tr("%1, %L2 % wound").arg(torque).arg(qRound(100 * reading.wound));
}

void DrivesPane::refresh() {
    if (!isVisible())
        return;
    const std::size_t pageStart = playback_.currentDrive() / drivesOnPage * drivesOnPage;
    stale_ |= std::exchange(firstDrive_, pageStart) != pageStart;
    if (stale_ || firstDrive_ + rows_.size() > player_.controls().size() || pushRows_.size() > player_.pushes().size())
        rebuild();
    stale_ = false;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& row = rows_[i];
        const std::size_t drive = firstDrive_ + i;
        const DriveControl& control = player_.controls()[drive];
        showValue(*row.slider, *row.value, DriveDial::valueOf(control),
                  DriveDial(player_.mechanism().drives[drive]).reach());
        row.name->setChecked(drive == playback_.currentDrive());
        row.power->setChecked(control.powered);
        row.torque->setText(readingOf(drive));
    }
    for (std::size_t push = 0; push < pushRows_.size(); ++push)
        showValue(*pushRows_[push].slider, *pushRows_[push].value, player_.pushes()[push].distance,
                  reachTowards(pushRows_[push].travel, player_.pushes()[push].distance));
}

} // namespace trunnion
