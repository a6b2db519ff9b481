#pragma once

#include "core/base/result.h"

#include <QTest>

#include <filesystem>
#include <functional>
#include <memory>

namespace trunnion::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;
bool registerSuite(SuiteFactory factory);

/// A file of this project, such as "resources/examples/four-bar.trunnion".
std::filesystem::path sourcePath(const std::filesystem::path& relative);

/// A file in the folder `shared` beside the checkout. Tests skip when it is absent.
std::filesystem::path sharedPath(const std::filesystem::path& relative);

/// The refusal in English, or nothing when the result is a success.
template <class T>
QString refusalOf(const Result<T>& result) {
    return result ? QString() : QString::fromStdString(result.error().english());
}

} // namespace trunnion::test

/// Adds a Qt Test class to its folder's program. `test_x SomeTest [function]` runs one class.
#define TRUNNION_SUITE(Class)                                                                                          \
    const bool registered##Class = trunnion::test::registerSuite([] { return std::make_unique<Class>(); })

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                                 \
                 qPrintable(QString::asprintf("%s is %.12g, not %.12g", #actual, actualValue, expectedValue)));        \
    } while (false)

#define VERIFY_OK(result) QCOMPARE(trunnion::test::refusalOf(result), QString())
