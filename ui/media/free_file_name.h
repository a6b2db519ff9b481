#pragma once

#include <QFile>

#include <functional>

namespace trunnion {

/// "STEM.SUFFIX", or "STEM-2.SUFFIX" and so on if that is on the disk or `reserved`.
inline QString freeFileName(const QString& stem, const QString& suffix,
                            const std::function<bool(const QString&)>& reserved = {}) {
    QString name = stem + '.' + suffix;
    for (int number = 2; QFile::exists(name) || (reserved && reserved(name)); ++number)
        name = stem + '-' + QString::number(number) + '.' + suffix;
    return name;
}

} // namespace trunnion
