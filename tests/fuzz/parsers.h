#pragma once

#include "core/catalog/catalog.h"

#include <random>
#include <span>

namespace trunnion::test {

/// One of the readers that we wrote, and a sound input for it.
struct Parser {
    std::string_view name;
    std::string sample;
    /// Reads the bytes and uses the result. It aborts if what it has accepted cannot be saved and read again.
    Result<> (*read)(std::string_view bytes, Catalog& catalog);
};

std::span<const Parser> parsers();

/// Cuts a text short, drops or repeats a stretch, or puts an awkward word for a number. It must not be empty.
std::string mutated(std::string text, std::mt19937& random);

} // namespace trunnion::test
