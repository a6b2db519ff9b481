#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// What the joints alone say about whether two bodies can meet. Bodies that are linked by parallel hinges stay in their
/// layers for ever, so parts in different layers need never be tested, however closely they pass.
class Layers {
public:
    struct Hinge {
        BodyId other = ground;
        Ray axis; ///< In the world at the start.
    };

    explicit Layers(const Mechanism& mechanism);

    /// The direction of a chain of parallel hinges between the bodies, as it stood at the start.
    [[nodiscard]] std::optional<Vec3> hingedAbout(BodyPair bodies) const { return shared(hinged_, bodies); }
    /// The same for bearings of any kind.
    [[nodiscard]] std::optional<Vec3> stackedAlong(BodyPair bodies) const { return shared(stacked_, bodies); }
    [[nodiscard]] std::span<const Hinge> hingesOn(BodyId body) const { return hinges_[body]; }
    [[nodiscard]] bool inOneAssembly(BodyPair bodies) const {
        return assemblies_[bodies.first] == assemblies_[bodies.second];
    }

private:
    /// A set of bodies that parallel bearings link.
    struct Family {
        Vec3 axis;
        BodyId root;
        friend bool operator==(const Family&, const Family&) = default;
    };
    using Families = std::vector<std::vector<Family>>; ///< By body.

    static Families familiesOf(std::span<const Bearing> bearings, std::size_t bodyCount);
    static std::optional<Vec3> shared(const Families& families, BodyPair bodies);

    Families hinged_;
    Families stacked_;
    std::vector<std::vector<Hinge>> hinges_; ///< By body.
    BodyIds assemblies_;
};

} // namespace trunnion::solver
