#include "core/io/change_record.h"

#include "core/io/bounded_json.h"
#include "core/io/consistency.h"
#include "core/io/object_writer.h"
#include "core/model/limits.h"

namespace trunnion {
namespace {

constexpr std::array<std::string_view, 7> kindNames{"part",   "group",    "submodel", "instance",
                                                    "recipe", "settings", "record"};

void writeNode(ObjectWriter& object, const Node& node) {
    object.text("kind", kindNames[slot(node.kind)]).number("sequence", static_cast<double>(slot(node.sequence)));
    if (node.parent)
        object.text("parent", node.parent.text());
    if (node.type)
        object.text("type", node.type.text());
    if (node.submodel)
        object.text("submodel", node.submodel.text());
    object.placement(node);
    if (node.properties != Properties())
        ObjectWriter(object.member("properties")).properties(node.properties);
}

Sequence readSequence(Arguments& arguments) {
    const double number = arguments.number("sequence");
    if (number < 0 || number > 1e15)
        throw BadInput{Text::tr("\"%1\" does not fit the rest of the model.").arg(std::string("sequence"))};
    return Sequence(static_cast<std::uint64_t>(number));
}

NodePtr readNode(const NodeId& id, Arguments& arguments) {
    const auto* kind = std::ranges::find(kindNames, arguments.text("kind"));
    if (kind == kindNames.end())
        throw BadInput{Text::tr("It holds an unknown kind of node.")};
    Node node{.id = id,
              .kind = static_cast<NodeKind>(kind - kindNames.begin()),
              .parent = NodeId(arguments.has("parent") ? arguments.text("parent") : ""),
              .sequence = readSequence(arguments),
              .type = PartType(arguments.has("type") ? arguments.text("type") : ""),
              .submodel = arguments.optionalId("submodel"),
              .pose = arguments.pose(),
              .posed = arguments.posing()};
    if (arguments.has("properties"))
        node.properties = Arguments(arguments.take("properties")).properties().toProperties();
    return std::make_shared<const Node>(std::move(node));
}

/// A journal can start from a rewritten file, whose nodes are numbered afresh. One whose number is taken goes last.
void renumberClashes(ChangeSet& changes, const Environment& environment) {
    NodeIdSet changed;
    Sequence unused = environment.nextSequence();
    for (const Change& change : changes) {
        changed.insert(change.id());
        if (change.after)
            unused = std::max(unused, Sequence(slot(change.after->sequence) + 1));
    }
    for (auto& [before, after] : changes) {
        if (!after || after->kind == NodeKind::Settings)
            continue;
        const Environment::Children& siblings = environment.childrenOf(after->parent);
        if (const auto holder = siblings.find(after->sequence);
            holder != siblings.end() && !changed.contains(holder->second->id)) {
            Node node = *after;
            node.sequence = std::exchange(unused, Sequence(slot(unused) + 1));
            after = std::make_shared<const Node>(std::move(node));
        }
    }
}

} // namespace

std::string recordChanges(const ChangeSet& changes) {
    std::string out = "[";
    // Generously: room that is never written costs nothing, and growing would hold two copies.
    out.reserve(changes.size() * 400);
    for (const Change& change : changes) {
        ObjectWriter object(out += out.size() > 1 ? ", " : "");
        object.text("id", change.id().text());
        if (change.after)
            writeNode(object, *change.after);
    }
    out += ']';
    return out;
}

std::string recordSnapshot(const Environment& environment) {
    ChangeSet everything;
    for (const auto& [id, node] : environment.nodes())
        everything.push_back({nullptr, node});
    return recordChanges(everything);
}

Result<ChangeSet> replayChanges(std::string_view record, const Environment& environment) {
    const Text damaged = Text::tr("A record of the journal is damaged. %1");
    ChangeSet changes;
    const auto readChange = [&](std::size_t depth, Json::parse_event_t event, const Json& json) {
        if (depth != 1 || event == Json::parse_event_t::object_start)
            return true;
        Arguments arguments(json);
        const NodeId id(arguments.text("id"));
        Change change{environment.find(id), arguments.has("kind") ? readNode(id, arguments) : nullptr};
        if (change.before || change.after)
            changes.push_back(std::move(change));
        return false;
    };
    try {
        if (!parseBounded(record, limits::nesting, readChange).is_array())
            throw BadInput{Text::tr("It was cut short.")};
        renumberClashes(changes, environment);
        orThrow(checkConsistency(changes, environment));
    } catch (const Json::exception&) {
        return refuse(damaged.arg(Text::tr("It was cut short.")));
    } catch (const BadInput& bad) {
        return refuse(damaged.arg(bad.cause));
    }
    return changes;
}

} // namespace trunnion
