#include "core/editor/selection.h"

namespace trunnion {

Selection::Selection(const NodeIds& ids) {
    if (ids.empty())
        return;
    auto chosen = std::make_shared<Chosen>();
    chosen->set.reserve(ids.size());
    for (const NodeId& id : ids)
        if (chosen->set.insert(id).second)
            chosen->ordered.push_back(id);
    chosen_ = std::move(chosen);
}

const NodeIds& Selection::ids() const {
    static const NodeIds none;
    return chosen_ ? chosen_->ordered : none;
}

Selection Selection::with(const NodeIds& more) const {
    NodeIds all = ids();
    all.insert(all.end(), more.begin(), more.end());
    return Selection(all);
}

Selection Selection::toggled(const NodeId& id) const {
    NodeIds rest = ids();
    return std::erase(rest, id) > 0 ? Selection(rest) : with({id});
}

} // namespace trunnion
