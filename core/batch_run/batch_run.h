#pragma once

#include "core/io/model_file.h"
#include "core/playback/director.h"

namespace trunnion {

class World;

/// A document's run from the start, on its land and with its scripts, stepped by the caller with no window.
class BatchRun {
public:
    /// It refers to `document`.
    static Result<std::unique_ptr<BatchRun>> start(const Document& document);
    ~BatchRun();

    [[nodiscard]] const Structure& structure() const { return structure_; }
    [[nodiscard]] Director& director() { return *director_; }
    [[nodiscard]] const Simulation& simulation() const { return director_->simulation(); }

    /// Calls `look` at the start, at the end, and between them at least `rate` times a second: more often while a body
    /// would otherwise turn by over `mostTurn`. Refuses without words when `progress` cancels.
    Result<> sample(Seconds duration, double rate, Degrees mostTurn, const Progress& progress,
                    const std::function<Result<>()>& look);

private:
    explicit BatchRun(const Document& document);

    std::unique_ptr<World> world_;
    Structure structure_;
    std::optional<Director> director_;
};

} // namespace trunnion
