#pragma once

#include <functional>

namespace trunnion {

/// Told the share done so far, on the working thread. Returning false cancels the work.
using Progress = std::function<bool(double share)>;

} // namespace trunnion
