#include "core/io/overrides.h"

#include "core/assembly/part_values.h"
#include "core/io/arguments.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/operations/reshaping.h"
#include "core/properties/amounts.h"

namespace trunnion {
namespace {

constexpr std::size_t longestOverride = 10'000;

struct OverrideTarget {
    NodeId id;
    std::string key;
};

NodeId nodeNamed(const Document& document, std::string_view name, const PropertyDescriptor* property) {
    if (name == "settings" &&
        (!document.environment().find(NodeId(name)) || (property != nullptr && property->subject == Subject::Settings)))
        return settingsId();
    if (document.environment().find(NodeId(name)))
        return NodeId(name);
    const auto part = document.findPart(name);
    return part ? document.layout()[*part].node->id : NodeId();
}

/// Whether a key stands for several properties, as "drive" does.
bool isRecord(const std::string& key) {
    return std::ranges::any_of(allProperties(),
                               [&](const PropertyDescriptor* member) { return member->key.starts_with(key + '.'); });
}

/// Both an id and a key may hold dots.
OverrideTarget targetNamed(const Document& document, std::string_view name) {
    std::optional<Text> fault;
    for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
        const std::string id(name.substr(0, dot));
        const std::string key = folded(name.substr(dot + 1));
        const PropertyDescriptor* property = findProperty(key);
        const bool isKey = key == "type" || key == "move" || isRecord(key) ||
                           (property != nullptr && property->subject != Subject::Internal);
        const NodeId node = nodeNamed(document, id, property);
        if (node && isKey)
            return {node, key};
        if (node)
            fault = Text::tr("There is no property \"%1\". Check its spelling.").arg(key);
        else if (!fault)
            fault = Text::tr("Nothing has the id \"%1\". Check its spelling.").arg(id);
    }
    throw BadInput{fault.value_or(Text::tr("Write ID.PROPERTY=VALUE, such as crank.drive.rpm=60."))};
}

std::optional<Value> valueWritten(const PropertyDescriptor& property, const std::string& words) {
    if (words == "null")
        return std::nullopt;
    if (std::holds_alternative<double>(property.fallback))
        return orThrow(parseAmount(words, property.unit));
    const bool isText =
        std::holds_alternative<std::string>(property.fallback) || std::holds_alternative<NodeId>(property.fallback);
    const Json parsed = Json::parse(words, nullptr, false);
    const Json object{{property.key, isText || parsed.is_discarded() ? Json(words) : parsed}};
    return Arguments(object).value(property);
}

/// A setting that would have no effect is a mistake, which a sweep would not show.
void expectEffect(const Document& document, const NodeId& id, const PropertyDescriptor& property) {
    const bool needsDrive = property.key.starts_with("drive.") && &property != &property::driveRpm;
    const auto takesIt = [&](const NodePtr& node) {
        const PartDefinition* part =
            node->kind == NodeKind::Part ? document.definitionOf(node->type).value_or(nullptr) : nullptr;
        if (needsDrive)
            return part != nullptr && (part->motor || node->properties.find(property::driveRpm));
        return part == nullptr ? node->kind != NodeKind::Group : canHave(*part, property);
    };
    if (property.subject != Subject::Anything &&
        std::ranges::none_of(withContents(document.environment(), std::span(&id, 1)), takesIt))
        throw BadInput{(needsDrive ? Text::tr("\"%1\" needs a drive. Set drive.rpm first.")
                                   : Text::tr("\"%1\" does not apply to that part. Leave it out."))
                           .arg(std::string(property.key))};
}

/// As in a file, a record replaces all its members.
std::vector<Assignment> recordWritten(const Document& document, const OverrideTarget& target,
                                      const std::string& words) {
    const Json object{{target.key, Json::parse(words, nullptr, false)}};
    const auto [assignments, unknown] = Arguments(object).properties();
    if (!unknown.empty())
        throw BadInput{Text::tr("There is no property \"%1\". Check its spelling.").arg(unknown.begin()->first)};
    const bool bringsDrive = std::ranges::any_of(assignments, [](const Assignment& assignment) {
        return assignment.property == &property::driveRpm && assignment.value;
    });
    for (const Assignment& assignment : assignments)
        if (assignment.value)
            expectEffect(document, target.id, bringsDrive ? property::driveRpm : *assignment.property);
    return assignments;
}

Result<Edit> overridden(const Bench& bench, const OverrideTarget& target, const std::string& words) {
    const auto& [id, key] = target;
    if (key == "type")
        return changeType(bench, {id}, PartType(folded(words)));
    if (key == "move") {
        const Json object{{key, Json::parse(words, nullptr, false)}};
        return moveNodes(bench, {id}, {Arguments(object).vector(key)});
    }
    if (findProperty(key) == nullptr)
        return setProperties(bench, {id}, recordWritten(bench.document, target, words));
    const PropertyDescriptor& property = *findProperty(key);
    expectEffect(bench.document, id, property);
    return setProperties(bench, {id}, {{&property, valueWritten(property, words)}});
}

} // namespace

Result<> applyOverride(Document& document, std::string_view change) {
    if (change.size() > longestOverride)
        return refuse(Text::tr("A value can have at most %1 characters.").arg(longestOverride));
    try {
        const std::size_t equals = change.find('=');
        const OverrideTarget target =
            targetNamed(document, equals == std::string_view::npos ? "" : change.substr(0, equals));
        const std::string words(change.substr(equals + 1));
        const std::unique_ptr<IdSource> ids = seededIds(0);
        const Bench bench{document, *ids, {}};
        document.apply(orThrow(overridden(bench, target, words)).changes);
        return {};
    } catch (const BadInput& bad) {
        return refuse(bad.cause);
    }
}

} // namespace trunnion
