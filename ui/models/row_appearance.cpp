#include "ui/models/row_appearance.h"

#include "core/catalog/item_facts.h"
#include "core/model/scene_properties.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

QString iconOf(const Document& document, const Node& node) {
    if (node.kind != NodeKind::Part)
        return node.kind == NodeKind::Group ? "group" : node.isPlaced() ? "submodel" : "submodel-definition";
    const PartDefinition* part = document.definitionOf(node.type).value_or(nullptr);
    if (part == nullptr || part->missing)
        return "outline-missing";
    if (part->item)
        return QString::fromStdString(factsOf(*part->item).icon());
    if (part->route)
        return "route-" + QString::fromStdString(part->type.text());
    if (!part->teeth.empty())
        return "outline-gear";
    if (part->isBolt())
        return "outline-bolt";
    return !part->sockets.empty() && isPin(part->sockets.front().type) ? "outline-rod" : "outline-part";
}

} // namespace

QVariant nodeAppearance(const Document& document, const Node& node, int role) {
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return translated(document.labelOf(node));
    case Qt::DecorationRole:
        return themedIcon(iconOf(document, node));
    case Qt::ToolTipRole:
        return plainToolTip(
            (translated(document.labelOf(node)) + '\n' + QString::fromStdString(node.type.text())).trimmed());
    default:
        return {};
    }
}

QVariant foldAppearance(const OutlineRow& row, int role) {
    const bool isPage = row.key.kind == RowKind::Page;
    if (role == Qt::DecorationRole)
        return themedIcon(isPage ? "outline-page" : "outline-bolt");
    if (role != Qt::DisplayRole)
        return {};
    const qulonglong first = row.key.order * Outline::pageSize;
    return isPage ? QObject::tr("Items %L1 to %L2").arg(std::max(first, 1ULL)).arg(first + Outline::pageSize - 1)
                  : QObject::tr("Bolts");
}

QVariant flagAppearance(const Node& node, const Property<bool>& flag, int role) {
    const bool on = node.get(flag);
    switch (role) {
    case Qt::CheckStateRole:
        return on ? Qt::Checked : Qt::Unchecked;
    case Qt::AccessibleTextRole:
        return translated(flag.label);
    case Qt::ToolTipRole:
        return plainToolTip(translated(flag.label) + '\n' + translated(flag.help));
    default:
        return {};
    }
}

QString detailOf(const Document& document, const Node& node) {
    if (node.kind == NodeKind::Group)
        return QString::number(document.environment().childrenOf(node.id).size());
    if (node.kind == NodeKind::Submodel)
        return QObject::tr("submodel");
    QStringList facts;
    if (node.get(property::name).empty() && !chosenIdOf(node).isEmpty())
        facts << chosenIdOf(node);
    if (const auto speed = node.properties.find(property::driveRpm))
        facts << formatAmount(speed->value, Unit::Rpm);
    if (node.get(property::grounded))
        facts << QObject::tr("grounded");
    if (node.get(property::inScene))
        facts << QObject::tr("one scene only");
    return facts.join(", ");
}

} // namespace trunnion
