#pragma once

#include "core/catalog/part_definition.h"
#include "core/geometry/sweep.h"

namespace trunnion {

/// What a piece of a part is made of.
struct Stuff {
    Material material = Material::Steel;
    std::optional<Colour> colour; ///< None takes the part's.
    bool weighs = true;           ///< A mere marking does not.
};

/// Gathers a part's shells, solids and sockets. Everything is given in `frame`, and made of `stuff`.
class PartBuilder {
public:
    /// `start` says which part this is; its shape is yet to come.
    explicit PartBuilder(PartDefinition start);

    [[nodiscard]] const SystemFacts& system() const { return factsOf(part_.system); }
    [[nodiscard]] const Fitting& fitting() const { return part_.fitting; }
    /// A piece of another material keeps its natural colour when the part is painted.
    [[nodiscard]] Stuff madeOf(Material material) const;

    void add(const Sweep& sweep) { add(sweep, stuff); }
    void add(const Sweep& sweep, const Stuff& made);
    void add(Solid solid);
    void add(Socket socket);
    void add(const GearTeeth& teeth) { part_.teeth.push_back(teeth); }

    /// Runs `build` with `frame` moved by `pose`.
    void at(const Pose& pose, const std::function<void()>& build);

    [[nodiscard]] PartDefinition finish() &&;

    Pose frame;
    Stuff stuff;

private:
    struct Shell {
        Sweep sweep;
        Stuff stuff;
    };

    PartDefinition part_;
    std::vector<Shell> shells_;
};

} // namespace trunnion
