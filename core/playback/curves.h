#pragma once

#include "core/playback/recording.h"

#include <span>

namespace trunnion {

/// What can be plotted against time.
enum class Measure {
    JointAngle,
    JointSpeed,
    JointTorque,
    JointForce,
    JointSlide,
    DriveAngle,
    DriveSpeed,
    DriveTorque,
    Tension,
    Slack,
    PointPosition,
    PointSpeed,
    Energy,
};

enum class Measured { Joints, Drives, Routes, Points, Model };

struct MeasureInfo {
    Measure measure{};
    Measured of{};
    Text label;
    std::string_view unit;
};

/// In the order of the enumerators.
std::span<const MeasureInfo> allMeasures();
const MeasureInfo& infoOf(Measure measure);

/// A point that moves with a part.
struct TracedPoint {
    PartPath part;
    Vec3 local{0}; ///< In the part's frame.
};

/// What the user has chosen to follow, named so that it can be found in any run of the model.
struct Watched {
    std::vector<CouplingKey> couplings;
    std::vector<TracedPoint> points;
};

struct Curve {
    Text name;
    std::vector<Vec2> points; ///< Seconds, and the measure in its unit.
};

/// The curves of one run. They all have the same times.
using Curves = std::vector<Curve>;

/// More than this cannot be told apart.
inline constexpr std::size_t mostCurves = 6;

/// With no coupling watched, a measure of joints is taken of the first ones.
Curves curvesOf(const Run& run, Measure measure, const Watched& watched);

/// The path that the point took up to `last`, without the points that add nothing to its shape. Of a very long path,
/// the latest part.
std::vector<Vec3> traceOf(const Run& run, const TracedPoint& point, const Frame& last);

} // namespace trunnion
