#include "core/explanation/clashes.h"

#include "core/assembly/overlap.h"
#include "core/explanation/mover.h"
#include "core/geometry/closest_point.h"

namespace trunnion::explanation {
namespace {

/// In a step no point goes much farther than this.
constexpr Millimetres stride = 2;
constexpr double slowestSpeed = 1e-4;
constexpr Millimetres longestSlide = 1000;

/// The whole travels that its geared joints make in each turn of a freedom, the fastest first.
std::vector<double> speedsOf(const Analysis& analysis, const Freedom& freedom, std::span<const Freedom> all) {
    const Skeleton& skeleton = analysis.skeleton;
    Equations gearing = skeleton.blank();
    for (const Rate& slip : analysis.slips)
        gearing.add(slip);
    gearing.name({{freedom.column, 1}}, skeleton.columnCount());
    for (const Freedom& other : all)
        gearing.add({{other.column, 1}});
    std::set<float, std::greater<>> speeds{1};
    for (Column column = 0; column < skeleton.columnCount(); ++column) {
        const Rate rate = gearing.reduced({{column, 1}});
        if (rate.empty() || !gearing.isSettled(rate))
            continue;
        const Coordinate& coordinate = skeleton.coordinates()[column];
        const Millimetres reach = std::min(analysis.structure[coordinate.joint].reach.length(), longestSlide);
        const double travels = coordinate.advance == 0 ? 1 : 2 * pi * std::abs(coordinate.advance) / reach;
        speeds.insert(static_cast<float>(std::max(std::abs(rate.front().factor) * travels, slowestSpeed)));
    }
    return {speeds.begin(), speeds.end()};
}

/// Each joint gets one whole travel in fine steps, while those that are faster run on in coarse ones.
std::vector<double> stationsOf(const Analysis& analysis, const Freedom& freedom, std::span<const Freedom> all) {
    std::vector<double> stations;
    const auto goOn = [&](double end, double step) {
        const double start = stations.empty() ? 0 : stations.back();
        const int steps = static_cast<int>(std::ceil((end - start) / step));
        for (int i = 1; i <= steps; ++i)
            stations.push_back(start + (end - start) * i / steps);
    };
    if (!freedom.coordinate.turns) {
        goOn(std::min(analysis.structure[freedom.coordinate.joint].reach.length(), longestSlide), stride / 4);
        return stations;
    }
    Millimetres longest = 0;
    for (const BodyIndex body : bodiesMovedBy(analysis, freedom)) {
        Box box;
        for (const PartIndex part : analysis.structure[body].parts)
            box.add(analysis.layout[part].bounds);
        longest = std::max(longest, glm::length(box.size()));
    }
    const double step = std::clamp(fromRadians(stride / longest).value, 0.25, 2.0);
    for (const double speed : speedsOf(analysis, freedom, all))
        goOn(360 / speed, step / speed);
    return stations;
}

PlacedPart between(PlacedPart from, const Pose& to, double share) {
    from.moveTo({glm::mix(from.pose.position, to.position, share), glm::slerp(from.pose.rotation, to.rotation, share)});
    return from;
}

/// Follows a moving model from step to step, and notes each pair of parts when it first overlaps.
class ClashWatch {
public:
    ClashWatch(const Analysis& analysis, std::vector<Clash>& clashes)
        : structure_(analysis.structure), start_(analysis.layout), now_(start_), before_(start_), clashes_(clashes) {
        for (std::size_t index = 0; index < clashes.size(); ++index)
            known_.emplace(std::minmax(clashes[index].moving, clashes[index].other), index);
    }

    void step(const PartPoses& poses, double travel) {
        // A part that has come back to where it started is not among the poses.
        std::unordered_map<PartIndex, Pose> wanted;
        for (const PartIndex part : moved_)
            wanted[part] = start_[part].pose;
        for (const auto& [part, pose] : poses)
            wanted[*moved_.insert(part).first] = pose;
        std::swap(now_, before_);
        for (const auto& [index, pose] : wanted) {
            PlacedPart part = now_[index];
            part.moveTo(pose);
            now_.replace(index, std::move(part));
        }
        now_.reindex();
        for (const PartIndex part : moved_)
            for (const PartIndex other : now_.near(now_[part].bounds))
                if (structure_.bodyOf(other) != structure_.bodyOf(part) && (part < other || !moved_.contains(other)))
                    check(part, other, travel);
        travel_ = travel;
    }

private:
    void check(PartIndex part, PartIndex other, double travel) {
        if (const auto known = known_.find(std::minmax(part, other)); known != known_.end()) {
            if (Clash& clash = clashes_[known->second]; clash.until == travel_ && overlap(now_[part], now_[other]))
                clash.until = travel;
        } else if (overlap(now_[part], now_[other])) {
            known_.emplace(std::minmax(part, other), clashes_.size());
            clashes_.push_back(onsetOf(part, other, travel));
        }
    }

    [[nodiscard]] Clash onsetOf(PartIndex part, PartIndex other, double travel) const {
        const auto pairAt = [&](double share) {
            return std::pair(between(before_[part], now_[part].pose, share),
                             between(before_[other], now_[other].pose, share));
        };
        Span shares{0, overlap(before_[part], before_[other]) ? 0.0 : 1.0};
        while (shares.length() > 0.01)
            (std::apply(overlap, pairAt(shares.middle())) ? shares.to : shares.from) = shares.middle();
        const auto [first, second] = pairAt(shares.to);
        return {part, other, glm::mix(travel_, travel, shares.to), travel, meetingOf(first, second)};
    }

    /// Points that are projected from one part on to the other, and back, close in on where the two meet.
    static Vec3 meetingOf(const PlacedPart& first, const PlacedPart& second) {
        const auto nearestOn = [](const PlacedPart& part, const Vec3& point) {
            return part.pose.point(closestPointIn(part.definition->solids, part.pose.inverse().point(point)));
        };
        Vec3 point =
            (glm::max(first.bounds.min, second.bounds.min) + glm::min(first.bounds.max, second.bounds.max)) / 2.0;
        for (int turn = 0; turn < 20; ++turn)
            point = nearestOn(second, nearestOn(first, point));
        return point;
    }

    const Structure& structure_;
    const Layout& start_;
    Layout now_;
    Layout before_;
    std::vector<Clash>& clashes_;
    std::map<std::pair<PartIndex, PartIndex>, std::size_t> known_;
    std::set<PartIndex> moved_;
    double travel_ = 0;
};

} // namespace

std::optional<SweptTravel> sweep(const Analysis& analysis, const Freedom& freedom, std::span<const Freedom> all,
                                 const Progress& progress) {
    const std::vector<double> stations = stationsOf(analysis, freedom, all);
    SweptTravel swept;
    double done = 0;
    for (const int heading : {1, -1}) {
        Mover mover(analysis, freedom, all);
        ClashWatch watch(analysis, swept.clashes);
        bool went = true;
        for (auto station = stations.begin(); went && station != stations.end(); ++station) {
            if (progress && !progress(std::min(++done / static_cast<double>(stations.size()), 1.0)))
                return std::nullopt;
            went = mover.moveTo(heading * *station);
            watch.step(mover.poses(), mover.travel());
        }
        (heading > 0 ? swept.forth : swept.back) = mover.travel();
        swept.goesRound = went && freedom.coordinate.turns && heading > 0;
        if (swept.goesRound)
            break;
    }
    std::ranges::stable_sort(swept.clashes, {}, [](const Clash& clash) { return std::abs(clash.from); });
    return swept;
}

} // namespace trunnion::explanation
