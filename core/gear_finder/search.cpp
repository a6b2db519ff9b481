#include "core/gear_finder/search.h"

#include "core/properties/amounts.h"

namespace trunnion::gear_finder {
namespace {

constexpr Millimetres clearance = 0.3;
constexpr double greatestRatio = 1e9;

/// Tries every choice of pairs of one length, but for those that cannot beat the worst that it has kept.
class Search {
public:
    Search(const GearSet& gears, double wanted, std::size_t length, std::size_t each, std::stop_token stop)
        : gears_(gears), wanted_(wanted), length_(length), each_(each), stop_(std::move(stop)), pairs_(gears.pairs),
          used_(gears.sizes.size()) {
        std::ranges::stable_sort(pairs_, {}, [&](const GearPair& pair) { return ratioOf(pair); });
        if (!pairs_.empty())
            extend(0, 1);
    }

    std::vector<FoundTrain> best;

private:
    [[nodiscard]] int teeth(std::size_t size) const { return gears_.sizes[size].teeth; }
    [[nodiscard]] double ratioOf(const GearPair& pair) const { return 1.0 * teeth(pair.driven) / teeth(pair.driver); }
    [[nodiscard]] double worstError() const {
        return best.size() < each_ ? infinity : std::abs(best.back().error) + 1e-12;
    }

    void extend(std::size_t from, double soFar) {
        if (chosen_.size() == length_)
            return consider();
        const auto left = static_cast<double>(length_ - chosen_.size());
        const double mostAfter = std::pow(ratioOf(pairs_.back()), left - 1);
        for (std::size_t index = from; index < pairs_.size() && !stop_.stop_requested(); ++index) {
            const GearPair& pair = pairs_[index];
            const double ratio = soFar * ratioOf(pair);
            if (ratio * mostAfter / wanted_ - 1 < -worstError())
                continue;
            if (soFar * std::pow(ratioOf(pair), left) / wanted_ - 1 > worstError())
                return;
            chosen_.push_back(index);
            ++used_[pair.driver];
            ++used_[pair.driven];
            if (isInStock(pair.driver) && isInStock(pair.driven))
                extend(index, ratio);
            --used_[pair.driver];
            --used_[pair.driven];
            chosen_.pop_back();
        }
    }

    [[nodiscard]] bool isInStock(std::size_t size) const { return used_[size] <= gears_.sizes[size].pieces.size(); }

    /// Of the chosen stages whose bits are set.
    [[nodiscard]] Fraction ratioOfStages(unsigned stages) const {
        Fraction ratio{1, 1};
        for (std::size_t stage = 0; stage < length_; ++stage)
            if ((stages >> stage & 1U) != 0)
                ratio = ratio.times(teeth(pairs_[chosen_[stage]].driven), teeth(pairs_[chosen_[stage]].driver));
        return ratio;
    }

    static auto rankOf(const FoundTrain& train) {
        int teeth = 0;
        for (const auto& [driver, driven] : train.stages)
            teeth += driver->teeth.front().count + driven->teeth.front().count;
        return std::pair(std::abs(train.error), teeth);
    }

    void consider() {
        const unsigned all = (1U << length_) - 1;
        for (unsigned some = 1; length_ > 1 && some <= all; ++some)
            if (ratioOfStages(some) == Fraction{1, 1})
                return;
        std::optional<FoundTrain> train = arranged();
        if (!train)
            return;
        train->ratio = ratioOfStages(all);
        train->error = train->ratio.value() / wanted_ - 1;
        best.insert(std::ranges::upper_bound(best, rankOf(*train), {}, rankOf), *train);
        best.resize(std::min(best.size(), each_));
    }

    /// In the first order that leaves every gear clear of the other rods.
    [[nodiscard]] std::optional<FoundTrain> arranged() const {
        std::vector<std::size_t> order = chosen_;
        std::vector<glm::ivec2> holes = holesFor(order);
        while (!isClear(order, holes)) {
            if (!std::ranges::next_permutation(order).found)
                return std::nullopt;
            holes = holesFor(order);
        }
        FoundTrain train{.holes = holes};
        std::vector<std::size_t> taken(gears_.sizes.size());
        const auto take = [&](std::size_t size) { return gears_.sizes[size].pieces[taken[size]++]; };
        for (const std::size_t index : order)
            train.stages.push_back({take(pairs_[index].driver), take(pairs_[index].driven)});
        return train;
    }

    /// The rods zigzag about one row.
    [[nodiscard]] std::vector<glm::ivec2> holesFor(const std::vector<std::size_t>& order) const {
        std::vector<glm::ivec2> holes{{0, 0}};
        for (const std::size_t index : order)
            holes.push_back(holes.back() + pairs_[index].offset * glm::ivec2(1, holes.back().y > 0 ? -1 : 1));
        return holes;
    }

    [[nodiscard]] bool isClear(const std::vector<std::size_t>& order, const std::vector<glm::ivec2>& holes) const {
        const auto clears = [&](std::size_t size, std::size_t rod) {
            return std::ranges::all_of(holes, [&](const glm::ivec2& other) {
                return other == holes[rod] ||
                       glm::length(Vec2(other - holes[rod])) * factsOf(gears_.kit->system).pitch >
                           gears_.sizes[size].tipRadius + gears_.rodRadius + clearance;
            });
        };
        for (std::size_t stage = 0; stage < order.size(); ++stage)
            if (!clears(pairs_[order[stage]].driver, stage) || !clears(pairs_[order[stage]].driven, stage + 1))
                return false;
        return true;
    }

    const GearSet& gears_;
    double wanted_;
    std::size_t length_;
    std::size_t each_;
    std::stop_token stop_;
    std::vector<GearPair> pairs_;     ///< From the least ratio.
    std::vector<std::size_t> chosen_; ///< Among those, in their order.
    std::vector<std::size_t> used_;   ///< By size.
};

} // namespace

Train FoundTrain::diagram() const {
    Train train{{{Text::tr("Input"), Fraction{1, 1}}}, {}, stages.size()};
    for (const auto& [driver, driven] : stages) {
        const std::size_t next = train.shafts.size();
        const Train::Link link{next - 1, next, MeshKind::Spur, driver->teeth.front().count,
                               driven->teeth.front().count};
        train.links.push_back(link);
        train.shafts.push_back({next == stages.size() ? Text::tr("Output") : Text::tr("Shaft %1").arg(next + 1),
                                train.shafts.back().speed->times(-link.fromTeeth, link.toTeeth)});
    }
    return train;
}

Result<double> parseRatio(std::string text) {
    std::ranges::replace(text, ':', '/');
    Result<double> ratio = parseAmount(text, Unit::None);
    if (!ratio || !(*ratio > 0))
        return refuse(Text::tr("Type a ratio above zero, such as 12, 365.2422, 1/60 or 3:1."));
    if (*ratio > greatestRatio || *ratio < 1 / greatestRatio)
        return refuse(Text::tr("No train comes near that. Keep the ratio within a billion to one."));
    return ratio;
}

std::vector<FoundTrain> findTrains(const GearSet& gears, double ratio, int stages, std::size_t each,
                                   const std::stop_token& stop) {
    std::vector<FoundTrain> trains;
    for (int length = 1; length <= std::min(stages, mostStages); ++length)
        std::ranges::move(Search(gears, ratio, length, each, stop).best, std::back_inserter(trains));
    std::ranges::stable_sort(trains, {}, [](const FoundTrain& train) { return std::abs(train.error); });
    return trains;
}

} // namespace trunnion::gear_finder
