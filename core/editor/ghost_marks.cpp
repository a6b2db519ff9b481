#include "core/editor/ghost_marks.h"

#include "core/assembly/connections.h"

namespace trunnion {

Ring rimOf(const PlacedPart& part, const Socket& hole, const Camera& camera, Tone tone, bool filled) {
    const Ray axis = part.axisOf(hole);
    const bool facesAway = glm::dot(axis.direction, camera.forward()) > 0;
    return {{axis.at(facesAway ? 0 : hole.length), axis.direction}, hole.radius * 1.3, tone, filled};
}

std::vector<Ring> freeHoleRims(const Layout& layout, const Vec3& point, const Camera& camera,
                               const PartFilter& wanted) {
    constexpr Millimetres reach = 90;
    constexpr std::size_t most = 40;
    std::vector<std::pair<Millimetres, SocketRef>> nearby;
    for (const PartIndex part : layout.near(Box{point, point}.grown(reach))) {
        if (layout[part].hidden || (wanted && !wanted(part)))
            continue;
        const Vec3 local = layout[part].pose.inverse().point(point);
        const std::vector<Socket>& sockets = layout[part].definition->sockets;
        for (std::uint32_t i = 0; i < sockets.size(); ++i)
            if (const Millimetres distance = glm::distance(local, sockets[i].origin);
                distance < reach && !isPin(sockets[i].type))
                nearby.emplace_back(distance, SocketRef{part, SocketIndex(i)});
    }
    std::ranges::sort(nearby);
    nearby.resize(std::min(nearby.size(), most));
    std::vector<Ring> rims;
    for (const auto& [distance, hole] : nearby)
        if (!occupantOf(layout, hole))
            rims.push_back(rimOf(layout[hole.part], layout[hole], camera, Tone::Accent));
    return rims;
}

void showLink(const Document& document, const Result<Link>& link, const Vec3& anchor, Overlay& overlay) {
    if (!link) {
        overlay.labels.push_back(
            {anchor, isUndecided(link) ? Text::tr("Tries to bring the holes together") : link.error(), toneOf(link)});
        return;
    }
    for (const auto& [part, pose] : link->moves)
        if (std::ranges::find(link->bolts, part, &PlannedBolt::replaces) == link->bolts.end())
            overlay.ghosts.push_back({document.layout()[part].definition, pose});
    for (const PlannedBolt& planned : link->bolts) {
        const PlacedPart bolt = planned.preview(document);
        overlay.ghosts.push_back({bolt.definition, bolt.pose});
    }
    const Text outcome = link->closesLoop ? Text::tr("Closes the linkage") : Text::tr("Bolts them together");
    overlay.labels.push_back({anchor, link->warning.value_or(outcome), link->warning ? Tone::Warning : Tone::Valid});
}

Tone toneOf(const Result<Link>& link) {
    return link ? Tone::Valid : isUndecided(link) ? Tone::Accent : Tone::Invalid;
}

Result<Link> decided(Editor& editor, const Result<Link>& preview, const Bench& bench, SocketRef first, SocketRef second,
                     Tightness tightness) {
    if (!isUndecided(preview))
        return preview;
    editor.busy();
    return planLink(bench, first, second, tightness);
}

bool performLink(Editor& editor, const Result<Link>& link) {
    const bool accepted =
        editor.perform(link.and_then([&](const Link& planned) { return makeLink(editor.bench(), planned); }));
    if (accepted && link->warning)
        editor.notify({*link->warning, Tone::Warning});
    return accepted;
}

ToolSwitch tightnessSwitch(Editor& editor, Tightness EditingMode::*setting, std::function<void()> changed) {
    const bool pivot = editor.mode().*setting == Tightness::Hinge;
    return {'T', pivot ? Text::tr("Joint: pivot") : Text::tr("Joint: tight"), true,
            [&editor, setting, pivot, changed = std::move(changed)] {
                EditingMode mode = editor.mode();
                mode.*setting = pivot ? Tightness::Fixed : Tightness::Hinge;
                editor.setMode(mode);
                changed();
            }};
}

} // namespace trunnion
