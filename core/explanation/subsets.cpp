#include "core/explanation/subsets.h"

#include <algorithm>
#include <numeric>

namespace trunnion::explanation {
namespace {

/// The last member of the shortest beginning that passes is needed. The next is sought before it.
Subset irreducibleSubset(std::size_t count, const SubsetTest& passes) {
    Subset needed;
    while (count > 0 && !passes(needed)) {
        const Subset ends = firstOf(count - 1);
        count = std::ranges::partition_point(ends,
                                             [&](std::size_t last) {
                                                 Subset trial = firstOf(last + 1);
                                                 trial.insert(trial.end(), needed.begin(), needed.end());
                                                 return !passes(trial);
                                             }) -
                ends.begin();
        needed.insert(needed.begin(), count);
    }
    return needed;
}

/// Steps on to the next subset of the same size, if there is one.
bool advance(Subset& subset, std::size_t count) {
    for (std::size_t i = 0; i < subset.size(); ++i)
        if (subset[i] + 1 < (i + 1 < subset.size() ? subset[i + 1] : count)) {
            ++subset[i];
            std::iota(subset.begin(), subset.begin() + static_cast<std::ptrdiff_t>(i), 0);
            return true;
        }
    return false;
}

} // namespace

Subset firstOf(std::size_t count, const Subset& without) {
    Subset subset(count);
    std::iota(subset.begin(), subset.end(), 0);
    for (const std::size_t member : without)
        subset[member] = count;
    std::erase(subset, count);
    return subset;
}

Subset smallestSubset(std::size_t count, const SubsetTest& passes, std::size_t mostTrials) {
    Subset best = irreducibleSubset(count, passes);
    std::size_t trials = 0;
    for (std::size_t size = 1; size < best.size(); ++size) {
        Subset trial = firstOf(size);
        for (bool more = true; more; more = advance(trial, count)) {
            if (++trials > mostTrials)
                return best;
            if (passes(trial))
                return trial;
        }
    }
    return best;
}

} // namespace trunnion::explanation
