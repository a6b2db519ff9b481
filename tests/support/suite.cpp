#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

namespace trunnion::test {
namespace {

std::vector<SuiteFactory>& suites() {
    static std::vector<SuiteFactory> factories;
    return factories;
}

} // namespace

bool registerSuite(SuiteFactory factory) {
    suites().push_back(std::move(factory));
    return true;
}

std::filesystem::path sourcePath(const std::filesystem::path& relative) {
    const QString root = qEnvironmentVariable("TRUNNION_SOURCE_DIR", QCoreApplication::applicationDirPath() + "/../..");
    return QDir(root).filesystemCanonicalPath() / relative;
}

std::filesystem::path sharedPath(const std::filesystem::path& relative) {
    return sourcePath("../shared") / relative;
}

} // namespace trunnion::test

int main(int argc, char** argv) {
    // Tests never see or touch the user's own settings, journals or parts.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Trunnion");
    QApplication::setApplicationName("Trunnion");

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int failures = 0;
    bool ran = false;
    for (const auto& factory : trunnion::test::suites()) {
        const auto suite = factory();
        if (only.isEmpty() || QString(suite->metaObject()->className()).section("::", -1) == only) {
            failures += QTest::qExec(suite.get(), arguments);
            ran = true;
        }
    }
    return failures > 0 || !ran ? 1 : 0;
}
