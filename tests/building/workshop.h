#pragma once

#include "core/assembly/problems.h"
#include "core/operations/nodes.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

/// The thickness of a classic strip.
inline constexpr Millimetres sheet = 0.83;

/// A model that is laid out on the hole grid, and what the building tests ask of it.
struct Workshop : TestModel {
    using TestModel::TestModel;

    /// Lays a part flat, with its hole 0 at `grid`: two counts of pitches, and one of strip layers.
    void lay(const char* id, const char* type, const Vec3& grid, double degrees = 0);
    /// Puts a tight bolt up through `layers` strip layers, from `grid`.
    void bolt(const char* id, const Vec3& grid, int layers = 2);
    template <class T>
    void set(const char* id, const Property<T>& property, const std::type_identity_t<T>& value) {
        const auto edit = setProperties(bench(), idsOf({id}), {assign(property, value)});
        editor.perform(edit.value());
    }
    /// Makes a submodel of all the parts, moves and turns its instance, and starts to edit it.
    void enterSubmodel();

    [[nodiscard]] NodeIds everything() const;
    [[nodiscard]] PartIndices bolts() const;
    /// The kinds of its problems, parted by spaces.
    [[nodiscard]] QString problems() const;
    [[nodiscard]] Vec3 centreOf(std::string_view hole) const;
};

} // namespace trunnion::test
