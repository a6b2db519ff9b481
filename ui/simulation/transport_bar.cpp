#include "ui/simulation/transport_bar.h"

#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"
#include "ui/plot/axis.h"
#include "ui/simulation/panel_widgets.h"
#include "ui/simulation/property_popup.h"
#include "ui/simulation/simulation_actions.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/note.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace trunnion {
namespace {

constexpr int timelineTicks = 10000;
constexpr double latestTime = 1e7;
constexpr double hour = 3600;

/// Goes straight to where it is pressed, rather than a page towards it.
class TimelineSlider final : public QSlider {
public:
    TimelineSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2, width() - handle,
                                                 isRightToLeft()));
        QSlider::mousePressEvent(event);
    }
};

} // namespace

TransportBar::TransportBar(Playback& playback, const ActionRegistry& registry)
    : player_(playback.player), time_(new AmountField(Unit::Second)), timeline_(new TimelineSlider),
      speed_(new QComboBox), progress_(new Note) {
    setUpTime();
    setUpSpeed();
    QToolButton* physics =
        flatButton("runSettings", tr("Physics…"), tr("Contacts, friction, gear efficiency and motion only"));
    connect(physics, &QToolButton::clicked, this, [&editor = playback.editor, physics] {
        showPropertyPopup(
            editor, *physics,
            {{tr("Physics"),
              {settingsId()},
              {&property::contacts, &property::jointFriction, &property::gearEfficiency, &property::motionOnly}}});
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(4);
    for (const char* id : {"simulate.run", "simulate.step", "simulate.reset"})
        row->addWidget(flatButton(registry.find(id)));
    row->addWidget(time_);
    row->addWidget(timeline_, 1);
    row->addWidget(speed_);
    row->addWidget(progress_);
    row->addWidget(flatButton(registry.find("simulate.keepPose")));
    row->addWidget(physics);

    connect(&playback, &Playback::readingsChanged, this, &TransportBar::showReadings);
    subscription_ = player_.stateChanged.connect([this] { showReadings(); });
    showReadings();
}

void TransportBar::setUpTime() {
    time_->setObjectName("runTime");
    time_->setAccessibleName(tr("Time"));
    time_->setToolTip(tr("The run's time. Type one, such as 90 or 12 h, to go there."));
    time_->setRange(0, latestTime);
    time_->setStep(0.1);
    time_->setAlignment(Qt::AlignRight);
    time_->setFixedWidth(fontMetrics().horizontalAdvance("00000.000 s") + 8);
    connect(time_, &AmountField::edited, this, [this](double seconds) {
        player_.seek(Seconds(seconds));
        time_->clearFocus();
    });

    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(tr("Timeline"));
    timeline_->setRange(0, timelineTicks);
    timeline_->setSingleStep(timelineTicks / 200);
    timeline_->setPageStep(timelineTicks / 10);
    connect(timeline_, &QSlider::sliderPressed, this, [this] { player_.pause(); });
    connect(timeline_, &QSlider::valueChanged, this,
            [this](int tick) { player_.seek(player_.status().end * (static_cast<double>(tick) / timelineTicks)); });
}

void TransportBar::setUpSpeed() {
    speed_->setObjectName("runSpeed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("How fast the run's time passes"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : runSpeeds)
        speed_->addItem(speed == flatOut ? tr("Fastest") : tr("%L1×").arg(speed));
    connect(speed_, &QComboBox::activated, this, [this](int choice) { player_.setSpeed(runSpeeds[choice]); });

    progress_->setObjectName("runProgress");
    progress_->setWordWrap(false);
    progress_->setFixedWidth(fontMetrics().horizontalAdvance(tr("%L1× reached").arg(10000)));
}

void TransportBar::showReadings() {
    const RunStatus& status = player_.status();
    if (!time_->isModified()) {
        time_->setValue(player_.time().value);
        const double seconds = player_.time().value;
        time_->display(seconds < hour ? tr("%1 s").arg(formatFixed(seconds, 3))
                                      : tr("%1 h").arg(formatFixed(seconds / hour, 4)));
    }
    timeline_->setEnabled(status.end > Seconds(0));
    if (!timeline_->isSliderDown() && !status.seeking) {
        const QSignalBlocker quiet(timeline_);
        timeline_->setValue(timeline_->isEnabled() ? qRound(player_.time() / status.end * timelineTicks) : 0);
    }
    speed_->setCurrentIndex(static_cast<int>(std::ranges::lower_bound(runSpeeds, player_.speed()) - runSpeeds.begin()));
    progress_->setText(progress());
}

QString TransportBar::progress() const {
    const RunStatus& status = player_.status();
    if (player_.state() == RunState::Stopped)
        return {};
    if (!status.frame)
        return tr("Preparing…");
    if (player_.state() == RunState::Paused && !status.seeking)
        return tr("Paused");
    if (status.atRest)
        return tr("At rest");
    const double reached = status.speedReached;
    return reached > 0 ? tr("%L1× reached").arg(reached, 0, 'f', reached < 0.95 ? 2 : reached < 20 ? 1 : 0) : QString();
}

} // namespace trunnion
