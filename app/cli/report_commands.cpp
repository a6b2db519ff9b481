#include "app/cli/commands.h"

#include "app/cli/printable.h"
#include "core/explanation/diagnosis.h"
#include "core/io/model_file.h"
#include "core/kinematics/kinematics.h"
#include "core/lots/lots.h"
#include "core/steps/timeline.h"
#include "core/world/world.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace trunnion {
namespace {

using Report = nlohmann::ordered_json;

double reported(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Report reported(const Vec3& point) {
    return {reported(point.x), reported(point.y), reported(point.z)};
}

std::string dumped(const Report& report, int indent = -1) {
    return report.dump(indent, ' ', false, Report::error_handler_t::replace);
}

/// JSON is for programs, so it is the same in every locale.
std::string wordsIn(Listing listing, const Text& text) {
    return listing == Listing::Json ? text.english() : forConsole(text);
}

Report problemsOf(const Layout& layout, const Structure& structure, Listing listing) {
    Report list = Report::array();
    for (const Problem& problem : diagnose(layout, structure)) {
        Report parts = Report::array();
        for (const PartIndex part : problem.parts)
            parts.push_back(layout[part].path());
        list.push_back(
            {{"kind", keyOf(problem.kind)}, {"message", wordsIn(listing, problem.message)}, {"parts", parts}});
    }
    return list;
}

Report summarise(const Document& document, Listing listing) {
    const Layout& layout = document.layout();
    PartIndices parts = layout.all();
    const std::size_t items =
        std::erase_if(parts, [&](PartIndex part) { return layout[part].definition->item.has_value(); });
    const Structure structure = deriveStructure(layout, parts);
    std::set<std::string> missing;
    Box bounds;
    Grams mass;
    for (const PartIndex index : parts) {
        const PlacedPart& part = layout[index];
        if (part.definition->missing)
            missing.insert(part.node->type.text());
        bounds.add(part.exactBounds());
        mass += part.mass().mass;
    }
    if (parts.empty())
        bounds = layout.bounds();
    if (bounds.empty())
        bounds.add(Vec3(0));
    const auto isGroup = [](const auto& entry) { return entry.second->kind == NodeKind::Group; };
    const auto isCounted = [&](PartIndex part) { return layout[part].definition->isCounted(); };
    return {{"parts", std::ranges::count_if(parts, isCounted)},
            {"lots", countLots(layout)},
            {"items", items},
            {"groups", std::ranges::count_if(document.environment().nodes(), isGroup)},
            {"steps", countSteps(document.environment())},
            {"missing", missing},
            {"bounds", {reported(bounds.min), reported(bounds.max)}},
            {"mass", reported(mass.value)},
            {"bodies", structure.bodies.size()},
            {"dof", countFreedoms(layout, structure)},
            {"gear_meshes", structure.meshes.size()},
            {"problems", problemsOf(layout, structure, listing)}};
}

} // namespace

Result<> listParts(const Catalog& catalog, Listing listing, std::ostream& out) {
    Report list = Report::array();
    for (const CatalogEntry& entry : catalog.entries()) {
        const std::string name = wordsIn(listing, entry.name);
        const std::string_view system = factsOf(entry.system).key;
        if (listing == Listing::Plain)
            out << fmt::format("{:32} {:8} {:10} {}\n", entry.type.text(), system, printable(entry.number),
                               printable(name));
        list.push_back({{"type", entry.type.text()}, {"name", name}, {"system", system}});
        if (!entry.number.empty())
            list.back()["number"] = entry.number;
    }
    if (listing == Listing::Json)
        out << dumped(list, 1) << '\n';
    return {};
}

Result<> describeModel(const Catalog& catalog, const std::filesystem::path& file, Listing listing, std::ostream& out) {
    return openModel(file, catalog).and_then([&](const LoadedModel& model) -> Result<> {
        if (const World world(model.document->environment()); !world.faults().empty())
            return refuse(world.faults().begin()->second);
        const Report report = summarise(*model.document, listing);
        if (listing == Listing::Json) {
            out << dumped(report) << '\n';
            return {};
        }
        for (const auto& [key, value] : report.items())
            out << fmt::format("{:12} {}\n", key, key == "problems" ? std::to_string(value.size()) : dumped(value));
        for (const Report& problem : report["problems"])
            out << "  " << printable(problem["message"]) << ' ' << dumped(problem["parts"]) << '\n';
        return {};
    });
}

} // namespace trunnion
