#pragma once

#include "core/assembly/routes.h"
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
    Consensus<Value> value; ///< An optional property counts only where it is set, unless it is an item's.

    [[nodiscard]] bool applies() const { return isSet.value.has_value(); }
};

/// A pose as the inspector's six numbers: X, Y and Z, and then the degrees turned about the world's X, Y and Z.
using Coordinates = std::array<double, 6>;
Coordinates coordinatesOf(const Pose& pose);
Pose poseAt(const Coordinates& coordinates);

/// Some nodes as the inspector sees them, or the document's settings when there are none. Good until the next edit.
class Inspection {
public:
    Inspection(const Editor& editor, const Selection& nodes);

    [[nodiscard]] const Selection& nodes() const { return selection_; }
    [[nodiscard]] Text title() const;
    /// The selected parts; with no selection, all of them.
    [[nodiscard]] const PartIndices& parts() const { return parts_; }
    /// How many of those count as parts of the model.
    [[nodiscard]] std::size_t partCount() const;
    /// How many of those are scene items.
    [[nodiscard]] std::size_t itemCount() const;
    /// Whether things are selected, and all of them are scene items.
    [[nodiscard]] bool onlyItems() const;
    /// The kind of the first item that has this property.
    [[nodiscard]] std::optional<ItemKind> kindWith(const PropertyDescriptor& property) const;
    /// Scene items do not count.
    [[nodiscard]] Grams mass() const;
    /// The length of "1 hole" in the first part's system.
    [[nodiscard]] Millimetres pitch() const;
    /// Whether just one part is selected, and it is a cord or the like.
    [[nodiscard]] bool isFlexible() const;
    /// Of that part.
    [[nodiscard]] Result<Route> onlyRoute() const;
    /// The first part's colour, were it not painted.
    [[nodiscard]] Colour usualColour() const;

    /// Of the parts that are themselves selected.
    [[nodiscard]] Consensus<PartType> type() const;
    [[nodiscard]] Result<Edit> setType(const PartType& type) const;

    [[nodiscard]] Reading read(const PropertyDescriptor& property) const;
    /// With no value, unsets the property and those that depend on it.
    [[nodiscard]] Result<Edit> assign(const PropertyDescriptor& property, const std::optional<Value>& value) const;
    /// Gives an optional property its usual value wherever it has none.
    [[nodiscard]] Result<Edit> switchOn(const PropertyDescriptor& property) const;

    /// The X, Y and Z of an item's size or target.
    [[nodiscard]] std::array<Consensus<double>, 3> components(const PropertyDescriptor& property) const;
    /// Each item keeps its other two numbers.
    [[nodiscard]] Result<Edit> setComponent(const PropertyDescriptor& property, int axis, double value) const;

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

    [[nodiscard]] const PartDefinition* firstPart() const;
    static bool appliesTo(const Target& target, const PropertyDescriptor& property);
    static Vec3 vectorOf(const Target& target, const PropertyDescriptor& property);
    [[nodiscard]] NodeIds idsWhere(const std::function<bool(const Target&)>& wanted) const;
    void forEachAnchor(const std::function<void(const NodeId&, const Pose&)>& visit) const;

    const Editor& editor_;
    Selection selection_;
    std::vector<Target> targets_;
    /// Without those that repeat one of the last few of their type, which would read the same.
    std::vector<Target> varied_;
    PartIndices parts_;
};

} // namespace trunnion
