#pragma once

#include "core/playback/run_tools.h"
#include "core/walking/visitor.h"

namespace trunnion {

/// Walk mode: a run with a visitor in it, seen through the visitor's eyes. It ends when the run does.
class Walk {
public:
    Walk(Editor& editor, Stage& stage, Player& player, RunTools& tools);

    /// From the beginning, whatever was running.
    void start() { start(Visitor::From::Entrance); }
    /// At the land's point of arrival, as when coming from another scene.
    void arrive() { start(Visitor::From::AnotherScene); }
    void stop() { player_.reset(); }
    /// Null unless a walk is on.
    [[nodiscard]] const Visitor* visitor() const { return visitor_.get(); }

    // These do nothing unless a walk is on.
    void advance(const Stride& stride, Seconds span);
    void turn(Degrees right, Degrees up);
    /// Puts down what is carried. Otherwise clicks what the ray meets, and picks it up if that can be done.
    void use(const Ray& ray);
    /// Takes the view back from a script's camera, which holds the visitor still.
    void useOwnEyes();

    [[nodiscard]] bool throughCamera() const { return throughCamera_; }
    /// What use() would pick up or put down; empty if nothing.
    [[nodiscard]] Text offer(const Ray& ray) const;

    /// Asked at an Exit. Returns whether that has led to another scene, where the walk goes on.
    std::function<bool()> onExit;
    /// These two are asked about what is no part, such as an item on a map.
    std::function<Text(const Ray&)> offerElse = [](const Ray&) { return Text(); };
    std::function<void(const Ray&)> useElse = [](const Ray&) {};
    Barriers barriers;
    double pace = 1; ///< The share of the usual speed that the visitor's load allows.

private:
    void start(Visitor::From from);
    void end();
    void followViewpoint();
    /// Shows the visitor's view and burden, and tells the run where they are.
    void show();

    Editor& editor_;
    Stage& stage_;
    Player& player_;
    RunTools& tools_;
    std::unique_ptr<Visitor> visitor_;
    std::optional<Ray> shownGaze_;
    bool throughCamera_ = false;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
