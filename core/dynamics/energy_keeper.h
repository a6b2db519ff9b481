#pragma once

#include "core/dynamics/frame.h"

namespace trunnion::solver {

/// Holds a mechanism that can neither gain nor lose energy at what it had. Equal steps do that by themselves, but a
/// whip or a dead point needs steps that change quickly, and those leak.
template <class Space>
class EnergyKeeper {
public:
    /// After anything that really changes the energy.
    void forget() { kept_.reset(); }

    /// Scales the momenta that `next` hands on, if its energy has clearly strayed. Returns whether it did.
    bool correct(const Linkage<Space>& linkage, const Frame<Space>& last, Frame<Space>& next) {
        double kinetic = 0;
        double doubt = 0; // Mean velocities tell the energy no better than this.
        for (BodyId body = 1; body < next.momenta.size(); ++body) {
            kinetic += next.momenta[body].dot(next.velocities[body]) / 2;
            doubt += (next.momenta[body] - last.momenta[body]).dot(next.velocities[body] - last.velocities[body]);
        }
        const double energy = kinetic + (potential(linkage, last) + potential(linkage, next)) / 2;
        if (!kept_) {
            kept_ = energy;
            firstDoubt_ = doubt;
            liveliest_ = 0;
        }
        liveliest_ = std::max(liveliest_, kinetic);
        const double missing = *kept_ - energy;
        if (kinetic <= liveliest_ * leastLiveliness ||
            std::abs(missing) <= liveliest_ * tolerated + doubt + firstDoubt_)
            return false;
        const double scale = std::sqrt(1 + std::clamp(missing / kinetic, -greatestChange, greatestChange));
        for (auto& momentum : next.momenta)
            momentum *= scale;
        return true;
    }

private:
    static constexpr double tolerated = 5e-4;
    /// Near the end of a swing there is too little speed to scale.
    static constexpr double leastLiveliness = 0.05;
    static constexpr double greatestChange = 0.03;

    static double potential(const Linkage<Space>& linkage, const Frame<Space>& frame) {
        const Mechanism& mechanism = linkage.mechanism();
        const auto fall = linkage.space().flat(mechanism.gravity);
        double sum = 0;
        for (BodyId body = 1; body < frame.places.size(); ++body)
            sum -= mechanism.bodies[body].mass * glm::dot(fall, frame.places[body].position);
        for (const Actuator& actuator : mechanism.actuators)
            sum -= actuator.load * linkage.angle(actuator, frame.places);
        return sum;
    }

    std::optional<double> kept_;
    double firstDoubt_ = 0;
    double liveliest_ = 0; ///< The greatest kinetic energy since then.
};

} // namespace trunnion::solver
