#include "core/script/targets.h"

#include "core/model/node_properties.h"

namespace trunnion::script {
namespace {

Text unsuitable(Role role) {
    switch (role) {
    case Role::Item:
        return Text::tr("%1 is not a scene item. Parts are moved by their drives.");
    case Role::Area:
        return Text::tr("%1 is not an Area. Choose another in the block.");
    case Role::Driven:
        return Text::tr("%1 has no drive. Give it one in the inspector, at 0 rpm if it is to wait.");
    case Role::Jointed:
        return Text::tr("%1 is not a part that can have a joint. Choose another in the block.");
    case Role::Player:
        return Text::tr("%1 is not a video wall. Choose another in the block.");
    case Role::Presentation:
        return Text::tr("%1 is not a presentation. Choose another in the block.");
    case Role::Camera:
        return Text::tr("%1 is not a camera. Choose another in the block.");
    case Role::Anything:
        break;
    }
    return Text::tr("%1 holds no parts. Choose another in the block.");
}

PartIndices partsHeldAt(const Document& document, const std::string& path) {
    const NodeIds ids = idsAlong(document.environment(), path);
    return document.partsOf({&ids.back(), 1}, {ids.begin(), ids.end() - 1});
}

} // namespace

bool suits(Role role, const PlacedPart& part) {
    const std::optional<ItemKind>& item = part.definition->item;
    switch (role) {
    case Role::Item:
        return item.has_value();
    case Role::Area:
        return item == ItemKind::Area;
    case Role::Driven:
        return part.definition->motor || part.node->properties.valueOf(property::driveRpm) != nullptr;
    case Role::Jointed:
        return !item;
    case Role::Player:
        return item == ItemKind::VideoWall;
    case Role::Presentation:
        return item == ItemKind::Presentation;
    case Role::Camera:
        return item == ItemKind::Camera;
    case Role::Anything:
        break;
    }
    return true;
}

std::optional<Text> labelOfTarget(const Document& document, const std::string& path) {
    if (const auto part = document.findPart(path))
        return document.layout()[*part].label();
    const NodeIds ids = idsAlong(document.environment(), path);
    const NodePtr node = ids.empty() ? nullptr : document.environment().find(ids.back());
    const bool holdsParts = node && (node->kind == NodeKind::Group || node->kind == NodeKind::Instance);
    return holdsParts ? std::optional(document.labelOf(*node)) : std::nullopt;
}

Result<PartIndices> targetsOf(const Document& document, const FieldSpec& field, const std::string& path) {
    if (path.empty())
        return refuse(Text::tr("Nothing has been chosen for it to use. Choose something in the block."));
    const std::optional<Text> label = labelOfTarget(document, path);
    if (!label)
        return refuse(
            Text::tr("It names something that has been deleted (\"%1\"). Choose another in the block.").arg(path));
    const std::optional<PartIndex> single = document.findPart(path);
    PartIndices parts = single ? PartIndices{*single} : partsHeldAt(document, path);
    std::erase_if(parts, [&](PartIndex part) { return !suits(field.role, document.layout()[part]); });
    if (parts.empty() || (field.role == Role::Jointed && !single))
        return refuse(unsuitable(field.role).arg(*label));
    return parts;
}

Result<> checkBlock(const Document& document, const Block& block) {
    if (block.kind == BlockKind::Unknown)
        return refuse(block.unreadable);
    if (block.spec().has(Arm::Condition) && block[Arm::Condition].empty())
        return refuse(Text::tr("It has no condition. Drag one into it."));
    for (const FieldSpec& field : block.spec().fields)
        if (field.kind == FieldKind::Part && field.choiceOf(block.text(field.key)) == nullptr)
            if (const auto parts = targetsOf(document, field, block.text(field.key)); !parts)
                return refuse(parts.error());
    return {};
}

} // namespace trunnion::script
