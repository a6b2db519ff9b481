#pragma once

#include "core/assembly/document.h"

#include <QStringList>

namespace trunnion::test {

/// What would stop a person from building the model in these steps of top-level nodes. It shares no code with the
/// ordering: it tries each part a millimetre at a time.
QStringList complaintsAbout(const Document& document, const std::vector<NodeIds>& steps);

} // namespace trunnion::test
