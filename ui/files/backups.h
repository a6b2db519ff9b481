#pragma once

#include <QFileInfo>

namespace trunnion {

/// Keeps a copy of the file as it is now, and drops all but the latest `count` copies.
void backUp(const QString& path, int count);

/// Newest first. Each has the time at which that version was saved.
QFileInfoList backupsOf(const QString& path);

} // namespace trunnion
