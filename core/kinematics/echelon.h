#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <unordered_map>
#include <vector>

namespace trunnion::kinematics {

using Column = std::uint32_t;

template <class Scalar>
struct Term {
    Column column = 0;
    Scalar factor{};
};

/// A sum of rates, each times a factor. As an equation, it is zero.
template <class Scalar>
using Combination = std::vector<Term<Scalar>>;

/// Sparse Gaussian elimination, one equation at a time. Columns from `unknowns` on are markers: they are never solved
/// for, so a marker that is put into an equation shows in every result that rests on that equation.
template <class Scalar>
class Echelon {
public:
    using Sum = Combination<Scalar>;

    /// Terms cancel when what is left of them is under `tolerance` times the largest.
    Echelon(Column unknowns, Scalar tolerance) : unknowns_(unknowns), tolerance_(std::move(tolerance)) {}

    /// The same sum in the columns that have not been solved for, in their order.
    [[nodiscard]] Sum reduced(const Sum& sum) const {
        Pending pending;
        gather(sum, Scalar(1), pending);
        Sum rest;
        while (!pending.empty()) {
            const auto entry = pending.extract(pending.begin());
            const auto& [solution, column] = entry.key();
            const auto& [total, largest] = entry.mapped();
            if (sizeOf(total) <= tolerance_ * largest)
                continue;
            if (solution == unsolved)
                rest.push_back({column, total});
            else
                gather(solutions_[solution], total, pending);
        }
        return rest;
    }

    /// How many unknowns have not been solved for.
    [[nodiscard]] int freedoms() const { return static_cast<int>(unknowns_ - solutions_.size()); }

    /// Whether a reduced sum is settled by the markers alone.
    [[nodiscard]] bool isSettled(const Sum& rest) const { return rest.empty() || rest.front().column >= unknowns_; }
    [[nodiscard]] bool settles(const Sum& sum) const { return isSettled(reduced(sum)); }

    /// Returns false, and changes nothing, if the earlier equations settle it already.
    bool add(const Sum& equation) {
        Sum rest = reduced(equation);
        if (isSettled(rest))
            return false;
        const auto chosen = pivotOf(rest);
        const Term<Scalar> pivot = *chosen;
        rest.erase(chosen);
        for (Term<Scalar>& term : rest)
            term.factor /= -pivot.factor;
        solutionOf_.emplace(pivot.column, solutions_.size());
        solutions_.push_back(std::move(rest));
        return true;
    }

    /// Goes on with a wider tolerance, and forgets the terms that are under it.
    void coarsen(const Scalar& tolerance) {
        tolerance_ = tolerance;
        for (Sum& solution : solutions_)
            std::erase_if(solution, [&](const Term<Scalar>& term) { return sizeOf(term.factor) <= tolerance; });
    }

    /// Adds the equation "`sum` is the marker".
    bool name(Sum sum, Column marker) {
        sum.push_back({marker, Scalar(-1)});
        return add(sum);
    }

private:
    static constexpr std::size_t unsolved = std::numeric_limits<std::size_t>::max();

    struct Tally {
        Scalar total{};
        Scalar largest{};
    };
    /// A solution holds only columns that were solved later, so in this order each column comes up once.
    using Pending = std::map<std::pair<std::size_t, Column>, Tally>;

    static Scalar sizeOf(const Scalar& value) { return value < 0 ? Scalar(-value) : value; }

    void gather(const Sum& sum, const Scalar& scale, Pending& pending) const {
        for (const auto& [column, factor] : sum) {
            const auto solved = solutionOf_.find(column);
            Tally& tally = pending[{solved == solutionOf_.end() ? unsolved : solved->second, column}];
            const Scalar amount = factor * scale;
            tally.total += amount;
            tally.largest = std::max(tally.largest, sizeOf(amount));
        }
    }

    /// The last unknown that is large enough to divide by. All then follows directly from the first few columns.
    [[nodiscard]] typename Sum::iterator pivotOf(Sum& rest) const {
        auto end = std::ranges::lower_bound(rest, unknowns_, {}, &Term<Scalar>::column);
        Scalar largest{};
        for (auto term = rest.begin(); term != end; ++term)
            largest = std::max(largest, sizeOf(term->factor));
        return std::find_if(std::reverse_iterator(end), rest.rend(),
                            [&](const Term<Scalar>& term) { return sizeOf(term.factor) * 10 >= largest; })
                   .base() -
               1;
    }

    Column unknowns_;
    Scalar tolerance_;
    std::vector<Sum> solutions_;
    std::unordered_map<Column, std::size_t> solutionOf_;
};

using Rate = Combination<double>;
using Rates = std::vector<Rate>;
using Equations = Echelon<double>;

} // namespace trunnion::kinematics
