#include "core/explanation/tints.h"

namespace trunnion::explanation {

Tints tintsOfBodies(const Analysis& analysis) {
    constexpr std::array<std::uint32_t, 12> palette{0xe8590c, 0x1c7ed6, 0x37b24d, 0xf2c40f, 0xae3ec9, 0x15b8c9,
                                                    0xe0315b, 0x94d82d, 0x5f4bd8, 0xf79ac0, 0x9a6324, 0x0b7261};
    const Structure& structure = analysis.structure;
    std::vector<Colour> ofBody(structure.bodies.size(), Colour::fromRgb(0x9aa1ab));
    Tints tints(analysis.layout.slotCount());
    std::size_t next = 0;
    for (std::size_t index = 0; index < structure.bodies.size(); ++index) {
        const auto body = BodyIndex(index);
        const std::vector<JointIndex>& joints = analysis.skeleton.jointsOf(body);
        const bool isFrame = structure[body].grounded || (!analysis.skeleton.seatOf(body).joint && !joints.empty());
        for (std::size_t tries = 0; !isFrame && tries < palette.size(); ++tries) {
            ofBody[index] = Colour::fromRgb(palette.at(next++ % palette.size()));
            if (std::ranges::none_of(joints, [&](JointIndex joint) {
                    return ofBody[slot(analysis.skeleton.beyond(joint, body))] == ofBody[index];
                }))
                break;
        }
        for (const PartIndex part : structure[body].parts)
            tints[slot(part)] = ofBody[index];
    }
    return tints;
}

Tints fadedTints(const Layout& layout) {
    return Tints(layout.slotCount(), {170, 177, 188, 70});
}

Colour heatColour(double share) {
    static const std::array<Vec3, 5> stops{
        {{52, 104, 224}, {24, 178, 196}, {78, 196, 82}, {246, 200, 32}, {232, 48, 40}}};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const glm::u8vec3 mixed(glm::mix(stops.at(below), stops.at(below + 1), place - static_cast<double>(below)));
    return {mixed.x, mixed.y, mixed.z};
}

} // namespace trunnion::explanation
