#include "core/playback/director.h"

namespace trunnion {

std::optional<script::ScriptRun> scriptsOf(const Document& document) {
    script::ScriptRun scripts(document);
    if (scripts.empty() && scripts.warnings().empty())
        return std::nullopt;
    return scripts;
}

DriveControl inOtherSense(const DriveSpec& spec, DriveControl drive) {
    if (spec.reversed)
        drive.rpm = Rpm(0) - drive.rpm;
    if (spec.reversed && drive.servoAngle)
        drive.servoAngle = Degrees(0) - *drive.servoAngle;
    return drive;
}

Director::Director(const Layout& layout, const Structure& structure, const SimulationSettings& settings,
                   const std::optional<script::ScriptRun>& scripts)
    : layout_(layout), simulation_(layout, structure, settings), drives_(drivesAmong(layout, layout.all())),
      scripts_(scripts) {
    if (!scripts_)
        return;
    areas_.emplace(layout);
    for (const Text& warning : scripts_->warnings())
        warnings_.push_back({.text = warning});
    for (const PartIndex part : scripts_->watchedParts())
        if (const auto joint = script::jointOf(structure, part))
            joints_.push_back({part, *joint});
        else
            warnings_.push_back(
                {.text = Text::tr("A script watches the angle of %1, which has no joint.").arg(layout[part].label()),
                 .parts = {part}});
    tick();
}

void Director::advanceTo(Seconds time, const std::stop_token& stop) {
    while (scripts_ && nextTick() <= time) {
        simulateTo(nextTick(), stop);
        if (stop.stop_requested())
            return;
        tick();
    }
    simulateTo(time, stop);
}

void Director::simulateTo(Seconds time, const std::stop_token& stop) {
    const Seconds before = simulation_.time();
    simulation_.advanceTo(time, stop);
    for (const DriveSpec& spec : drives_)
        if (spec.offAfter && before <= *spec.offAfter && *spec.offAfter <= simulation_.time())
            for (const DriveControl& drive : simulation_.drives())
                if (drive.part == spec.part && !drive.powered)
                    perform(inOtherSense(spec, drive));
}

void Director::control(const DriveControl& drive) {
    const auto spec = std::ranges::find(drives_, drive.part, &DriveSpec::part);
    simulation_.control(spec == drives_.end() ? drive : inOtherSense(*spec, drive));
}

void Director::tell(const RunInput& input) {
    std::visit([this](const auto& each) { take(each); }, input);
    publishStaging();
}

std::vector<SimulationEvent> Director::takeEvents() {
    std::vector<SimulationEvent> events = std::exchange(warnings_, {});
    std::ranges::move(simulation_.takeEvents(), std::back_inserter(events));
    return events;
}

std::vector<Happening> Director::takeHappenings() {
    std::vector<Happening> taken(happenings_.begin(), happenings_.end());
    happenings_.clear();
    return taken;
}

void Director::tick() {
    if (!areas_->empty())
        areas_->look(simulation_.poses(), *staging_, visitor_, unheard_);
    for (WatchedJoint& watched : joints_)
        if (const Degrees angle = simulation_.read(watched.joint).angle;
            std::exchange(watched.reported, angle) != angle)
            unheard_.emplace_back(script::JointTurned{watched.part, angle});
    for (const script::Action& action : scripts_->advanceTo(nextTick(), std::exchange(unheard_, {})))
        std::visit([this](const auto& each) { perform(each); }, action);
    publishStaging();
    ++ticks_;
}

Staging& Director::changeStaging() {
    return changed_ ? *changed_ : changed_.emplace(*staging_);
}

void Director::publishStaging() {
    if (changed_)
        staging_ = std::make_shared<const Staging>(*std::exchange(changed_, std::nullopt));
}

void Director::take(const script::Event& event) {
    if (scripts_)
        unheard_.push_back(event);
}

void Director::take(const PartPose& placing) {
    Staging& staging = changeStaging();
    staging.moved[placing.part] = placing.pose;
    ++staging.placings;
}

void Director::perform(const script::SetDrive& drive) {
    // A script names a motor, which turns the rod in it.
    const auto owned = std::ranges::find(drives_, drive.part, &DriveSpec::owner);
    const DriveControl wanted{owned == drives_.end() ? drive.part : owned->part, drive.rpm, drive.servoAngle};
    control(wanted);
    perform(wanted);
}

void Director::perform(const script::Shift& shift) {
    Pose& pose = changeStaging().moved.try_emplace(shift.part, layout_[shift.part].pose).first->second;
    pose.position += shift.offset - std::exchange(shifts_.try_emplace(shift.part, 0).first->second, shift.offset);
}

void Director::perform(decltype(Happening::what) what) {
    if (happenings_.size() == mostHappenings)
        happenings_.pop_front();
    happenings_.push_back({simulation_.time(), std::move(what)});
}

} // namespace trunnion
