#pragma once

#include <string>

namespace trunnion::test {

/// A crank-rocker lying flat, without contacts or friction: "ground" 6 pitches, "crank" 2 at 60 rpm from 60°, "coupler"
/// 7 and "rocker" 5, on the pivots "b1" (the crank's) to "b4" (the rocker's).
std::string fourBarCommands();

/// The rocker's angle in degrees for the crank's, by the law of cosines.
double rockerAngleAt(double crankDegrees);

/// The strip "arm", 6 pitches long and lying flat along X, on the pivot "pin" at the origin of the grounded "base".
/// The arguments are more properties for the arm and the pin, each with a comma before it.
std::string armCommands(const std::string& arm = {}, const std::string& pin = {});

/// The command that gives a document these scripts, each as its comma-separated blocks.
std::string scriptCommand(std::initializer_list<std::string> scripts);

} // namespace trunnion::test
