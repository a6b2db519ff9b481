#pragma once

#include "core/base/text.h"

namespace trunnion {

// The names that the program gives. They are stored in English, so that a file is the same in every locale.

Text submodelName(const std::string& number);
Text mirroredName(Text original);

/// A stored name as it is shown: one of the above in the user's language, and any other as it was typed.
Text shownName(const std::string& name);

} // namespace trunnion
