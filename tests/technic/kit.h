#pragma once

#include "core/simulation/simulation.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

enum class SnapData { None, Some };

void useLibraryAt(const std::filesystem::path& parts, const std::filesystem::path& snapData);
/// Makes catalog() use a few plain parts that have the sockets and numbers of real ones.
void useKit(SnapData snapData = SnapData::Some);

/// Matrices that turn a part's X or Z axis to another.
inline constexpr const char* asDrawn = "1 0 0 0 1 0 0 0 1";
inline constexpr const char* xToY = "0 -1 0 1 0 0 0 0 1";
inline constexpr const char* xToZ = "0 0 -1 0 1 0 1 0 0";
inline constexpr const char* zToY = "1 0 0 0 0 1 0 -1 0";
inline constexpr const char* zToX = "0 0 1 0 1 0 -1 0 0";
inline constexpr const char* yToX = "0 1 0 -1 0 0 0 0 1";

/// A line of an LDraw file that places `name`.dat.
std::string put(const std::string& name, const Vec3& at, const std::string& matrix = asDrawn);

/// An LDraw model, whose parts are known by their places in the file.
struct LdrawModel : TestModel {
    explicit LdrawModel(const std::string& text);
    explicit LdrawModel(const LoadedModel& loaded) : TestModel(loaded) {}

    /// The parts of a type, or all, in the order of the file.
    [[nodiscard]] PartIndices parts(const std::string& name = {}) const;
    [[nodiscard]] PartIndex at(std::size_t line) const { return parts().at(line); }
    [[nodiscard]] NodeId idAt(std::size_t line) const { return layout()[at(line)].node->id; }

    void ground(PartIndex part);
    void drive(PartIndex part, Rpm rpm);
    /// With the usual settings.
    [[nodiscard]] Simulation run(Seconds time) const;
    [[nodiscard]] std::vector<JointKind> jointKinds() const;
};

} // namespace trunnion::test
