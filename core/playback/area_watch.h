#pragma once

#include "core/playback/staging.h"
#include "core/script/script_run.h"

namespace trunnion {

/// Notices what enters and leaves the Areas. A part is in one while its middle is over the footprint, at any height.
class AreaWatch {
public:
    /// What is in an Area to begin with has not entered it.
    explicit AreaWatch(const Layout& layout);

    [[nodiscard]] bool empty() const { return areas_.empty(); }
    /// Adds the crossings since the last look to `events`. `moving` and `staging` have all that may have moved.
    void look(const PartPoses& moving, const Staging& staging, const std::optional<Vec3>& visitor,
              std::vector<script::Event>& events);

private:
    struct Area {
        PartIndex item{};
        Vec3 size{0};
        Pose fromWorld;
        std::vector<bool> holdsSlot;
        bool holdsVisitor = false;

        [[nodiscard]] bool covers(const Vec3& point) const;
    };

    [[nodiscard]] Vec3 middleOf(PartIndex part, const Pose& pose) const;

    const Layout& layout_;
    std::vector<Area> areas_;
};

} // namespace trunnion
