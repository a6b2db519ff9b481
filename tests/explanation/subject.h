#pragma once

#include "core/explanation/freedoms.h"
#include "core/explanation/locks.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

/// A model to be explained, in the terms of its ids.
struct Subject : TestModel {
    using TestModel::TestModel;
    static LoadedModel example(const std::string& name);

    /// Of the model as it is now. It lasts until the next call.
    const explanation::Analysis& analysis();
    void tighten(std::string_view id);

    /// Sorted, with spaces between them.
    [[nodiscard]] QString idsOf(const PartIndices& parts) const;
    /// Each of its problems as "kind: ids", with "; " between them.
    [[nodiscard]] QString problems() const;

private:
    Structure structure_;
    std::optional<explanation::Analysis> analysis_;
};

/// Commands for upright shafts between two grounded plates, whose holes are counted from the origin.
class GearFrame {
public:
    GearFrame();

    GearFrame& add(const std::string& id, const std::string& type, const Vec3& position, const std::string& more = {});
    /// A rod between collars. `more` holds further properties, with ' for each quotation mark.
    GearFrame& shaft(const std::string& id, int column, int row = 0, const std::string& more = {});
    /// Gears of one level mesh.
    GearFrame& gear(const std::string& id, int teeth, int column, int level, const std::string& more = {});

    std::string commands;
};

} // namespace trunnion::test
