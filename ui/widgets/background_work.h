#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace trunnion {

/// Tells the share done so far, and returns whether to go on.
using ReportProgress = std::function<bool(double share)>;

/// Runs `work` on another thread and returns when it has ended. Within a tenth of a second, a dialog shows its progress
/// and offers to cancel; the windows keep drawing meanwhile. Returns false if the user cancelled.
bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const ReportProgress&)>& work);

} // namespace trunnion
