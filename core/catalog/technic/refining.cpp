#include "core/catalog/technic/refining.h"

#include "core/base/words.h"
#include "core/catalog/technic/mates.h"
#include "core/catalog/technic/part_table.h"
#include "core/catalog/technic/snap_shapes.h"
#include "core/ldraw/line.h"

namespace trunnion::technic {
namespace {

constexpr Millimetres studPitch = 20 * ldraw::unit;
constexpr Millimetres studHeight = 4 * ldraw::unit;
constexpr NewtonMetres pinDrag{0.02};
constexpr NewtonMetres hingeDrag{0.01};
constexpr NewtonMetres towballDrag{0.001};
constexpr NewtonMetres largeBallDrag{0.04};
/// In N/mm.
constexpr double shockStiffness = 1;
constexpr Millimetres actuatorLead = 1.5;

/// LDCad gives every beam a shape for sliding in a crane jib, which would be offered before its holes. Its actuators
/// are round and unthreaded, and the table has better.
constexpr std::array<std::string_view, 3> unwantedPins{"cranearmw20", "linact1", "linact2"};
constexpr std::string_view universalJoint = "unijnt";

class Title {
public:
    explicit Title(const ldraw::File& file) : text_(folded(file.title)) {
        text_.erase(0, text_.find_first_not_of("~=_|"));
        // Titles pad their numbers, so that they sort.
        text_.erase(std::unique(text_.begin(), text_.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                    text_.end());
    }

    [[nodiscard]] bool has(std::string_view words) const { return text_.find(words) != std::string::npos; }
    [[nodiscard]] bool startsWith(std::string_view words) const { return text_.starts_with(words); }
    [[nodiscard]] ldraw::Words words() const { return ldraw::Words(text_); }

private:
    std::string text_;
};

/// Takes `other` into `socket` if they are pieces of one.
bool absorb(Socket& socket, const Socket& other) {
    constexpr Millimetres near = 0.05;
    const Ray line{socket.origin, socket.axis};
    if (other.type != socket.type || line.distanceTo(other.origin) > near ||
        std::abs(glm::dot(other.axis, socket.axis)) < 0.999 || std::abs(other.radius - socket.radius) > near ||
        other.mate != socket.mate)
        return false;
    const Millimetres start = line.along(other.origin);
    const Millimetres end = line.along(other.origin + other.axis * other.length);
    const Span theirs{std::min(start, end), std::max(start, end)};
    // Whole holes and pins that only meet stay apart, as they are filled apart.
    const bool isScrap = socket.type == SocketType::KeyedShaft ||
                         (!isPin(socket.type) && std::min(socket.length, other.length) < studPitch / 2 + near);
    if (theirs.overlap({0, socket.length}) < (isScrap || socket.length == 0 ? -studHeight : near))
        return false;
    socket.origin = line.at(std::min(theirs.from, 0.0));
    socket.length = std::max(theirs.to, socket.length) - std::min(theirs.from, 0.0);
    return true;
}

void joinPieces(std::vector<Socket>& sockets) {
    for (std::size_t before = 0; before != sockets.size();) {
        before = sockets.size();
        std::vector<Socket> joined;
        // Studs are many, and come whole.
        for (Socket& socket : sockets)
            if (socket.type == SocketType::Stud ||
                std::ranges::none_of(joined, [&](Socket& known) { return absorb(known, socket); }))
                joined.push_back(std::move(socket));
        sockets = std::move(joined);
    }
}

Socket socketAt(const std::string& meta, const ldraw::Transform& place) {
    return transformed(parseSnapMeta("0 !LDCAD SNAP_CYL " + meta).value().sockets.front().socket, place);
}

/// No primitive marks where studs go in, so they are taken to fit all over the bottom, on the grid of its corner.
void addUnderside(const Bulk& bulk, std::vector<Socket>& sockets) {
    constexpr double mostStuds = 4096;
    const Box& box = bulk.bounds;
    const auto stud = std::ranges::find_if(
        sockets, [](const Socket& socket) { return socket.type == SocketType::Stud && socket.axis.y < -0.99; });
    const Vec3 onGrid = stud == sockets.end() ? box.min + studPitch / 2 : stud->origin;
    const Vec3 first = onGrid - glm::floor((onGrid - box.min) / studPitch) * studPitch;
    const Vec3 counts = glm::ceil((box.max - first) / studPitch);
    if (counts.x * counts.z > mostStuds)
        return;
    const Socket hollow = socketAt("[gender=F] [secs=R 6 4]", {});
    for (int x = 0; x < counts.x; ++x)
        for (int z = 0; z < counts.z; ++z) {
            const Vec3 mouth(first.x + x * studPitch, box.max.y, first.z + z * studPitch);
            const Vec3 inside = mouth - yAxis * studHeight / 2.0;
            if (std::ranges::any_of(bulk.solids, [&](const Solid& solid) {
                    return glm::distance(solid.closestPoint(inside), inside) < studHeight;
                }))
                sockets.push_back(transformed(hollow, {Mat3(1), mouth}));
        }
}

bool standsOnStuds(const Title& title, const std::vector<Socket>& sockets) {
    static constexpr std::array kinds{"brick", "plate", "tile", "slope", "wing", "wedge", "technic gear rack 1 x 4"};
    return std::ranges::any_of(kinds, [&](const char* kind) { return title.startsWith(kind); }) ||
           std::ranges::any_of(
               sockets, [](const Socket& socket) { return socket.type == SocketType::Stud && socket.axis.y < -0.99; });
}

/// Any tyre holds on any rim that it is centred on.
void addTyreSeat(const Title& title, const Bulk& bulk, std::vector<Socket>& sockets) {
    const bool isRim = title.startsWith("wheel") || title.has("belt wheel") || title.has("pulley");
    const bool isTyre = title.has("tyre") && !title.startsWith("wheel") && !title.has("with");
    if (!bulk.roundAbout || !(isRim || isTyre || title.startsWith("tyre")))
        return;
    const Ray& axle = *bulk.roundAbout;
    const Gender gender = isTyre || title.startsWith("tyre") ? Gender::Female : Gender::Male;
    Socket seat = plugSocket(gender, std::string(mate::tyre));
    seat.origin = axle.at(axle.along(bulk.bounds.min));
    seat.axis = axle.direction;
    seat.across = frameFrom(axle.direction, xAxis) * xAxis;
    seat.length = glm::dot(bulk.bounds.size(), axle.direction);
    sockets.push_back(seat);
}

/// "Technic Gear 28 Tooth", if it is as large as that says.
void addTeethOfTitle(const Title& title, const Bulk& bulk, std::vector<GearTeeth>& teeth) {
    ldraw::Words words = title.words();
    if (!words.skip("technic") || !words.skip("gear") || !bulk.roundAbout || bulk.roundAbout->direction != zAxis)
        return;
    const double count = words.number().value_or(0);
    if (!words.skip("tooth") || count < 4 || std::abs(bulk.bounds.max.x - 0.7 - count / 2) > 0.6 ||
        (title.has("bevel") && !title.has("double")))
        return;
    teeth = tableRowOf(title.has("bevel") ? "32270.dat" : "3647.dat")->teeth;
    for (GearTeeth& set : teeth)
        set.count = static_cast<int>(count);
}

/// Of a universal joint that comes in one piece, one end is hung on the cross.
void gimbal(std::vector<Socket>& sockets) {
    const auto find = [&](SocketType type, std::string_view mate) {
        return std::ranges::find_if(sockets,
                                    [&](const Socket& socket) { return socket.type == type && socket.mate == mate; });
    };
    const auto cross = find(SocketType::Peg, universalJoint);
    const auto bore = find(SocketType::KeyedBore, "");
    if (cross == sockets.end() || bore == sockets.end())
        return;
    const Vec3 centre = cross->origin + cross->axis * (cross->length / 2);
    const Vec3 outwards = bore->origin + bore->axis * (bore->length / 2) - centre;
    bore->length = glm::length(outwards) + bore->length / 2;
    bore->origin = centre;
    bore->axis = glm::normalize(outwards);
    bore->gimballed = true;
    std::erase_if(sockets, [](const Socket& socket) { return socket.mate == universalJoint; });
}

NewtonMetres dragOf(const Socket& socket, const Title& title) {
    switch (socket.type) {
    case SocketType::Peg:
        if (title.has("friction") && !title.has("without friction"))
            return pinDrag;
        return socket.grips ? hingeDrag : NewtonMetres(0);
    case SocketType::Rod:
        return socket.radius < pinRadius && !title.has("differential") && !title.has("actuator") ? hingeDrag
                                                                                                 : socket.drag;
    case SocketType::Ball:
        if (socket.flats > 0 || title.has("engine"))
            return NewtonMetres(0);
        return socket.radius > 10 * ldraw::unit ? largeBallDrag : towballDrag;
    default:
        return socket.drag;
    }
}

} // namespace

void refine(Gathered& gathered, const ldraw::File& file, const Bulk& bulk) {
    const Title title(file);
    std::vector<Socket>& sockets = gathered.sockets;
    std::erase_if(sockets, [](const Socket& socket) {
        return isPin(socket.type) && std::ranges::count(unwantedPins, socket.mate) > 0;
    });
    if (!gathered.hasSnapData && !bulk.solids.empty() && standsOnStuds(title, sockets))
        addUnderside(bulk, sockets);
    joinPieces(sockets);
    addTyreSeat(title, bulk, sockets);
    gimbal(sockets);
    for (Socket& socket : sockets) {
        socket.grips = socket.grips || (socket.type == SocketType::Peg && title.has("hinge"));
        socket.drag = dragOf(socket, title);
        if (socket.mate == mate::shockAbsorber)
            socket.stiffness = shockStiffness;
        if (socket.mate == mate::actuator)
            socket.lead = actuatorLead;
    }
    if (gathered.teeth.empty())
        addTeethOfTitle(title, bulk, gathered.teeth);
}

} // namespace trunnion::technic
