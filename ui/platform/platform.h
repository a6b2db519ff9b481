#pragma once

#include <QString>

namespace trunnion {

// All that differs between operating systems, and that neither Qt nor the standard library covers.

/// Waits until the disk has the file. Qt does this only for a file that it replaces whole. Sets errno if it fails.
bool forceToDisk(const QString& path);

/// glibc keeps what a reading or writing thread has freed, where no other thread can use it.
void releaseFreedMemory();

/// Whether a person is reading standard error, and not a file or another program.
bool errorsGoToTerminal();

/// From now on the first request to end the program, such as Ctrl+C, only sets stopWasRequested(). A file that passes
/// the user's size limit fails to be written, and no longer ends the program either.
void catchStopRequests();
bool stopWasRequested();

} // namespace trunnion
