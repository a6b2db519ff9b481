#pragma once

#include "core/solver/elimination.h"
#include "core/solver/row.h"

namespace trunnion::solver {

/// A positive definite matrix of N×N blocks on a graph of bodies, factorised in place as L D Lᵀ.
template <int N>
class BlockMatrix {
public:
    using Index = Elimination::Index;

    /// Where the rows between two bodies go.
    struct Slot {
        BodyPair bodies;
        std::optional<Index> block; ///< None when one of them is the ground.
        bool firstIsColumn = false;
    };

    /// One body's share of a vector that is mostly zero.
    struct Entry {
        BodyId body = ground;
        Vector<N> value;
    };

    BlockMatrix(std::size_t bodyCount, std::span<const BodyPair> ties)
        : plan_(bodyCount, ties), diagonal_(bodyCount, Matrix<N>::Zero()), below_(plan_.rowOf.size()),
          inversePivots_(bodyCount, Vector<N>::Zero()), scratch_(bodyCount, Vector<N>::Zero()) {}

    [[nodiscard]] Slot slotOf(BodyPair bodies) const {
        if (bodies.first == ground || bodies.second == ground)
            return {bodies};
        return {bodies, plan_.blockOf(bodies), plan_.columnOf[bodies.first] < plan_.columnOf[bodies.second]};
    }
    [[nodiscard]] BodyId rootOf(BodyId body) const { return plan_.rootOf[body]; }
    /// The diagonal of D⁻¹.
    [[nodiscard]] const Vector<N>& inversePivots(BodyId body) const { return inversePivots_[body]; }

    /// Starts afresh with only what `fill(body, block)` writes on the diagonal.
    void reset(const auto& fill) {
        // All at once, which is several times quicker than block by block.
        for (std::vector<Matrix<N>>* blocks : {&diagonal_, &below_})
            std::ranges::fill(std::as_writable_bytes(std::span(*blocks)), std::byte{});
        for (BodyId body = 0; body < diagonal_.size(); ++body)
            fill(body, diagonal_[body]);
    }

    /// Adds weight × rowᵀ row for each of the rows.
    void add(const Slot& slot, const Row<N>* rows, std::size_t count, double weight) {
        constexpr auto first = &Row<N>::onFirst;
        constexpr auto second = &Row<N>::onSecond;
        if (slot.bodies.first != ground)
            accumulate<first, first>(diagonal_[slot.bodies.first], rows, count, weight);
        if (slot.bodies.second != ground)
            accumulate<second, second>(diagonal_[slot.bodies.second], rows, count, weight);
        if (slot.block && slot.firstIsColumn)
            accumulate<second, first>(below_[*slot.block], rows, count, weight);
        else if (slot.block)
            accumulate<first, second>(below_[*slot.block], rows, count, weight);
    }

    void factorise() {
        const Index* target = plan_.targets.data();
        for (const auto [body, begin, end] : plan_.columns) {
            inversePivots_[body] = factoriseBlock(diagonal_[body]);
            for (Index block = begin; block < end; ++block) {
                const Matrix<N> unscaled = dividedByTransposed(below_[block], diagonal_[body]);
                below_[block] = unscaled * inversePivots_[body].asDiagonal();
                forEachColumn<true>([&](int column, auto tail) {
                    diagonal_[plan_.rowOf[block]].col(column)(tail).noalias() -=
                        unscaled(tail, Eigen::all) * below_[block].row(column).transpose();
                });
                for (Index earlier = begin; earlier < block; ++earlier)
                    below_[*target++].noalias() -= unscaled * below_[earlier].transpose();
            }
        }
    }

    /// x ← L⁻¹ x: the first half of a solve.
    void forward(Vectors<N>& x) const {
        for (const Elimination::Column& column : plan_.columns)
            forward(column, x);
    }

    /// x ← L⁻ᵀ D⁻¹ x: the second half.
    void backward(Vectors<N>& x) const {
        for (std::size_t left = plan_.columns.size(); left > 0; --left) {
            const auto [body, begin, end] = plan_.columns[left - 1];
            Vector<N> value = x[body].cwiseProduct(inversePivots_[body]);
            for (Index block = begin; block < end; ++block)
                value.noalias() -= below_[block].transpose() * x[plan_.rowOf[block]];
            const Matrix<N>& lower = diagonal_[body];
#pragma GCC unroll 6
            for (int j = N - 1; j > 0; --j)
#pragma GCC unroll 6
                for (int i = 0; i < j; ++i)
                    value[i] -= lower(j, i) * value[j];
            x[body] = packed<N>(value);
        }
        x[ground].setZero();
    }

    /// Appends L⁻¹ rowᵀ to `entries`. It touches only the bodies between the row's two and their roots.
    void forward(BodyPair bodies, const Row<N>& row, std::vector<Entry>& entries) {
        row.apply(bodies, 1, scratch_);
        const Index none = plan_.columns.size();
        std::array<Index, 2> next{bodies.first == ground ? none : plan_.columnOf[bodies.first],
                                  bodies.second == ground ? none : plan_.columnOf[bodies.second]};
        for (Index at = std::min(next[0], next[1]); at != none; at = std::min(next[0], next[1])) {
            const Elimination::Column& column = plan_.columns[at];
            forward(column, scratch_);
            entries.push_back({column.body, scratch_[column.body]});
            scratch_[column.body].setZero();
            std::ranges::replace(next, at,
                                 column.begin == column.end ? none : plan_.columnOf[plan_.rowOf[column.begin]]);
        }
    }

    [[nodiscard]] double logDeterminant() const {
        double sum = 0;
        for (const Elimination::Column& column : plan_.columns)
            sum -= std::log(inversePivots_[column.body].prod());
        return sum;
    }

private:
    /// Calls `visit(column, rows)`. A symmetric block needs only the pairs of rows that reach its lower triangle.
    template <bool symmetric, int column = 0>
    static void forEachColumn(const auto& visit) {
        constexpr int first = symmetric ? column / 2 * 2 : 0;
        visit(column, Eigen::seqN(Eigen::fix<first>, Eigen::fix<N - first>));
        if constexpr (column + 1 < N)
            forEachColumn<symmetric, column + 1>(visit);
    }

    template <auto left, auto right>
    static void accumulate(Matrix<N>& block, const Row<N>* rows, std::size_t count, double weight) {
        forEachColumn<left == right>([&](int column, auto tail) {
            auto sum = ((rows[0].*left)(tail) * (rows[0].*right)[column]).eval();
            for (std::size_t i = 1; i < count; ++i)
                sum += (rows[i].*left)(tail) * (rows[i].*right)[column];
            block.col(column)(tail) += sum * weight;
        });
    }

    /// Leaves the unit lower triangle in the block, and returns the inverses of its pivots.
    static Vector<N> factoriseBlock(Matrix<N>& a) {
        // Rounding must not make a pivot vanish.
        const Vector<N> leastPivots = 1e-16 * a.diagonal().cwiseAbs();
        Vector<N> inversePivots;
#pragma GCC unroll 6
        for (int j = 0; j < N; ++j) {
            inversePivots[j] = 1 / std::max(a(j, j), leastPivots[j]);
#pragma GCC unroll 6
            for (int i = N - 1; i > j; --i) {
                const double factor = a(i, j) * inversePivots[j];
#pragma GCC unroll 6
                for (int k = j + 1; k <= i; ++k)
                    a(i, k) -= factor * a(k, j);
                a(i, j) = factor;
            }
        }
        return packed<N>(inversePivots);
    }

    static Matrix<N> dividedByTransposed(Matrix<N> block, const Matrix<N>& lower) {
#pragma GCC unroll 6
        for (int j = 1; j < N; ++j)
#pragma GCC unroll 6
            for (int i = 0; i < j; ++i)
                block.col(j) -= block.col(i) * lower(j, i);
        return block;
    }

    void forward(const Elimination::Column& column, Vectors<N>& x) const {
        Vector<N> value = x[column.body];
        const Matrix<N>& lower = diagonal_[column.body];
#pragma GCC unroll 6
        for (int j = 0; j < N; ++j)
#pragma GCC unroll 6
            for (int i = j + 1; i < N; ++i)
                value[i] -= lower(i, j) * value[j];
        x[column.body] = packed<N>(value);
        for (Index block = column.begin; block < column.end; ++block)
            x[plan_.rowOf[block]].noalias() -= below_[block] * value;
    }

    Elimination plan_;
    std::vector<Matrix<N>> diagonal_;
    std::vector<Matrix<N>> below_;
    Vectors<N> inversePivots_;
    Vectors<N> scratch_; ///< Zero between calls, but for the ground's.
};

} // namespace trunnion::solver
