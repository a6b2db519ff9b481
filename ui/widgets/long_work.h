#pragma once

class QEvent;

namespace trunnion {

/// Tells every window that their thread is about to be held by work that cannot be moved off it, or divided.
void announceLongWork();
/// For one of an unknown number of small steps: announces them once they have held the thread for a while.
void announceIfHeld();
/// Whether an event that the application has received is that announcement.
bool announcesLongWork(const QEvent& event);

} // namespace trunnion
