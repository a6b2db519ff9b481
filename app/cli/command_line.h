#pragma once

namespace trunnion {

/// Runs the editor or a subcommand, and returns the program's exit code.
int runCommandLine(int& argc, char** argv);

} // namespace trunnion
