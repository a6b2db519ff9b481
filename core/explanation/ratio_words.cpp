#include "core/explanation/ratio.h"

#include "core/base/decimals.h"

#include <fmt/core.h>

namespace trunnion::explanation {
namespace {

Text decimalOf(double value) {
    return decimalText(fmt::format("{:.4g}", value));
}

/// Without its sign.
Text sizeOf(const Gain& gain) {
    return gain.exact ? Text::verbatim(Fraction{std::abs(gain.exact->numerator), gain.exact->denominator}.text())
                      : decimalOf(std::abs(gain.value));
}

Text directionOf(const Ratio& ratio) {
    if (!areAlike(ratio.firstAxis.direction, ratio.secondAxis.direction))
        return Text::tr("as the arrows show");
    return ratio.gain.value > 0 ? Text::tr("the same way") : Text::tr("the opposite way");
}

Text variationOf(const Ratio& ratio) {
    if (!ratio.influences.empty())
        return Text::tr("A linkage joins %1 and %2, so their ratio changes as they turn.");
    return Text::tr("%2 turns at between %3 and %4 times the speed of %1, as a linkage joins them. %5");
}

Text meanOf(const Gain& gain) {
    if (!gain.exact)
        return {};
    return gain.exact->numerator == 0 ? Text::tr("It rocks to and fro.")
                                      : Text::tr("Over a whole turn the mean is exactly %1.").arg(gain.exact->text());
}

Text sentenceOf(const Layout& layout, const Ratio& ratio) {
    const auto named = [&](const Text& text) {
        return text.arg(layout[ratio.first].label()).arg(layout[ratio.second].label());
    };
    switch (ratio.kind) {
    case Ratio::Kind::Constant:
        return named(Text::tr("For each turn of %1, %2 turns by %3, %4."))
            .arg(sizeOf(ratio.gain))
            .arg(directionOf(ratio));
    case Ratio::Kind::Varying:
        return named(variationOf(ratio))
            .arg(decimalOf(ratio.range.from))
            .arg(decimalOf(ratio.range.to))
            .arg(meanOf(ratio.gain));
    case Ratio::Kind::FirstStill:
    case Ratio::Kind::SecondStill:
        return Text::tr("%1 cannot turn. Ask why it won't move.")
            .arg(layout[ratio.kind == Ratio::Kind::FirstStill ? ratio.first : ratio.second].label());
    case Ratio::Kind::Independent:
        break;
    }
    return named(Text::tr("%1 does not drive %2. Look for gears out of mesh, or a loose set screw."));
}

} // namespace

Text headlineOf(const Ratio& ratio) {
    if (ratio.kind == Ratio::Kind::Varying)
        return Text::tr("Varies");
    if (ratio.kind != Ratio::Kind::Constant)
        return ratio.kind == Ratio::Kind::Independent ? Text::tr("Not connected") : Text::tr("No ratio");
    const Text pair = Text::tr("%1 : %2", "a ratio");
    return ratio.gain.exact ? pair.arg(ratio.gain.exact->denominator).arg(std::abs(ratio.gain.exact->numerator))
                            : pair.arg(decimalOf(std::abs(1 / ratio.gain.value))).arg(1);
}

Text describe(const Layout& layout, const Ratio& ratio) {
    Text words = sentenceOf(layout, ratio);
    for (const auto& [shaft, gain] : ratio.influences)
        words = Text::tr("%1 That is with %2 held; if that turns too, add its turns × %3.")
                    .arg(words)
                    .arg(layout[shaft].label())
                    .arg(gain.exact ? Text::verbatim(gain.exact->text()) : decimalOf(gain.value));
    return words;
}

} // namespace trunnion::explanation
