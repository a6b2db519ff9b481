#pragma once

#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"

namespace trunnion::test {

/// No feature is given more CPU time than this.
inline constexpr Milliseconds longestTiming{20'000};

struct Timing {
    Milliseconds cpu{0};
    Milliseconds held{0};   ///< The longest that the window's thread was away from its event loop.
    Milliseconds silent{0}; ///< The longest of that with no progress bar on view.
    QString remark;         ///< Such as a refusal.
};

/// What one feature costs at an input's sizes.
class GrowthRow {
public:
    GrowthRow(const QString& feature, const Input& input);

    /// Whether its name matches the pattern in TRUNNION_ROWS, if that is set.
    [[nodiscard]] bool isWanted() const;
    /// False once its growth so far says that the next size would take too long.
    [[nodiscard]] bool mayGrow() const;
    void add(const Timing& timing) { timings_.push_back(timing); }
    /// Nothing is printed for a row without timings.
    void print() const;

    static void printHeading();

private:
    [[nodiscard]] double growth() const;

    QString name_;
    std::vector<Timing> timings_;
};

} // namespace trunnion::test
