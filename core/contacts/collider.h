#pragma once

#include "core/contacts/broad_phase.h"
#include "core/contacts/ground.h"
#include "core/contacts/layers.h"
#include "core/solver/contact.h"

namespace trunnion::solver {

/// Finds where parts touch each other and the floor, or may within a step, so that nothing thin is passed through.
///
/// Each body has an odometer: a bound on how far any point of it has travelled. A pair that was found to be some way
/// apart is left alone until their odometers have run that far.
class Collider {
public:
    /// `bodyOfSlot` gives each part's body. The layout must outlive the collider.
    Collider(const Layout& layout, const BodyIds& bodyOfSlot, const Mechanism& mechanism, Floor floor);

    /// `reaches` says how far a point of each body may move in the step. Two bodies with no reach are not tested.
    /// Each contact starts with the force that its forerunner had when keep() was last called.
    Contacts& find(const BodyStates& states, std::span<const double> reaches);
    void keep() { previous_ = contacts_; }

    /// To be called when the mechanism has lost a joint, and with it some of its layers.
    void rejoin(const Mechanism& mechanism);

private:
    struct Mover {
        Vec3 centre{0};
        Millimetres radius = 0;
        Pose motion;
        Millimetres odometer = 0;
        Millimetres reach = 0;
    };
    struct Piece {
        PartIndex part{};
        BodyId body = ground;
        Box box; ///< With room to move.
        Millimetres boxLastsUntil = -1;
        Millimetres clearOfFloorUntil = -1;
    };
    struct SolidPair {
        std::array<const Solid*, 2> solids{};
        Millimetres apartUntil = -1;
        Millimetres allowance = 0; ///< An overlap that they started with.
        Vec3 normal = zAxis;       ///< The direction in which they were last apart.
        bool fitted = false;       ///< They share space by design, for as long as they stay close.
    };
    struct PiecePair {
        std::array<std::uint32_t, 2> pieces{};
        std::vector<SolidPair> solids;
        bool near = false;
    };

    void move(const BodyStates& states, std::span<const double> reaches);
    void refreshBoxes();
    void meet(std::uint32_t first, std::uint32_t second);
    [[nodiscard]] std::vector<SolidPair> solidPairsOf(const Piece& first, const Piece& second) const;
    [[nodiscard]] PlacedSolid placed(const Piece& piece, const Solid& solid) const;
    [[nodiscard]] bool fitNow(const Piece& first, const Piece& second, const SolidPair& pair) const;
    void collide(const Piece& first, const Piece& second, SolidPair& pair);
    void collideWithFloor(Piece& piece);
    void addContacts(const Contact& pattern, Millimetres reach);
    void thinOut();
    void inheritForces();

    const Layout& layout_;
    Ground ground_;
    Layers layers_;
    std::vector<Mover> movers_;
    std::vector<Piece> pieces_;
    BroadPhase broadPhase_;
    std::unordered_map<std::uint64_t, PiecePair> pairs_;
    std::vector<PiecePair*> nearPairs_;
    Contacts contacts_;
    Contacts previous_;
    Manifold manifold_;
    std::vector<std::size_t> chosen_;
};

} // namespace trunnion::solver
