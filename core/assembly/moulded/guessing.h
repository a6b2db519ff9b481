#pragma once

#include "core/assembly/moulded/bonds.h"

namespace trunnion {

/// What holds where no socket says so. Each guess is a part, and then the part that it is taken to be held by.
struct Guesses {
    std::vector<Joint> joints; ///< Their bodies are still to be filled in, from their parts.
    std::vector<TwoParts> pairs;
};

/// A rack that lies loose against what carries its pinion slides along it. One with no pinion stays where it is.
void guideRacks(const Layout& layout, const PartIndices& ordered, const Pairs& pairs, Bonds& bonds, Guesses& guesses);

/// The piston of a linear actuator is screwed onto the shaft that turns in its body. With no shaft it stays where it
/// is.
void threadActuators(Bonds& bonds, Guesses& guesses);

/// Fastens what would fall off a model to what it touches most, as stickers, hoses and parts without snap data would.
/// A shaft is given a bearing instead. `bolted` are the fits of pins that are not moulded.
void holdStrays(const Layout& layout, const PartIndices& ordered, const Pairs& pairs,
                std::span<const std::vector<Engagement>> bolted, Bonds& bonds, Guesses& guesses);

} // namespace trunnion
