#include "core/explanation/freedoms.h"

namespace trunnion::explanation {
namespace {

/// The body that a joint moves: the one farther from the frame.
BodyIndex outerBodyOf(const Analysis& analysis, JointIndex index) {
    const Joint& joint = analysis.structure[index];
    const bool firstIsOuter =
        analysis.skeleton.seatOf(joint.first).joint == index || !analysis.skeleton.seatOf(joint.second).joint;
    return firstIsOuter ? joint.first : joint.second;
}

/// The column that each drive works, where that is a single joint's, and which way.
std::map<Column, std::pair<PartIndex, int>> drivenColumns(const Analysis& analysis) {
    std::map<Column, std::pair<PartIndex, int>> driven;
    for (const auto& [part, against, axis] : analysis.stance.drives) {
        const BodyIndex body = analysis.structure.bodyOf(part);
        if (!analysis.skeleton.areJoined(body, against))
            continue;
        if (const Rate spin = analysis.skeleton.spinOf(body, against, axis); spin.size() == 1)
            driven.try_emplace(spin.front().column, part, spin.front().factor > 0 ? 1 : -1);
    }
    return driven;
}

Freedom freedomAt(const Analysis& analysis, Column column) {
    Freedom freedom{analysis.skeleton.coordinates()[column], column};
    const JointIndex joint = freedom.coordinate.joint;
    freedom.body = outerBodyOf(analysis, joint);
    freedom.carrier = analysis.skeleton.beyond(joint, freedom.body);
    freedom.sense = freedom.body == analysis.structure[joint].first ? -1 : 1;
    return freedom;
}

/// How a body turns past the one that it rides on, if the two turn about one axis.
std::optional<Rate> spinPastCarrier(const Analysis& analysis, BodyIndex body, const Coordinate& coordinate) {
    const Skeleton& skeleton = analysis.skeleton;
    const BodyIndex carrier = skeleton.beyond(coordinate.joint, body);
    const std::optional<JointIndex> bearing = skeleton.seatOf(carrier).joint;
    if (!coordinate.turns || !bearing || !areCoaxial(analysis.structure[*bearing].axis, coordinate.axis))
        return std::nullopt;
    return skeleton.spinOf(body, skeleton.beyond(*bearing, carrier), coordinate.axis.direction);
}

/// `equations` has a marker for each freedom.
void addFollowers(const Analysis& analysis, const Equations& equations, std::vector<Freedom>& freedoms) {
    const Column columns = analysis.skeleton.columnCount();
    for (Column column = 0; column < columns; ++column) {
        const Coordinate& coordinate = analysis.skeleton.coordinates()[column];
        const BodyIndex body = outerBodyOf(analysis, coordinate.joint);
        if (analysis.skeleton.seatOf(body).joint != coordinate.joint)
            continue;
        const Rate own{{column, 1}};
        const Rate net = equations.reduced(spinPastCarrier(analysis, body, coordinate).value_or(own));
        for (const auto& [marker, factor] : equations.reduced(own)) {
            Freedom& freedom = freedoms[marker - columns];
            const bool moves = std::ranges::count(net, marker, &Term<double>::column) > 0;
            std::vector<BodyIndex>& bodies = moves ? freedom.followers : freedom.bystanders;
            if (body != freedom.body && (bodies.empty() || bodies.back() != body))
                bodies.push_back(body);
        }
    }
}

Text movementOf(const Joint& joint, const Freedom& freedom) {
    const bool carriesPin = joint.first == freedom.body;
    if (joint.kind == JointKind::Screw)
        return carriesPin ? Text::tr("%1 screws through %2") : Text::tr("%1 screws along %2");
    if (joint.kind == JointKind::Ball || joint.kind == JointKind::Universal)
        return Text::tr("%1 swivels on %2");
    if (joint.kind == JointKind::Slot && !freedom.coordinate.turns)
        return carriesPin ? Text::tr("%1 travels along the slot in %2") : Text::tr("%1 slides by its slot on %2");
    if (!freedom.coordinate.turns)
        return carriesPin ? Text::tr("%1 slides endways in %2") : Text::tr("%1 slides along %2");
    return carriesPin ? Text::tr("%1 turns in %2") : Text::tr("%1 turns on %2");
}

} // namespace

std::vector<Freedom> findFreedoms(const Analysis& analysis) {
    const Column columns = analysis.skeleton.columnCount();
    Equations equations = analysis.equations;
    std::vector<Freedom> freedoms;
    const auto adopt = [&](Column column) {
        const bool isFree = equations.name({{column, 1}}, columns + static_cast<Column>(freedoms.size()));
        if (isFree)
            freedoms.push_back(freedomAt(analysis, column));
        return isFree;
    };
    for (const auto& [column, drive] : drivenColumns(analysis))
        if (adopt(column))
            std::tie(freedoms.back().drive, freedoms.back().sense) = drive;
    for (Column column = 0; column < columns; ++column)
        adopt(column);

    addFollowers(analysis, equations, freedoms);

    const Layout& layout = analysis.layout;
    const auto emblem = [&](BodyIndex body) { return emblemOf(layout, analysis.structure[body]); };
    for (Freedom& freedom : freedoms) {
        const Joint& joint = analysis.structure[freedom.coordinate.joint];
        freedom.description = movementOf(joint, freedom)
                                  .arg(layout[emblem(freedom.body)].label())
                                  .arg(layout[partOn(joint, freedom.carrier)].label());
        PartIndices followers;
        std::ranges::transform(freedom.followers, std::back_inserter(followers), emblem);
        if (!followers.empty())
            freedom.description = Text::tr("%1, and moves %2").arg(freedom.description).arg(listOf(layout, followers));
    }
    return freedoms;
}

std::vector<BodyIndex> bodiesMovedBy(const Analysis& analysis, const Freedom& freedom) {
    std::vector<BodyIndex> bodies = freedom.followers;
    bodies.push_back(freedom.body);
    std::unordered_set<BodyIndex> seen(bodies.begin(), bodies.end());
    seen.insert(freedom.bystanders.begin(), freedom.bystanders.end());
    for (std::size_t next = 0; next < bodies.size(); ++next)
        for (const JointIndex joint : analysis.skeleton.jointsOf(bodies[next]))
            if (const BodyIndex rider = analysis.skeleton.beyond(joint, bodies[next]);
                analysis.skeleton.seatOf(rider).joint == joint && seen.insert(rider).second)
                bodies.push_back(rider);
    return bodies;
}

} // namespace trunnion::explanation
