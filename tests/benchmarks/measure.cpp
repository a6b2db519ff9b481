#include "tests/benchmarks/measure.h"

#include <QEventLoop>
#include <QProcess>
#include <QTimer>

#include <sys/resource.h>

#include <ctime>

namespace trunnion::test {
namespace {

Milliseconds timeOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

} // namespace

Milliseconds processTime() {
    return timeOn(CLOCK_PROCESS_CPUTIME_ID);
}

Milliseconds threadTime() {
    return timeOn(CLOCK_THREAD_CPUTIME_ID);
}

Milliseconds childrenTime() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

Milliseconds cpuTime(const std::function<void()>& work, int repeats) {
    std::vector<Milliseconds> times;
    for (int i = 0; i < repeats; ++i) {
        const Milliseconds start = processTime();
        work();
        times.push_back(processTime() - start);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double peakMegabytes() {
    // getrusage() would include the peak of the process that started this one.
    QFile status("/proc/self/status");
    status.open(QFile::ReadOnly);
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

bool ranApart(const QObject& benchmark) {
    QString function = QTest::currentTestFunction();
    if (const QString row = QTest::currentDataTag(); !row.isEmpty())
        function += ':' + row;
    const QStringList arguments{QString(benchmark.metaObject()->className()).section("::", -1), function, "-silent"};
    if (QCoreApplication::arguments().mid(1) == arguments)
        return false;
    if (QProcess::execute(QCoreApplication::applicationFilePath(), arguments) != 0)
        QTest::qFail("It failed in its own process.", __FILE__, __LINE__);
    return true;
}

void report(const QString& what, double figure, double target, const char* unit) {
    std::printf("%-64s %10.2f %-3s (target %g)\n", qPrintable(what), figure, unit, target);
    std::fflush(stdout);
}

void report(const QString& what, Milliseconds figure, double target) {
    report(what, figure.count(), target);
}

} // namespace trunnion::test
