#pragma once

#include "core/editor/editor.h"
#include "ui/widgets/background_work.h"

namespace trunnion {

/// Runs a long operation on another thread, with progress and a way to cancel, and performs what it returns.
bool performPatiently(Editor& editor, QWidget* parent, const QString& title,
                      const std::function<Result<Edit>(const Bench&, const Progress&)>& operation);

} // namespace trunnion
