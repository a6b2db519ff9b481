#pragma once

#include <functional>
#include <vector>

namespace trunnion::explanation {

/// Positions in some list.
using Subset = std::vector<std::size_t>;
/// What holds for a subset holds for every larger one.
using SubsetTest = std::function<bool(const Subset&)>;

/// All of the first `count` positions but those `without`.
Subset firstOf(std::size_t count, const Subset& without = {});

/// A subset that passes the test and has no member to spare, in order, favouring early positions. It is the smallest
/// of all unless showing so would take over `mostTrials` more tests. The whole list must pass.
Subset smallestSubset(std::size_t count, const SubsetTest& passes, std::size_t mostTrials);

} // namespace trunnion::explanation
