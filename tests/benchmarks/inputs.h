#pragma once

#include <QString>

#include <array>
#include <string>
#include <vector>

namespace trunnion::test {

/// One kind of model at three sizes, each a job ten times the one before.
struct Input {
    const char* name = nullptr;
    std::array<int, 3> sizes{};
    std::string (*make)(int size) = nullptr;
    /// A pattern for the features that are timed here in place of on the first input, which takes all the others.
    const char* only = nullptr;
    /// And for those that are timed here as well.
    const char* also = "";
    const char* extension = "trunnion";

    [[nodiscard]] bool suits(const QString& feature) const;
    /// Its path. It is written when it is first asked for.
    [[nodiscard]] QString fileOfSize(int size) const;
};

const std::vector<Input>& inputs();

/// Storeys of bolted grids of 11-hole strips, with as many bolts as strips. Strips are "s0", "s1"... and bolts "b0"...
std::string latticeFile(int parts);
/// A floor, three lights, and a field of the four basic shapes, each of its own size. One in ten is translucent.
std::string sceneFile(int items);
/// A generated planet that is `tiles` across, and the example car.
std::string mapFile(int tiles);

} // namespace trunnion::test
