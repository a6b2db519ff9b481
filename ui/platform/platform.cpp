#include "ui/platform/platform.h"

#include <QFile>

#include <atomic>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace trunnion {
namespace {

std::atomic<bool> stopRequested = false;

void noteStopRequest(int signal) {
    stopRequested = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

bool forceToDisk(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly))
        return false;
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0;
#endif
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool errorsGoToTerminal() {
    return isatty(fileno(stderr)) != 0;
}

void catchStopRequests() {
    std::signal(SIGINT, noteStopRequest);
    std::signal(SIGTERM, noteStopRequest);
#ifdef Q_OS_UNIX
    std::signal(SIGHUP, noteStopRequest);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool stopWasRequested() {
    return stopRequested;
}

} // namespace trunnion
