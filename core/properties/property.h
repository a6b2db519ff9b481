#pragma once

#include "core/base/colour.h"
#include "core/base/ids.h"
#include "core/base/item_kind.h"
#include "core/base/result.h"
#include "core/base/torque_curve.h"
#include "core/base/words.h"
#include "core/geometry/box.h"
#include "core/properties/route_stop.h"

#include <variant>

namespace trunnion {

/// One of a property's choices, by position; the same number as its enumerator.
enum class Choice : int {};

using Value = std::variant<bool, double, std::string, Colour, Vec3, NodeId, Choice, RawJson, RouteStops, TorqueCurve>;

enum class Unit {
    None,
    Millimetre,
    Degree,
    Gram,
    Second,
    Rpm,
    NewtonMetre,
    Newton,
    NewtonPerMillimetre,
    MillimetrePerSecond
};

/// What the inspector offers a property on.
enum class Subject {
    Anything,   ///< Parts, groups and submodels. A group keeps such a property itself; others go to its contents.
    Part,       ///< Parts, and placed submodels where it makes sense.
    JointOwner, ///< Bolts, rods and parts with a boss.
    Bolt,
    Bendable,
    Gear,
    Route, ///< Cords, chains, belts, springs and rubber bands.
    Cord,
    Elastic, ///< Springs and rubber bands.
    Item,    ///< Scene items of the kinds that the descriptor lists.
    Settings,
    Internal, ///< Never shown. It stays on the node that it is set on.
};

struct ChoiceName {
    std::string_view key;
    Text label;
};

/// The one declaration of a property, which the inspector, the file and scripts all follow.
struct PropertyDescriptor {
    std::string_view key; ///< "drive.rpm" is written {"drive": {"rpm": ...}}.
    Text label;
    Text help;
    Subject subject = Subject::Part;
    Value fallback;        ///< The value when unset. It also gives the type.
    bool optional = false; ///< Unset means "none", so even the fallback is stored when it is set.
    Unit unit = Unit::None;
    double minimum = -infinity;
    double maximum = infinity;
    std::vector<ChoiceName> choices;
    std::vector<ItemKind> items; ///< For Subject::Item. Empty is every kind.
    bool whole = false;          ///< A number without a fraction.
    bool namesFile = false;      ///< Text that is the path of a file.

    /// Refuses a value of another type, or out of range.
    [[nodiscard]] Result<> check(const Value& value) const;
};

/// A descriptor that knows its C++ type: an alternative of Value, an enum or a Quantity.
template <class T>
struct Property : PropertyDescriptor {};

template <class T>
Value toValue(const T& typed) {
    if constexpr (std::is_enum_v<T>)
        return static_cast<Choice>(typed);
    else if constexpr (requires { typed.value; })
        return typed.value;
    else
        return typed;
}

template <class T>
T fromValue(const Value& value) {
    if constexpr (std::is_enum_v<T>)
        return static_cast<T>(std::get<Choice>(value));
    else if constexpr (requires(T typed) { typed.value; })
        return T(std::get<double>(value));
    else
        return std::get<T>(value);
}

} // namespace trunnion
