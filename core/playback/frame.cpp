#include "core/playback/frame.h"

namespace trunnion {

FramePtr capture(const Mechanism& mechanism, const Director& director) {
    const Simulation& simulation = director.simulation();
    const Structure& structure = mechanism.structure;
    Frame frame{.time = simulation.time(), .energies = simulation.energies(), .staging = director.staging()};
    frame.bodies.reserve(structure.bodies.size());
    for (const Body& body : structure.bodies) {
        const PartIndex part = body.parts.front();
        const PartReading now = simulation.read(part);
        frame.bodies.push_back({now.pose * mechanism.layout[part].pose.inverse(),
                                now.velocity - glm::cross(now.angularVelocity, now.pose.position),
                                now.angularVelocity});
    }
    frame.joints.reserve(structure.joints.size());
    for (std::uint32_t i = 0; i < structure.joints.size(); ++i)
        frame.joints.push_back(simulation.read(JointIndex(i)));
    frame.drives.reserve(mechanism.drives.size());
    for (const DriveSpec& drive : mechanism.driveSpecs) {
        const PartReading now = simulation.read(drive.part);
        const double sense = drive.reversed ? -1 : 1;
        frame.drives.push_back({now.angle * sense, now.rpm * sense, now.driveTorque * sense, now.wound});
    }
    for (const Route& route : mechanism.routes())
        frame.routes.push_back(simulation.readRoute(route.part));
    return std::make_shared<const Frame>(std::move(frame));
}

std::size_t bytesPerFrame(const Mechanism& mechanism) {
    return sizeof(Frame) + mechanism.structure.bodies.size() * sizeof(BodyState) +
           mechanism.structure.joints.size() * sizeof(JointReading) + mechanism.drives.size() * sizeof(DriveReading) +
           mechanism.routes().size() * sizeof(RouteReading);
}

PartPoses posesIn(const Mechanism& mechanism, const Frame& frame) {
    PartPoses poses;
    poses.reserve(mechanism.layout.size());
    for (std::size_t i = 0; i < frame.bodies.size(); ++i)
        if (const Body& body = mechanism.structure.bodies[i]; !body.grounded)
            for (const PartIndex part : body.parts)
                poses.push_back({part, frame.bodies[i].motion * mechanism.layout[part].pose});
    return poses;
}

Box boundsIn(const Mechanism& mechanism, const Frame* frame, std::span<const PartIndex> parts) {
    Box box;
    for (const PartIndex part : parts)
        box.add(mechanism.layout[part].bounds.moved(frame ? frame->of(mechanism, part).motion : Pose()));
    return box;
}

} // namespace trunnion
