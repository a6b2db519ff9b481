#pragma once

#include "ui/widgets/qt_types.h"

namespace trunnion {

/// The system names only the cause when it cannot read a file. This adds what to do.
inline Text readingFailure(const QString& cause) {
    return Text::tr("%1. Check the file's name and permissions.").arg(fromQt(cause));
}

inline Text writingFailure(const QString& cause) {
    return Text::tr("%1. Check the folder's permissions and free space, or choose another.").arg(fromQt(cause));
}

} // namespace trunnion
