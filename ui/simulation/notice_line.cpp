#include "ui/simulation/notice_line.h"

#include "ui/simulation/events_pane.h"
#include "ui/simulation/panel_widgets.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QBoxLayout>

namespace trunnion {

NoticeLine::NoticeLine(Playback& playback)
    : playback_(playback), icon_(new QLabel), words_(new Note),
      show_(flatButton("runNoticeShow", tr("Show"), tr("Selects these parts, and brings them into view"))) {
    words_->setObjectName("runNotice");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 4, 2);
    row->addWidget(icon_);
    row->addWidget(words_, 1);
    row->addWidget(show_);
    connect(show_, &QToolButton::clicked, this, &NoticeLine::showParts);
    subscriptions_ = {playback.player.eventsChanged.connect([this] { refresh(); }),
                      playback.player.mechanismChanged.connect([this] { refresh(); })};
    hide();
}

void NoticeLine::mouseReleaseEvent(QMouseEvent* /*event*/) {
    showParts();
}

void NoticeLine::refresh() {
    const std::deque<SimulationEvent>& events = playback_.player.events();
    const SimulationEvent* latest = events.empty() ? nullptr : &events.back();
    const bool warns =
        latest && latest->kind != SimulationEventKind::Resumed && latest->kind != SimulationEventKind::Engaged;
    words_->setText(latest ? describe(*latest) : translated(playback_.player.mechanism().advice()));
    words_->setForegroundRole(warns ? QPalette::WindowText : QPalette::PlaceholderText);
    icon_->setPixmap(themedIcon("simulate-warning").pixmap(fontMetrics().height()));
    icon_->setVisible(warns);
    show_->setVisible(latest && !latest->parts.empty());
    setVisible(!words_->text().isEmpty());
}

void NoticeLine::showParts() {
    if (const std::deque<SimulationEvent>& events = playback_.player.events(); !events.empty())
        playback_.showParts(events.back().parts);
}

} // namespace trunnion
