#pragma once

#include <QStringList>

namespace trunnion {

/// The files opened or saved lately that still exist, newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace trunnion
