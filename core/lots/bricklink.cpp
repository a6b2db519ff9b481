#include "core/lots/bricklink.h"

#include "core/catalog/ldraw_parts.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

namespace trunnion {
namespace {

struct ColourIds {
    std::uint32_t ldraw;
    int brickLink;
};

// clang-format off
constexpr auto colourIds = std::to_array<ColourIds>({
    // Solid
    {0, 11}, {1, 7}, {2, 6}, {3, 39}, {4, 5}, {5, 47}, {6, 8}, {7, 9}, {8, 10}, {9, 62}, {10, 36}, {11, 40}, {12, 25},
    {13, 23}, {14, 3}, {15, 1}, {17, 38}, {18, 33}, {19, 2}, {20, 44}, {22, 24}, {23, 109}, {25, 4}, {26, 71},
    {27, 34}, {28, 69}, {29, 104}, {30, 157}, {31, 154}, {68, 96}, {69, 93}, {70, 88}, {71, 86}, {72, 85}, {73, 42},
    {74, 37}, {77, 56}, {78, 90}, {84, 150}, {85, 89}, {86, 91}, {89, 97}, {92, 28}, {100, 26}, {110, 43}, {112, 73},
    {115, 76}, {118, 41}, {120, 35}, {125, 32}, {128, 225}, {151, 99}, {191, 110}, {212, 105}, {216, 27}, {218, 227},
    {219, 245}, {226, 103}, {232, 87}, {272, 63}, {288, 80}, {308, 120}, {313, 72}, {320, 59}, {321, 153}, {322, 156},
    {323, 152}, {326, 158}, {330, 155}, {335, 58}, {351, 94}, {353, 220}, {366, 29}, {368, 236}, {370, 240},
    {371, 241}, {373, 54}, {378, 48}, {379, 55}, {402, 167}, {422, 169}, {423, 168}, {450, 106}, {462, 31}, {484, 68},
    {503, 49}, {509, 160}, {510, 248},
    // Transparent
    {33, 14}, {34, 20}, {35, 108}, {36, 17}, {37, 50}, {38, 18}, {39, 113}, {40, 13}, {41, 74}, {42, 16}, {43, 15},
    {44, 114}, {45, 107}, {46, 19}, {47, 12}, {52, 51}, {54, 121}, {57, 98}, {227, 226}, {231, 164}, {284, 234},
    {285, 221}, {10375, 251},
    // Chrome, pearl and metallic
    {60, 57}, {61, 52}, {62, 64}, {63, 82}, {64, 122}, {334, 21}, {383, 22}, {83, 244}, {134, 84}, {135, 66},
    {137, 78}, {142, 61}, {148, 77}, {150, 119}, {178, 81}, {179, 95}, {183, 83}, {184, 252}, {185, 254}, {186, 253},
    {189, 235}, {297, 115}, {80, 67}, {81, 70}, {82, 65}, {300, 250},
    // Milky, glowing, glitter, opal and speckle
    {79, 60}, {21, 46}, {294, 118}, {329, 159}, {114, 100}, {117, 101}, {129, 102}, {302, 162}, {339, 163},
    {341, 222}, {360, 228}, {362, 223}, {363, 229}, {364, 224}, {365, 230}, {367, 233}, {10366, 232}, {75, 116},
    {76, 117}, {132, 111}, {133, 151},
    // Rubber, which BrickLink sells under the plain colours
    {65, 3}, {66, 19}, {67, 12}, {256, 11}, {273, 7}, {324, 5}, {350, 4}, {375, 9}, {406, 63}, {449, 24}, {490, 34},
    {496, 86}, {504, 95}, {511, 1}, {10002, 6}, {10010, 36}, {10026, 71}, {10030, 157}, {10031, 154}, {10035, 108},
    {10036, 17}, {10043, 15}, {10070, 88}, {10073, 42}, {10078, 90}, {10226, 103}, {10308, 120}, {10320, 59},
    {10321, 153}, {10322, 156}, {10323, 152}, {10378, 48}, {10484, 68}});
// clang-format on

/// The number that the part's file gives for BrickLink, else that of the file which has taken its place, or its own.
std::string itemIdOf(const ldraw::Source& source, const Lot& lot) {
    const ldraw::File* file = source.find(lot.type().text());
    if (file == nullptr || !source.check(*file))
        return lot.number;
    const ldraw::File& current = file->title.starts_with("~Moved") ? source.original(*file) : *file;
    return current.brickLink.empty() ? ldrawNumberOf(PartType(current.name)) : current.brickLink;
}

std::string escapedForXml(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return letter < ' '; });
    for (const auto& [sign, entity] : {std::pair("&", "&amp;"), std::pair("<", "&lt;"), std::pair(">", "&gt;")})
        boost::replace_all(text, sign, entity);
    return text;
}

} // namespace

Result<WantedList> billAsWantedList(const Catalog& catalog, const Bill& bill) {
    const ldraw::Source source{catalog.library()};
    // BrickLink refuses a list that has one item and colour twice.
    std::map<std::pair<std::string, std::optional<int>>, int> wanted;
    int foreign = 0;
    int uncoloured = 0;
    for (const BillLine& line : bill) {
        if (!isLdrawType(line.lot.type())) {
            ++foreign;
            continue;
        }
        const std::optional<int> colour = brickLinkColourOf(source.library->colours().codeOf(line.lot.colour));
        uncoloured += colour ? 0 : 1;
        wanted[{itemIdOf(source, line.lot), colour}] += line.lot.quantity;
    }
    if (wanted.empty() && foreign > 0)
        return refuse(Text::tr("BrickLink lists hold LDraw parts, and there are none here. Export CSV instead."));

    // It also refuses an XML declaration.
    WantedList list{"<INVENTORY>\n"};
    for (const auto& [item, quantity] : wanted)
        list.xml += fmt::format("  <ITEM><ITEMTYPE>P</ITEMTYPE><ITEMID>{}</ITEMID>{}<MINQTY>{}</MINQTY></ITEM>\n",
                                escapedForXml(item.first),
                                item.second ? fmt::format("<COLOR>{}</COLOR>", *item.second) : "", quantity);
    list.xml += "</INVENTORY>\n";
    if (foreign > 0)
        list.remarks.push_back(Text::tr("Left out %n lot(s) of parts that are not LDraw's.", nullptr, foreign));
    if (uncoloured > 0)
        list.remarks.push_back(
            Text::tr("BrickLink lacks the colour of %n lot(s), so any colour is asked for.", nullptr, uncoloured));
    return list;
}

std::optional<int> brickLinkColourOf(ldraw::ColourCode code) {
    const auto* const found = std::ranges::find(colourIds, slot(code), &ColourIds::ldraw);
    return found == colourIds.end() ? std::nullopt : std::optional(found->brickLink);
}

std::optional<ldraw::ColourCode> colourOfBrickLink(int id) {
    const auto* const found = std::ranges::find(colourIds, id, &ColourIds::brickLink);
    return found == colourIds.end() ? std::nullopt : std::optional(ldraw::ColourCode(found->ldraw));
}

} // namespace trunnion
