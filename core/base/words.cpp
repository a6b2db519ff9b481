#include "core/base/words.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace trunnion {

std::string folded(std::string_view word) {
    std::string result(word);
    boost::trim(result, std::locale::classic());
    boost::to_lower(result, std::locale::classic());
    return result;
}

} // namespace trunnion
