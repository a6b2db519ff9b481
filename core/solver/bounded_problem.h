#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// What an impulse may be.
struct Bound {
    Range range;
    /// For friction: the range is instead ± `friction` times the impulse that lies this many places earlier.
    int normalBefore = 0;
    double friction = 0;
};

/// A small dense problem: impulses x within their bounds, such that each error e = offset + response × x is zero, or
/// pushes its impulse against a bound.
///
/// Gauss-Seidel sweeps find which impulses are at a bound, and a direct solve finds the others. Sweeps alone would
/// take thousands of turns to stall a strong drive against a stop.
class BoundedProblem {
public:
    std::vector<double> response; ///< Symmetric, a column after another.
    std::vector<double> errors;   ///< The offsets going in.
    std::vector<Bound> bounds;
    std::vector<double> impulses; ///< A first guess going in.

    void resize(std::size_t count);
    void solve();

private:
    [[nodiscard]] Range rangeOf(std::size_t i) const;
    void change(std::size_t i, double amount);
    /// Returns the largest error that it mended.
    double sweep();
    /// Returns whether it could.
    bool factoriseFree();
    /// Takes one of the free impulses out of that factor, for much less than a new one would cost.
    void hold(std::size_t place);
    /// Moves the free impulses towards their exact answer. Returns whether they reached it before a bound.
    bool solveFree();

    std::vector<std::size_t> free_;
    std::vector<double> factor_;
    std::vector<double> direction_;
};

} // namespace trunnion::solver
