#pragma once

#include "core/assembly/pairs.h"
#include "core/assembly/structure.h"

#include <boost/pending/disjoint_sets.hpp>

namespace trunnion {

/// The bodies of a structure while press fits weld them into fewer, and the joints that are left between them.
/// A welded body goes by the index of one of its pieces.
class Bonds {
public:
    Bonds(const Layout& layout, const PartIndices& ordered, const Pairs& pairs, const Structure& structure);

    [[nodiscard]] bool has(PartIndex part) const { return structure_.bodyOf(part) != BodyIndex::None; }
    [[nodiscard]] BodyIndex bodyOf(PartIndex part);
    [[nodiscard]] std::size_t sizeOf(BodyIndex body) const { return sizes_[slot(body)]; }
    /// At most one for each pair of bodies, as of the last settle().
    [[nodiscard]] const std::vector<Joint>& joints() const { return joints_; }
    /// A part of each body that is joined to that of `part`, with the joint.
    [[nodiscard]] std::vector<std::pair<PartIndex, const Joint*>> neighboursOf(PartIndex part);
    /// A part of each body in which that of `part` turns about `axis`, the largest first.
    [[nodiscard]] PartIndices carriersOf(PartIndex part, const Ray& axis);

    void weld(PartIndex one, PartIndex other);
    /// Welds all that cannot move: by studs and axles, by two pins, or in a triangle. A bare pin goes to one of the
    /// bodies that it joins.
    void settle();

private:
    void findJoints();
    void absorbBarePins();
    void weldRigidLoops();

    const Layout& layout_;
    const Structure& structure_;
    boost::disjoint_sets_with_storage<> sets_;
    std::vector<std::size_t> sizes_;
    std::vector<bool> bare_;       ///< It is only a pin, or an axle with its bushes.
    std::vector<Engagement> fits_; ///< Those of each pin follow each other.
    std::vector<Joint> joints_;
    std::unordered_map<BodyIndex, std::vector<const Joint*>> jointsOfBody_;
    std::size_t welds_ = 0;
    std::optional<std::size_t> settledAt_;
};

} // namespace trunnion
