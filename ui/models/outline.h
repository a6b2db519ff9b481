#pragma once

#include "core/assembly/document.h"

#include <QString>

namespace trunnion {

/// Rows come in this order. A page and a fold of bolts stand for no node: they only keep long lists short.
enum class RowKind { Submodel, Group, Placed, Page, Bolts };

struct RowKey {
    RowKind kind = RowKind::Group;
    std::uint64_t order = 0; ///< A node's sequence, or a page's number.
    friend auto operator<=>(const RowKey&, const RowKey&) = default;
};

struct OutlineRow {
    RowKey key;
    NodeId id;                         ///< Its node; for a page or fold, the node whose children it holds.
    std::optional<std::uint64_t> page; ///< The page that a page or fold draws on.

    [[nodiscard]] bool isNode() const { return key.kind < RowKind::Page; }
    friend bool operator==(const OutlineRow&, const OutlineRow&) = default;
};

/// The id, if a person chose it in a file. The editor's own say nothing.
QString chosenIdOf(const Node& node);

/// Says which rows lie under which, so that no branch is long however large the document is.
class Outline {
public:
    /// A branch with more rows than this is split into pages.
    static constexpr std::size_t crowd = 1000;
    /// A page holds the nodes within a run of sequences, so that edits never move a node to another page.
    static constexpr std::uint64_t pageSize = 500;

    explicit Outline(const Document& document);

    void follow(const ChangeSet& changes);
    /// Leaves only the nodes whose name, type or id holds every word, with the groups around them and their contents.
    void setFilter(const QString& words);
    [[nodiscard]] bool isFiltered() const { return !words_.isEmpty(); }

    /// In the order of their keys.
    [[nodiscard]] std::vector<OutlineRow> rowsUnder(const OutlineRow& row) const;
    [[nodiscard]] bool hasRowsUnder(const OutlineRow& row) const;

    static RowKey keyOf(const Node& node);
    static std::uint64_t pageOf(const Node& node) { return slot(node.sequence) / pageSize; }

private:
    using Listed = std::function<bool(const Node&)>;
    struct TypeFacts {
        bool isBolt = false;
        bool matches = false;
    };

    [[nodiscard]] Listed listedIn(const NodeId& owner) const;
    [[nodiscard]] std::vector<OutlineRow> pagesOf(const NodeId& owner) const;
    [[nodiscard]] const Environment::Children& groupsAbovePages(const NodeId& owner) const;
    [[nodiscard]] std::vector<OutlineRow> arranged(const OutlineRow& row, const std::vector<const Node*>& nodes) const;
    [[nodiscard]] bool passes(const Node& node) const;
    [[nodiscard]] bool matches(const Node& node) const;
    [[nodiscard]] bool holdsWords(const QString& text) const;
    const TypeFacts& factsOf(const PartType& type) const;

    const Document& document_;
    QStringList words_;
    std::unordered_map<NodeId, Environment::Children> containers_; ///< The groups and submodels in each parent.
    mutable std::unordered_map<PartType, TypeFacts> types_;
};

} // namespace trunnion
