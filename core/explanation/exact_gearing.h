#pragma once

#include "core/explanation/analysis.h"
#include "core/explanation/train.h"

namespace trunnion::explanation {

/// What follows from the numbers of teeth alone, worked in fractions with no rounding.
class ExactGearing {
public:
    /// In terms of `inputs`, which are independent.
    ExactGearing(const Analysis& analysis, const Rates& inputs);
    ~ExactGearing();

    /// What one input adds to `rate`. Nothing if more than teeth decide that rate, or the numbers would be too long.
    [[nodiscard]] std::optional<Fraction> gainOf(const Rate& rate, std::size_t input) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace trunnion::explanation
