#include "core/assembly/moulded/chains.h"

#include "core/assembly/moulded/freedom.h"
#include "core/catalog/technic/mates.h"

namespace trunnion {
namespace {

/// How far from a wheel's pitch circle a link may be drawn.
constexpr Millimetres looseFit = 2.5;

/// A wheel with links on it.
struct ChainWheel {
    PartIndex part{};
    TeethIndex set{};
    Ray axis;
    Vec3 wrapped{0}; ///< The sum of the ways from its centre to those links.
    int links = 0;
};

/// The middle of the pin by which a link hangs in the next.
std::optional<Ray> pinOfLink(const PlacedPart& part) {
    for (const Socket& socket : part.definition->sockets)
        if (socket.mate == mate::chain && isPin(socket.type))
            return Ray{part.axisOf(socket).at(socket.length / 2), part.axisOf(socket).direction};
    return std::nullopt;
}

void noteWheelsUnder(const Layout& layout, const Ray& pin, std::vector<ChainWheel>& wheels) {
    for (const PartIndex part : layout.near(Box{pin.origin, pin.origin}.grown(looseFit)))
        for (std::size_t i = 0; i < layout[part].definition->teeth.size(); ++i) {
            const GearTeeth& teeth = layout[part].definition->teeth[i];
            const Pose frame = layout[part].pose * teeth.frame;
            const Ray axis{frame.position, frame.direction(zAxis)};
            if ((teeth.kind != GearKind::Spur && teeth.kind != GearKind::Sprocket) ||
                !areAligned(axis.direction, pin.direction) || std::abs(axis.along(pin.origin)) > teeth.face.length() ||
                std::abs(axis.distanceTo(pin.origin) - teeth.pitchRadius()) > looseFit)
                continue;
            auto wheel = std::ranges::find(wheels, part, &ChainWheel::part);
            if (wheel == wheels.end())
                wheel = wheels.insert(wheel, {part, TeethIndex(i), axis});
            wheel->wrapped += pin.origin - axis.at(axis.along(pin.origin));
            ++wheel->links;
        }
}

/// A wheel inside the loop has the chain on its far side from the middle; one outside turns the other way.
GearMesh meshOverChain(const Layout& layout, const ChainWheel& first, const ChainWheel& second, const Vec3& middle) {
    const auto teethOf = [&](const ChainWheel& wheel) -> const GearTeeth& {
        return layout[wheel.part].definition->teeth[slot(wheel.set)];
    };
    const auto sideOf = [&](const ChainWheel& wheel) {
        return MeshSide{wheel.set, wheel.axis, teethOf(wheel).pitchRadius()};
    };
    const auto isInside = [&](const ChainWheel& wheel) {
        return glm::dot(wheel.wrapped, wheel.axis.origin - middle) >= 0;
    };
    const bool alike = glm::dot(first.axis.direction, second.axis.direction) > 0;
    const Quat run = frameFrom(second.axis.direction, second.axis.origin - first.axis.origin);
    return {.first = first.part,
            .second = second.part,
            .firstTeeth = teethOf(first).count,
            .secondTeeth = teethOf(second).count,
            .kind = MeshKind::Chain,
            .sense = alike == (isInside(first) == isInside(second)) ? 1 : -1,
            .firstSide = sideOf(first),
            .secondSide = sideOf(second),
            .pitchPoint = second.axis.origin - run * yAxis * teethOf(second).pitchRadius(),
            .normal = run * xAxis,
            .toothPitch = 2 * pi * teethOf(second).pitchRadius() / teethOf(second).count};
}

/// Links that were drawn too loosely to hook into each other still make one chain.
std::map<BodyIndex, PartIndices> chainsAmong(const Layout& layout, const PartIndices& ordered, Bonds& bonds) {
    PartIndices links;
    std::ranges::copy_if(ordered, std::back_inserter(links),
                         [&](PartIndex part) { return !layout[part].definition->tangible && pinOfLink(layout[part]); });
    const std::unordered_set<PartIndex> isLink(links.begin(), links.end());
    for (const PartIndex link : links) {
        const Ray pin = *pinOfLink(layout[link]);
        for (const PartIndex other : layout.near(Box{pin.origin, pin.origin}.grown(looseFit / 2)))
            if (isLink.contains(other))
                bonds.weld(link, other);
    }
    std::map<BodyIndex, PartIndices> chains;
    for (const PartIndex link : links)
        chains[bonds.bodyOf(link)].push_back(link);
    return chains;
}

} // namespace

std::vector<GearMesh> hangChains(const Layout& layout, const PartIndices& ordered, Bonds& bonds) {
    std::vector<GearMesh> meshes;
    for (const auto& [body, links] : chainsAmong(layout, ordered, bonds)) {
        std::vector<ChainWheel> wheels;
        Vec3 middle(0);
        for (const PartIndex link : links) {
            const Ray pin = *pinOfLink(layout[link]);
            noteWheelsUnder(layout, pin, wheels);
            middle += pin.origin / static_cast<double>(links.size());
        }
        std::erase_if(wheels, [&](const ChainWheel& wheel) { return wheel.links < 2 || !bonds.has(wheel.part); });
        if (wheels.empty())
            continue;
        for (std::size_t i = 1; i < wheels.size(); ++i)
            meshes.push_back(meshOverChain(layout, wheels[i - 1], wheels[i], middle));
        if (const PartIndices carriers = bonds.carriersOf(wheels.front().part, wheels.front().axis); !carriers.empty())
            bonds.weld(links.front(), carriers.front());
    }
    return meshes;
}

} // namespace trunnion
