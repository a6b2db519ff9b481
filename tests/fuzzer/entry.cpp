#include "tests/fuzz/parsers.h"

#include <iostream>

namespace {

using trunnion::test::Parser;

const Parser& chosenParser() {
    const char* name = std::getenv("TRUNNION_PARSER");
    const auto all = trunnion::test::parsers();
    if (const auto found = std::ranges::find(all, name != nullptr ? name : "", &Parser::name); found != all.end())
        return *found;
    std::cerr << "Set TRUNNION_PARSER to one of:\n";
    for (const Parser& parser : all)
        std::cerr << "  " << parser.name << '\n';
    std::_Exit(2);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

/// With no corpus, it starts from the parser's sample.
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    if (size < 2 || seed % 64 == 0)
        size = chosenParser().sample.copy(data, room);
    std::mt19937 random(seed);
    return random() % 3 == 0 ? trunnion::test::mutated({data, size}, random).copy(data, room)
                             : LLVMFuzzerMutate(data, size, room);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    // A catalogue keeps every part that it has made.
    static std::unique_ptr<trunnion::Catalog> catalog;
    static int runs = 0;
    if (runs++ % 5000 == 0)
        catalog = std::make_unique<trunnion::Catalog>();
    chosenParser().read({data, size}, *catalog).map_error(&trunnion::Text::english);
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
