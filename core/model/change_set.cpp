#include "core/model/change_set.h"

namespace trunnion {

ChangeSet inverted(ChangeSet changes) {
    for (Change& change : changes)
        std::swap(change.before, change.after);
    return changes;
}

ChangeSet combined(const ChangeSet& first, const ChangeSet& second) {
    ChangeSet result = first;
    NodeIdMap<std::size_t> positions;
    for (std::size_t i = 0; i < first.size(); ++i)
        positions.emplace(first[i].id(), i);
    for (const Change& change : second) {
        if (const auto found = positions.find(change.id()); found != positions.end())
            result[found->second].after = change.after;
        else
            result.push_back(change);
    }
    std::erase_if(result, [](const Change& change) {
        return change.before == change.after || (change.before && change.after && *change.before == *change.after);
    });
    return result;
}

} // namespace trunnion
