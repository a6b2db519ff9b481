#pragma once

#include "core/assembly/drives.h"
#include "core/playback/area_watch.h"
#include "core/simulation/simulation.h"

#include <deque>

namespace trunnion {

struct VisitorAt {
    Vec3 feet{0};
};

/// What the user does to a run's scene. A PartPose puts an item somewhere.
using RunInput = std::variant<script::KeyChanged, script::Clicked, VisitorAt, PartPose>;

/// A script's action that does not stay in the Staging.
struct Happening {
    Seconds time;
    std::variant<DriveControl, MediaCue, script::SwitchCamera, script::ShowMessage> what;
};

/// A simulation with its scripts. They take their turn at fixed ticks of simulated time, so when and how often it is
/// read changes neither them nor the motion. With no scripts there are no ticks.
class Director {
public:
    static constexpr double ticksPerSecond = 100;
    static constexpr std::size_t mostHappenings = 1000;

    /// It refers to `layout`.
    Director(const Layout& layout, const Structure& structure, const SimulationSettings& settings,
             const std::optional<script::ScriptRun>& scripts);

    /// As Simulation::advanceTo.
    void advanceTo(Seconds time, const std::stop_token& stop = {});
    /// The scripts hear of it at the next tick.
    void tell(const RunInput& input);

    /// Works a drive. A motor's speed and angle count about its own output, whichever way round its rod lies.
    void control(const DriveControl& drive);

    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] StagingPtr staging() const { return staging_; }
    /// Nothing moves, and no script is waiting for its time.
    [[nodiscard]] bool asleep() const { return simulation_.asleep() && !(scripts_ && scripts_->nextCall()); }

    /// The simulation's, after any warnings about the scripts.
    std::vector<SimulationEvent> takeEvents();
    /// The latest that have not been taken yet, oldest first.
    std::vector<Happening> takeHappenings();

private:
    struct WatchedJoint {
        PartIndex part{};
        JointIndex joint{};
        std::optional<Degrees> reported;
    };

    [[nodiscard]] Seconds nextTick() const { return Seconds(static_cast<double>(ticks_) / ticksPerSecond); }
    /// A power cut that falls due on the way is a happening.
    void simulateTo(Seconds time, const std::stop_token& stop);
    void tick();
    Staging& changeStaging();
    void publishStaging();

    void take(const script::Event& event);
    void take(const VisitorAt& visitor) { visitor_ = visitor.feet; }
    void take(const PartPose& placing);

    void perform(const script::SetDrive& drive);
    void perform(const script::Shift& shift);
    void perform(const script::SetLook& look) { changeStaging().looks[look.part] = look.look; }
    void perform(decltype(Happening::what) what);

    const Layout& layout_;
    Simulation simulation_;
    std::vector<DriveSpec> drives_;
    std::optional<script::ScriptRun> scripts_;
    std::optional<AreaWatch> areas_;
    std::vector<WatchedJoint> joints_;
    std::int64_t ticks_ = 0;
    std::vector<script::Event> unheard_;
    std::optional<Vec3> visitor_;
    std::map<PartIndex, Vec3> shifts_;
    StagingPtr staging_ = std::make_shared<const Staging>();
    std::optional<Staging> changed_; ///< The next staging, while it is being made.
    std::vector<SimulationEvent> warnings_;
    std::deque<Happening> happenings_;
};

/// The same control for a rod that lies the other way round, if this drive's does.
DriveControl inOtherSense(const DriveSpec& spec, DriveControl drive);

/// None if nothing would ever come of them.
std::optional<script::ScriptRun> scriptsOf(const Document& document);

} // namespace trunnion
