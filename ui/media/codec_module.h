#pragma once

#include "ui/codecs/codecs.h"

namespace trunnion {

/// Loads the module on the first call, which takes a moment: make that call off the GUI thread.
Result<const Codecs*> codecModule();

} // namespace trunnion
