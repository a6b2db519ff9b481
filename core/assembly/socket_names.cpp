#include "core/assembly/socket_names.h"

#include "core/base/plain_text.h"

namespace trunnion {

Result<SocketRef> findHole(const Document& document, std::string_view name) {
    const std::size_t colon = name.rfind(':');
    const std::string digits = colon == std::string_view::npos ? "" : folded(name.substr(colon + 1));
    const auto number = parseNumber<std::uint32_t>(digits);
    if (!number)
        return refuse(
            Text::tr("\"%1\" does not name a hole. Write ID:HOLE, such as \"base:0\".").arg(std::string(name)));
    const std::string path(name.substr(0, colon));
    const auto part = document.findPart(path);
    if (!part)
        return refuse(Text::tr("No part has the id \"%1\". Check its spelling.").arg(path));
    const std::size_t count = document.layout()[*part].definition->sockets.size();
    if (count == 0)
        return refuse(Text::tr("\"%1\" has no holes. Choose another part.").arg(path));
    if (*number >= count)
        return refuse(Text::tr("\"%1\" has no hole %2: its holes are 0 to %3.").arg(path).arg(*number).arg(count - 1));
    return SocketRef{*part, SocketIndex(*number)};
}

} // namespace trunnion
