#pragma once

#include "core/assembly/document.h"
#include "core/assembly/structure.h"
#include "core/scene/stage.h"

/// Block scripts: what they are made of, how they are stored, and how they run.
namespace trunnion::script {

/// Named in lower case: "a" to "z", "0" to "9", "space", "enter", "left", "right", "up" and "down".
struct KeyChanged {
    std::string key;
    bool down = true;
};

struct Clicked {
    PartIndex part{};
};

/// Something has entered or left an Area.
struct AreaCrossed {
    PartIndex area{};
    std::optional<PartIndex> part; ///< None is the visitor.
    bool entered = true;
};

/// How the joint of one of ScriptRun::watchedParts() stands now, not wrapped.
struct JointTurned {
    PartIndex part{};
    Degrees angle;
};

using Event = std::variant<KeyChanged, Clicked, AreaCrossed, JointTurned>;

struct SetDrive {
    PartIndex part{};
    Rpm rpm;
    std::optional<Degrees> servoAngle;
};

/// Shows a part this far from where it would otherwise be. It replaces the part's last Shift.
struct Shift {
    PartIndex part{};
    Vec3 offset{0};
};

/// The whole look of a part, for Stage::setLook.
struct SetLook {
    PartIndex part{};
    Look look;
};

struct SwitchCamera {
    std::optional<PartIndex> camera; ///< None goes back to the visitor's or the editor's own view.
};

struct ShowMessage {
    std::string text;
    Seconds duration;
};

using Action = std::variant<SetDrive, Shift, SetLook, MediaCue, SwitchCamera, ShowMessage>;

/// The scripts of a document, running in simulated time: the same events at the same times give the same actions.
/// It keeps no reference to the document, and may be used on any one thread. A copy starts from where this one is.
class ScriptRun {
public:
    explicit ScriptRun(const Document& document);
    ScriptRun(const ScriptRun& other);
    ScriptRun(ScriptRun&& other) noexcept;
    ScriptRun& operator=(ScriptRun other) noexcept;
    ~ScriptRun();

    /// No script begins with an event, so nothing will ever happen.
    [[nodiscard]] bool empty() const;
    /// Why some blocks will be skipped, to tell the user at the start.
    [[nodiscard]] const std::vector<Text>& warnings() const;
    /// The parts whose joints the scripts look at. Report each at the start, and whenever it may have turned.
    [[nodiscard]] const PartIndices& watchedParts() const;
    /// Whether any block names the key.
    [[nodiscard]] bool listensTo(std::string_view key) const;

    /// Runs all that is due up to `time`, which is when `events` happen. The first call is for time zero.
    /// The work of one call is bounded; what is left over shows as a nextCall() that is not after `time`.
    std::vector<Action> advanceTo(Seconds time, std::span<const Event> events = {});
    /// When something is next due. None while the scripts only wait for events.
    [[nodiscard]] std::optional<Seconds> nextCall() const;

private:
    class Machine;
    std::unique_ptr<Machine> machine_;
};

/// The turning joint that a script means by a part: the one that it is the pin or owner of, else one of its body.
std::optional<JointIndex> jointOf(const Structure& structure, PartIndex part);

} // namespace trunnion::script
