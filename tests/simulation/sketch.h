#pragma once

#include "core/assembly/routes.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

/// A structure that is stated outright, so that the solver is tested on shapes and sizes that no catalogue has.
/// Each part is a body of its own, but for those that are grounded.
class Sketch {
public:
    explicit Sketch(const TestModel& model);

    /// The axis of a part, from its origin.
    [[nodiscard]] Ray axisOf(std::string_view part) const;

    /// On the second part's own axis, unless another is given.
    Joint& join(std::string_view first, std::string_view second, JointKind kind = JointKind::Hinge,
                std::optional<Ray> axis = {});

    struct Wheel {
        std::string_view part;
        int teeth = 0;
    };
    /// Teeth that push each other along `normal` at `point`.
    GearMesh& mesh(MeshKind kind, Wheel first, Wheel second, const Vec3& point, const Vec3& normal);

    [[nodiscard]] Waypoint stop(std::string_view part, Millimetres radius = 0, double sense = 1) const;
    /// It starts just taut.
    Route& route(RouteKind kind, std::string_view flexible, std::vector<Waypoint> stops);

    Structure structure;

private:
    const TestModel& model_;
    std::shared_ptr<Rigging> rigging_ = std::make_shared<Rigging>();
};

/// A short rod that stands for a wheel, with its axis along `axis`.
std::string spindle(std::string_view id, const Vec3& at, const Vec3& axis, std::string_view more = {});
/// A grounded part named "frame", well out of the way.
std::string frame();

} // namespace trunnion::test
