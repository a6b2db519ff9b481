#include "core/lots/lots.h"

#include "core/assembly/ldraw_colour.h"
#include "core/assembly/route_finder.h"
#include "core/ldraw/library.h"
#include "core/lots/colour_names.h"
#include "core/model/node_properties.h"

namespace trunnion {
namespace {

struct Hardware {
    std::string_view nut;
    std::string_view washer;
};

/// What the bolts of a system are drawn with.
Hardware hardwareOf(PartSystem system) {
    switch (system) {
    case PartSystem::Vex:
        return {"vex-nut", "vex-washer"};
    case PartSystem::GoBilda:
        return {"gobilda-nut", "gobilda-washer"};
    case PartSystem::Metric:
        return {"metric-nut", "metric-washer.9"};
    default:
        return {"square-nut", "washer.9.53"};
    }
}

/// "strip.9" comes before "strip.11".
std::string naturalKey(std::string_view text) {
    constexpr std::size_t width = 8;
    std::string key;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0)
            key.append(width - std::min(digits, width), '0');
        key += text.substr(0, std::max<std::size_t>(digits, 1));
        text.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return key;
}

class LotCounter {
public:
    LotCounter(const Document& document, std::span<const PartIndex> parts)
        : document_(document), catalog_(document.catalog()), layout_(document.layout()),
          routes_(layout_, parts, layout_.all()) {}

    void add(PartIndex index) {
        const PlacedPart& part = layout_[index];
        const PartDefinition& definition = *part.definition;
        Grams mass = part.mass().mass - part.node->get(property::extraMass);
        if (definition.nuts > 0)
            mass -= addHardware(hardwareOf(definition.system).nut, definition.nuts, index);
        if (definition.washers > 0)
            mass -= addHardware(hardwareOf(definition.system).washer, definition.washers, index);

        Lot& lot = lotFor(definition, soldColourOf(part));
        ++lot.quantity;
        lot.mass += mass;
        lot.parts.push_back(index);
        if (definition.route)
            lot.length += std::ceil(routes_.routeOf(index).map(lengthToCut).value_or(0));
    }

    std::vector<Lot> sorted() && {
        std::map<std::tuple<PartCategory, std::string, std::string, Colour>, Lot> ordered;
        for (auto& [key, lot] : lots_) {
            const bool goesByName = lot.definition->system == PartSystem::LDraw;
            const std::string name = goesByName ? naturalKey(lot.definition->name.english()) : std::string();
            ordered.emplace(std::tuple(lot.category, name + naturalKey(key.first.text()), key.first.text(), key.second),
                            std::move(lot));
        }
        std::vector<Lot> lots;
        lots.reserve(ordered.size());
        for (auto& [key, lot] : ordered)
            lots.push_back(std::move(lot));
        return lots;
    }

private:
    /// An LDraw model may define its own shade for a code, but the part is the one in the library's colour.
    Colour soldColourOf(const PlacedPart& part) {
        if (part.definition->system != PartSystem::LDraw)
            return part.colour;
        const auto [known, isNew] = soldColours_.try_emplace(part.colour, part.colour);
        if (isNew)
            if (const ldraw::NamedColour named = ldrawColourOf(document_, part); !named.name.empty())
                known->second = catalog_.library()->colours()[named.code];
        return known->second;
    }

    Grams addHardware(std::string_view type, int count, PartIndex bolt) {
        const PartDefinition*& definition = hardware_[type];
        if (definition == nullptr)
            definition = *catalog_.find(PartType(type));
        Lot& lot = lotFor(*definition, definition->colour);
        const Grams mass = definition->mass.mass * count;
        lot.quantity += count;
        lot.mass += mass;
        lot.parts.push_back(bolt);
        return mass;
    }

    Lot& lotFor(const PartDefinition& part, Colour colour) {
        Lot*& known = lotOfDefinition_[{&part, colour}];
        if (known == nullptr)
            known = &lots_[{part.type, colour}];
        if (known->definition == nullptr) {
            const CatalogEntry entry = catalog_.entryFor(part);
            *known = {.definition = &catalog_.fitted(part, part.isBolt() ? Fitting{.nuts = 0} : Fitting()),
                      .colour = colour,
                      .number = entry.number,
                      .category = entry.category,
                      .colourName = nameOfColour(catalog_, part, colour)};
        }
        return *known;
    }

    const Document& document_;
    const Catalog& catalog_;
    const Layout& layout_;
    RouteFinder routes_;
    std::map<std::pair<PartType, Colour>, Lot> lots_;
    std::map<std::pair<const PartDefinition*, Colour>, Lot*> lotOfDefinition_; ///< Saves comparing types as text.
    std::map<std::string_view, const PartDefinition*> hardware_;
    std::map<Colour, Colour> soldColours_;
};

} // namespace

double Lot::amount() const {
    return isSoldByLength(*definition) ? length / 1000 : quantity;
}

bool isSoldByLength(const PartDefinition& part) {
    return part.route == RouteKind::Cord || part.route == RouteKind::Chain;
}

std::vector<Lot> lotsOf(const Document& document, std::span<const PartIndex> parts) {
    const Layout& layout = document.layout();
    LotCounter counter(document, parts);
    for (const PartIndex part : parts)
        if (layout[part].definition->isCounted())
            counter.add(part);
    return std::move(counter).sorted();
}

std::size_t countLots(const Layout& layout) {
    std::set<std::pair<std::string_view, Colour>> lots;
    for (const PartIndex part : layout.all())
        if (layout[part].definition->isCounted())
            lots.emplace(layout[part].definition->type.text(), layout[part].colour);
    return lots.size();
}

} // namespace trunnion
