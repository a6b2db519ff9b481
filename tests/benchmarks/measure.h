#pragma once

#include "tests/support/test_model.h"

namespace trunnion::test {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// The CPU time so far: of this process, of this thread, and of the child processes that have ended.
Milliseconds processTime();
Milliseconds threadTime();
Milliseconds childrenTime();

/// The median CPU time of `repeats` calls, over all the threads of this process.
Milliseconds cpuTime(const std::function<void()>& work, int repeats = 1);

void runEventsFor(int milliseconds);

/// The most memory that this process has held so far.
double peakMegabytes();

/// Runs the current test function in a new process, for figures of memory and of starting. False in that process.
bool ranApart(const QObject& benchmark);

/// Prints one figure beside its target.
void report(const QString& what, double figure, double target, const char* unit = "ms");
void report(const QString& what, Milliseconds figure, double target);

} // namespace trunnion::test
