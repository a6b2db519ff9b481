#include "core/explanation/ratio.h"

#include "core/explanation/exact_gearing.h"
#include "core/explanation/mover.h"

namespace trunnion::explanation {
namespace {

/// Whichever way up its parts were put on, a shaft points along the positive world axis that it is nearest to.
Ray pointedOneWay(Ray axis) {
    if (glm::dot(axis.direction, Vec3(1.1, 1.01, 1.201)) < 0)
        axis.direction = -axis.direction;
    return axis;
}

Ray shaftAxisOf(const Analysis& analysis, PartIndex index) {
    const PlacedPart& part = analysis.layout[index];
    const Ray own{part.pose.point(part.definition->axle.origin), part.pose.direction(part.definition->axle.direction)};
    const BodyIndex body = analysis.structure.bodyOf(index);
    const std::optional<JointIndex> joint = analysis.skeleton.seatOf(body).joint;
    const Ray axis = !joint || analysis.bearingOf(body, own) ? own : analysis.structure[*joint].axis;
    return pointedOneWay({axis.at(axis.along(part.bounds.centre())), axis.direction});
}

Rate spinIn(const Analysis& analysis, PartIndex part) {
    const BodyIndex body = analysis.structure.bodyOf(part);
    return analysis.skeleton.spinOf(body, analysis.skeleton.seatOf(body).frame, shaftAxisOf(analysis, part).direction);
}

double factorOf(const Rate& rate, Column column) {
    const auto term = std::ranges::find(rate, column, &Term<double>::column);
    return term == rate.end() ? 0 : term->factor;
}

/// The equations, with a marker for each mesh and then for each input, so that a result shows what it rests on.
class Reckoning {
public:
    explicit Reckoning(const Analysis& analysis)
        : skeleton_(analysis.skeleton), equations_(skeleton_.loops()),
          firstInput_(skeleton_.columnCount() + static_cast<Column>(analysis.slips.size())) {
        for (Column mesh = 0; mesh < analysis.slips.size(); ++mesh)
            equations_.name(analysis.slips[mesh], skeleton_.columnCount() + mesh);
    }

    /// Whether one is zero whenever the other is, with the inputs so far held.
    [[nodiscard]] bool areTied(const Rate& a, const Rate& b) const {
        Equations trial = skeleton_.blank();
        trial.add(equations_.reduced(a));
        return trial.settles(equations_.reduced(b));
    }
    /// Returns its place among the inputs, unless the earlier ones settle it.
    std::optional<std::size_t> addInput(const Rate& rate) {
        if (!equations_.name(rate, firstInput_ + static_cast<Column>(inputs.size())))
            return std::nullopt;
        inputs.push_back(rate);
        return inputs.size() - 1;
    }
    [[nodiscard]] double gainOf(const Rate& rate, std::size_t input) const {
        return factorOf(equations_.reduced(rate), firstInput_ + static_cast<Column>(input));
    }
    [[nodiscard]] std::vector<std::size_t> meshesBehind(const Rate& rate) const {
        std::vector<std::size_t> meshes;
        for (const auto& [column, factor] : equations_.reduced(rate))
            if (column >= skeleton_.columnCount() && column < firstInput_)
                meshes.push_back(column - skeleton_.columnCount());
        return meshes;
    }

    Rates inputs;

private:
    const Skeleton& skeleton_;
    Equations equations_;
    Column firstInput_;
};

/// Holds slides, and then other shafts, as long as that leaves both free. Returns those shafts by their input.
std::map<std::size_t, PartIndex> holdTheRest(const Analysis& analysis, const Rate& first, const Rate& second,
                                             Reckoning& reckoning) {
    const auto hold = [&](const Rate& rate) {
        return reckoning.areTied(rate, first) || reckoning.areTied(rate, second) ? std::nullopt
                                                                                 : reckoning.addInput(rate);
    };
    for (Column column = 0; column < analysis.skeleton.columnCount(); ++column)
        if (!analysis.skeleton.coordinates()[column].turns)
            hold({{column, 1}});
    std::map<std::size_t, PartIndex> shafts;
    for (const PartIndex shaft : shaftsOf(analysis)) {
        if (reckoning.areTied(first, second))
            break;
        if (const auto input = hold(spinIn(analysis, shaft)))
            shafts.emplace(*input, shaft);
    }
    return shafts;
}

/// The fraction with a small denominator that a measured number is, if any.
std::optional<Fraction> fractionNear(double value) {
    constexpr std::int64_t largestDenominator = 2000;
    for (std::int64_t denominator = 1; denominator <= largestDenominator; ++denominator)
        if (const Fraction near{std::llround(value * static_cast<double>(denominator)), denominator};
            std::abs(near.value() - value) < 1e-8)
            return near;
    return std::nullopt;
}

/// Turns the first shaft round, or as far each way as it goes, and watches the second.
void measure(const Analysis& analysis, Ratio& ratio) {
    constexpr double step = 1;
    const BodyIndex body = analysis.structure.bodyOf(ratio.first);
    const JointIndex joint = analysis.skeleton.seatOf(body).joint.value();
    const Column column = analysis.skeleton.ratesOf(joint).front().front().column;
    const Freedom handle{analysis.skeleton.coordinates()[column], column, body};
    Span range{infinity, -infinity};
    Vec2 total(0);
    bool goesRound = true;
    for (const int heading : {1, -1}) {
        Mover mover(analysis, handle, {});
        std::array before{analysis.layout[ratio.first].pose, analysis.layout[ratio.second].pose};
        const auto turnOf = [&](PartIndex part, const Vec3& axis, Pose& last) {
            const PartPoses poses = mover.poses();
            const auto found = std::ranges::find(poses, part, &PartPose::part);
            const Pose& start = analysis.layout[part].pose;
            const Pose now = found == poses.end() ? start : found->pose;
            const Quat turn = glm::conjugate(std::exchange(last, now).rotation) * now.rotation;
            return 2 * std::atan(glm::dot(Vec3(turn.x, turn.y, turn.z), start.inverse().direction(axis)) / turn.w);
        };
        while (std::abs(mover.travel()) < 360 - step / 2 && mover.moveTo(mover.travel() + heading * step)) {
            const Vec2 turns(turnOf(ratio.first, ratio.firstAxis.direction, before[0]),
                             turnOf(ratio.second, ratio.secondAxis.direction, before[1]));
            range = {std::min(range.from, turns.y / turns.x), std::max(range.to, turns.y / turns.x)};
            total += turns * static_cast<double>(heading);
        }
        goesRound = goesRound && std::abs(mover.travel()) >= 360 - step / 2;
        if (goesRound)
            break;
    }
    if (total.x == 0)
        return;
    const bool varies = range.length() > 1e-4 * std::abs(total.y / total.x) + 1e-9;
    ratio.kind = varies ? Ratio::Kind::Varying : Ratio::Kind::Constant;
    ratio.range = range;
    ratio.gain = {total.y / total.x, goesRound || !varies ? fractionNear(total.y / total.x) : std::nullopt};
}

/// What joins the shafts of a train, between their bodies.
struct Tie {
    std::array<BodyIndex, 2> bodies{};
    const GearMesh* mesh = nullptr;
};

std::vector<Tie> tiesOf(const Analysis& analysis, const Ratio& ratio, const std::vector<std::size_t>& meshes) {
    const Structure& structure = analysis.structure;
    std::vector<Tie> ties;
    std::set<BodyIndex> bodies{structure.bodyOf(ratio.first), structure.bodyOf(ratio.second)};
    for (const std::size_t index : meshes) {
        const GearMesh& mesh = structure.meshes[index];
        ties.push_back({{structure.bodyOf(mesh.first), structure.bodyOf(mesh.second)}, &mesh});
        bodies.insert(ties.back().bodies.begin(), ties.back().bodies.end());
    }
    for (const BodyIndex body : bodies)
        if (const std::optional<JointIndex> joint = analysis.skeleton.seatOf(body).joint) {
            const BodyIndex carrier = analysis.skeleton.beyond(*joint, body);
            const std::optional<JointIndex> pivot = analysis.skeleton.seatOf(carrier).joint;
            if (pivot && !areCoaxial(structure[*pivot].axis, structure[*joint].axis) && bodies.contains(carrier))
                ties.push_back({{carrier, body}});
        }
    return ties;
}

Train trainOf(const Analysis& analysis, const Ratio& ratio, const std::vector<Tie>& ties,
              const std::function<std::optional<Fraction>(PartIndex)>& speedOf) {
    const Structure& structure = analysis.structure;
    Train train;
    std::map<BodyIndex, std::size_t> places;
    const std::function<void(BodyIndex, PartIndex)> visit = [&](BodyIndex body, PartIndex part) {
        if (!places.emplace(body, places.size()).second)
            return;
        for (const PartIndex chosen : {ratio.first, ratio.second})
            part = structure.bodyOf(chosen) == body ? chosen : part;
        const bool isFrame = !analysis.skeleton.seatOf(body).joint;
        train.shafts.push_back(
            {analysis.layout[part].label(), speedOf(part), isFrame ? PartIndices{part} : structure[body].parts});
        for (const Tie& tie : ties)
            if (const std::size_t far = tie.bodies[0] == body ? 1 : 0; tie.bodies.at(1 - far) == body) {
                const BodyIndex next = tie.bodies.at(far);
                const bool isFixedGear = tie.mesh != nullptr && !analysis.skeleton.seatOf(next).joint;
                visit(next, isFixedGear ? (far == 0 ? tie.mesh->first : tie.mesh->second)
                                        : emblemOf(analysis.layout, structure[next]));
            }
    };
    for (const PartIndex end : {ratio.first, ratio.second})
        visit(structure.bodyOf(end), end);
    train.output = places[structure.bodyOf(ratio.second)];
    for (const Tie& tie : ties)
        if (places.contains(tie.bodies[0])) {
            Train::Link link{places[tie.bodies[0]], places[tie.bodies[1]]};
            if (tie.mesh != nullptr)
                link = {link.from, link.to, tie.mesh->kind, tie.mesh->firstTeeth, tie.mesh->secondTeeth};
            train.links.push_back(link);
        }
    return train;
}

} // namespace

Ratio ratioBetween(const Analysis& analysis, PartIndex first, PartIndex second) {
    Ratio ratio{first, second, Ratio::Kind::Independent, shaftAxisOf(analysis, first), shaftAxisOf(analysis, second)};
    const Rate from = spinIn(analysis, first);
    const Rate to = spinIn(analysis, second);
    if (analysis.isStill({from}) || analysis.isStill({to})) {
        ratio.kind = analysis.isStill({from}) ? Ratio::Kind::FirstStill : Ratio::Kind::SecondStill;
        return ratio;
    }
    Reckoning reckoning(analysis);
    const std::map<std::size_t, PartIndex> held = holdTheRest(analysis, from, to, reckoning);
    if (!reckoning.areTied(from, to))
        return ratio;

    const std::size_t input = reckoning.addInput(from).value();
    const ExactGearing exact(analysis, reckoning.inputs);
    ratio.kind = Ratio::Kind::Constant;
    ratio.gain = {reckoning.gainOf(to, input), exact.gainOf(to, input)};
    for (const auto& [other, shaft] : held)
        if (const double gain = reckoning.gainOf(to, other); gain != 0)
            ratio.influences.push_back({shaft, {gain, exact.gainOf(to, other)}});
    if (!ratio.gain.exact && ratio.influences.empty())
        measure(analysis, ratio);
    else if (!ratio.gain.exact)
        ratio.kind = Ratio::Kind::Varying;
    ratio.train = trainOf(analysis, ratio, tiesOf(analysis, ratio, reckoning.meshesBehind(to)), [&](PartIndex part) {
        return part == second && ratio.kind == Ratio::Kind::Constant ? ratio.gain.exact
                                                                     : exact.gainOf(spinIn(analysis, part), input);
    });
    return ratio;
}

PartIndices shaftsOf(const Analysis& analysis) {
    PartIndices shafts;
    std::optional<JointIndex> last;
    for (const Coordinate& coordinate : analysis.skeleton.coordinates()) {
        if (std::exchange(last, coordinate.joint) == coordinate.joint || !coordinate.turns)
            continue;
        for (const BodyIndex body : {analysis.structure[*last].first, analysis.structure[*last].second})
            if (analysis.skeleton.seatOf(body).joint == last)
                shafts.push_back(emblemOf(analysis.layout, analysis.structure[body]));
    }
    return shafts;
}

} // namespace trunnion::explanation
