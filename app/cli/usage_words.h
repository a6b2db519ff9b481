#pragma once

#include "core/base/text.h"

#include <CLI/App.hpp>

namespace trunnion {

/// Puts CLI11's headings in the user's language, once the options and subcommands are declared.
void translateHelp(CLI::App& program);

/// CLI11 has its refusals in English only, so they are said afresh.
Text explain(const CLI::ParseError& error, const CLI::App& program);

} // namespace trunnion
