#pragma once

#include "core/base/progress.h"

#include <QString>

class QWidget;

namespace trunnion {

/// Runs `work` on another thread and returns when it has ended. Within a tenth of a second, a dialog shows its progress
/// and offers to cancel; the windows keep drawing meanwhile. Returns false if the user cancelled.
bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

} // namespace trunnion
