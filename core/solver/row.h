#pragma once

#include "core/solver/mechanism.h"

#include <Eigen/Core>

#include <cstring>

namespace trunnion::solver {

/// A body's velocity or momentum: its linear part, then its angular part. N is 3 in a plane and 6 in space.
template <int N>
using Vector = Eigen::Matrix<double, N, 1>;
template <int N>
using Matrix = Eigen::Matrix<double, N, N>;
/// One for each body. The ground's velocity is zero, and what is applied to it is dropped.
template <int N>
using Vectors = std::vector<Vector<N>>;

/// The vector of `at(0)` to `at(N - 1)`. Eigen reads numbers in pairs, and a processor stalls on a pair that it has
/// just written one by one, so they are paired first.
template <int N>
Vector<N> packed(const auto& at) {
#ifdef __GNUC__
    using Pair [[gnu::vector_size(16)]] = double;
#else
    using Pair = std::array<double, 2>;
#endif
    Vector<N> vector;
    for (int i = 0; i + 1 < N; i += 2) {
        const Pair pair{at(i), at(i + 1)};
        std::memcpy(&vector[i], &pair, sizeof(pair));
    }
    if (N % 2 == 1)
        vector[N - 1] = at(N - 1);
    return vector;
}

/// Angles count as the distance that a lever of this length moves, so that every equation of a joint is in metres.
inline constexpr double angularLever = 0.01;

/// One row of a Jacobian: how fast some distance or angle between two bodies changes with their velocities.
template <int N>
struct Row {
    Vector<N> onFirst = Vector<N>::Zero();
    Vector<N> onSecond = Vector<N>::Zero();

    [[nodiscard]] double rate(BodyPair bodies, const Vectors<N>& velocities) const {
        return (onFirst.cwiseProduct(velocities[bodies.first]) + onSecond.cwiseProduct(velocities[bodies.second]))
            .sum();
    }
    void apply(BodyPair bodies, double impulse, Vectors<N>& momenta) const {
        momenta[bodies.first] += onFirst * impulse;
        momenta[bodies.second] += onSecond * impulse;
    }
    friend Row operator+(const Row& a, const Row& b) { return {a.onFirst + b.onFirst, a.onSecond + b.onSecond}; }
    /// The second body's `effect`, and its opposite on the first.
    static Row opposed(const Vector<N>& effect) { return {-effect, effect}; }
};

/// cos x and (sin x) / x, from x². Steps turn bodies by small angles, for which the series is exact and much quicker.
inline Vec2 cosineAndSinc(double square) {
    if (square > 0.01) {
        const double angle = std::sqrt(square);
        return {std::cos(angle), std::sin(angle) / angle};
    }
    const double fourth = square * square;
    return {1 - square * (1.0 / 2) + fourth * (1.0 / 24 - square * (1.0 / 720) + fourth * (1.0 / 40320)),
            1 - square * (1.0 / 6) + fourth * (1.0 / 120 - square * (1.0 / 5040) + fourth * (1.0 / 362880))};
}

inline Vec2 cosineAndSine(double angle) {
    return cosineAndSinc(angle * angle) * Vec2(1, angle);
}

/// What is left of `value` after the nearest whole number of periods.
inline double wrapped(double value, double period) {
    return std::abs(value) < period / 2 ? value : value - period * std::floor(value / period + 0.5);
}

} // namespace trunnion::solver
