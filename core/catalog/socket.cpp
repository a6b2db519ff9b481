#include "core/catalog/socket.h"

#include <algorithm>

namespace trunnion {

Result<> accepts(const Socket& hole, const Socket& pin, Occupancy occupancy) {
    if (occupancy == Occupancy::Occupied)
        return refuse(Text::tr("That hole is taken. Choose a free one."));
    const bool listed =
        hole.accepted.empty() || std::find(hole.accepted.begin(), hole.accepted.end(), pin.type) != hole.accepted.end();
    const bool keysDiffer =
        hole.type == SocketType::KeyedBore && pin.type == SocketType::KeyedShaft && hole.flats != pin.flats;
    const bool ballsDiffer = (hole.type == SocketType::Cup) != (pin.type == SocketType::Ball);
    const bool threadsDiffer = hole.lead != 0 && pin.lead != 0 && std::abs(hole.lead - pin.lead) > 0.01;
    if (!listed || threadsDiffer || keysDiffer || ballsDiffer || hole.mate != pin.mate)
        return refuse(Text::tr("That hole takes another kind of pin. Choose another hole."));
    if (pin.radius > hole.radius + hole.tolerance)
        return refuse(Text::tr("A %1 mm pin is too large for a %2 mm hole. Use parts of one system.")
                          .arg(2 * pin.radius)
                          .arg(2 * hole.radius));
    if (pin.radius < hole.radius - hole.tolerance)
        return refuse(Text::tr("A %1 mm pin is too small for a %2 mm hole. Use parts of one system.")
                          .arg(2 * pin.radius)
                          .arg(2 * hole.radius));
    return {};
}

} // namespace trunnion
