#include "tests/benchmarks/growth_table.h"

namespace trunnion::test {
namespace {

/// A table takes longer than the five minutes that Qt Test allows a function.
const bool patient = qputenv("QTEST_FUNCTION_TIMEOUT", "7200000");

constexpr Milliseconds noticeable{100};
/// Sorting and the processor's caches make a job that is ten times the size take somewhat more than ten times as long.
constexpr double linearGrowth = 15;

void printColumns(const QString& name, const QString& cpu, const QString& growth, const QString& held,
                  const QString& remarks) {
    const QString line =
        QString("%1 %2 %3 %4  %5").arg(name, -62).arg(cpu, -21).arg(growth, 6).arg(held, -18).arg(remarks);
    std::puts(qPrintable(line.trimmed()));
    std::fflush(stdout);
}

} // namespace

GrowthRow::GrowthRow(const QString& feature, const Input& input)
    : name_(QString("%1, %2 to %3").arg(feature, input.name).arg(input.sizes.back())) {}

bool GrowthRow::isWanted() const {
    return name_.contains(QRegularExpression(qEnvironmentVariable("TRUNNION_ROWS")));
}

double GrowthRow::growth() const {
    return timings_.size() < 2 ? 1 : timings_.back().cpu / timings_[timings_.size() - 2].cpu;
}

bool GrowthRow::mayGrow() const {
    return timings_.empty() || timings_.back().cpu * growth() < longestTiming;
}

void GrowthRow::print() const {
    if (timings_.empty())
        return;
    QString cpu;
    QString held;
    for (const Timing& timing : timings_) {
        cpu += QString::asprintf("%7.0f", timing.cpu.count());
        held += timing.held.count() > 0 ? QString::asprintf("%6.0f", timing.held.count()) : QString();
    }
    QStringList remarks;
    if (growth() > linearGrowth && timings_.back().cpu > noticeable)
        remarks << "GROWS";
    const Milliseconds silent = std::ranges::max(timings_, {}, &Timing::silent).silent;
    if (silent > noticeable)
        remarks << QString::asprintf("HOLDS %.0f without progress", silent.count());
    else if (std::ranges::max(timings_, {}, &Timing::held).held > noticeable)
        remarks << QString::asprintf("with progress but for %.0f", silent.count());
    remarks << timings_.back().remark.left(70);
    printColumns(name_, cpu, QString::number(growth(), 'f', 1), held, remarks.join(' '));
}

void GrowthRow::printHeading() {
    printColumns("Feature, input and its greatest size", "CPU ms at each size", "Growth", "  Window held, ms", {});
}

} // namespace trunnion::test
