#include "core/playback/curves.h"

namespace trunnion {
namespace {

constexpr std::size_t mostTracePoints = 3000;
/// A trace keeps a point once its path has turned by about a degree.
constexpr double straightCosine = 0.9998;
constexpr Millimetres shortestSegment = 0.01;

/// One number that can be read from any frame.
struct Channel {
    Text name;
    std::function<double(const Frame&)> read;
};
using Channels = std::vector<Channel>;

double pickFrom(const JointReading& joint, Measure measure) {
    switch (measure) {
    case Measure::JointAngle:
        return joint.angle.value;
    case Measure::JointSpeed:
        return joint.rpm.value;
    case Measure::JointTorque:
        return joint.torque.value;
    case Measure::JointForce:
        return joint.force.value;
    default:
        return joint.slide;
    }
}

double pickFrom(const DriveReading& drive, Measure measure) {
    if (measure == Measure::DriveAngle)
        return drive.angle.value;
    return measure == Measure::DriveSpeed ? drive.rpm.value : drive.torque.value;
}

Channels jointChannels(const Mechanism& mechanism, Measure measure, const std::vector<CouplingKey>& keys) {
    std::vector<std::size_t> rows;
    for (const CouplingKey& key : keys)
        if (const auto row = mechanism.find(key))
            rows.push_back(*row);
    for (std::size_t row = 0; keys.empty() && row < std::min(mechanism.couplings.size(), mostCurves); ++row)
        rows.push_back(row);

    Channels channels;
    for (const std::size_t row : rows)
        if (const Coupling& coupling = mechanism.couplings[row]; coupling.joint)
            channels.push_back({Text::tr("%1: %2", "a joint's number, and its parts")
                                    .arg(row + 1)
                                    .arg(partsLabel(mechanism.layout, coupling)),
                                [joint = slot(*coupling.joint), measure](const Frame& frame) {
                                    return pickFrom(frame.joints[joint], measure);
                                }});
    return channels;
}

Channels driveChannels(const Mechanism& mechanism, Measure measure) {
    Channels channels;
    for (std::size_t i = 0; i < std::min(mechanism.drives.size(), mostCurves); ++i)
        channels.push_back({mechanism.layout[mechanism.driveSpecs[i].owner].label(),
                            [i, measure](const Frame& frame) { return pickFrom(frame.drives[i], measure); }});
    return channels;
}

Channels routeChannels(const Mechanism& mechanism, Measure measure) {
    Channels channels;
    for (std::size_t i = 0; i < mechanism.routes().size(); ++i)
        if (const Route& route = mechanism.routes()[i]; route.pulls())
            channels.push_back({mechanism.layout[route.part].label(), [i, measure](const Frame& frame) {
                                    const RouteReading& reading = frame.routes[i];
                                    return measure == Measure::Tension ? reading.tension.value : reading.slack;
                                }});
    return channels;
}

Channels pointChannels(const Mechanism& mechanism, Measure measure, const std::vector<TracedPoint>& points) {
    Channels channels;
    for (const TracedPoint& point : points) {
        const auto part = mechanism.find(point.part);
        if (!part)
            continue;
        const std::size_t body = slot(mechanism.structure.bodyOf(*part));
        const Vec3 start = mechanism.layout[*part].pose.point(point.local);
        const Text name = mechanism.layout[*part].label();
        if (measure == Measure::PointSpeed)
            channels.push_back({name, [body, start](const Frame& frame) {
                                    const BodyState& state = frame.bodies[body];
                                    return glm::length(state.velocityAt(state.motion.point(start)));
                                }});
        for (int axis = 0; measure == Measure::PointPosition && axis < 3; ++axis)
            channels.push_back(
                {Text::tr("%1, %2", "a part, and an axis").arg(name).arg(std::string(1, "XYZ"[axis])),
                 [body, start, axis](const Frame& frame) { return frame.bodies[body].motion.point(start)[axis]; }});
    }
    return channels;
}

Channels energyChannels() {
    return {{Text::tr("Kinetic"), [](const Frame& frame) { return frame.energies.kinetic.value; }},
            {Text::tr("Potential"), [](const Frame& frame) { return frame.energies.potential.value; }},
            {Text::tr("Total"),
             [](const Frame& frame) { return (frame.energies.kinetic + frame.energies.potential).value; }}};
}

Channels channelsOf(const Mechanism& mechanism, Measure measure, const Watched& watched) {
    switch (infoOf(measure).of) {
    case Measured::Joints:
        return jointChannels(mechanism, measure, watched.couplings);
    case Measured::Drives:
        return driveChannels(mechanism, measure);
    case Measured::Routes:
        return routeChannels(mechanism, measure);
    case Measured::Points:
        return pointChannels(mechanism, measure, watched.points);
    case Measured::Model:
        break;
    }
    return energyChannels();
}

} // namespace

std::span<const MeasureInfo> allMeasures() {
    static const auto all = std::to_array<MeasureInfo>({
        {Measure::JointAngle, Measured::Joints, Text::tr("Joint angle"), "°"},
        {Measure::JointSpeed, Measured::Joints, Text::tr("Joint speed"), "rpm"},
        {Measure::JointTorque, Measured::Joints, Text::tr("Joint torque"), "N·m"},
        {Measure::JointForce, Measured::Joints, Text::tr("Joint force"), "N"},
        {Measure::JointSlide, Measured::Joints, Text::tr("Joint slide"), "mm"},
        {Measure::DriveAngle, Measured::Drives, Text::tr("Drive angle"), "°"},
        {Measure::DriveSpeed, Measured::Drives, Text::tr("Drive speed"), "rpm"},
        {Measure::DriveTorque, Measured::Drives, Text::tr("Drive torque"), "N·m"},
        {Measure::Tension, Measured::Routes, Text::tr("Tension"), "N"},
        {Measure::Slack, Measured::Routes, Text::tr("Slack"), "mm"},
        {Measure::PointPosition, Measured::Points, Text::tr("Point position"), "mm"},
        {Measure::PointSpeed, Measured::Points, Text::tr("Point speed"), "mm/s"},
        {Measure::Energy, Measured::Model, Text::tr("Energy"), "J"},
    });
    return all;
}

const MeasureInfo& infoOf(Measure measure) {
    return allMeasures()[slot(measure)];
}

Curves curvesOf(const Run& run, Measure measure, const Watched& watched) {
    const std::vector<FramePtr>& frames = run.recording.frames();
    Curves curves;
    if (frames.empty())
        return curves;
    const Channels channels = channelsOf(*run.mechanism, measure, watched);
    for (const Channel& channel : std::span(channels).first(std::min(channels.size(), mostCurves))) {
        Curve& curve = curves.emplace_back(Curve{channel.name});
        curve.points.reserve(frames.size());
        for (const FramePtr& frame : frames)
            curve.points.emplace_back(frame->time.value, channel.read(*frame));
    }
    return curves;
}

std::vector<Vec3> traceOf(const Run& run, const TracedPoint& point, const Frame& last) {
    const Mechanism& mechanism = *run.mechanism;
    const auto part = mechanism.find(point.part);
    if (!part)
        return {};
    const Vec3 start = mechanism.layout[*part].pose.point(point.local);
    std::vector<Vec3> path{last.of(mechanism, *part).motion.point(start)};
    Vec3 heading{0};
    const std::vector<FramePtr>& frames = run.recording.frames();
    for (auto frame = frames.rbegin(); frame != frames.rend() && path.size() < mostTracePoints; ++frame) {
        const Vec3 place = (*frame)->of(mechanism, *part).motion.point(start);
        if ((*frame)->time >= last.time || glm::distance(place, path.back()) < shortestSegment)
            continue;
        const Vec3 direction = glm::normalize(place - path.back());
        if (glm::dot(direction, heading) > straightCosine) {
            path.back() = place;
        } else {
            heading = direction;
            path.push_back(place);
        }
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace trunnion
