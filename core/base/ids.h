#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace trunnion {

/// Immutable text that names something. Copying and hashing cost the same however long it is.
template <class Tag>
class Name {
public:
    Name() = default;
    explicit Name(std::string_view text) {
        if (!text.empty()) {
            text_ = std::make_shared<const std::string>(text);
            hash_ = std::hash<std::string_view>()(text);
        }
    }

    [[nodiscard]] const std::string& text() const {
        static const std::string none;
        return text_ ? *text_ : none;
    }
    [[nodiscard]] std::size_t hash() const { return text_ ? hash_ : 0; }
    explicit operator bool() const { return text_ != nullptr; }

    friend bool operator==(const Name& a, const Name& b) {
        return a.text_ == b.text_ || (a.hash() == b.hash() && a.text() == b.text());
    }
    friend bool operator<(const Name& a, const Name& b) { return a.text() < b.text(); }

private:
    std::shared_ptr<const std::string> text_;
    std::size_t hash_ = 0;
};

/// Names a node for life: across undo, redo and save. The empty id stands for the top level.
using NodeId = Name<struct NodeIdTag>;

/// Flat tables, for those that hold every node of a big model. Adding to one moves its elements.
template <class T>
using NodeIdMap = tsl::robin_map<NodeId, T>;
using NodeIdSet = tsl::robin_set<NodeId>;

/// Names a kind of part, such as "strip.7".
using PartType = Name<struct PartTypeTag>;

/// The position of an element in the list that an index enum (PartIndex, BodyIndex...) points into.
template <class Index>
constexpr std::size_t slot(Index index) {
    return static_cast<std::size_t>(index);
}

class IdSource {
public:
    virtual ~IdSource() = default;
    virtual NodeId next() = 0;
};

/// Random UUIDs, for the editor.
std::unique_ptr<IdSource> randomIds();

/// UUIDs that follow from `seed`, so that one script always builds the same document.
std::unique_ptr<IdSource> seededIds(std::uint64_t seed);

} // namespace trunnion

template <class Tag>
struct std::hash<trunnion::Name<Tag>> {
    std::size_t operator()(const trunnion::Name<Tag>& name) const noexcept { return name.hash(); }
};
