#include "ui/models/outline.h"

#include "core/model/node_properties.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

bool isContainer(const NodePtr& node) {
    return node && (node->kind == NodeKind::Group || node->kind == NodeKind::Submodel);
}

auto startOfPage(const Environment::Children& children, std::uint64_t page) {
    return children.lower_bound(Sequence(page * Outline::pageSize));
}

} // namespace

QString chosenIdOf(const Node& node) {
    constexpr std::size_t uuidLength = 36;
    return node.id.text().size() == uuidLength ? QString() : QString::fromStdString(node.id.text());
}

Outline::Outline(const Document& document) : document_(document) {
    for (const auto& [id, node] : document.environment().nodes())
        if (isContainer(node))
            containers_[node->parent][node->sequence] = node;
}

void Outline::follow(const ChangeSet& changes) {
    for (const auto& [before, after] : changes) {
        if (isContainer(before))
            containers_[before->parent].erase(before->sequence);
        if ((before ? before : after)->kind == NodeKind::PartRecipe)
            types_.clear();
    }
    for (const auto& [before, after] : changes)
        if (isContainer(after))
            containers_[after->parent][after->sequence] = after;
}

void Outline::setFilter(const QString& words) {
    words_ = words.split(' ', Qt::SkipEmptyParts);
    types_.clear();
}

RowKey Outline::keyOf(const Node& node) {
    const RowKind kind = node.isPlaced()                ? RowKind::Placed
                         : node.kind == NodeKind::Group ? RowKind::Group
                                                        : RowKind::Submodel;
    return {kind, slot(node.sequence)};
}

bool Outline::hasRowsUnder(const OutlineRow& row) const {
    return !row.isNode() || (row.key.kind == RowKind::Group && !document_.environment().childrenOf(row.id).empty());
}

std::vector<OutlineRow> Outline::rowsUnder(const OutlineRow& row) const {
    if (!hasRowsUnder(row))
        return {};
    const Environment::Children& children = document_.environment().childrenOf(row.id);
    const Listed listed = listedIn(row.id);
    const bool partsOnly = row.page && !groupsAbovePages(row.id).empty();
    const auto end = row.page ? startOfPage(children, *row.page + 1) : children.end();
    std::vector<const Node*> nodes;
    for (auto next = startOfPage(children, row.page.value_or(0)); next != end; ++next) {
        if (const Node& node = *next->second; listed(node) && (node.isPlaced() || !partsOnly))
            nodes.push_back(&node);
        if (nodes.size() > crowd && row.isNode())
            return pagesOf(row.id);
    }
    return arranged(row, nodes);
}

std::vector<OutlineRow> Outline::arranged(const OutlineRow& row, const std::vector<const Node*>& nodes) const {
    const bool inFold = row.key.kind == RowKind::Bolts;
    bool folds = false;
    std::vector<OutlineRow> rows;
    for (const Node* node : nodes) {
        const bool folded = !isFiltered() && node->kind == NodeKind::Part && factsOf(node->type).isBolt;
        folds = folds || folded;
        if (folded == inFold)
            rows.push_back({keyOf(*node), node->id});
    }
    if (folds && !inFold)
        rows.push_back({{RowKind::Bolts}, row.id, row.page});
    std::ranges::sort(rows, {}, &OutlineRow::key);
    return rows;
}

std::vector<OutlineRow> Outline::pagesOf(const NodeId& owner) const {
    const Listed listed = listedIn(owner);
    const Environment::Children& groups = groupsAbovePages(owner);
    std::vector<OutlineRow> rows;
    for (const auto& [sequence, group] : groups)
        if (listed(*group))
            rows.push_back({keyOf(*group), group->id});
    const Environment::Children& children = document_.environment().childrenOf(owner);
    for (auto next = children.begin(); next != children.end();) {
        const Node& node = *(next++)->second;
        if (listed(node) && (node.isPlaced() || groups.empty())) {
            rows.push_back({{RowKind::Page, pageOf(node)}, owner, pageOf(node)});
            next = startOfPage(children, pageOf(node) + 1);
        }
    }
    std::ranges::sort(rows, {}, &OutlineRow::key);
    return rows;
}

/// Groups stay out of the pages, unless they are a crowd themselves.
const Environment::Children& Outline::groupsAbovePages(const NodeId& owner) const {
    static const Environment::Children none;
    const auto found = containers_.find(owner);
    return found == containers_.end() || found->second.size() > crowd ? none : found->second;
}

Outline::Listed Outline::listedIn(const NodeId& owner) const {
    const Environment& environment = document_.environment();
    bool all = !isFiltered();
    for (const Node* group = environment.find(owner).get(); !all && group != nullptr && group->kind == NodeKind::Group;
         group = environment.find(group->parent).get())
        all = matches(*group);
    return [this, all](const Node& node) { return node.kind != NodeKind::PartRecipe && (all || passes(node)); };
}

bool Outline::passes(const Node& node) const {
    return matches(node) || (node.kind == NodeKind::Group &&
                             std::ranges::any_of(document_.environment().childrenOf(node.id),
                                                 [&](const auto& child) { return passes(*child.second); }));
}

bool Outline::matches(const Node& node) const {
    if ((node.kind == NodeKind::Part && factsOf(node.type).matches) || holdsWords(chosenIdOf(node)))
        return true;
    return (node.kind != NodeKind::Part || node.properties.valueOf(property::name) != nullptr) &&
           holdsWords(translated(document_.labelOf(node)));
}

bool Outline::holdsWords(const QString& text) const {
    return std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

const Outline::TypeFacts& Outline::factsOf(const PartType& type) const {
    const auto [entry, isNew] = types_.try_emplace(type);
    if (isNew)
        if (const auto definition = document_.definitionOf(type))
            entry->second = {(*definition)->isBolt(),
                             holdsWords(translated((*definition)->name) + ' ' + QString::fromStdString(type.text()))};
    return entry->second;
}

} // namespace trunnion
