#include "core/base/words.h"

#include <boost/algorithm/string/trim.hpp>

#include <locale>

namespace trunnion {

std::string folded(std::string_view word) {
    // Given a locale, Boost would look this up again for each letter.
    static const auto& letters = std::use_facet<std::ctype<char>>(std::locale::classic());
    std::string result(word);
    boost::trim_if(result, [](char letter) { return letters.is(std::ctype_base::space, letter); });
    letters.tolower(result.data(), result.data() + result.size());
    return result;
}

} // namespace trunnion
