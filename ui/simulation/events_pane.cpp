#include "ui/simulation/events_pane.h"

#include "ui/plot/axis.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {

QString describe(const SimulationEvent& event) {
    return EventsPane::tr("%1 s:  %2").arg(formatFixed(event.time.value, 2), translated(event.text));
}

EventsPane::EventsPane(Playback& playback) : playback_(playback) {
    setObjectName("runEvents");
    setAccessibleName(tr("Events"));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    const auto showParts = [this](const QModelIndex& index) {
        const std::deque<SimulationEvent>& events = playback_.player.events();
        if (index.row() < std::ssize(events))
            playback_.showParts(events.rbegin()[index.row()].parts);
    };
    connect(this, &QListWidget::clicked, this, showParts);
    connect(this, &QListWidget::activated, this, showParts);
    subscription_ = playback.player.eventsChanged.connect([this] { refresh(); });
    refresh();
}

void EventsPane::refresh() {
    const std::deque<SimulationEvent>& events = playback_.player.events();
    clear();
    for (const SimulationEvent& event : events)
        insertItem(0, describe(event));
    if (events.empty()) {
        addItem(tr("Nothing to report. If a drive stalls or a part comes off, it is told here."));
        item(0)->setFlags(Qt::NoItemFlags);
    }
}

} // namespace trunnion
