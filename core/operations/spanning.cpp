#include "core/operations/spanning.h"

#include "core/assembly/overlap.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

constexpr std::size_t mostPlans = 8;

/// Whether the part is flat, with nothing but round holes, a pitch apart along X.
bool isPlainStrip(const PartDefinition& part) {
    const Millimetres pitch = factsOf(part.system).pitch;
    for (std::size_t i = 0; i < part.sockets.size(); ++i) {
        const Socket& hole = part.sockets[i];
        if (!takesBolt(hole, part.system) || hole.travel > 0 || hole.axis != zAxis ||
            glm::distance(hole.origin, xAxis * (pitch * static_cast<double>(i))) > 1e-6)
            return false;
    }
    return part.sockets.size() > 1 && part.bounds.size().z < part.sockets.front().length + 0.01;
}

/// Shortest first, and of one length, as the catalogue lists them.
std::vector<const PartDefinition*> stripsOf(const Catalog& catalog, PartSystem system) {
    std::vector<const PartDefinition*> strips;
    for (const CatalogEntry& entry : catalog.entries())
        if (entry.system == system && entry.category == PartCategory::Strips)
            if (const auto part = catalog.find(entry.type); part && isPlainStrip(**part))
                strips.push_back(*part);
    std::ranges::stable_sort(strips, {}, [](const PartDefinition* strip) { return strip->sockets.size(); });
    return strips;
}

bool isParallel(const Ray& a, const Ray& b) {
    return std::abs(glm::dot(a.direction, b.direction)) > 0.9999;
}

/// One end of a span. Its line points to the side where the strip goes.
struct Foot {
    SocketRef hole;
    Ray line;
    std::optional<PartIndex> bolt;
};

Result<Foot> footAt(const Bench& bench, SocketRef hole, PartSystem system, const Vec3& outward) {
    const Layout& layout = bench.layout();
    const Text part = layout[hole.part].label();
    if (!takesBolt(layout[hole], system))
        return refuse(Text::tr("That hole of %1 does not take these bolts. Choose another.").arg(part));
    if (!inScopeOf(bench)(hole.part))
        return refuse(Text::tr("%1 is outside this submodel. Finish editing it first.").arg(part));
    const auto pin = occupantOf(layout, hole);
    if (pin && !isOwnBolt(bench, pin->part))
        return refuse(Text::tr("%1 is in that hole. Choose a free one.").arg(layout[pin->part].label()));
    return Foot{
        hole, {layout.axisOf(pin.value_or(hole)).origin, outward}, pin ? std::optional(pin->part) : std::nullopt};
}

/// Slides a foot along its slot, if it has to and can, to lie `length` from the other.
bool setApart(const Layout& layout, std::array<Foot, 2>& feet, Millimetres length) {
    if (std::abs(feet[0].line.distanceTo(feet[1].line.origin) - length) < 0.9 * axisTolerance)
        return true;
    for (const std::size_t i : {1, 0}) {
        if (const auto point = pointAtRadius(layout, feet[i].hole, feet[1 - i].line, length); point && !feet[i].bolt) {
            feet[i].line.origin = *point;
            return true;
        }
    }
    return false;
}

/// Lays strips across two feet that are a whole number of pitches apart.
class Bridge {
public:
    Bridge(const Bench& bench, const std::array<Foot, 2>& feet, PartSystem system, Tightness tightness)
        : bench_(bench), layout_(bench.layout()), tightness_(tightness), up_(feet[0].line) {
        for (std::size_t i = 0; i < 2; ++i) {
            // Both lines start level, so that heights along them compare.
            const Ray line{feet[i].line.at(-up_.along(feet[i].line.origin)), up_.direction};
            const Socket& hole = layout_[feet[i].hole];
            const Millimetres middle = up_.along(layout_.axisOf(feet[i].hole).at(hole.length / 2));
            Span held{middle - hole.length / 2, middle + hole.length / 2};
            if (feet[i].bolt) {
                const PlacedPart& bolt = layout_[*feet[i].bolt];
                for (const Millimetres z : {0.0, bolt.definition->fitting.nutSeat}) {
                    const Millimetres height = up_.along(bolt.pose.point(zAxis * z));
                    held = {std::min(held.from, height), std::max(held.to, height)};
                }
            }
            ends_[i] = {stackOn(layout_, system, line, held, inScopeOf(bench)), feet[i].bolt};
        }
    }

    /// With hole `first` of the strip on the first foot.
    [[nodiscard]] Result<SpanPlan> lay(const PartDefinition& strip, std::size_t first) const {
        const auto [lower, upper] = std::minmax({ends_[0].stack.grip().to, ends_[1].stack.grip().to});
        if (upper - lower > mostPacking)
            return refuse(Text::tr("Those faces are %1 mm apart, too far to pack with washers. Use a bracket.")
                              .arg(std::round((upper - lower) * 10) / 10));
        const Pose flat = Pose{up_.origin, frameFrom(up_.direction, ends_[1].stack.line.origin - up_.origin)} *
                          Pose{-strip.sockets[first].origin};
        PlacedPart part = bench_.document.placed(std::make_shared<const Node>(Node{.type = strip.type}), flat);
        for (Millimetres height = upper + defaultGap(strip.system, tightness_);;) {
            part.moveTo(Pose{up_.direction * height} * flat);
            const auto obstacle = firstOverlap(layout_, part, obstacles());
            if (!obstacle)
                return bolted(std::move(part), {height, height + strip.sockets.front().length});
            height = std::max(topOf(layout_[*obstacle]), height + axisTolerance);
            if (height - lower > mostPacking)
                return refuse(Text::tr("%1 is in the way. Try from the other side.").arg(layout_[*obstacle].label()));
        }
    }

private:
    [[nodiscard]] PartFilter obstacles() const {
        return [this, inScope = inScopeOf(bench_)](PartIndex part) {
            return part != ends_[0].bolt && part != ends_[1].bolt && inScope(part) && !layout_[part].definition->item;
        };
    }

    [[nodiscard]] Millimetres topOf(const PlacedPart& part) const {
        Millimetres top = -infinity;
        for (const Solid& solid : part.definition->solids)
            top =
                std::max(top, up_.along(part.pose.point(solid.support(part.pose.inverse().direction(up_.direction)))));
        return top;
    }

    [[nodiscard]] Result<SpanPlan> bolted(PlacedPart strip, const Span& layer) const {
        SpanPlan plan{std::move(strip), ends_, tightness_};
        for (auto& [stack, bolt] : plan.ends) {
            stack.insert({{}, layer});
            if (bolt) {
                if (glm::dot(layout_[*bolt].pose.direction(zAxis), up_.direction) < 0)
                    stack = stack.reversed();
            } else if (auto roomy = withRoomForBolt(bench_.document, stack.reversed(), obstacles(), tightness_)) {
                stack = std::move(*roomy);
            } else {
                return refuse(Text::tr("There is no room for a bolt in one of those holes. Choose another."));
            }
        }
        return plan;
    }

    const Bench& bench_;
    const Layout& layout_;
    Tightness tightness_;
    Ray up_;
    std::array<SpanPlan::End, 2> ends_;
};

/// Of the ways that a longer strip can overhang, the one that lies lowest.
Result<SpanPlan> lowestLaid(const Bridge& bridge, const PartDefinition& strip, std::size_t pitches, const Vec3& up) {
    const auto height = [&](const SpanPlan& plan) { return glm::dot(plan.strip.pose.position, up); };
    Result<SpanPlan> best = bridge.lay(strip, 0);
    const std::size_t spare = strip.sockets.size() - 1 - pitches;
    for (const std::size_t first : std::set{spare / 2, spare})
        if (auto plan = bridge.lay(strip, first); plan && (!best || height(*plan) < height(*best) - 0.01))
            best = std::move(plan);
    return best;
}

Result<std::array<Foot, 2>> feetOf(const Bench& bench, const SpanRequest& request, PartSystem system) {
    const Ray axis = bench.layout().axisOf(request.first);
    const Ray other = bench.layout().axisOf(request.second);
    if (!isParallel(axis, other))
        return refuse(Text::tr("A flat strip needs two parallel holes. Choose another."));
    if (axis.distanceTo(other.origin) < 1)
        return refuse(Text::tr("Those holes are in line. Choose one that lies apart from the first."));
    const Vec3 outward = axis.along(request.viewpoint) < 0 ? -axis.direction : axis.direction;
    return footAt(bench, request.first, system, outward).and_then([&](const Foot& first) {
        return footAt(bench, request.second, system, outward).map([&](const Foot& second) {
            return std::array{first, second};
        });
    });
}

} // namespace

Result<std::vector<SpanPlan>> planSpans(const Bench& bench, const SpanRequest& request) {
    const Layout& layout = bench.layout();
    const PartSystem system = layout[request.first.part].definition->system;
    auto feet = feetOf(bench, request, system);
    if (!feet)
        return refuse(feet.error());
    const Millimetres pitch = factsOf(system).pitch;
    const double apart = (*feet)[0].line.distanceTo((*feet)[1].line.origin) / pitch;
    const double whole = std::round(apart);
    if (whole < 1 || !setApart(layout, *feet, whole * pitch))
        return refuse(
            Text::tr("Those holes are %1 pitches apart. A strip needs a whole number, as in a 3-4-5 triangle.")
                .arg(std::round(apart * 100) / 100));

    const Bridge bridge(bench, *feet, system, request.tightness);
    const auto pitches = static_cast<std::size_t>(whole);
    std::vector<SpanPlan> plans;
    std::optional<Text> refusal;
    for (const PartDefinition* strip : stripsOf(bench.document.catalog(), system)) {
        if (strip->sockets.size() <= pitches || plans.size() == mostPlans)
            continue;
        if (auto plan = lowestLaid(bridge, *strip, pitches, (*feet)[0].line.direction))
            plans.push_back(std::move(*plan));
        else if (!refusal)
            refusal = plan.error();
    }
    if (plans.empty())
        return refuse(refusal.value_or(
            Text::tr("No strip has the %1 holes that this needs. Choose holes that are nearer together.")
                .arg(pitches + 1)));
    return plans;
}

Result<Edit> spanHoles(const Bench& bench, const SpanPlan& plan) {
    Workpiece work(bench);
    NodeIds added{work.addPart({plan.strip.node->type, plan.strip.pose})};
    for (const auto& [stack, bolt] : plan.ends) {
        if (!bolt) {
            added.push_back(work.addPart(stack.bolt(plan.tightness)));
            continue;
        }
        const Millimetres head = stack.line.along(bench.layout()[*bolt].pose.position);
        regrip(bench, work, *bolt, {stack.grip().from - head, stack.grip().to - head});
    }
    std::ranges::reverse(added);
    return work.finish(Text::tr("Span with %1").arg(plan.strip.label()), std::move(added));
}

std::vector<SocketRef> holesInReach(const Bench& bench, SocketRef first) {
    const Layout& layout = bench.layout();
    const PartSystem system = layout[first.part].definition->system;
    const std::vector<const PartDefinition*> strips = stripsOf(bench.document.catalog(), system);
    const Millimetres pitch = factsOf(system).pitch;
    const Millimetres reach = strips.empty() ? 0 : strips.back()->sockets.back().origin.x;
    const Ray axis = layout.axisOf(first);
    const PartFilter inScope = inScopeOf(bench);
    std::vector<SocketRef> holes;
    for (const PartIndex part : layout.near(Box{axis.origin, axis.origin}.grown(reach + mostPacking))) {
        if (layout[part].hidden || !inScope(part))
            continue;
        for (std::uint32_t i = 0; i < layout[part].definition->sockets.size(); ++i) {
            const SocketRef hole{part, SocketIndex(i)};
            const Ray other = layout.axisOf(hole);
            const Millimetres length = std::round(axis.distanceTo(other.origin) / pitch) * pitch;
            if (length > 0 && length < reach + 1 && isParallel(axis, other) &&
                std::abs(axis.along(other.origin)) <= mostPacking && takesBolt(layout[hole], system) &&
                pointAtRadius(layout, hole, axis, length))
                holes.push_back(hole);
        }
    }
    return holes;
}

} // namespace trunnion
