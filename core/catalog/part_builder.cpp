#include "core/catalog/part_builder.h"

#include "core/catalog/dimensions.h"
#include "core/geometry/bend.h"

#include <mutex>

namespace trunnion {
namespace {

Socket movedSocket(Socket socket, const Pose& motion) {
    socket.origin = motion.point(socket.origin);
    socket.axis = motion.direction(socket.axis);
    socket.across = motion.direction(socket.across);
    return socket;
}

} // namespace

PartBuilder::PartBuilder(PartDefinition start) : stuff{start.material}, part_(std::move(start)) {}

Stuff PartBuilder::madeOf(Material material) const {
    return {material, material == part_.material ? std::nullopt : std::optional(factsOf(material).colour)};
}

void PartBuilder::add(const Sweep& sweep, const Stuff& made) {
    if (!isSound(sweep.profile))
        throw BadPart{Text::tr("Its holes and edges run into each other. Make it larger, or its holes smaller.")};
    shells_.push_back({sweep.moved(frame_), made});
}

void PartBuilder::add(Mesh mesh) {
    for (Vertex& vertex : mesh.vertices)
        vertex = {frame_.point(vertex.position), frame_.direction(vertex.normal), stuff.colour.value_or(vertex.colour)};
    part_.mass += massOf(mesh, factsOf(stuff.material).density);
    given_.append(mesh);
}

void PartBuilder::add(GearTeeth teeth) {
    teeth.frame = frame_ * teeth.frame;
    part_.teeth.push_back(teeth);
}

void PartBuilder::add(Groove groove) {
    groove.width = {groove.width.from + frame_.position.z, groove.width.to + frame_.position.z};
    part_.groove = groove;
}

void PartBuilder::add(MotorRating rating) {
    if (part_.sockets.empty())
        throw BadPart{Text::tr("A motor needs a hole for its output.")};
    const Ray output{part_.socket(rating.output).origin, part_.socket(rating.output).axis};
    const Stuff brass{Material::Brass, factsOf(Material::Brass).colour, false};
    for (Socket& socket : part_.sockets) {
        if (output.distanceTo(socket.origin) > 0.01)
            continue;
        socket.accepted = {SocketType::Rod, SocketType::KeyedShaft};
        const Sweep bush =
            extruded({circle(socket.radius + 2), {circle(socket.radius)}}, {-0.02, socket.length + 0.02});
        shells_.push_back({bush.moved({socket.origin, frameFrom(socket.axis, socket.across)}), brass});
    }
    part_.motor = std::move(rating);
}

void PartBuilder::add(Solid solid) {
    if (solid.role == SolidRole::Body)
        solid.role = bodyRole;
    solid.frame = frame_ * solid.frame;
    part_.solids.push_back(std::move(solid));
}

void PartBuilder::add(Socket socket) {
    part_.sockets.push_back(movedSocket(std::move(socket), frame_));
}

void PartBuilder::at(const Pose& pose, const std::function<void()>& build) {
    const Pose before = std::exchange(frame_, frame_ * pose);
    build();
    frame_ = before;
}

Box PartBuilder::bounds() const {
    Box box;
    for (const Solid& solid : part_.solids)
        box.add(solid.bounds());
    return box;
}

void PartBuilder::bend(Millimetres radius) {
    const Box flat = bounds();
    if (!given_.triangles.empty())
        throw BadPart{Text::tr("A mesh cannot be bent. Model it in its bent shape.")};
    constexpr Millimetres seam = 0.02; // Ends that met exactly would not make a watertight solid.
    part_.tightestBend = std::max((flat.size().x + seam) / (2 * pi) + flat.size().z / 2, 4 * flat.size().z);
    if (radius == 0)
        return;
    const Bend bend{std::copysign(std::max(std::abs(radius), part_.tightestBend), radius), flat.centre().z};
    for (Shell& shell : shells_)
        shell.sweep = bend.applied(shell.sweep);
    for (Socket& socket : part_.sockets)
        socket = movedSocket(socket, bend.motionAt(socket.origin.x));
    for (const Solid& solid : std::exchange(part_.solids, {}))
        std::ranges::move(bend.applied(solid), std::back_inserter(part_.solids));
}

void PartBuilder::mirror() {
    const auto image = [](const Vec3& point) { return Vec3(point.x, -point.y, point.z); };
    for (Shell& shell : shells_)
        shell.sweep = shell.sweep.mapped(image);
    for (Vertex& vertex : given_.vertices)
        vertex = {image(vertex.position), -image(vertex.normal), vertex.colour};
    given_.turnInsideOut();
    const Mat3 flip(xAxis, -yAxis, zAxis);
    part_.mass = {part_.mass.mass, image(part_.mass.centre), flip * part_.mass.inertia * flip};
    for (Socket& socket : part_.sockets)
        for (Vec3* vector : {&socket.origin, &socket.axis, &socket.across})
            *vector = image(*vector);
    const auto frameImage = [&](const Pose& frame) {
        const Quat turn = frame.rotation;
        return Pose{image(frame.position), Quat(turn.w, -turn.x, turn.y, -turn.z)};
    };
    for (Solid& solid : part_.solids) {
        solid.frame = frameImage(solid.frame);
        for (Vec2& corner : solid.outline)
            corner.y = -corner.y;
        std::ranges::reverse(solid.outline);
    }
    for (Socket& socket : part_.sockets)
        socket.lead = -socket.lead;
    for (GearTeeth& teeth : part_.teeth) {
        teeth.helix = -teeth.helix;
        teeth.frame = frameImage(teeth.frame);
        if (teeth.kind == GearKind::Rack || teeth.kind == GearKind::Ratchet) { // Their Y side matters.
            teeth.frame = teeth.frame * turnAbout({Vec3(0), xAxis}, Degrees(180));
            teeth.face = {-teeth.face.to, -teeth.face.from};
        }
    }
}

PartDefinition PartBuilder::finish() && {
    part_.bounds = bounds();
    for (const Shell& shell : shells_)
        if (shell.stuff.weighs)
            part_.mass += massOf(shell.sweep, factsOf(shell.stuff.material).density);

    struct LazyMesh {
        std::vector<Shell> shells;
        std::once_flag built;
        Mesh mesh;
    };
    const auto lazy = std::make_shared<LazyMesh>();
    lazy->shells = std::move(shells_);
    lazy->mesh = std::move(given_);
    part_.mesh = [lazy]() -> const Mesh& {
        std::call_once(lazy->built, [&] {
            for (const Shell& shell : std::exchange(lazy->shells, {})) {
                Mesh piece = meshOf(shell.sweep);
                for (Vertex& vertex : piece.vertices)
                    vertex.colour = shell.stuff.colour.value_or(vertex.colour);
                lazy->mesh.append(piece);
            }
        });
        return lazy->mesh;
    };
    return std::move(part_);
}

} // namespace trunnion
