#pragma once

#include "core/explanation/analysis.h"
#include "core/explanation/subsets.h"

namespace trunnion::explanation {

/// A motion that is asked about, in terms that outlast loosening: any of one part on another, or only its turning.
struct Question {
    PartIndex part{};
    PartIndex against{};
    std::optional<Vec3> axis;

    /// What is zero if it cannot happen. Nothing when the two parts are not even joined.
    [[nodiscard]] std::optional<Rates> ratesIn(const Structure& structure, const Skeleton& skeleton) const;
};

/// Things that might stop a motion, each with the equations that it adds to those that are taken for granted.
class Suspects {
public:
    explicit Suspects(Equations granted, const Skeleton& skeleton)
        : granted_(std::move(granted)), blank_(skeleton.blank()) {}

    void add(const Rates& equations) { equations_.push_back(reduced(equations)); }
    [[nodiscard]] std::size_t size() const { return equations_.size(); }
    [[nodiscard]] const Rates& equationsOf(std::size_t suspect) const { return equations_[suspect]; }

    /// What is left of some rates once what is granted has been put in.
    [[nodiscard]] Rates reduced(const Rates& rates) const;
    /// Whether those suspects together leave no room for reduced rates.
    [[nodiscard]] bool stop(const Subset& suspects, const Rates& rates) const;

private:
    Equations granted_;
    Equations blank_;
    std::vector<Rates> equations_;
};

/// The model as it would be with some of its bolts and set screws slackened. Each of those is a suspect.
struct Loosening {
    Loosening(const Analysis& analysis, PartIndices slackened);
    Loosening(const Loosening&) = delete;
    Loosening& operator=(const Loosening&) = delete;

    [[nodiscard]] std::optional<Rates> ratesOf(const Question& question) const;

    PartIndices fasteners;
    Layout layout;
    Structure structure;
    Stance stance;
    Skeleton skeleton;
    Suspects suspects;
};

bool isTightBolt(const PlacedPart& part);
bool hasTightSetScrew(const PlacedPart& part);

/// The tight bolts in these bodies that alone hold two pieces of one together.
PartIndices loneBoltsIn(const Layout& layout, const Structure& structure, const std::set<BodyIndex>& bodies);

} // namespace trunnion::explanation
