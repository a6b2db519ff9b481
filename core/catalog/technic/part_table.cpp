#include "core/catalog/technic/part_table.h"

#include "core/ldraw/line.h"

#include <nlohmann/json.hpp>

namespace trunnion::technic {
namespace {

using Json = nlohmann::json;
using Table = std::unordered_map<std::string, TableRow>;

constexpr Millimetres toothModule = 1;
/// Builders mesh gears on the diagonals of the grid, and lay out bevels by eye.
constexpr Millimetres parallelPlay = 0.7;
constexpr Millimetres crossedPlay = 1.5;
/// From the middle of a double bevel to the pitch circle of each of its cones.
constexpr Millimetres coneOffset = 5 * ldraw::unit;

Vec3 vectorAt(const Json& row, const char* key, const Vec3& fallback) {
    return row.contains(key) ? Vec3(row[key][0], row[key][1], row[key][2]) : fallback;
}

GearTeeth teethOf(const Json& row, GearKind kind) {
    const std::array<double, 2> face = row.value("face", std::array{-5.0, 5.0});
    GearTeeth teeth{.kind = kind,
                    .count = row["count"],
                    .module = row.value("module", toothModule),
                    .face = {face[0] * ldraw::unit, face[1] * ldraw::unit},
                    .frame = {vectorAt(row, "at", Vec3(0)) * ldraw::unit,
                              frameFrom(vectorAt(row, "z", zAxis), vectorAt(row, "x", xAxis))},
                    .radius = row.value("radius", 0.0) * ldraw::unit,
                    .arc = Degrees(row.value("arc", 360.0)),
                    .play = parallelPlay};
    if (kind == GearKind::Worm)
        teeth.helix = fromRadians(std::atan(teeth.module / (2 * teeth.radius)));
    if (kind == GearKind::Bevel || kind == GearKind::Contrate || kind == GearKind::Knob || kind == GearKind::Rack)
        teeth.play = crossedPlay;
    return teeth;
}

void addTeeth(const Json& row, std::vector<GearTeeth>& sets) {
    using enum GearKind;
    static const std::map<std::string, GearKind> kinds{
        {"spur", Spur}, {"internal", Internal}, {"crown", Contrate}, {"bevel", Bevel},       {"worm", Worm},
        {"rack", Rack}, {"knob", Knob},         {"dog", Dog},        {"sprocket", Sprocket}, {"double bevel", Spur}};
    sets.push_back(teethOf(row, kinds.at(row["kind"])));
    if (row["kind"] != "double bevel")
        return;
    for (const double side : {1, -1}) {
        GearTeeth cone = teethOf(row, Bevel);
        cone.frame = cone.frame * Pose{-zAxis * side * coneOffset, frameFrom(zAxis * side, xAxis)};
        sets.push_back(cone);
    }
}

std::vector<SnapMeta> metasAt(const Json& row, const char* key) {
    std::vector<SnapMeta> metas;
    for (const Json& line : row.value(key, Json::array()))
        metas.push_back(parseSnapMeta("0 !LDCAD SNAP_" + line.get<std::string>()).value());
    return metas;
}

void addRow(const Json& json, Table& table) {
    using enum Working;
    static const std::map<std::string, Working> workings{
        {"", Plainly}, {"motor shaft", MotorShaft}, {"slipping", Slipping}, {"plunging", Plunging}, {"link", Link}};
    TableRow row{.snaps = metasAt(json, "snaps"),
                 .fallback = metasAt(json, "fallback"),
                 .working = workings.at(json.value("working", ""))};
    for (const Json& teeth : json.value("teeth", Json::array()))
        addTeeth(teeth, row.teeth);
    const std::string files = json["files"];
    for (ldraw::Words words(files); !words.rest().empty();)
        table.emplace(std::string(words.take()) + ".dat", row);
}

Table builtInTable() {
    Table table;
    for (const char* text : {
#include "technic_table.inc"
         })
        for (const Json& row : Json::parse(text))
            addRow(row, table);
    return table;
}

} // namespace

const TableRow* tableRowOf(const std::string& fileName) {
    static const Table table = builtInTable();
    const auto found = table.find(fileName);
    return found == table.end() ? nullptr : &found->second;
}

} // namespace trunnion::technic
