#include "core/model/stream_address.h"

#include "core/base/words.h"

namespace trunnion {
namespace {

constexpr std::string_view schemeEnd = "://";

/// Every JSON web token starts with `{"` in base 64.
bool holdsWebToken(std::string_view text) {
    const std::size_t start = text.find("eyJ");
    return start != std::string_view::npos && std::ranges::count(text.substr(start), '.') >= 2;
}

/// Some cameras take their password in the path, as "/user=me&password=secret".
bool pathHoldsSecret(std::string_view path) {
    const std::string lower = folded(path);
    return holdsWebToken(path) || std::ranges::any_of(std::array{"=", "token", "password"}, [&](const char* sign) {
               return lower.find(sign) != std::string::npos;
           });
}

} // namespace

bool isStreamAddress(std::string_view room) {
    return room.find(schemeEnd) != std::string_view::npos;
}

std::string withoutSecrets(std::string_view room) {
    if (!isStreamAddress(room))
        return std::string(holdsWebToken(room) ? "" : room);
    const std::string scheme(room.substr(0, room.find(schemeEnd) + schemeEnd.size()));
    std::string_view rest = room.substr(scheme.size());
    // People type passwords with any sign in them, so an "@" after a "?" may end one, or belong to the query.
    if (const std::size_t at = rest.rfind('@'); at != std::string_view::npos)
        rest = rest.find_first_of("?#") < at ? std::string_view() : rest.substr(at + 1);
    rest = rest.substr(0, rest.find_first_of("?#"));
    if (const std::size_t path = rest.find('/'); path != std::string_view::npos && pathHoldsSecret(rest.substr(path)))
        rest = rest.substr(0, path + 1);
    return scheme + std::string(rest);
}

} // namespace trunnion
