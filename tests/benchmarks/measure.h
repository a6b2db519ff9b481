#pragma once

#include "tests/support/test_model.h"

namespace trunnion::test {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// The median CPU time of `repeats` calls, over all the threads of this process.
Milliseconds cpuTime(const std::function<void()>& work, int repeats = 1);

/// The most memory that this process has held so far.
double peakMegabytes();

/// Prints one figure beside its target.
void report(const QString& what, double figure, double target, const char* unit = "ms");
void report(const QString& what, Milliseconds figure, double target);

/// A file of about `parts` parts: storeys of bolted grids of 11-hole strips, with as many bolts as strips.
/// Strips are "s0", "s1"... and bolts "b0", "b1"...
std::string latticeFile(int parts);

} // namespace trunnion::test
