#pragma once

#include "core/base/scattered.h"
#include "core/contacts/broad_phase.h"
#include "core/contacts/ground.h"
#include "core/contacts/layers.h"
#include "core/contacts/travel.h"
#include "core/solver/contact.h"

#include <tsl/robin_map.h>

namespace trunnion::solver {

/// Finds where parts touch each other and the floor, or may within a step, so that nothing thin is passed through.
///
/// A pair that was found to be some way apart is left alone until their bodies' odometer has run that far.
class Collider {
public:
    /// `bodyOfSlot` gives each part's body. The layout must outlive the collider.
    Collider(const Layout& layout, const BodyIds& bodyOfSlot, const Mechanism& mechanism, Floor floor);

    /// `strides` says how each body may move in the step. Two that are asleep are not tested.
    /// Each contact starts with the force that its forerunner had when keep() was last called.
    Contacts& find(const BodyStates& states, std::span<const Stride> strides);
    void keep() { previous_ = contacts_; }

    /// To be called when the mechanism has lost a joint, and with it some of its layers.
    void rejoin(const Mechanism& mechanism);

private:
    /// Two bodies whose parts have been near each other.
    struct Neighbours {
        Approach approach;
        std::size_t followed = 0; ///< The search in which that was last done.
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
        Millimetres allowance = 0; ///< An overlap that they started with, or that their coarse shapes need.
        Vec3 normal = zAxis;       ///< The direction in which they were last apart.
        bool fitted = false;       ///< They share space by design, for as long as they stay close.
    };
    struct PiecePair {
        std::array<std::uint32_t, 2> pieces{};
        std::vector<SolidPair> solids;
        Neighbours* bodies = nullptr;
        bool near = false;
    };

    void refreshBoxes();
    void meet(std::uint32_t first, std::uint32_t second);
    [[nodiscard]] std::vector<SolidPair> solidPairsOf(const Piece& first, const Piece& second) const;
    [[nodiscard]] PlacedSolid placed(const Piece& piece, const Solid& solid) const;
    [[nodiscard]] bool fitNow(const Piece& first, const Piece& second, const SolidPair& pair) const;
    void collide(PiecePair& pair);
    void collide(const Piece& first, const Piece& second, const Approach& approach, SolidPair& pair);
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
    /// Null for those that have met and can never touch.
    tsl::robin_map<std::uint64_t, std::unique_ptr<PiecePair>, Scattered> pairs_;
    std::vector<PiecePair*> nearPairs_;
    std::map<std::pair<BodyId, BodyId>, Neighbours> neighbours_;
    std::size_t searches_ = 0;
    Contacts contacts_;
    Contacts previous_;
    Manifold manifold_;
    std::vector<std::size_t> chosen_;
};

} // namespace trunnion::solver
