#include "ui/settings/recent_files.h"

#include <QFile>
#include <QSettings>

namespace trunnion {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int recentCount = 10;

} // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void addRecentFile(const QString& path) {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, recentCount));
}

void clearRecentFiles() {
    QSettings().remove(recentKey);
}

} // namespace trunnion
