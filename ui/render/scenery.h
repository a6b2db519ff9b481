#pragma once

#include "ui/render/appearance.h"
#include "ui/render/figure.h"

namespace trunnion {

/// Something that is drawn without being a part. Props that share a mesh and an image are drawn in one call.
struct Prop {
    std::shared_ptr<const Appearance> appearance;
    Pose pose;
    Millimetres radius = 0;  ///< About the pose's position, holding all of it.
    Colour wash{0, 0, 0, 0}; ///< Mixed into its colours, as strongly as the alpha.
    bool moving = false;     ///< It changes often, so it is drawn over the kept picture of the scene.

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// What surrounds the model on a map. Its sources are asked before each frame, and so can choose their detail.
class Scenery {
public:
    using Source = std::function<void(const Shot& shot, std::vector<Prop>& props)>;

    void add(Source source) { sources_.push_back(std::move(source)); }
    [[nodiscard]] std::vector<Prop> propsFor(const Shot& shot) const {
        std::vector<Prop> props;
        for (const Source& source : sources_)
            source(shot, props);
        return props;
    }

    /// A source sends this to have a frame drawn.
    Signal<> changed;

private:
    std::vector<Source> sources_;
};

} // namespace trunnion
