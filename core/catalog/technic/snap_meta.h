#pragma once

#include "core/catalog/socket.h"
#include "core/ldraw/file.h"

#include <optional>

namespace trunnion::technic {

/// Of pins, axles, studs and the holes that take them.
inline constexpr Millimetres pinRadius = 6 * ldraw::unit;
inline constexpr Millimetres barRadius = 4 * ldraw::unit;

/// A socket, with what says how the files that include its own inherit it.
struct SnapSocket {
    Socket socket;
    std::string id;         ///< By which SNAP_CLEAR drops it.
    bool lengthens = false; ///< It survives being scaled along its axis,
    bool widens = false;    ///< and across it.
};

/// One of LDCad's "0 !LDCAD SNAP_" lines, in millimetres.
struct SnapMeta {
    enum class Verb { Add, Clear, Include };

    Verb verb = Verb::Add;
    std::string id;
    std::vector<SnapSocket> sockets;      ///< To add.
    std::string included;                 ///< The file whose snap data is included,
    std::vector<ldraw::Transform> places; ///< at each of these.
};

/// Nothing for any other line, or a damaged one.
std::optional<SnapMeta> parseSnapMeta(std::string_view line);

/// `transform` is in millimetres. The radius stays.
Socket transformed(Socket socket, const ldraw::Transform& transform);

} // namespace trunnion::technic
