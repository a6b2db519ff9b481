#pragma once

#include "core/model/environment.h"

#include <unordered_set>

namespace trunnion {

/// Sizes submodels as they would be expanded, without expanding them. It remembers each, so it is good only for as
/// long as their contents stay the same.
class ExpansionGauge {
public:
    struct Size {
        std::size_t parts = 0; ///< Instances count too: a tower of empty submodels is as much work to expand.
        std::size_t depth = 0; ///< Levels of submodels.
    };

    /// It measures the environment as it would be after `pending`.
    explicit ExpansionGauge(const Environment& environment, const ChangeSet& pending = {});

    /// What a submodel or group holds; for the empty id, the whole model.
    Size sizeOf(const NodeId& container);

    /// Whether `submodel` is `other`, or has an instance of it at any depth.
    static bool uses(const Environment& environment, const NodeId& submodel, const NodeId& other);

    /// Refuses a size past the limits.
    static Result<> check(const Size& size);

private:
    const Environment& environment_;
    std::unordered_set<const Node*> leaving_;
    std::unordered_map<NodeId, std::vector<NodePtr>> arriving_; ///< By parent.
    std::unordered_map<NodeId, Size> sizes_;
};

} // namespace trunnion
