#pragma once

#include <compare>
#include <numbers>

namespace trunnion {

/// The unit of every coordinate in the document, and so of Vec3: lengths mix freely with vector arithmetic.
using Millimetres = double;

/// A number that only combines with numbers of the same unit.
template <class Tag>
struct Quantity {
    double value = 0;

    constexpr Quantity() = default;
    constexpr explicit Quantity(double amount) : value(amount) {}

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.value + b.value); }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.value - b.value); }
    friend constexpr Quantity operator-(Quantity a) { return Quantity(-a.value); }
    friend constexpr Quantity operator*(Quantity a, double factor) { return Quantity(a.value * factor); }
    friend constexpr Quantity operator/(Quantity a, double divisor) { return Quantity(a.value / divisor); }
    friend constexpr double operator/(Quantity a, Quantity b) { return a.value / b.value; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

using Degrees = Quantity<struct DegreesTag>;
using Grams = Quantity<struct GramsTag>;
using Seconds = Quantity<struct SecondsTag>;
using Rpm = Quantity<struct RpmTag>;
using Newtons = Quantity<struct NewtonsTag>;
using NewtonMetres = Quantity<struct NewtonMetresTag>;
using NewtonsPerMillimetre = Quantity<struct NewtonsPerMillimetreTag>;
using MillimetresPerSecond = Quantity<struct MillimetresPerSecondTag>;
using Joules = Quantity<struct JoulesTag>;

inline constexpr double pi = std::numbers::pi;

constexpr double toRadians(Degrees angle) {
    return angle.value * pi / 180;
}

constexpr Degrees fromRadians(double radians) {
    return Degrees(radians * 180 / pi);
}

/// The hole pitch of the half-inch systems.
inline constexpr Millimetres halfInch = 12.7;

} // namespace trunnion
