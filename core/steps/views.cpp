#include "core/steps/views.h"

#include "core/assembly/picking.h"
#include "core/geometry/closest_point.h"

namespace trunnion::steps {
namespace {

/// At most `most` of the items, evenly spread.
template <class T>
std::vector<T> someOf(const std::vector<T>& items, std::size_t most) {
    std::vector<T> some;
    for (std::size_t i = 0; i < std::min(most, items.size()); ++i)
        some.push_back(items[items.size() <= most ? i : i * items.size() / most]);
    return some;
}

/// Points of the part, the most central first: its middle, and then along its length.
std::vector<Vec3> landmarksOf(const PlacedPart& part) {
    const Box& bounds = part.definition->bounds;
    const Vec3 size = bounds.size();
    const Millimetres longest = std::max({size.x, size.y, size.z});
    const Vec3 along = glm::step(0.6 * longest, size) * size;
    std::vector<Vec3> points;
    for (const double share : {0.0, 0.22, -0.22, 0.44, -0.44})
        points.push_back(part.pose.point(closestPointIn(part.definition->solids, bounds.centre() + along * share)));
    return points;
}

/// A new component, as it sits for its picture.
struct Sitter {
    ComponentIndex component = 0;
    std::vector<Vec3> landmarks;
    Vec3 face = zAxis; ///< Its holes are best counted looking along this.
};

Sitter sitterOf(const Kit& kit, ComponentIndex component) {
    Sitter sitter{component};
    for (const PartIndex part : someOf(kit.components[component].parts, 4))
        std::ranges::copy(landmarksOf(kit.layout[part]), std::back_inserter(sitter.landmarks));
    const Vec3 size = kit.components[component].bounds.size();
    if (const PlacedPart& part = kit.partOf(component); part.definition->route)
        sitter.face = size.x < std::min(size.y, size.z) ? xAxis : size.y < size.z ? yAxis : zAxis;
    else if (!part.definition->sockets.empty())
        sitter.face = part.axisOf(part.definition->sockets.front()).direction;
    return sitter;
}

class Viewfinder {
public:
    Viewfinder(const Chapter& chapter, std::size_t step) : chapter_(chapter), step_(step) {}

    [[nodiscard]] StepView best(const std::vector<Sitter>& sitters, const Camera& before) const {
        StepView best{before};
        double record = 1.15 * look(best, sitters);
        for (const double pitch : {30, 55, -35})
            for (const double yaw : {-30, 30, -60, 60, -120, 120, -150, 150}) {
                StepView view;
                view.camera.yaw = Degrees(yaw);
                view.camera.pitch = Degrees(pitch);
                if (const double score = look(view, sitters); score > record + 1e-9) {
                    record = score;
                    best = std::move(view);
                }
            }
        return best;
    }

private:
    /// Fills in what the view sees, and returns how good it is.
    double look(StepView& view, const std::vector<Sitter>& sitters) const {
        const Vec3 forward = view.camera.forward();
        double score = 0;
        for (const Sitter& sitter : sitters) {
            double shown = 0;
            for (const Vec3& landmark : sitter.landmarks)
                if (const std::optional<Vec3> point = sight(sitter.component, landmark, forward)) {
                    view.seen.try_emplace(sitter.component, *point);
                    shown += 1 / static_cast<double>(sitter.landmarks.size());
                }
            // An axle is the exception: what is on it shows from the side.
            const double facing = std::abs(glm::dot(forward, sitter.face));
            const Role role = chapter_.joinery[sitter.component].role;
            const double aspect = role == Role::Axle || role == Role::Rider ? 1 - facing : facing;
            if (shown > 0)
                score += 0.4 + 0.3 * shown + 0.4 * aspect;
        }
        const bool fromFront = std::abs(view.camera.yaw.value) < 90;
        return score * (view.camera.pitch.value < 0 ? 0.8 : 1) * (fromFront ? 1 : 0.95);
    }

    [[nodiscard]] std::optional<Vec3> sight(ComponentIndex component, const Vec3& landmark, const Vec3& forward) const {
        const Kit& kit = chapter_.kit;
        const Ray ray{landmark - forward * glm::length(kit.layout.bounds().size()), forward};
        const auto hit =
            pick(kit.layout, ray, [&](PartIndex part) { return chapter_.stepOf[kit.componentOf(part)] <= step_; });
        return hit && kit.componentOf(hit->part) == component ? std::optional(hit->point) : std::nullopt;
    }

    const Chapter& chapter_;
    std::size_t step_;
};

} // namespace

Text StepView::caption() const {
    const bool behind = std::abs(camera.yaw.value) > 90;
    if (camera.pitch.value < 0)
        return behind ? Text::tr("From below and behind") : Text::tr("From below");
    return behind ? Text::tr("From behind") : Text();
}

std::vector<StepView> viewsOf(const Chapter& chapter, std::size_t step, const StepView& before) {
    constexpr std::size_t mostSitters = 40;
    std::vector<Sitter> sitters;
    for (const ComponentIndex component : someOf(chapter.steps[step].components, mostSitters))
        sitters.push_back(sitterOf(chapter.kit, component));
    const Viewfinder viewfinder(chapter, step);
    std::vector<StepView> views{viewfinder.best(sitters, before.camera)};
    std::erase_if(sitters, [&](const Sitter& sitter) { return views.front().seen.contains(sitter.component); });
    if (StepView other = viewfinder.best(sitters, views.front().camera); !other.seen.empty())
        views.push_back(std::move(other));
    return views;
}

} // namespace trunnion::steps
