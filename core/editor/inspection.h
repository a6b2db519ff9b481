#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// What several things have for one value: the same, or not.
template <class T>
struct Consensus {
    std::optional<T> value; ///< The first one's.
    bool mixed = false;

    void add(const T& next) {
        if (!value)
            value = next;
        else if (*value != next)
            mixed = true;
    }
    [[nodiscard]] std::optional<T> agreed() const { return mixed ? std::nullopt : value; }
};

/// One property over all the things that it applies to.
struct Reading {
    Consensus<bool> isSet;
    Consensus<Value> value; ///< An optional property counts only where it is set.

    [[nodiscard]] bool applies() const { return isSet.value.has_value(); }
};

/// A pose as the inspector's six numbers: X, Y and Z, and then the degrees turned about the world's X, Y and Z.
using Coordinates = std::array<double, 6>;
Coordinates coordinatesOf(const Pose& pose);
Pose poseAt(const Coordinates& coordinates);

/// The selection as the inspector sees it, or the document's settings when nothing is selected. Its edits go to the
/// things that were selected when it was made.
class Inspection {
public:
    explicit Inspection(const Editor& editor);

    [[nodiscard]] Text title() const;
    /// The selected parts; with no selection, all of them.
    [[nodiscard]] const PartIndices& parts() const { return parts_; }

    [[nodiscard]] Reading read(const PropertyDescriptor& property) const;
    /// With no value, unsets the property and those that depend on it.
    [[nodiscard]] Result<Edit> assign(const PropertyDescriptor& property, const std::optional<Value>& value) const;
    /// Gives an optional property a value wherever it has none.
    [[nodiscard]] Result<Edit> switchOn(const PropertyDescriptor& property, const Value& value) const;

    /// A group stands where its first part does.
    [[nodiscard]] std::array<Consensus<double>, 6> coordinates() const;
    /// Moves each selected thing until it has that coordinate.
    [[nodiscard]] Result<Edit> setCoordinate(std::size_t which, double value) const;

private:
    struct Target {
        NodePtr node;
        const PartDefinition* part = nullptr; ///< Null unless it is a part.
        bool selected = false;                ///< Rather than within a selected group.
    };

    static bool appliesTo(const Target& target, const PropertyDescriptor& property);
    [[nodiscard]] NodeIds idsWhere(const std::function<bool(const Target&)>& wanted) const;
    void forEachAnchor(const std::function<void(const NodeId&, const Pose&)>& visit) const;

    const Editor& editor_;
    Selection selection_;
    std::vector<Target> targets_;
    PartIndices parts_;
};

} // namespace trunnion
