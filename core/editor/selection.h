#pragma once

#include "core/model/node.h"

namespace trunnion {

/// Selected parts, groups and instances, in the order they were chosen. Copies share their contents.
class Selection {
public:
    Selection() = default;
    explicit Selection(const NodeIds& ids);

    [[nodiscard]] const NodeIds& ids() const;
    [[nodiscard]] bool empty() const { return !chosen_; }
    [[nodiscard]] bool contains(const NodeId& id) const { return chosen_ && chosen_->set.contains(id); }
    /// The one chosen last.
    [[nodiscard]] NodeId current() const { return empty() ? NodeId() : ids().back(); }

    [[nodiscard]] Selection with(const NodeIds& more) const;
    [[nodiscard]] Selection toggled(const NodeId& id) const;

    friend bool operator==(const Selection& a, const Selection& b) {
        return a.chosen_ == b.chosen_ || a.ids() == b.ids();
    }

private:
    struct Chosen {
        NodeIds ordered;
        NodeIdSet set;
    };
    std::shared_ptr<const Chosen> chosen_;
};

} // namespace trunnion
