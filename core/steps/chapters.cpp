#include "core/steps/chapters.h"

#include "core/model/node_properties.h"

namespace trunnion::steps {
namespace {

std::vector<BuildingStep> ownSteps(const Kit& kit) {
    std::map<StepNumber, BuildingStep> numbered;
    for (ComponentIndex component = 0; component < kit.components.size(); ++component)
        numbered[kit.components[component].node->get(property::step)].components.push_back(component);
    std::vector<BuildingStep> steps;
    steps.reserve(numbered.size());
    for (auto& [number, step] : numbered)
        steps.push_back(std::move(step));
    return steps;
}

/// Placings of a submodel are built alike unless they are painted or mirrored differently.
using Likeness = std::pair<NodeId, std::vector<std::pair<Colour, bool>>>;

Likeness likenessOf(const Kit& kit, const Component& instance) {
    Likeness likeness{instance.node->submodel, {}};
    for (const PartIndex part : instance.parts)
        likeness.second.emplace_back(kit.layout[part].colour,
                                     glm::determinant(kit.layout[part].definition->reshaping()) < 0);
    return likeness;
}

class ChapterWriter {
public:
    ChapterWriter(const Document& document, const Progress& progress) : document_(document), progress_(progress) {}

    /// Returns the chapter's place.
    Result<std::size_t> write(const InstancePath& scope) {
        Chapter chapter{.kit = kitOf(document_, scope)};
        if (const Result<> ordered = order(chapter); !ordered)
            return refuse(ordered.error());
        chapter.stepOf.resize(chapter.kit.components.size());
        for (std::size_t step = 0; step < chapter.steps.size(); ++step)
            for (const ComponentIndex component : chapter.steps[step].components) {
                chapter.stepOf[component] = step;
                if (!chapter.kit.components[component].isSubmodel())
                    continue;
                Result<std::size_t> place = placeOf(chapter.kit, chapter.kit.components[component], scope);
                if (!place)
                    return place;
                chapter.chapterOf[component] = *place;
            }
        chapters.push_back(std::move(chapter));
        return chapters.size() - 1;
    }

    std::vector<Chapter> chapters;

private:
    Result<> order(Chapter& chapter) {
        const auto before = static_cast<double>(ordered_);
        const auto count = static_cast<double>(chapter.kit.components.size());
        ordered_ += chapter.kit.components.size();
        if (Result<> fits = checkSize(ordered_); !fits)
            return fits;
        chapter.joinery = joineryOf(chapter.kit);
        chapter.steps = ownSteps(chapter.kit);
        if (chapter.steps.size() > 1)
            return {};
        const auto all = static_cast<double>(document_.environment().nodes().size());
        return automaticSteps(chapter.kit, chapter.joinery,
                              [&](double share) { return progress_(std::min((before + share * count) / all, 1.0)); })
            .map([&](std::vector<BuildingStep> steps) { chapter.steps = std::move(steps); });
    }

    Result<std::size_t> placeOf(const Kit& kit, const Component& instance, InstancePath scope) {
        Likeness likeness = likenessOf(kit, instance);
        if (const auto known = places_.find(likeness); known != places_.end())
            return known->second;
        scope.push_back(instance.node->id);
        return write(scope).map([&](std::size_t place) {
            chapters[place].title = document_.labelOf(document_.environment().at(instance.node->submodel));
            return places_[std::move(likeness)] = place;
        });
    }

    const Document& document_;
    const Progress& progress_;
    std::map<Likeness, std::size_t> places_;
    std::size_t ordered_ = 0; ///< Components so far.
};

} // namespace

std::set<ComponentIndex> Chapter::boltsReopenedIn(std::size_t step) const {
    std::set<ComponentIndex> bolts;
    for (const ComponentIndex component : steps[step].components)
        for (const ComponentIndex bolt : joinery[component].bolts)
            if (stepOf[bolt] < step)
                bolts.insert(bolt);
    return bolts;
}

Result<std::vector<Chapter>> chaptersOf(const Document& document, const Progress& progress) {
    ChapterWriter writer(document, progress);
    if (const Result<std::size_t> model = writer.write({}); !model)
        return refuse(model.error());
    std::vector<Chapter>& chapters = writer.chapters;
    if (chapters.back().steps.empty())
        return refuse(Text::tr("The model has no parts to build. Add some first."));
    chapters.back().copies = 1;
    for (auto chapter = chapters.rbegin(); chapter != chapters.rend(); ++chapter)
        for (const auto& [component, place] : chapter->chapterOf)
            chapters[place].copies += chapter->copies;
    return std::move(chapters);
}

} // namespace trunnion::steps
