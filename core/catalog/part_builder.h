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

/// Gathers a part's shells, solids and sockets. They are given in the frame of at(), and made of `stuff`.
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
    void add(Mesh mesh);
    void add(Solid solid);
    void add(Socket socket);
    void add(Groove groove);
    /// Its output gets brass bushes, and takes no bolt.
    void add(MotorRating rating);
    void add(GearTeeth teeth);
    void addHardware(int nuts, int washers) {
        part_.nuts += nuts;
        part_.washers += washers;
    }

    /// Runs `build` with the frame moved by `pose`.
    void at(const Pose& pose, const std::function<void()>& build);

    /// Curls the X axis of all that has been added towards +Z. The face z = 0 gets `radius`; x = 0 stays put.
    void bend(Millimetres radius);
    /// Turns all that has been added into its image in the plane y = 0.
    void mirror();

    [[nodiscard]] PartDefinition finish() &&;

    Stuff stuff;
    SolidRole bodyRole = SolidRole::Body; ///< What solids that are added as Body become.

private:
    struct Shell {
        Sweep sweep;
        Stuff stuff;
    };

    [[nodiscard]] Box bounds() const;

    PartDefinition part_;
    Pose frame_;
    std::vector<Shell> shells_;
    Mesh given_;
};

} // namespace trunnion
