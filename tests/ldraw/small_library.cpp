#include "tests/ldraw/small_library.h"

#include "core/ldraw/library.h"

#include <fstream>

namespace trunnion::test {

std::map<std::string, std::string> SmallLibrary::files() {
    return {{"LDConfig.ldr", "0 !COLOUR Black CODE 0 VALUE #1B2A34 EDGE #808080\n"
                             "0 !COLOUR Blue CODE 1 VALUE #1E5AA8 EDGE #333333\n"
                             "0 !COLOUR Red CODE 4 VALUE #B40000 EDGE #333333\n"
                             "0 !colour Trans_Clear code 47 value 0xFCFCFC edge 0 alpha 128\n"
                             "0 !COLOUR Glitter CODE 117 VALUE #EEEEEE EDGE 0 MATERIAL GLITTER VALUE #000000 ALPHA 9\n"
                             "0 !COLOUR Rubber_Black CODE 256 VALUE #1B2A34 EDGE #808080 RUBBER\n"},
            {"p/Cube.DAT", "0 Cube\n0 !LDRAW_ORG Primitive\n0 BFC CERTIFY CCW\n"
                           "4 16 0 0 0 0 1 0 1 1 0 1 0 0\n4 16 0 0 1 1 0 1 1 1 1 0 1 1\n"
                           "4 16 0 0 0 1 0 0 1 0 1 0 0 1\n4 16 0 1 0 0 1 1 1 1 1 1 1 0\n"
                           "0 BFC CW\n4 16 0 0 0 0 1 0 0 1 1 0 0 1\n4 16 1 0 0 1 0 1 1 1 1 1 1 0\n"
                           "2 24 0 0 0 1 0 0\n5 24 0 0 0 0 1 0 1 0 0 0 0 1\n"},
            {"parts/s/blocks01.dat",
             "0 ~Half a Block\n0 BFC CERTIFY\n" + reference("cube.dat", "16", "0 0 0", "20 0 0 0 -10 0 0 0 40")},
            {"parts/block.dat", "0 Brick  1 x  2\n0 !KEYWORDS toy, BrickLink 77b\n0 BFC CERTIFY CCW\n" +
                                    reference("s\\blocks01.dat", "16")},
            {"parts/old.dat", "0 ~Moved to block\n0 BFC CERTIFY CCW\n" + reference("block.dat", "16")},
            {"parts/hollow.dat", "0 Technic Gear\n0 BFC CERTIFY CCW\n" +
                                     reference("cube.dat", "16", "0 0 0", "10 0 0 0 10 0 0 0 10") +
                                     "0 BFC INVERTNEXT\n" + reference("cube.dat", "1", "1 1 1", "5 0 0 0 5 0 0 0 5")},
            {"Unofficial/parts/unsure.dat", "0 Plate\n" + reference("cube.dat", "16")}};
}

SmallLibrary::SmallLibrary() {
    for (const auto& [name, text] : files())
        write("library/" + name, text);
    catalog.useLibrary(std::make_shared<ldraw::Library>(ldraw::Library::Places{pathOf("library")}));
}

std::filesystem::path SmallLibrary::pathOf(const std::string& name) const {
    return std::filesystem::path(folder.path().toStdString()) / name;
}

void SmallLibrary::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories(pathOf(name).parent_path());
    std::ofstream(pathOf(name), std::ios::binary) << bytes;
}

Result<LoadedModel> SmallLibrary::open(std::string_view bytes, const std::string& name) const {
    write(name, bytes);
    return loadModel(pathOf(name), catalog);
}

std::string reference(const std::string& name, const std::string& colour, const std::string& offset,
                      const std::string& matrix) {
    return "1 " + colour + ' ' + offset + ' ' + matrix + ' ' + name + '\n';
}

Box ldrawBoundsOf(const Document& document) {
    Box world;
    for (const PartIndex part : document.layout().all())
        world.add(document.layout()[part].exactBounds());
    return {Vec3(world.min.x, -world.max.z, world.min.y) / 0.4, Vec3(world.max.x, -world.min.z, world.max.y) / 0.4};
}

std::size_t partCountOf(const Document& document) {
    return std::ranges::count_if(document.layout().all(),
                                 [&](PartIndex part) { return document.layout()[part].definition->isCounted(); });
}

double gapBetween(const Box& a, const Box& b) {
    const Vec3 gaps = glm::max(glm::abs(a.min - b.min), glm::abs(a.max - b.max));
    return std::max({gaps.x, gaps.y, gaps.z});
}

} // namespace trunnion::test
