#pragma once

#include "core/io/model_file.h"

namespace trunnion {

/// A run as key frames.
struct Animation {
    /// A body. Its poses are those of a frame at its centre of mass, which starts with the world's axes.
    struct Mover {
        PartIndices parts;
        Vec3 centre{0};
        std::vector<Pose> poses;
    };

    std::vector<Seconds> times;
    std::vector<Mover> movers;
};

/// At least `rate` key frames a second, and more while a gear turns so fast that it would seem to go backwards.
Result<Animation> recordAnimation(const Document& document, Seconds duration, double rate, const Progress& progress);

} // namespace trunnion
