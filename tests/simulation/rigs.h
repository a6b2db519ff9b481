#pragma once

#include "core/simulation/simulation.h"
#include "tests/simulation/sketch.h"

/// Small models for the solver's tests.
namespace trunnion::test {

inline const SimulationSettings inTheAir{.contacts = false};
inline const SimulationSettings lossless{.contacts = false, .jointFriction = 0};

/// A `create` command, with a comma after it. `more` holds further properties, with ' for each quotation mark.
std::string create(std::string_view id, std::string_view type, const Pose& pose = {}, std::string_view more = {});
/// A `bolt` command for a pivot, with a comma after it.
std::string pivot(std::string_view first, std::string_view second);
/// Commands from the two above, as TestModel takes them.
std::string script(std::string commands);

Quat turned(const Vec3& axis, double degrees);
/// A place in the upright plane y = 0, high above the floor, and in a layer that many millimetres in front of it.
Pose upright(const Vec2& at, Millimetres layer, double radians = 0);

/// An upright four-bar of strips "ground", "crank", "coupler" and "rocker". Lengths are in pitches.
struct FourBar {
    int ground = 6;
    int crank = 2;
    int coupler = 7;
    int rocker = 5;
    double angle = 1; ///< Of the crank, in radians.
    int branch = 1;

    /// The rocker's tip for a crank angle, unless the links do not reach.
    [[nodiscard]] std::optional<Vec2> tipAt(double crankAngle) const;
    [[nodiscard]] std::string commands(std::string_view ofCrank = {}, std::string_view ofTip = {}) const;
};

/// A grounded plate lying 3 mm above the floor, with a 9-hole "arm" pivoted flat on it at the origin by "pin".
std::string armOnPlate(std::string_view ofArm, std::string_view ofPin = {});

/// Each part as a body of its own, in the order named, with hinges from each to the next and from the last to the
/// first.
Structure hingedRing(const TestModel& model, std::span<const std::string> parts, std::span<const Ray> axes);

/// A model and its simulation.
struct Run {
    explicit Run(const std::string& commands, const SimulationSettings& settings = {});
    /// With the structure that `draw` states.
    Run(const std::string& commands, const std::function<void(Sketch&)>& draw, const SimulationSettings& settings);
    /// With the file's own settings.
    explicit Run(const std::filesystem::path& file, bool shortcuts = true);

    Run& to(double seconds);
    [[nodiscard]] PartReading operator[](std::string_view part) const { return simulation.read(model.part(part)); }
    /// Where "ID" or "ID:HOLE" is.
    [[nodiscard]] Vec3 point(std::string_view name) const;
    [[nodiscard]] Millimetres widestGap() const;
    [[nodiscard]] double energy() const;

    TestModel model;
    Structure structure = model.structure();
    Simulation simulation;
};

} // namespace trunnion::test
