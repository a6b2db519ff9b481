#include "core/explanation/diagnosis.h"

#include "core/explanation/locks.h"

namespace trunnion {

std::vector<Problem> diagnose(const Layout& layout, const Structure& structure, const std::stop_token& stop) {
    std::vector<Problem> problems = findProblems(layout, structure, stop);
    if (stop.stop_requested())
        return problems;
    for (const explanation::Lock& lock : explanation::findLocks({layout, structure}, stop))
        problems.push_back({ProblemKind::Lock, describe(layout, lock), lock.parts()});
    std::ranges::stable_sort(problems, {}, &Problem::kind);
    return problems;
}

} // namespace trunnion
