#pragma once

#include "core/operations/edit.h"

#include <random>

namespace trunnion::test {

/// Any one operation, on any nodes of the bench's scope. It may well be refused.
Result<Edit> randomEdit(const Bench& bench, std::mt19937& random);

} // namespace trunnion::test
