#pragma once

#include "core/assembly/layout.h"

#include <span>

namespace trunnion {

/// The parts that a ghost carries, rigidly, where they were when it took them. A placement is a motion from there.
class Cargo {
public:
    /// New parts, held by the first hole of the first.
    explicit Cargo(std::vector<PlacedPart> parts);
    /// Parts of `source`, held by the point `grab` of the part `held`.
    Cargo(const Layout& source, PartIndices lifted, PartIndex held, const Vec3& grab);

    [[nodiscard]] const Layout& parts() const { return parts_; }
    [[nodiscard]] const PlacedPart& held() const { return parts_[held_]; }
    [[nodiscard]] const Vec3& grab() const { return grab_; }
    [[nodiscard]] bool isNew() const { return lifted_.empty(); }
    /// Its slots in the document's layout.
    [[nodiscard]] std::span<const PartIndex> lifted() const { return lifted_; }
    [[nodiscard]] bool carries(PartIndex documentPart) const {
        return std::ranges::binary_search(lifted_, documentPart);
    }

    /// The sockets in parts() that can still take something, nearest to the grab first.
    [[nodiscard]] const std::vector<SocketRef>& freeSockets() const { return freeSockets_; }
    /// How far it reaches along the unit vector `direction`.
    [[nodiscard]] Millimetres reach(const Vec3& direction) const;

private:
    void findFreeSockets(const PartIndices& among);

    Layout parts_;
    PartIndices lifted_;
    PartIndex held_{};
    Vec3 grab_{0};
    std::vector<SocketRef> freeSockets_;
};

} // namespace trunnion
