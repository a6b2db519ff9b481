#pragma once

#include "core/catalog/part_definition.h"

namespace trunnion {

/// Adds up the different parts that one file has the program make. Each is limited, but a few bytes can ask for
/// another.
class DetailBudget {
public:
    /// Refuses once they are too many together. A part counts only once.
    Result<> spend(const PartDefinition& part);

private:
    std::unordered_set<const PartDefinition*> counted_;
    std::size_t triangles_ = 0;
};

} // namespace trunnion
