#include "core/catalog/part_builder.h"

#include <mutex>

namespace trunnion {

PartBuilder::PartBuilder(PartDefinition start) : stuff{start.material}, part_(std::move(start)) {}

Stuff PartBuilder::madeOf(Material material) const {
    return {material, material == part_.material ? std::nullopt : std::optional(factsOf(material).colour)};
}

void PartBuilder::add(const Sweep& sweep, const Stuff& made) {
    shells_.push_back({sweep.moved(frame), made});
}

void PartBuilder::add(Solid solid) {
    solid.frame = frame * solid.frame;
    part_.solids.push_back(std::move(solid));
}

void PartBuilder::add(Socket socket) {
    socket.origin = frame.point(socket.origin);
    socket.axis = frame.direction(socket.axis);
    socket.across = frame.direction(socket.across);
    part_.sockets.push_back(std::move(socket));
}

void PartBuilder::at(const Pose& pose, const std::function<void()>& build) {
    const Pose before = std::exchange(frame, frame * pose);
    build();
    frame = before;
}

PartDefinition PartBuilder::finish() && {
    for (const Solid& solid : part_.solids)
        part_.bounds.add(solid.bounds());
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
