#include "core/steps/order.h"

namespace trunnion::steps {
namespace {

/// Consecutive fitments that share a step.
using Batch = std::span<const Fitment>;

Batch joinedBatch(Batch first, Batch second) {
    return {first.data(), first.size() + second.size()};
}

class Batcher {
public:
    Batcher(const Kit& kit, const Joinery& joinery, Batch all)
        : kit_(kit), joinery_(joinery), fullLoad_(std::max(4.0, static_cast<double>(all.size()) / 100)),
          fastenedBy_(joinery.size()) {
        for (const Fitment& fitment : all)
            for (const ComponentIndex bolt : fitment.bolts)
                for (const ComponentIndex held : joinery[bolt].joined)
                    if (fastenedBy_[held] == nullptr)
                        fastenedBy_[held] = &fitment;
        while (!all.empty()) {
            const Batch run = all.first(runLength(all));
            all = all.subspan(run.size());
            addEvenly(run);
        }
    }

    std::vector<Batch> batches;

private:
    [[nodiscard]] Role roleOf(const Fitment& fitment) const { return joinery_[fitment.move.front()].role; }

    [[nodiscard]] double loadOf(Batch batch) const {
        double load = 0;
        for (const Fitment& fitment : batch) {
            const bool large = kit_.components[fitment.move.front()].isSubmodel() || fitment.move.size() > 1;
            const double own = roleOf(fitment) == Role::Peg ? 0.4 : 1;
            load += std::max(large ? 4 : own, static_cast<double>(fitment.bolts.size()) / 4);
        }
        return load;
    }

    /// How many at the start are of one kind.
    [[nodiscard]] std::size_t runLength(Batch batch) const {
        const auto kindOf = [this](const Fitment& fitment) {
            const Node& node = *kit_.components[fitment.move.front()].node;
            return std::pair(node.type, node.submodel);
        };
        return std::ranges::find_if(batch, [&](const Fitment& each) { return kindOf(each) != kindOf(batch.front()); }) -
               batch.begin();
    }

    void addEvenly(Batch run) {
        for (auto left = std::min(run.size(), static_cast<std::size_t>(std::ceil(loadOf(run) / fullLoad_))); left > 0;
             --left) {
            const Batch batch = run.first((run.size() + left - 1) / left);
            run = run.subspan(batch.size());
            if (!batches.empty() && belongTogether(batches.back(), batch))
                batches.back() = joinedBatch(batches.back(), batch);
            else
                batches.push_back(batch);
        }
    }

    [[nodiscard]] bool belongTogether(Batch first, Batch second) const {
        const Batch both = joinedBatch(first, second);
        if (std::ranges::any_of(both, [&](const Fitment& each) { return each.move.size() > 1; }))
            return false;
        const bool fastens = std::ranges::any_of(first, [&](const Fitment& each) {
            const Fitment* by = fastenedBy_[each.move.front()];
            return by != nullptr && by >= second.data();
        });
        if (fastens)
            return loadOf(both) <= 1.5 * fullLoad_;
        return loadOf(both) <= fullLoad_ && boundsOf(first).grown(3 * halfInch).intersects(boundsOf(second));
    }

    [[nodiscard]] Box boundsOf(Batch batch) const {
        Box bounds;
        for (const Fitment& fitment : batch)
            bounds.add(kit_.components[fitment.move.front()].bounds);
        return bounds;
    }

    const Kit& kit_;
    const Joinery& joinery_;
    double fullLoad_;                        ///< About how many parts make a step. A large model has larger steps.
    std::vector<const Fitment*> fastenedBy_; ///< By component: the fitment that brings its first bolt.
};

/// A bolt comes with the last of its parts, unless an earlier one would have nothing else to hold it.
void bringBoltsForward(const Joinery& joinery, std::vector<BuildingStep>& steps) {
    std::vector<std::size_t> stepOf(joinery.size());
    for (std::size_t step = 0; step < steps.size(); ++step)
        for (const ComponentIndex component : steps[step].components)
            stepOf[component] = step;
    std::vector<bool> fitted(joinery.size());
    for (std::size_t step = 0; step < steps.size(); ++step)
        for (const ComponentIndex component : Components(steps[step].components)) {
            const std::vector<Link>& links = joinery[component].links;
            const bool held = std::ranges::any_of(links, [&](const Link& link) {
                return fitted[link.other] && (!link.bolt || stepOf[*link.bolt] <= step);
            });
            fitted[component] = true;
            for (const Link& link : links)
                if (!held && link.bolt && fitted[link.other] && stepOf[*link.bolt] > step) {
                    std::erase(steps[std::exchange(stepOf[*link.bolt], step)].components, *link.bolt);
                    steps[step].components.push_back(*link.bolt);
                }
        }
}

} // namespace

Result<> checkSize(std::size_t parts) {
    if (parts > mostParts)
        return refuse(Text::tr("Steps and instructions are made for at most %1 parts. Make submodels of what repeats, "
                               "or take a portion at a time.")
                          .arg(mostParts));
    return {};
}

Result<std::vector<BuildingStep>> automaticSteps(const Kit& kit, const Joinery& joinery, const Progress& progress) {
    const std::optional<std::vector<Fitment>> fitments = fitmentsOf(kit, joinery, wishesFor(kit, joinery), progress);
    if (!fitments)
        return refuse({});
    std::vector<BuildingStep> steps;
    for (const Batch batch : Batcher(kit, joinery, *fitments).batches) {
        BuildingStep& step = steps.emplace_back();
        for (const Fitment& fitment : batch) {
            std::ranges::copy(fitment.move, std::back_inserter(step.components));
            std::ranges::copy(fitment.bolts, std::back_inserter(step.components));
            if (fitment.cramped)
                step.cramped.push_back(*fitment.cramped);
        }
    }
    bringBoltsForward(joinery, steps);
    for (ComponentIndex component = 0; component < joinery.size(); ++component)
        if (joinery[component].role == Role::Route)
            steps.push_back({{component}});
    return steps;
}

Result<std::vector<NodeIds>> automaticOrder(const Document& document, const InstancePath& scope,
                                            const Progress& progress) {
    const Kit kit = kitOf(document, scope);
    return checkSize(kit.components.size())
        .and_then([&] { return automaticSteps(kit, joineryOf(kit), progress); })
        .map([&](const std::vector<BuildingStep>& steps) {
            std::vector<NodeIds> order;
            for (const BuildingStep& step : steps) {
                NodeIds& ids = order.emplace_back();
                for (const ComponentIndex component : step.components)
                    ids.push_back(kit.components[component].node->id);
            }
            return order;
        });
}

} // namespace trunnion::steps
