#include "core/explanation/loosening.h"

#include "core/assembly/connections.h"
#include "core/model/node_properties.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>

namespace trunnion::explanation {
namespace {

bool isTight(const PlacedPart& part) {
    const JointOverride forced = part.node->get(property::jointOverride);
    return forced == JointOverride::Fixed ||
           (forced == JointOverride::None && part.node->get(property::joint) == Tightness::Fixed);
}

Layout withSlack(Layout layout, const PartIndices& fasteners) {
    for (const PartIndex index : fasteners) {
        PlacedPart part = layout[index];
        Node node = *part.node;
        node.properties.set(property::joint, Tightness::Hinge);
        node.properties.assign(property::jointOverride, std::nullopt);
        part.node = std::make_shared<const Node>(std::move(node));
        layout.replace(index, std::move(part));
    }
    layout.reindex();
    return layout;
}

PartIndices partsIn(const Structure& structure) {
    PartIndices parts;
    for (const Body& body : structure.bodies)
        parts.insert(parts.end(), body.parts.begin(), body.parts.end());
    return parts;
}

Stance stanceLike(const Stance& original, const Layout& layout, const Structure& structure) {
    Stance stance = restingStance(layout, structure);
    stance.misfit = original.misfit;
    return stance;
}

} // namespace

std::optional<Rates> Question::ratesIn(const Structure& structure, const Skeleton& skeleton) const {
    const BodyIndex body = structure.bodyOf(part);
    const BodyIndex other = structure.bodyOf(against);
    if (!skeleton.areJoined(body, other))
        return std::nullopt;
    return axis ? Rates{skeleton.spinOf(body, other, *axis)} : skeleton.motionOf(body, other);
}

Rates Suspects::reduced(const Rates& rates) const {
    Rates rest;
    for (const Rate& rate : rates)
        if (Rate left = granted_.reduced(rate); !left.empty())
            rest.push_back(std::move(left));
    return rest;
}

bool Suspects::stop(const Subset& suspects, const Rates& rates) const {
    Equations equations = blank_;
    for (const std::size_t suspect : suspects)
        for (const Rate& equation : equations_[suspect])
            equations.add(equation);
    return std::ranges::all_of(rates, [&](const Rate& rate) { return equations.settles(rate); });
}

Loosening::Loosening(const Analysis& analysis, PartIndices slackened)
    : fasteners(std::move(slackened)), layout(withSlack(analysis.layout, fasteners)),
      structure(deriveStructure(layout, partsIn(analysis.structure))),
      stance(stanceLike(analysis.stance, layout, structure)), skeleton(structure, stance),
      suspects(skeleton.loopsAndMeshes(), skeleton) {
    std::unordered_map<PartIndex, std::vector<JointIndex>> jointsOn;
    for (std::size_t joint = 0; joint < structure.joints.size(); ++joint)
        jointsOn[structure.joints[joint].pin].push_back(JointIndex(joint));
    for (const PartIndex fastener : fasteners) {
        // A bolt holds all that is on it; a set screw holds its own body to the rods in its bosses.
        std::vector<JointIndex> held = jointsOn[fastener];
        if (!layout[fastener].definition->isBolt()) {
            held.clear();
            for (const Engagement& hole : pinsIn(layout, fastener))
                std::ranges::copy_if(jointsOn[hole.pin.part], std::back_inserter(held), [&](JointIndex joint) {
                    return layout[hole.hole].type == SocketType::Boss &&
                           structure[joint].second == structure.bodyOf(fastener);
                });
        }
        Rates rates;
        for (const JointIndex joint : held)
            std::ranges::move(skeleton.ratesOf(joint), std::back_inserter(rates));
        suspects.add(rates);
    }
}

std::optional<Rates> Loosening::ratesOf(const Question& question) const {
    const std::optional<Rates> rates = question.ratesIn(structure, skeleton);
    return rates ? std::optional(suspects.reduced(*rates)) : std::nullopt;
}

bool isTightBolt(const PlacedPart& part) {
    return part.definition->isBolt() && isTight(part);
}

bool hasTightSetScrew(const PlacedPart& part) {
    return std::ranges::count(part.definition->sockets, SocketType::Boss, &Socket::type) > 0 && isTight(part);
}

PartIndices loneBoltsIn(const Layout& layout, const Structure& structure, const std::set<BodyIndex>& bodies) {
    const std::size_t world = layout.slotCount();
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(world + 1);
    for (const BodyIndex body : bodies)
        for (const PartIndex part : structure[body].parts) {
            if (layout[part].grounded)
                boost::add_edge(slot(part), world, graph);
            if (isTightBolt(layout[part]))
                for (const Engagement& engagement : holesOn(layout, {part, SocketIndex(0)}))
                    boost::add_edge(slot(part), slot(engagement.hole.part), graph);
        }
    std::vector<std::size_t> cuts;
    boost::articulation_points(graph, std::back_inserter(cuts));
    PartIndices bolts;
    for (const std::size_t cut : cuts)
        if (cut != world && isTightBolt(layout[PartIndex(cut)]))
            bolts.push_back(PartIndex(cut));
    std::ranges::sort(bolts, {}, [&](PartIndex bolt) { return layout[bolt].order; });
    return bolts;
}

} // namespace trunnion::explanation
