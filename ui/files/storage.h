#pragma once

#include "core/base/result.h"

#include <QDir>

#include <initializer_list>

namespace trunnion {

Result<QByteArray> readWholeFile(const QString& path);

/// Replaces the file only once all of `pieces` are on the disk. After a failure the old file is as it was.
Result<> writeAtomically(const QString& path, std::initializer_list<std::string_view> pieces);

/// Whether the file is an XRWise scene, which a model must never replace.
bool holdsXrwise(const QString& path);

/// A folder of the program's own data, made if need be.
QDir dataFolder(const QString& name);

/// A short name that stands for a file, however its path is spelt.
QString keyOf(const QString& path);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace trunnion
