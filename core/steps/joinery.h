#pragma once

#include "core/steps/kit.h"

namespace trunnion::steps {

enum class Role {
    Frame,
    Bolt,  ///< Goes in with the parts that it joins.
    Axle,  ///< Goes in lengthwise, with its riders.
    Rider, ///< A gear, wheel, collar or the like, which its axle is threaded through.
    Peg,   ///< Snaps into one part before the next is pressed on.
    Route, ///< A cord or the like, which is led over the finished model.
};

/// How one component holds another, the firmest first.
enum class Hold { Bolted, Pressed, Pivoted, Threaded, Touching };

struct Link {
    ComponentIndex other = 0;
    Hold hold = Hold::Touching;
    Vec3 axis = zAxis; ///< Pressed and threaded components only part along this.
    bool ours = false; ///< The pin is this component's. Its links are in their order along it.
    std::optional<ComponentIndex> bolt;
};

/// How a component is held, and what it holds.
struct Joins {
    Role role = Role::Frame;
    std::vector<Link> links;   ///< Never to a bolt: neighbours on one are linked directly.
    Millimetres frameSize = 0; ///< The lengths, added up, of it and all that is bolted or pressed to it.
    Components bolts;
    Components joined; ///< By a bolt, from its head.
    Components riders; ///< Of an axle.
};

/// By component. Components count as touching only where nothing else connects them.
using Joinery = std::vector<Joins>;
Joinery joineryOf(const Kit& kit);

} // namespace trunnion::steps
