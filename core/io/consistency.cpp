#include "core/io/consistency.h"

#include "core/model/expansion.h"
#include "core/model/ldraw_properties.h"
#include "core/model/limits.h"

namespace trunnion {
namespace {

/// An environment as it would be after some changes.
class Aftermath {
public:
    Aftermath(const ChangeSet& changes, const Environment& environment) : environment_(environment) {
        changed_.reserve(changes.size());
        for (const Change& change : changes) {
            if (!changed_.try_emplace(change.id(), change.after).second)
                repeated_.insert(change.id());
            if (change.after && change.after->kind != NodeKind::Settings &&
                !places_[change.after->parent].insert(change.after->sequence).second)
                repeated_.insert(change.id());
        }
    }

    [[nodiscard]] bool allows(const Change& change) const {
        const auto& [before, after] = change;
        if (!change.id() || repeated_.contains(change.id()) ||
            (change.id() == settingsId()) != (after && after->kind == NodeKind::Settings))
            return false;
        if (before && !before->isPlaced() && (!after || after->kind != before->kind) && isNeeded(*before))
            return false;
        return !after || (isWhole(*after) && suitsParent(*after) && outermost(*after));
    }

    /// Whether the change could put one submodel in another.
    [[nodiscard]] bool nests(const Change& change) const {
        const auto& [before, after] = change;
        return after && (after->kind == NodeKind::Instance || after->kind == NodeKind::Group) &&
               (!before || before->parent != after->parent || before->submodel != after->submodel) &&
               outermost(*after)->kind == NodeKind::Submodel;
    }

private:
    [[nodiscard]] const Node* find(const NodeId& id) const {
        const auto found = changed_.find(id);
        return (found == changed_.end() ? environment_.find(id) : found->second).get();
    }

    [[nodiscard]] bool is(const NodeId& id, NodeKind kind) const {
        const Node* node = find(id);
        return node != nullptr && node->kind == kind;
    }

    /// Null when its parents break off or go round in a ring.
    [[nodiscard]] const Node* outermost(const Node& node) const {
        const Node* next = &node;
        for (std::size_t levels = limits::nesting * limits::nesting; next != nullptr && next->parent; --levels)
            next = levels == 0 ? nullptr : find(next->parent);
        return next;
    }

    [[nodiscard]] bool isWhole(const Node& node) const {
        return glm::all(glm::lessThanEqual(glm::abs(node.pose.position), Vec3(limits::coordinate))) &&
               (node.kind != NodeKind::Part || node.type) &&
               (node.kind == NodeKind::Instance ? is(node.submodel, NodeKind::Submodel) : !node.submodel);
    }

    [[nodiscard]] bool suitsParent(const Node& node) const {
        if (node.kind == NodeKind::Record)
            return node.parent == settingsId();
        return !node.parent || ((node.isPlaced() || node.kind == NodeKind::Group) &&
                                (is(node.parent, NodeKind::Group) || is(node.parent, NodeKind::Submodel)));
    }

    /// Whether a node that the changes leave alone is in it, or is an instance of it.
    [[nodiscard]] bool isNeeded(const Node& holder) const {
        const auto stays = [&](const auto& entry) { return !changed_.contains(entry.second->id); };
        const auto usesIt = [&](const auto& entry) { return entry.second->submodel == holder.id && stays(entry); };
        return std::ranges::any_of(environment_.childrenOf(holder.id), stays) ||
               (holder.kind == NodeKind::Submodel &&
                std::any_of(environment_.nodes().begin(), environment_.nodes().end(), usesIt));
    }

    const Environment& environment_;
    NodeIdMap<NodePtr> changed_;
    std::unordered_map<NodeId, std::unordered_set<Sequence>> places_;
    NodeIdSet repeated_;
};

/// The most that anything in a submodel or group is enlarged.
double scaleWithin(const Environment& environment, const NodeId& holder, NodeIdMap<double>& known) {
    if (const auto found = known.find(holder); found != known.end())
        return found->second;
    double most = 1;
    for (const auto& [sequence, node] : environment.childrenOf(holder)) {
        const Mat3 own = distortionOf(node->properties);
        const double inner = node->kind == NodeKind::Part
                                 ? 1
                                 : scaleWithin(environment, node->submodel ? node->submodel : node->id, known);
        most = std::max(most, inner * std::max({1.0, glm::length(own[0]), glm::length(own[1]), glm::length(own[2])}));
    }
    return known[holder] = most;
}

Result<> checkSubmodels(const ChangeSet& changes, const Environment& environment) {
    Environment trial;
    for (const auto& [id, node] : environment.nodes())
        trial.apply({{nullptr, node}});
    trial.apply(changes);
    ExpansionGauge gauge(trial);
    for (const auto& [sequence, node] : trial.childrenOf({}))
        if (node->kind == NodeKind::Submodel)
            if (Result<> fits = ExpansionGauge::check(gauge.sizeOf(node->id)); !fits)
                return fits;
    return ExpansionGauge::check(gauge.sizeOf({})).and_then([&] { return checkScales(trial); });
}

} // namespace

Result<> checkConsistency(const ChangeSet& changes, const Environment& environment) {
    const Aftermath aftermath(changes, environment);
    for (const Change& change : changes)
        if (!aftermath.allows(change))
            return refuse(Text::tr("\"%1\" does not fit the rest of the model.").arg(change.id().text()));
    const bool nests = std::ranges::any_of(changes, [&](const Change& change) { return aftermath.nests(change); });
    return nests ? checkSubmodels(changes, environment) : Result<>();
}

Result<> checkScales(const Environment& environment) {
    constexpr double greatestScale = 1e6;
    if (NodeIdMap<double> known; scaleWithin(environment, {}, known) > greatestScale)
        return refuse(
            Text::tr("With its submodels expanded, a part can be enlarged at most %1 times.").arg(greatestScale));
    return {};
}

} // namespace trunnion
