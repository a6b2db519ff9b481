#include "core/explanation/exact_gearing.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace trunnion::explanation {
namespace {

using Rational =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

Combination<Rational> exactly(const Rate& rate) {
    Combination<Rational> exact;
    for (const auto& [column, factor] : rate)
        exact.push_back({column, Rational(factor)});
    return exact;
}

/// A turning joint that counts by anything but whole teeth counts differently in another pose.
bool isConstant(const Skeleton& skeleton, const Rate& rate) {
    return std::ranges::all_of(rate, [&](const Term<double>& term) {
        return !skeleton.coordinates()[term.column].turns || term.factor == std::round(term.factor);
    });
}

} // namespace

struct ExactGearing::State {
    const Skeleton& skeleton;
    Echelon<Rational> equations{skeleton.columnCount(), 0};
};

ExactGearing::ExactGearing(const Analysis& analysis, const Rates& inputs)
    : state_(std::make_unique<State>(analysis.skeleton)) {
    const Skeleton& skeleton = analysis.skeleton;
    for (Column column = 0; column < skeleton.columnCount(); ++column)
        if (skeleton.loops().settles({{column, 1}}))
            state_->equations.add({{column, 1}});
    for (const Rate& sum : skeleton.angleSums())
        state_->equations.add(exactly(sum));
    for (const Rate& slip : analysis.slips)
        if (isConstant(skeleton, slip))
            state_->equations.add(exactly(slip));
    for (Column input = 0; input < inputs.size(); ++input)
        state_->equations.name(exactly(inputs[input]), skeleton.columnCount() + input);
}

ExactGearing::~ExactGearing() = default;

std::optional<Fraction> ExactGearing::gainOf(const Rate& rate, std::size_t input) const {
    constexpr std::int64_t longest = 100'000'000'000'000;
    const Combination<Rational> rest = state_->equations.reduced(exactly(rate));
    if (!state_->equations.isSettled(rest) || !isConstant(state_->skeleton, rate))
        return std::nullopt;
    const auto term = std::ranges::find(rest, state_->skeleton.columnCount() + input, &Term<Rational>::column);
    if (term == rest.end())
        return Fraction{};
    const boost::multiprecision::cpp_int top = numerator(term->factor);
    const boost::multiprecision::cpp_int bottom = denominator(term->factor);
    if (top > longest || top < -longest || bottom > longest)
        return std::nullopt;
    return Fraction{top.convert_to<std::int64_t>(), bottom.convert_to<std::int64_t>()};
}

} // namespace trunnion::explanation
