#include "core/solver/linkage.h"

namespace trunnion::solver {
namespace {

/// A guide acts through so short a lever that it carries load only within a few degrees of a dead point.
constexpr double guideLever = 1e-3;
/// Levers shorter than this swing too little to matter in full.
constexpr double shortLever = 5e-3;
constexpr int mostClosingTurns = 40;
constexpr double greatestClosingTurn = 0.3;
constexpr double gentleClosing = 3;
constexpr double firmClosing = 1e5;
constexpr double greatestMisfit = 2e-4;

std::vector<BodyPair> tiedPairs(const Mechanism& mechanism) {
    std::vector<BodyPair> pairs;
    const auto collect = [&](const auto& elements) {
        for (const auto& element : elements)
            pairs.push_back(element.bodies);
    };
    collect(mechanism.bearings);
    collect(mechanism.gearings);
    collect(mechanism.guides);
    return pairs;
}

} // namespace

template <class Space>
Linkage<Space>::Linkage(Mechanism mechanism, const Space& space)
    : mechanism_(std::move(mechanism)), space_(space), matrix_(mechanism_.bodies.size(), tiedPairs(mechanism_)),
      scratch_(mechanism_.bodies.size()) {
    for (const RigidBody& body : mechanism_.bodies)
        inertias_.push_back(space_.inertiaOf(body, Place{}));
    for (const Bearing& bearing : mechanism_.bearings) {
        const Pin pin = space_.pinOf(bearing);
        addTie(bearing.bodies, pin, Space::rowCount(pin), angularLever);
    }
    for (const Gearing& gearing : mechanism_.gearings)
        addTie(gearing.bodies, space_.pinOf(gearing), 1,
               std::max(std::abs(gearing.law.firstLever), std::abs(gearing.law.secondLever)));
    for (const Guide& guide : mechanism_.guides)
        addTie(guide.bodies, Pin{}, 1, angularLever);
    errors.resize(rows_.size());
    impulses.resize(rows_.size());
}

template <class Space>
void Linkage<Space>::addTie(BodyPair bodies, const Pin& pin, std::size_t rowCount, double reach) {
    const auto mobility = [&](BodyId id, const auto& arm) {
        const RigidBody& body = mechanism_.bodies[id];
        return id == ground ? 0 : 1 / body.mass + (glm::dot(arm, arm) + reach * reach) / space_.leastInertia(body);
    };
    ties_.push_back({matrix_.slotOf(bodies), pin, static_cast<std::uint32_t>(rows_.size()),
                     static_cast<std::uint32_t>(rowCount),
                     1 / (mobility(bodies.first, pin.onFirst) + mobility(bodies.second, pin.onSecond))});
    rows_.resize(rows_.size() + rowCount);
}

template <class Space>
auto Linkage<Space>::placesOf(const BodyStates& states) const -> Places {
    Places places;
    for (const BodyState& state : states)
        places.push_back(space_.placeOf(state));
    return places;
}

template <class Space>
void Linkage<Space>::linearise(const Places& places) {
    if constexpr (Space::inertiaTurns)
        for (BodyId body = 1; body < bodyCount(); ++body)
            inertias_[body] = space_.inertiaOf(mechanism_.bodies[body], places[body]);

    Tie* tie = ties_.data();
    for (const Tie* end = tie + mechanism_.bearings.size(); tie != end; ++tie)
        Space::linearise(tie->pin, places[tie->slot.bodies.first], places[tie->slot.bodies.second],
                         &rows_[tie->firstRow]);
    for (const Gearing& gearing : mechanism_.gearings) {
        rows_[tie->firstRow] =
            Space::meshRow(gearing, gearing.law, tie->pin, places[gearing.bodies.first], places[gearing.bodies.second]);
        ++tie;
    }
    for (const Guide& guide : mechanism_.guides)
        rows_[tie++->firstRow] = Row<N>::opposed(space_.torque(places[guide.bodies.second], guide.axis * guideLever));
}

template <class Space>
void Linkage<Space>::measure(const Places& places, double scale) {
    const Tie* tie = ties_.data();
    for (const Tie* end = tie + mechanism_.bearings.size(); tie != end; ++tie)
        Space::measure(tie->pin, places[tie->slot.bodies.first], places[tie->slot.bodies.second],
                       &errors[tie->firstRow]);
    for (const Gearing& gearing : mechanism_.gearings) {
        errors[tie->firstRow] =
            space_.meshGap(gearing, tie->pin, places[gearing.bodies.first], places[gearing.bodies.second]);
        ++tie;
    }
    for (const Guide& guide : mechanism_.guides)
        errors[tie++->firstRow] = wrapped(angle(guide, places) - guide.angle, 2 * pi) * guideLever;
    for (double& error : errors)
        error *= scale;
}

template <class Space>
void Linkage<Space>::measureRates(const Vectors<N>& velocities) {
    forEachTie([&](const Tie& tie, std::size_t count) {
        for (std::size_t row = tie.firstRow; row < tie.firstRow + count; ++row)
            errors[row] = rows_[row].rate(tie.slot.bodies, velocities);
    });
}

template <class Space>
void Linkage<Space>::factorise(double weight, double ratio, std::span<const Damper> dampers) {
    matrix_.reset([&](BodyId body, Matrix<N>& block) { Space::writeMass(inertias_[body], block); });
    for (Tie& tie : ties_)
        tie.weight = std::min(weight, ratio * tie.mass);
    forEachTie(
        [&](const Tie& tie, std::size_t count) { matrix_.add(tie.slot, &rows_[tie.firstRow], count, tie.weight); });
    for (const Damper& damper : dampers)
        matrix_.add(ties_[damper.tie].slot, &damper.row, 1, damper.weight);
    matrix_.factorise();
    bounded.prepare(matrix_, bodyCount());
}

template <class Space>
void Linkage<Space>::applyRows(const std::vector<double>& amounts, const auto& factorOf, Vectors<N>& x) const {
    forEachTie([&](const Tie& tie, std::size_t count) {
        Row<N> sum;
        for (std::size_t row = tie.firstRow; row < tie.firstRow + count; ++row) {
            sum.onFirst += rows_[row].onFirst * amounts[row];
            sum.onSecond += rows_[row].onSecond * amounts[row];
        }
        sum.apply(tie.slot.bodies, factorOf(tie), x);
    });
}

template <class Space>
void Linkage<Space>::solve(Vectors<N>& x, bool boundedFrozen) {
    applyRows(
        errors, [](const Tie& tie) { return -tie.weight; }, x);
    matrix_.forward(x);
    bounded.solve(matrix_, x, boundedFrozen);
    matrix_.backward(x);
    forEachTie([&](const Tie& tie, std::size_t count) {
        for (std::size_t row = tie.firstRow; row < tie.firstRow + count; ++row)
            impulses[row] = -tie.weight * (errors[row] + rows_[row].rate(tie.slot.bodies, x));
    });
}

template <class Space>
void Linkage<Space>::respond(Vectors<N>& x) const {
    matrix_.forward(x);
    matrix_.backward(x);
}

template <class Space>
double Linkage<Space>::mismatch() const {
    double largest = 0;
    double sum = 0;
    forEachTie([&](const Tie& tie, std::size_t count) {
        const double compliance = 1 / tie.weight;
        for (std::size_t row = tie.firstRow; row < tie.firstRow + count; ++row) {
            largest = std::max(largest, std::abs(errors[row] + impulses[row] * compliance));
            sum += errors[row];
        }
    });
    return std::isfinite(sum) ? largest : infinity;
}

template <class Space>
void Linkage<Space>::relieveImpulses() {
    std::ranges::fill(scratch_, Vector<N>::Zero());
    applyRows(
        impulses, [](const Tie& /*tie*/) { return 1.0; }, scratch_);
    respond(scratch_);
    forEachTie([&](const Tie& tie, std::size_t count) {
        for (std::size_t row = tie.firstRow; row < tie.firstRow + count; ++row)
            impulses[row] = tie.weight * rows_[row].rate(tie.slot.bodies, scratch_);
    });
}

template <class Space>
double Linkage<Space>::widestError() const {
    double widest = 0;
    for (const double error : errors)
        widest = std::max(widest, std::abs(error));
    for (const BoundedRow<N>& row : bounded.rows)
        widest = std::max(widest, std::abs(row.error) * angularLever);
    return widest;
}

template <class Space>
void Linkage<Space>::moveTowardsClosing(Places& places, double ratio) {
    factorise(infinity, std::min(greatestWeightRatio, ratio));
    std::ranges::fill(scratch_, Vector<N>::Zero());
    solve(scratch_);
    double widest = greatestClosingTurn;
    for (const Vector<N>& change : scratch_)
        widest = std::max(widest, Space::angularSpeed(change));
    for (BodyId body = 1; body < bodyCount(); ++body)
        places[body] = Space::moved(places[body], scratch_[body], greatestClosingTurn / widest);
}

template <class Space>
bool Linkage<Space>::close(Places& places, double tolerance, const std::function<void()>& setBounded) {
    double before = infinity;
    std::optional<Places> beforeFirmTurn;
    for (int turn = 0; turn < mostClosingTurns; ++turn) {
        bounded.rows.clear();
        if (setBounded)
            setBounded();
        linearise(places);
        measure(places);
        const double open = widestError();
        if (open < tolerance)
            return true;
        // What even a firm turn leaves is a misfit between the parts. Chasing it would only slide the mechanism along.
        const bool slow = open > before / 2;
        if (slow && beforeFirmTurn) {
            places = std::move(*beforeFirmTurn);
            return true;
        }
        const bool stuck = slow && open < greatestMisfit;
        beforeFirmTurn = stuck ? std::optional(places) : std::nullopt;
        before = open;
        // Redundant joints agree only when closed. They are softened the more they are open, or they would lock.
        moveTowardsClosing(places, (stuck ? firmClosing : gentleClosing) / open);
    }
    return false;
}

template <class Space>
double Linkage<Space>::swingRate(const Places& places, const Vectors<N>& velocities) const {
    double fastest = 0;
    const auto include = [&](BodyId body, const auto& arm) {
        const double swept = Space::swingResistance(places[body], arm, velocities[body]).dot(velocities[body]);
        fastest = std::max(fastest, swept / std::max(glm::dot(arm, arm), shortLever * shortLever));
    };
    for (const Tie& tie : std::span(ties_).first(mechanism_.bearings.size())) {
        include(tie.slot.bodies.first, tie.pin.onFirst);
        include(tie.slot.bodies.second, tie.pin.onSecond);
    }
    return std::sqrt(fastest);
}

template <class Space>
int Linkage<Space>::rank(double ratio) {
    // Scaling W scales the determinant of M + JᵀWJ once for each independent row, and not at all for a free motion.
    constexpr double scale = 4;
    bounded.rows.clear();
    factorise(infinity, ratio);
    const double stiff = matrix_.logDeterminant();
    factorise(infinity, ratio / scale);
    return static_cast<int>(std::lround((stiff - matrix_.logDeterminant()) / std::log(scale)));
}

template class Linkage<PlanarSpace>;
template class Linkage<SpatialSpace>;

} // namespace trunnion::solver
