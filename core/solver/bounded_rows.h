#pragma once

#include "core/solver/block_matrix.h"
#include "core/solver/bounded_problem.h"
#include "core/solver/disjoint_sets.h"

namespace trunnion::solver {

/// A share of a row that acts on more than two bodies.
template <int N>
struct RowTerm {
    BodyPair bodies;
    Row<N> row;
};

/// An equation whose impulse is limited: a drive, a brake, a stop, a cord or a contact.
template <int N>
struct BoundedRow {
    BodyPair bodies;
    Row<N> row;
    double error = 0; ///< Before the change that is being solved for.
    Bound bound;
    double compliance = 0; ///< The error that each unit of impulse is allowed to leave.
    double impulse = 0;    ///< A first guess, then the answer.
    std::span<const RowTerm<N>> more;

    [[nodiscard]] double rate(const Vectors<N>& velocities) const {
        double sum = row.rate(bodies, velocities);
        for (const RowTerm<N>& term : more)
            sum += term.row.rate(term.bodies, velocities);
        return sum;
    }
};

/// Solves bounded rows half-way through a solve of the matrix A = L D Lᵀ. There a row G is the short vector L⁻¹ Gᵀ,
/// so the response G A⁻¹ Gᵀ of one row to another costs a few products, however large the mechanism is.
template <int N>
class BoundedRows {
public:
    std::vector<BoundedRow<N>> rows;

    /// To be called when the rows or the factorisation have changed.
    void prepare(BlockMatrix<N>& matrix, std::size_t bodyCount) {
        entries_.clear();
        starts_.assign(1, 0);
        for (const BoundedRow<N>& row : rows) {
            matrix.forward(row.bodies, row.row, entries_);
            for (const RowTerm<N>& term : row.more)
                matrix.forward(term.bodies, term.row, entries_);
            starts_.push_back(entries_.size());
        }
        scratch_.resize(bodyCount, Vector<N>::Zero());
        formGroups(matrix, bodyCount);
        for (Group& group : std::span(groups_).first(groupCount_))
            fillResponse(group, matrix);
    }

    /// Finds the impulses, unless they are `frozen`, and adds their effect to x, which has been through L⁻¹.
    void solve(const BlockMatrix<N>& matrix, Vectors<N>& x, bool frozen) {
        for (auto& [members, problem] : std::span(groups_).first(frozen ? 0 : groupCount_)) {
            for (std::size_t i = 0; i < members.size(); ++i) {
                const BoundedRow<N>& row = rows[members[i]];
                problem.errors[i] = row.error;
                for (const auto& [body, value] : entriesOf(members[i]))
                    problem.errors[i] += value.cwiseProduct(matrix.inversePivots(body)).dot(x[body]);
                problem.response[i * (members.size() + 1)] = mobilities_[members[i]] + row.compliance + leastCompliance;
                problem.bounds[i] = row.bound;
                problem.impulses[i] = row.impulse;
            }
            problem.solve();
            for (std::size_t i = 0; i < members.size(); ++i)
                rows[members[i]].impulse = problem.impulses[i];
        }
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (const auto& [body, value] : entriesOf(row))
                x[body] += value * rows[row].impulse;
    }

    /// The rate that a unit impulse of a row gives that row.
    [[nodiscard]] double mobility(std::size_t row) const { return mobilities_[row]; }

    /// The rate that a unit impulse of one row gives another.
    [[nodiscard]] double response(std::size_t a, std::size_t b, const BlockMatrix<N>& matrix) const {
        double sum = 0;
        for (const auto& [body, value] : entriesOf(a))
            for (const auto& other : entriesOf(b))
                if (other.body == body)
                    sum += value.cwiseProduct(matrix.inversePivots(body)).dot(other.value);
        return sum;
    }

private:
    using Entry = typename BlockMatrix<N>::Entry;
    /// Keeps a row that can move nothing solvable.
    static constexpr double leastCompliance = 1e-14;

    /// Rows that can affect each other.
    struct Group {
        std::vector<std::size_t> members;
        BoundedProblem problem;
    };

    [[nodiscard]] std::span<const Entry> entriesOf(std::size_t row) const {
        return {entries_.data() + starts_[row], entries_.data() + starts_[row + 1]};
    }

    void formGroups(const BlockMatrix<N>& matrix, std::size_t bodyCount) {
        linked_.reset(bodyCount);
        const auto link = [&](BodyId a, BodyId b) {
            if (a != ground && b != ground)
                linked_.merge(matrix.rootOf(a), matrix.rootOf(b));
        };
        for (const BoundedRow<N>& row : rows) {
            link(row.bodies.first, row.bodies.second);
            for (const RowTerm<N>& term : row.more) {
                link(term.bodies.first, row.bodies.second);
                link(term.bodies.second, row.bodies.second);
            }
        }
        keys_.clear();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const BodyId key = linked_.find(matrix.rootOf(std::max(rows[row].bodies.first, rows[row].bodies.second)));
            const std::size_t group = std::ranges::find(keys_, key) - keys_.begin();
            if (group == keys_.size()) {
                keys_.push_back(key);
                groups_.resize(std::max(groups_.size(), keys_.size()));
                groups_[group].members.clear();
            }
            groups_[group].members.push_back(row);
        }
        groupCount_ = keys_.size();
        mobilities_.resize(rows.size());
    }

    void fillResponse(Group& group, const BlockMatrix<N>& matrix) {
        const std::size_t count = group.members.size();
        group.problem.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            for (const auto& [body, value] : entriesOf(group.members[i]))
                scratch_[body] += value.cwiseProduct(matrix.inversePivots(body));
            for (std::size_t j = 0; j <= i; ++j) {
                Vector<N> sum = Vector<N>::Zero();
                for (const auto& [body, value] : entriesOf(group.members[j]))
                    sum += value.cwiseProduct(scratch_[body]);
                group.problem.response[i * count + j] = group.problem.response[j * count + i] = sum.sum();
            }
            mobilities_[group.members[i]] = group.problem.response[i * (count + 1)];
            for (const Entry& entry : entriesOf(group.members[i]))
                scratch_[entry.body].setZero();
        }
    }

    std::vector<Entry> entries_;
    std::vector<std::size_t> starts_;
    std::vector<double> mobilities_;
    std::vector<Group> groups_; ///< Kept beyond those in use, for their memory.
    std::size_t groupCount_ = 0;
    DisjointSets linked_;
    BodyIds keys_;
    Vectors<N> scratch_;
};

} // namespace trunnion::solver
