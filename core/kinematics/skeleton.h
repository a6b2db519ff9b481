#pragma once

#include "core/kinematics/echelon.h"
#include "core/kinematics/stance.h"

namespace trunnion::kinematics {

/// One way in which a joint's second body moves on its first.
struct Coordinate {
    JointIndex joint{};
    Ray axis;
    bool turns = true;       ///< By a radian for each unit.
    Millimetres advance = 0; ///< Along the axis, for each unit.
};

/// The joints of a structure as a graph, with a column for each of their coordinates: those nearest the frame first.
/// It writes how bodies move, and what loops and meshes ask of them, in the rates of those columns.
class Skeleton {
public:
    /// Where a body hangs in its assembly.
    struct Seat {
        BodyIndex frame = BodyIndex::None; ///< The ground, or else the assembly's largest body.
        std::optional<JointIndex> joint;   ///< The one that leads to the frame.
    };

    /// It leaves out the joints that `wanted` does not let through. The structure must outlive it.
    Skeleton(const Structure& structure, const Stance& stance, const std::function<bool(const Joint&)>& wanted = {});

    [[nodiscard]] const Seat& seatOf(BodyIndex body) const { return seats_[slot(body)]; }
    [[nodiscard]] const std::vector<JointIndex>& jointsOf(BodyIndex body) const { return jointsOf_[slot(body)]; }
    [[nodiscard]] BodyIndex beyond(JointIndex joint, BodyIndex body) const;
    [[nodiscard]] bool areJoined(BodyIndex a, BodyIndex b) const { return seatOf(a).frame == seatOf(b).frame; }

    /// As they stand in the document.
    [[nodiscard]] const std::vector<Coordinate>& coordinates() const { return coordinates_; }
    [[nodiscard]] Column columnCount() const { return static_cast<Column>(coordinates_.size()); }
    /// The rate of each of a joint's coordinates. If it turns, that comes first.
    [[nodiscard]] Rates ratesOf(JointIndex joint) const;

    /// How fast a body turns about `axis`, relative to another of its assembly.
    [[nodiscard]] Rate spinOf(BodyIndex body, BodyIndex against, const Vec3& axis) const;
    /// All six components of its motion.
    [[nodiscard]] Rates motionOf(BodyIndex body, BodyIndex against) const;
    /// The teeth by which a mesh would slip in a turn. Empty when nothing holds its gears together.
    [[nodiscard]] Rate slipOf(const GearMesh& mesh) const;

    /// No equations yet, over its columns.
    [[nodiscard]] Equations blank() const { return {columnCount(), tolerance_}; }
    /// Those that keep its loops closed.
    [[nodiscard]] const Equations& loops() const { return loops_; }
    /// The same, and those that keep its meshes from slipping. What they leave unsolved are the model's freedoms.
    [[nodiscard]] Equations loopsAndMeshes() const;
    /// Round a loop whose axes are all parallel, the turns add up to nothing in any pose.
    [[nodiscard]] const Rates& angleSums() const { return angleSums_; }

private:
    /// A joint's coordinate, and whether a path passes it from its first body to its second.
    using Path = std::vector<Term<double>>;

    void grow(BodyIndex frame, const Stance& stance, std::vector<std::vector<JointIndex>>& waiting,
              std::vector<Rates>& closings);
    void closeLoop(Rates equations);
    void addCoordinates(JointIndex joint, const Stance& stance);
    void pass(JointIndex joint, BodyIndex from, Path& path) const;
    [[nodiscard]] Path pathBetween(BodyIndex from, BodyIndex to) const;
    void addAngleSum(const Path& loop, const Vec3& axis);
    [[nodiscard]] Rate spinAlong(const Path& path, const Vec3& axis) const;
    [[nodiscard]] Rates motionAlong(const Path& path, double noise) const;
    /// The sum over a path of what `share` makes of each column, less the terms that are only noise.
    [[nodiscard]] Rate sumAlong(const Path& path, double noise, const std::function<double(Column)>& share) const;

    const Structure& structure_;
    double tolerance_;
    std::vector<Seat> seats_;
    std::vector<std::vector<JointIndex>> jointsOf_;
    std::vector<std::pair<Column, Column>> columnsOf_;
    std::vector<Coordinate> coordinates_;
    std::vector<Coordinate> inStance_;
    Equations loops_{0, 0};
    Rates angleSums_;
};

[[nodiscard]] bool areAlike(const Vec3& direction, const Vec3& other);
[[nodiscard]] bool areCoaxial(const Ray& axis, const Ray& other);

} // namespace trunnion::kinematics
