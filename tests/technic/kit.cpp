#include "tests/technic/kit.h"

#include "core/geometry/profile.h"
#include "core/io/ldraw.h"
#include "core/ldraw/library.h"
#include "core/model/node_properties.h"
#include "core/operations/nodes.h"

#include <QTemporaryDir>

#include <fmt/format.h>

#include <fstream>

namespace trunnion::test {
namespace {

using Files = std::map<std::string, std::string>;

/// From z = -1 to 1, around an outline in units of its half width.
std::string prism(const Contour& outline) {
    std::string text = "0 Prism\n0 !LDRAW_ORG Primitive\n0 BFC CERTIFY CCW\n";
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i];
        const Vec2 b = outline[(i + 1) % outline.size()];
        text += fmt::format("4 16 {0} {1} -1 {2} {3} -1 {2} {3} 1 {0} {1} 1\n3 16 0 0 1 {0} {1} 1 {2} {3} 1\n"
                            "3 16 0 0 -1 {2} {3} -1 {0} {1} -1\n",
                            a.x, a.y, b.x, b.y);
    }
    return text;
}

std::string block(const Vec3& half, const Vec3& at = Vec3(0)) {
    return put("block", at, fmt::format("{} 0 0 0 {} 0 0 0 {}", half.x, half.y, half.z));
}

std::string disc(double radius, double half) {
    return put("drum", Vec3(0), fmt::format("{0} 0 0 0 {0} 0 0 0 {1}", radius, half));
}

std::string shank(double radius, double half) {
    return put("drum", Vec3(0), fmt::format("0 0 {1} 0 {0} 0 -{0} 0 0", radius, half));
}

std::string part(const std::string& title, const std::string& body) {
    return "0 " + title + "\n0 !LDRAW_ORG Part\n0 BFC CERTIFY CCW\n" + body;
}

std::string snap(const std::string& meta) {
    return "0 !LDCAD SNAP_" + meta + "\r\n";
}

Files kitParts() {
    std::string holes;
    for (const int z : {-40, -20, 0, 20, 40})
        holes += put("connhole", {0, 0, z});
    const std::string pin = shank(7, 20) + put("connect", Vec3(0), xToY) + put("connect", Vec3(0), yToX);
    const std::string bore = put("axlehole", {0, 0, -10}, "1 0 0 0 0 -1 0 20 0");
    const std::string beam = block({9, 10, 49});
    return {
        {"beam", part("Technic Beam  5", beam + holes)},
        {"pin", part("Technic Pin", pin)},
        {"stiffpin", part("Technic Pin with Friction", pin)},
        {"rod", part("Technic Axle  6", shank(6, 60) + put("axle", {-60, 0, 0}, "0 120 0 -1 0 0 0 0 1"))},
        {"collar", part("Technic Bush", disc(9, 10) + bore)},
        {"brick",
         part("Brick  1 x  2", block({20, 12, 10}, {0, 12, 0}) + put("stud", {-10, 0, 0}) + put("stud", {10, 0, 0}))},
        {"frame", part("Technic Frame", block({50, 10, 10}, {0, 0, -60}) + block({50, 10, 10}, {0, 0, 60}) +
                                            block({10, 10, 50}, {-40, 0, 0}) + block({10, 10, 50}, {40, 0, 0}))},
        {"label", part("Sticker", block({8, 0.1, 8}))},
        {"rim", part("Wheel Rim", disc(20, 10) + bore)},
        {"tyre", part("Tyre", disc(40, 10))},
        {"towball", part("Brick with Ball", block(Vec3(10)) + block(Vec3(5), {0, 0, 20}) +
                                                snap("GEN [gender=M] [bounding=sph 8] [pos=0 0 20]"))},
        {"cup", part("Brick with Cup", block(Vec3(10)) + block(Vec3(5), {0, 0, -20}) +
                                           snap("GEN [gender=F] [bounding=sph 8] [pos=0 0 -20]"))},
        {"leaf2", part("Hinge", block({10, 10, 14}) + put("h1", {0, 0, 14}, zToX))},
        {"leaf3", part("Hinge", block({10, 10, 14}) + put("h2", {0, 0, -14}, zToX))},
        {"3647", part("Technic Gear  8 Tooth", disc(12.4, 10))},
        {"3648b", part("Technic Gear 24 Tooth", disc(32.4, 10))},
        {"3648", part("~Moved to 3648b", put("3648b", Vec3(0)))},
        {"turned", part("=Technic Gear 24 Tooth", put("3648b", Vec3(0), zToX))},
        {"unlisted", part("Technic Gear 32 Tooth", disc(42.4, 10) + bore)},
        {"32270", part("Technic Gear 12 Tooth Double Bevel", disc(17, 10))},
        {"32269", part("Technic Gear 20 Tooth Double Bevel", disc(27, 10))},
        {"3650b", part("Technic Gear 24 Tooth Crown", disc(33, 10))},
        {"32072", part("Technic Gear  4 Knob", disc(30, 10))},
        {"4716", part("Technic Worm Gear", disc(12.7, 20))},
        {"3743", part("Technic Gear Rack  1 x  4", block({40, 7, 10}, {0, 1, 0}))},
        {"6542a", part("Technic Gear 16 Tooth with Clutch", disc(21.9, 10))},
        {"6539", part("Technic Transmission Driving Ring", disc(20, 20) + bore)},
        {"47157", part("~Motor Axle Bush", disc(9, 10) + bore)},
        {"motor", part("Electric Motor", block(Vec3(30), {0, 0, 20}) + put("47157", Vec3(0)))},
        {"4255", part("~Shock Absorber Cylinder", block({10, 34, 10}, {0, 24, 0}))},
        {"4254", part("~Shock Absorber Piston Rod", block({10, 45, 10}, {0, -35, 0}))},
    };
}

Files kitSnapData() {
    const std::string alongX = "[center=true] [ori=0 -1 0 1 0 0 0 0 1]";
    return {
        {"p/connhole", snap("CYL [ID=hole] [gender=F] [caps=none] [secs=R 8 2  R 6 16  R 8 2] [center=true]")},
        {"p/stud", snap("CYL [gender=M] [caps=one] [secs=R 6 4]")},
        {"parts/beam", snap("CLEAR [id=HOLE]") + snap("INCL [ref=ConnHole.dat] [grid=1 C 5 0 20]")},
        {"parts/pin",
         snap("CLEAR") + snap("CYL [gender=M] [caps=none] [secs=L_ 6.25 2 R 6 16 R 8 4 R 6 16 _L 6.25 2] " + alongX)},
        {"parts/stiffpin", snap("INCL [ref=pin.dat]")},
        {"parts/rod", snap("CYL [gender=M] [caps=none] [secs=A 6 120] [slide=true] " + alongX)},
        {"parts/brick", snap("CYL [gender=F] [caps=one] [secs=S 6 4] [pos=0 24 0] [grid=C 2 1 20 0]")},
    };
}

const std::filesystem::path& kitFolder() {
    static const QTemporaryDir folder;
    static const std::filesystem::path root = [] {
        std::filesystem::path path = folder.path().toStdString();
        const auto write = [&](const std::string& name, const std::string& text) {
            std::filesystem::create_directories((path / name).parent_path());
            std::ofstream(path / (name + ".dat"), std::ios::binary) << text;
        };
        Contour round;
        for (int i = 0; i < 16; ++i)
            round.push_back(polar(1, pi * i / 8));
        write("kit/library/p/drum", prism(round));
        write("kit/library/p/block", prism(rectangle(Vec2(-1), Vec2(1))));
        for (const std::string name : {"connhole", "connect", "axle", "axlehole", "stud", "h1", "h2"})
            write("kit/library/p/" + name, "0 Primitive\n0 !LDRAW_ORG Primitive\n");
        for (const auto& [name, text] : kitParts())
            write("kit/library/parts/" + name, text);
        for (const auto& [name, text] : kitSnapData())
            write("snaps/" + name, text);
        return path;
    }();
    return root;
}

LoadedModel read(const std::string& text) {
    Result<LoadedModel> model = readLdraw(text, kitFolder() / "model.ldr", catalog());
    if (!model)
        throw std::runtime_error(model.error().english());
    return std::move(*model);
}

} // namespace

void useLibraryAt(const std::filesystem::path& parts, const std::filesystem::path& snapData) {
    catalog().useLibrary(std::make_shared<ldraw::Library>(ldraw::Library::Places{parts, snapData}));
}

void useKit(SnapData snapData) {
    useLibraryAt(kitFolder() / "kit/library",
                 snapData == SnapData::Some ? kitFolder() / "snaps" : std::filesystem::path());
}

std::string put(const std::string& name, const Vec3& at, const std::string& matrix) {
    return fmt::format("1 16 {} {} {} {} {}.dat\n", at.x, at.y, at.z, matrix, name);
}

LdrawModel::LdrawModel(const std::string& text) : TestModel(read(text)) {}

PartIndices LdrawModel::parts(const std::string& name) const {
    PartIndices found = layout().all();
    std::erase_if(found,
                  [&](PartIndex part) { return !name.empty() && layout()[part].node->type.text() != name + ".dat"; });
    std::ranges::sort(found, {}, [&](PartIndex part) { return layout()[part].order; });
    return found;
}

void LdrawModel::ground(PartIndex part) {
    VERIFY_OK(perform(setProperties(bench(), {layout()[part].node->id}, {assign(property::grounded, true)})));
}

void LdrawModel::drive(PartIndex part, Rpm rpm) {
    VERIFY_OK(perform(setProperties(bench(), {layout()[part].node->id}, {assign(property::driveRpm, rpm)})));
}

Simulation LdrawModel::run(Seconds time) const {
    Simulation simulation(layout(), structure(), {});
    simulation.advanceTo(time);
    return simulation;
}

std::vector<JointKind> LdrawModel::jointKinds() const {
    std::vector<JointKind> kinds;
    for (const Joint& joint : structure().joints)
        kinds.push_back(joint.kind);
    return kinds;
}

} // namespace trunnion::test
