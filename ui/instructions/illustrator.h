#pragma once

#include "core/lots/lots.h"
#include "core/steps/chapters.h"
#include "ui/exporting/exporter.h"
#include "ui/render/pictures.h"

namespace trunnion::paper {

/// New bolts are marked in these.
inline constexpr Colour tightBolt = Colour::fromRgb(0xff7a1a);
inline constexpr Colour pivotBolt = Colour::fromRgb(0x1c7df0);
/// And those that a step uses again, in this.
inline constexpr Colour reopenedBolt = Colour::fromRgb(0xb04be0);

/// The colour of a new bolt or cord.
constexpr Colour markOf(const PartDefinition& part) {
    return part.nuts > 1 ? pivotBolt : tightBolt;
}

/// Draws for an export, on the window's thread. After a failure its pictures are null, and `outcome` says why.
class Illustrator {
public:
    explicit Illustrator(const ExportJob& job) : job_(job) {}
    ~Illustrator();

    [[nodiscard]] const Result<>& outcome() const { return outcome_; }

    /// One of the lot, on nothing.
    const QImage& lot(const Lot& lot);
    /// What is built by the end of `step`, with its new parts standing out from pale ones. The camera's picture gives
    /// the size in pixels.
    QImage step(const steps::Chapter& chapter, std::size_t step, const Camera& camera);
    /// All of it, in its own colours.
    QImage whole(const steps::Kit& kit, const Camera& camera, const Backdrop& backdrop);

private:
    QImage draw(const std::vector<Figure>& figures, const Shot& shot);

    const ExportJob& job_;
    Result<> outcome_;
    std::unique_ptr<Photographer> photographer_;
    std::unique_ptr<Renderer> renderer_;
    std::map<std::pair<PartType, Colour>, QImage> lots_;
};

} // namespace trunnion::paper
