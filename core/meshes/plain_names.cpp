#include "core/meshes/plain_names.h"

#include "core/base/words.h"

#include <locale>

namespace trunnion {

std::string PlainNames::take(std::string_view words) {
    constexpr std::size_t longest = 60;
    std::string stem;
    for (const char letter : words.substr(0, longest)) {
        if (std::isalnum(letter, std::locale::classic()))
            stem += letter;
        else if (!stem.empty() && stem.back() != '_')
            stem += '_';
    }
    if (stem.ends_with('_'))
        stem.pop_back();
    if (stem.empty())
        stem = "part";
    int& uses = uses_[folded(stem)];
    std::string name = stem;
    while (uses++ > 0) {
        name = stem + '_' + std::to_string(uses);
        if (uses_.try_emplace(folded(name), 1).second)
            break;
    }
    return name;
}

} // namespace trunnion
