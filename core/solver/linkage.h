#pragma once

#include "core/solver/bounded_rows.h"
#include "core/solver/planar_space.h"
#include "core/solver/spatial_space.h"

namespace trunnion::solver {

/// The equations of a mechanism's bearings, gears and guides, and the one linear solve that everything is built on:
///
///     (M + Jᵀ W J) Δ = unbalanced − Jᵀ W error + Gᵀ bounded impulses
///
/// M holds the inertias, J the joints' rows, W their weights and G the bounded rows. The matrix is positive definite
/// whatever J is, so redundant joints and dead points need no care. With velocities for Δ it is a step of dynamics;
/// with displacements, the nearest pose that closes the joints.
template <class Space>
class Linkage {
public:
    static constexpr int N = Space::size;
    using Place = typename Space::Place;
    using Places = std::vector<Place>;
    using Pin = typename Space::Pin;

    /// The weight of a joint is never more than this many times the mass it moves, or rounding would swamp that mass.
    static constexpr double greatestWeightRatio = 1e12;

    /// The rows between two bodies that come from one bearing, gearing or guide, in that order.
    struct Tie {
        typename BlockMatrix<N>::Slot slot;
        Pin pin;
        std::uint32_t firstRow = 0;
        std::uint32_t rowCount = 1;
        double mass = 0;
        double weight = 0;
    };

    /// A drag between the bodies of a tie, which goes into the matrix.
    struct Damper {
        std::size_t tie = 0;
        Row<N> row;
        double weight = 0;
    };

    Linkage(Mechanism mechanism, const Space& space);

    [[nodiscard]] const Mechanism& mechanism() const { return mechanism_; }
    [[nodiscard]] const Space& space() const { return space_; }
    [[nodiscard]] std::size_t bodyCount() const { return inertias_.size(); }
    [[nodiscard]] const Tie& tie(std::size_t index) const { return ties_[index]; }
    [[nodiscard]] const typename Space::Inertia& inertia(BodyId body) const { return inertias_[body]; }
    [[nodiscard]] const BlockMatrix<N>& matrix() const { return matrix_; }
    [[nodiscard]] Places placesOf(const BodyStates& states) const;

    /// The angle about an axis of the second body, and its row.
    [[nodiscard]] double angle(const auto& about, const Places& places) const {
        return space_.angle(places[about.bodies.first], places[about.bodies.second], about.axis);
    }
    [[nodiscard]] Row<N> angleRow(const auto& about, const Places& places) const {
        return Row<N>::opposed(space_.torque(places[about.bodies.second], about.axis));
    }
    /// How far an actuator has turned or pushed its part, and its row.
    [[nodiscard]] double advance(const Actuator& actuator, const Places& places) const {
        const auto [first, second] = actuator.bodies;
        return actuator.pushes ? Space::slide(space_.pinOf(actuator), places[first], places[second])
                               : angle(actuator, places);
    }
    [[nodiscard]] Row<N> advanceRow(const Actuator& actuator, const Places& places) const {
        const auto [first, second] = actuator.bodies;
        return actuator.pushes ? Space::slideRow(space_.pinOf(actuator), places[first], places[second])
                               : angleRow(actuator, places);
    }
    [[nodiscard]] double slide(std::size_t bearing, const Places& places) const {
        const Tie& tie = ties_[bearing];
        return Space::slide(tie.pin, places[tie.slot.bodies.first], places[tie.slot.bodies.second]);
    }
    [[nodiscard]] Row<N> slideRow(std::size_t bearing, const Places& places) const {
        const Tie& tie = ties_[bearing];
        return Space::slideRow(tie.pin, places[tie.slot.bodies.first], places[tie.slot.bodies.second]);
    }

    // The work of a step is flattened: it is made of vector operations too small to be worth a call each.

    /// Takes M and J at these places.
    [[gnu::flatten]] void linearise(const Places& places);
    /// Weighs each joint by `weight`, or by `ratio` times the mass it moves if that is less, and factorises.
    [[gnu::flatten]] void factorise(double weight = infinity, double ratio = greatestWeightRatio,
                                    std::span<const Damper> dampers = {});
    /// Sets `errors` to how far open each joint is, times `scale`.
    [[gnu::flatten]] void measure(const Places& places, double scale = 1);
    /// Sets `errors` to how fast each joint is opening.
    void measureRates(const Vectors<N>& velocities);
    /// Turns the unbalanced impulses in `x` into Δ, and sets `impulses` and those of the bounded rows.
    [[gnu::flatten]] void solve(Vectors<N>& x, bool boundedFrozen = false);
    /// The same, with no errors and no bounded rows, and leaving `impulses` alone.
    [[gnu::flatten]] void respond(Vectors<N>& x) const;
    /// The largest of the errors, those of the bounded rows being taken as angles.
    [[nodiscard]] double widestError() const;
    /// How far the errors are from those that the last solve expected to leave.
    [[nodiscard]] double mismatch() const;
    /// Takes out of `impulses` the stresses that redundant joints put on each other, which move nothing.
    [[gnu::flatten]] void relieveImpulses();

    /// Moves the bodies as little as it can to close the joints to `tolerance`, calling `setBounded` for further rows
    /// at each turn. Returns whether they are closed as well as they can be.
    bool close(Places& places, double tolerance, const std::function<void()>& setBounded = {});

    /// How fast the levers between centres of mass and bearings swing. A wheel spinning on its axis swings none.
    [[nodiscard]] double swingRate(const Places& places, const Vectors<N>& velocities) const;

    /// The rank of J at the places last linearised. A row counts if, weighed by `ratio`, it outweighs what it moves.
    [[nodiscard]] int rank(double ratio);
    [[nodiscard]] std::size_t rowCount() const { return rows_.size(); }
    [[nodiscard]] const Row<N>& row(std::size_t index) const { return rows_[index]; }

    std::vector<double> errors;
    std::vector<double> impulses;
    BoundedRows<N> bounded;

private:
    /// Calls `visit(tie, rowCount)`, with a count that the compiler knows wherever it can.
    void forEachTie(const auto& visit) const {
        const std::size_t bearings = mechanism_.bearings.size();
        for (const Tie& tie : std::span(ties_).first(bearings))
            visit(tie, Space::rowCount(tie.pin));
        for (const Tie& tie : std::span(ties_).subspan(bearings))
            visit(tie, 1);
    }
    void moveTowardsClosing(Places& places, double ratio);
    void addTie(BodyPair bodies, const Pin& pin, std::size_t rowCount, double reach);
    void applyRows(const std::vector<double>& amounts, const auto& factorOf, Vectors<N>& x) const;

    Mechanism mechanism_;
    Space space_;
    BlockMatrix<N> matrix_;
    std::vector<typename Space::Inertia> inertias_;
    std::vector<Tie> ties_;
    std::vector<Row<N>> rows_;
    Vectors<N> scratch_;
};

extern template class Linkage<PlanarSpace>;
extern template class Linkage<SpatialSpace>;

} // namespace trunnion::solver
