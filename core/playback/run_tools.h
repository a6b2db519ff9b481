#pragma once

#include "core/playback/watch.h"

namespace trunnion {

/// Gives the mouse its meaning during a run: a drag pulls a part, and a click selects it. Other tools work on parts
/// where the document has them, so taking one up resets the run.
class RunTools {
public:
    RunTools(Editor& editor, Player& player, Watch& watch);

    /// The next click in the viewport starts or stops the trace of a point.
    void pickTrace();
    /// In place of pulling, for a run that is about to start.
    void useForNextRun(std::shared_ptr<Tool> tool) { running_ = std::move(tool); }

private:
    void followRun();
    void followTool();

    Editor& editor_;
    Player& player_;
    std::shared_ptr<Tool> pulling_;
    std::shared_ptr<Tool> running_; ///< The tool of this run.
    std::shared_ptr<Tool> tracing_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
