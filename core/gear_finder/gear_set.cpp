#include "core/gear_finder/search.h"

#include "core/assembly/gearing.h"
#include "core/lots/stock.h"

namespace trunnion::gear_finder {
namespace {

bool isPlainGear(const PartDefinition& part, const Socket& rod) {
    return part.teeth.size() == 1 && part.teeth[0].kind == GearKind::Spur && part.teeth[0].arc == Degrees(360) &&
           std::ranges::any_of(part.sockets, [&](const Socket& socket) {
               return socket.type != SocketType::Hole && glm::length(Vec2(socket.origin)) < 1e-6 &&
                      accepts(socket, rod);
           });
}

/// Straight along a row of holes if that will do, else the shortest way across.
std::optional<glm::ivec2> offsetFor(const Kit& kit, const GearTeeth& first, const GearTeeth& second) {
    const std::optional<Millimetres> theory = centreDistance(first, second);
    const Millimetres pitch = factsOf(kit.system).pitch;
    for (int across = 0; theory && across * pitch < *theory; ++across)
        for (int along = std::max(across, kit.leastSpacing); along * pitch < *theory + pitch; ++along)
            if (const Millimetres deviation = std::hypot(along, across) * pitch - *theory;
                isInMesh(deviation) && deviation <= soundMesh)
                return glm::ivec2(along, across);
    return std::nullopt;
}

const GearTeeth& teethOf(const GearSize& size) {
    return size.pieces.front()->teeth.front();
}

} // namespace

GearSet gearSetOf(const Catalog& catalog, const Kit& kit, const Stock* stock) {
    constexpr double mostNeeded = 2 * mostStages;
    const Socket& rod = catalog.find(PartType(std::string(kit.rod) + ".50")).value()->sockets.front();
    GearSet set{.kit = &kit, .rodRadius = rod.radius};
    for (const CatalogEntry& entry : catalog.entries()) {
        if (entry.system != kit.system || entry.category != PartCategory::Gears)
            continue;
        const PartDefinition* part = catalog.find(entry.type).value_or(nullptr);
        const auto count =
            static_cast<std::size_t>(std::min(stock != nullptr ? stock->quantityOf(entry.type) : infinity, mostNeeded));
        if (part == nullptr || count == 0 || !isPlainGear(*part, rod))
            continue;
        const GearTeeth& teeth = part->teeth.front();
        auto size = std::ranges::find_if(set.sizes, [&](const GearSize& known) {
            return known.teeth == teeth.count && centreDistance(teethOf(known), teeth);
        });
        if (size == set.sizes.end())
            size = set.sizes.insert(size, {teeth.count});
        size->tipRadius = std::max(size->tipRadius, part->bounds.max.x);
        size->pieces.insert(size->pieces.end(), count, part);
    }
    for (std::size_t driver = 0; driver < set.sizes.size(); ++driver)
        for (std::size_t driven = 0; driven < set.sizes.size(); ++driven)
            if (const auto offset = offsetFor(kit, teethOf(set.sizes[driver]), teethOf(set.sizes[driven])))
                set.pairs.push_back({driver, driven, *offset});
    return set;
}

} // namespace trunnion::gear_finder
