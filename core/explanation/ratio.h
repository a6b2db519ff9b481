#pragma once

#include "core/explanation/analysis.h"
#include "core/explanation/train.h"

namespace trunnion::explanation {

/// Turns of one shaft for each turn of another, right-handed about their axes.
struct Gain {
    double value = 0;
    std::optional<Fraction> exact;
};

/// How the second of two shafts follows the first.
struct Ratio {
    enum class Kind { Constant, Varying, Independent, FirstStill, SecondStill };
    /// A further shaft that is free to turn, and what each of its turns adds to the second's.
    struct Influence {
        PartIndex shaft{};
        Gain gain;
    };

    PartIndex first{};
    PartIndex second{};
    Kind kind = Kind::Independent;
    Ray firstAxis; ///< Parallel shafts point the same way.
    Ray secondAxis;
    Gain gain;  ///< While the influences are held. If it varies, its mean.
    Span range; ///< Of one that varies, over a turn of the first.
    std::vector<Influence> influences;
    Train train;
};

/// Both are taken relative to the frame of their assembly.
Ratio ratioBetween(const Analysis& analysis, PartIndex first, PartIndex second);

/// A part of each body that turns in a bearing, those nearest the frame first.
PartIndices shaftsOf(const Analysis& analysis);

/// Such as "60 : 1", the first's turns to the second's; or else a word or two.
Text headlineOf(const Ratio& ratio);
Text describe(const Layout& layout, const Ratio& ratio);

} // namespace trunnion::explanation
