#include "core/model/draft.h"

#include "core/model/scene_properties.h"
#include "core/model/stream_address.h"

namespace trunnion {

const Node* Draft::find(const NodeId& id) const {
    const auto found = positions_.find(id);
    return found == positions_.end() ? environment_.find(id).get() : touched_[found->second].after.get();
}

Draft::Touched& Draft::touch(const NodeId& id) {
    const auto [position, isNew] = positions_.try_emplace(id, touched_.size());
    if (isNew)
        touched_.push_back({environment_.find(id), nullptr});
    return touched_[position->second];
}

Node& Draft::edit(const NodeId& id) {
    Touched& touched = touch(id);
    if (!touched.after)
        touched.after = std::make_shared<Node>(*touched.before);
    return *touched.after;
}

Node& Draft::add(Node node) {
    node.sequence = std::exchange(nextSequence_, Sequence(slot(nextSequence_) + 1));
    Touched& touched = touch(node.id);
    touched.after = std::make_shared<Node>(std::move(node));
    return *touched.after;
}

void Draft::remove(const NodeId& id) {
    touch(id).after.reset();
}

ChangeSet Draft::finish() {
    ChangeSet changes;
    changes.reserve(touched_.size());
    for (auto& [before, after] : touched_) {
        if (after) {
            after->pose = tidied(after->pose);
            for (auto& [path, motion] : after->posed)
                motion = tidied(motion);
            std::erase_if(after->posed, [](const auto& entry) { return entry.second == Pose(); });
            // Every edit, paste and load passes here, so no password can reach a file or the journal.
            if (const std::optional<std::string> room = after->properties.find(property::room))
                after->properties.set(property::room, withoutSecrets(*room));
        }
        if (before && after ? *before != *after : before || after)
            changes.push_back({std::move(before), std::move(after)});
    }
    touched_.clear();
    positions_.clear();
    return changes;
}

} // namespace trunnion
