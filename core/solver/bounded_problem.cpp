#include "core/solver/bounded_problem.h"

#include <Eigen/Cholesky>
#include <Eigen/Jacobi>

namespace trunnion::solver {
namespace {

constexpr double settledError = 1e-7;
/// Stands in the list of free impulses for one that has met its bound.
constexpr std::size_t held = -1;
constexpr int mostRounds = 12;
constexpr int sweepsPerRound = 3;
/// The multiplications that one solve may spend on factorising. A heap of contacts makes do with sweeps.
constexpr double directBudget = 2e6;
/// Makes impulses that duplicate each other solvable.
constexpr double regularisation = 1e-11;

} // namespace

void BoundedProblem::resize(std::size_t count) {
    response.resize(count * count);
    errors.resize(count);
    bounds.resize(count);
    impulses.resize(count);
}

Range BoundedProblem::rangeOf(std::size_t i) const {
    const Bound& bound = bounds[i];
    if (bound.normalBefore == 0)
        return bound.range;
    const double grip = bound.friction * impulses[i - bound.normalBefore];
    return {-grip, grip};
}

void BoundedProblem::change(std::size_t i, double amount) {
    const Eigen::Index count = errors.size();
    Eigen::Map<Eigen::VectorXd>(errors.data(), count) +=
        Eigen::Map<const Eigen::VectorXd>(&response[i * count], count) * amount;
}

double BoundedProblem::sweep() {
    double largest = 0;
    for (std::size_t i = 0; i < impulses.size(); ++i) {
        const double own = response[i * (impulses.size() + 1)];
        const Range range = rangeOf(i);
        const double impulse = std::clamp(impulses[i] - errors[i] / own, range.lowest, range.highest);
        if (impulse == impulses[i])
            continue;
        largest = std::max(largest, std::abs(impulse - impulses[i]) * own);
        change(i, impulse - impulses[i]);
        impulses[i] = impulse;
    }
    return largest;
}

bool BoundedProblem::factoriseFree() {
    const Eigen::Index count = free_.size();
    factor_.resize(count * count);
    direction_.resize(count);
    Eigen::Map<Eigen::MatrixXd> matrix(factor_.data(), count, count);
    for (Eigen::Index j = 0; j < count; ++j) {
        for (Eigen::Index i = j; i < count; ++i)
            matrix(i, j) = response[free_[j] * impulses.size() + free_[i]];
        matrix(j, j) *= 1 + regularisation;
    }
    return Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(matrix).info() == Eigen::Success;
}

void BoundedProblem::hold(std::size_t place) {
    const Eigen::Index count = free_.size();
    Eigen::Map<Eigen::MatrixXd> lower(factor_.data(), count, count);
    // Rotations fold its column into those after it.
    for (Eigen::Index j = place + 1; j < count; ++j) {
        Eigen::JacobiRotation<double> rotation;
        rotation.makeGivens(lower(j, j), lower(j, place));
        lower.bottomRows(count - j).applyOnTheRight(j, place, rotation);
    }
    lower.row(place).setZero();
    lower.col(place).setZero();
    lower(place, place) = 1;
    free_[place] = held;
}

bool BoundedProblem::solveFree() {
    const Eigen::Index count = free_.size();
    const Eigen::Map<Eigen::MatrixXd> lower(factor_.data(), count, count);
    Eigen::Map<Eigen::VectorXd> direction(direction_.data(), count);
    for (Eigen::Index j = 0; j < count; ++j)
        direction[j] = free_[j] == held ? 0 : -errors[free_[j]];
    lower.triangularView<Eigen::Lower>().solveInPlace(direction);
    lower.triangularView<Eigen::Lower>().transpose().solveInPlace(direction);

    double share = 1;
    std::optional<std::pair<Eigen::Index, double>> stop;
    for (Eigen::Index j = 0; j < count; ++j) {
        if (direction[j] == 0)
            continue;
        const Range range = rangeOf(free_[j]);
        const double bound = direction[j] > 0 ? range.highest : range.lowest;
        if ((bound - impulses[free_[j]]) / direction[j] < share) {
            share = std::max(0.0, (bound - impulses[free_[j]]) / direction[j]);
            stop = {j, bound};
        }
    }
    for (Eigen::Index j = 0; j < count; ++j) {
        if (direction[j] == 0)
            continue;
        const double before = impulses[free_[j]];
        impulses[free_[j]] = stop && stop->first == j ? stop->second : before + direction[j] * share;
        if (impulses[free_[j]] != before)
            change(free_[j], impulses[free_[j]] - before);
    }
    if (stop)
        hold(stop->first);
    return !stop;
}

void BoundedProblem::solve() {
    if (impulses.size() == 1) {
        impulses[0] = std::clamp(-errors[0] / response[0], bounds[0].range.lowest, bounds[0].range.highest);
        return;
    }
    for (std::size_t i = 0; i < impulses.size(); ++i)
        if (impulses[i] != 0)
            change(i, impulses[i]);

    double budget = directBudget;
    for (int round = 0; round < mostRounds; ++round) {
        for (int turn = 0; turn < sweepsPerRound; ++turn)
            if (sweep() < settledError)
                return;
        free_.clear();
        for (std::size_t i = 0; i < impulses.size(); ++i)
            if (const Range range = rangeOf(i); range.lowest < impulses[i] && impulses[i] < range.highest)
                free_.push_back(i);
        budget -= std::pow(free_.size(), 3) / 6;
        if (budget > 0 && !free_.empty() && factoriseFree())
            while (budget > 0 && !solveFree())
                budget -= static_cast<double>(free_.size() * (2 * free_.size() + impulses.size()));
    }
    sweep();
}

} // namespace trunnion::solver
