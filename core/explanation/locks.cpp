#include "core/explanation/locks.h"

#include "core/assembly/connections.h"
#include "core/assembly/drives.h"
#include "core/explanation/loosening.h"

#include <boost/pending/disjoint_sets.hpp>

namespace trunnion::explanation {
namespace {

/// Of the fasteners that share their work with others, only so many are tried: the nearest.
constexpr std::size_t mostSlackened = 400;
constexpr std::size_t mostTrials = 2000;

PartIndices chosen(const PartIndices& parts, const Subset& subset) {
    PartIndices picked;
    std::ranges::transform(subset, std::back_inserter(picked), [&](std::size_t index) { return parts[index]; });
    return picked;
}

Question turningIn(const Joint& joint, BodyIndex body) {
    const bool slides = joint.kind == JointKind::Slider;
    return {partOn(joint, body), joint.first == body ? joint.secondPart : joint.firstPart,
            slides ? std::nullopt : std::optional(joint.axis.direction)};
}

/// The part of a frame that the rest of it is held against: a grounded one, else the heaviest.
PartIndex anchorOf(const Layout& layout, const Body& frame) {
    return *std::ranges::max_element(frame.parts, {}, [&](PartIndex part) {
        return std::tuple(!layout[part].definition->item, layout[part].grounded, layout[part].definition->mass.mass);
    });
}

class LockFinder {
public:
    /// Besides the bodies whose joints are still, it looks into `alsoSuspect`.
    LockFinder(const Analysis& analysis, std::set<BodyIndex> alsoSuspect, std::stop_token stop)
        : analysis_(analysis), layout_(analysis.layout), structure_(analysis.structure),
          suspectBodies_(std::move(alsoSuspect)), stop_(std::move(stop)) {
        for (std::size_t index = 0; index < structure_.joints.size(); ++index)
            if (analysis.isStill({analysis.skeleton.ratesOf(JointIndex(index)).front()})) {
                stillJoints_.push_back(JointIndex(index));
                suspectBodies_.insert({structure_.joints[index].first, structure_.joints[index].second});
            }
    }

    [[nodiscard]] const std::vector<JointIndex>& stillJoints() const { return stillJoints_; }

    [[nodiscard]] bool isLocked(const Question& question) const {
        const std::optional<Rates> rates = question.ratesIn(structure_, analysis_.skeleton);
        return rates && analysis_.isStill(*rates);
    }

    /// How a gear would turn, if it has a bearing.
    [[nodiscard]] std::optional<Question> turningOf(PartIndex gear, const MeshSide& side) const {
        const BodyIndex body = structure_.bodyOf(gear);
        const std::optional<JointIndex> bearing = analysis_.bearingOf(body, side.axis);
        return bearing ? std::optional(turningIn(structure_[*bearing], body)) : std::nullopt;
    }

    /// The likeliest causes are tried first.
    Lock explain(PartIndex part, Question question) {
        Lock lock{part, LockCause::Meshes};
        blameMeshes(question, lock);
        if (lock.meshes.size() > 1 || (loneBolts() != nullptr && blameTightness(*loneBolts(), question, lock)))
            return lock;
        PartIndices slackened = nearest(question.part, isTightBolt);
        if (!lock.meshes.empty() || blameTightness(Loosening(analysis_, slackened), question, lock))
            return lock;
        std::ranges::copy(nearest(question.part, hasTightSetScrew), std::back_inserter(slackened));
        if (const Loosening loosest(analysis_, slackened); !blameTightness(loosest, question, lock))
            blameBracing(loosest, question, lock);
        return lock;
    }

    /// The lock on a pivot that one bolt makes alone, and that loosening it alone would undo.
    std::optional<Lock> tightenedPivotAt(const Joint& joint) {
        const Loosening* loosening = loneBolts();
        const auto rates = loosening != nullptr ? loosening->ratesOf(turningIn(joint, joint.second)) : std::nullopt;
        if (!rates || rates->empty())
            return std::nullopt;
        const Suspects& suspects = loosening->suspects;
        for (std::size_t bolt = 0; bolt < suspects.size(); ++bolt)
            if (touches(suspects.equationsOf(bolt), rates->front().front().column) && suspects.stop({bolt}, *rates) &&
                !suspects.stop(firstOf(suspects.size(), {bolt}), *rates)) {
                const PartIndices culprit{loosening->fasteners[bolt]};
                const bool secondIsFrame = !analysis_.skeleton.seatOf(joint.second).joint;
                return Lock{.part = secondIsFrame ? joint.firstPart : joint.secondPart,
                            .cause = LockCause::Tightness,
                            .fasteners = culprit,
                            .remedy = culprit};
            }
        return std::nullopt;
    }

private:
    static bool touches(const Rates& rates, Column column) {
        return std::ranges::any_of(
            rates, [&](const Rate& rate) { return std::ranges::count(rate, column, &Term<double>::column) > 0; });
    }

    [[nodiscard]] Subset smallest(std::size_t count, const SubsetTest& passes, std::size_t trials = mostTrials) const {
        return smallestSubset(
            count, [&](const Subset& subset) { return stop_.stop_requested() || passes(subset); }, trials);
    }

    /// Null when there are none.
    const Loosening* loneBolts() {
        if (!loneBolts_) {
            PartIndices bolts = loneBoltsIn(layout_, structure_, suspectBodies_);
            loneBolts_ = bolts.empty() ? nullptr : std::make_unique<const Loosening>(analysis_, std::move(bolts));
        }
        return loneBolts_->get();
    }

    /// The parts of that kind in the assembly of `part`, from the nearest.
    [[nodiscard]] PartIndices nearest(PartIndex part, const std::function<bool(const PlacedPart&)>& wanted) const {
        PartIndices parts;
        for (std::size_t body = 0; body < structure_.bodies.size(); ++body)
            if (analysis_.skeleton.areJoined(BodyIndex(body), structure_.bodyOf(part)))
                std::ranges::copy_if(structure_.bodies[body].parts, std::back_inserter(parts),
                                     [&](PartIndex other) { return wanted(layout_[other]); });
        sortByDistance(parts, part);
        parts.resize(std::min(parts.size(), mostSlackened));
        return parts;
    }

    void sortByDistance(PartIndices& parts, PartIndex from) const {
        std::ranges::stable_sort(parts, {}, [&, centre = layout_[from].bounds.centre()](PartIndex part) {
            return glm::distance(layout_[part].bounds.centre(), centre);
        });
    }

    /// How the rod of one of a mesh's gears would turn, if it has become one with the frame.
    [[nodiscard]] std::optional<Question> seizedRodIn(const GearMesh& mesh) const {
        for (const PartIndex gear : {mesh.first, mesh.second}) {
            const BodyIndex body = structure_.bodyOf(gear);
            if (analysis_.skeleton.seatOf(body).joint || layout_[gear].grounded)
                continue;
            for (const Engagement& hole : pinsIn(layout_, gear))
                if (isAxle(layout_[hole.pin].type) && structure_.bodyOf(hole.pin.part) == body &&
                    !layout_[hole.pin.part].grounded)
                    return Question{hole.pin.part, anchorOf(layout_, structure_[body]),
                                    layout_.axisOf(hole.pin).direction};
        }
        return std::nullopt;
    }

    /// Follows the train to where it is jammed, and leaves the question at that gear.
    void blameMeshes(Question& question, Lock& lock) const {
        Suspects suspects(analysis_.skeleton.loops(), analysis_.skeleton);
        for (const Rate& slip : analysis_.slips)
            suspects.add({slip});
        const auto lockedBy = [&](const Subset& meshes, const Question& asked) {
            return suspects.stop(meshes, suspects.reduced(asked.ratesIn(structure_, analysis_.skeleton).value()));
        };
        Subset jam = smallest(suspects.size(), [&](const Subset& meshes) { return lockedBy(meshes, question); });
        for (std::size_t index = 0; index < jam.size() && !stop_.stop_requested();) {
            const GearMesh& mesh = structure_.meshes[jam[index]];
            Subset rest = jam;
            std::erase(rest, jam[index++]);
            for (const auto& gear : {turningOf(mesh.first, mesh.firstSide), turningOf(mesh.second, mesh.secondSide),
                                     rest.empty() ? seizedRodIn(mesh) : std::nullopt})
                if (gear && lockedBy(rest, *gear)) {
                    lock.through.push_back(mesh);
                    question = *gear;
                    jam = rest;
                    index = 0;
                    break;
                }
        }
        for (const std::size_t mesh : jam)
            lock.meshes.push_back(structure_.meshes[mesh]);
    }

    bool blameTightness(const Loosening& loosening, const Question& question, Lock& lock) const {
        const Suspects& suspects = loosening.suspects;
        const std::optional<Rates> rates = loosening.ratesOf(question);
        if (!rates || rates->empty() || !suspects.stop(firstOf(suspects.size()), *rates))
            return false;
        const auto locks = [&](const Subset& tight) { return suspects.stop(tight, *rates); };
        const auto frees = [&](const Subset& loose) { return !locks(firstOf(suspects.size(), loose)); };
        lock.cause = LockCause::Tightness;
        lock.fasteners = chosen(loosening.fasteners, smallest(suspects.size(), locks));
        lock.remedy = chosen(loosening.fasteners, smallest(suspects.size(), frees, mostTrials / suspects.size()));
        return true;
    }

    void blameBracing(const Loosening& loosening, const Question& question, Lock& lock) const {
        std::set<PartIndex> allPins;
        for (const Joint& joint : loosening.structure.joints)
            allPins.insert(joint.pin);
        PartIndices pins(allPins.begin(), allPins.end());
        sortByDistance(pins, question.part);
        const auto locks = [&](const Subset& subset) {
            const PartIndices kept = chosen(pins, subset);
            const std::unordered_set<PartIndex> present(kept.begin(), kept.end());
            const Skeleton skeleton(loosening.structure, loosening.stance,
                                    [&](const Joint& joint) { return present.contains(joint.pin); });
            const std::optional<Rates> rates = question.ratesIn(loosening.structure, skeleton);
            return rates &&
                   std::ranges::all_of(*rates, [&](const Rate& rate) { return skeleton.loops().settles(rate); });
        };
        lock.cause = locks(firstOf(pins.size())) ? LockCause::Bracing : LockCause::FullReach;
        if (lock.cause == LockCause::Bracing)
            lock.fasteners = chosen(pins, smallest(pins.size(), locks, mostTrials / 10));
        if (lock.fasteners.empty())
            for (const Engagement& engagement : pinsIn(layout_, question.part))
                lock.fasteners.push_back(engagement.pin.part);
    }

    const Analysis& analysis_;
    const Layout& layout_;
    const Structure& structure_;
    std::set<BodyIndex> suspectBodies_;
    std::stop_token stop_;
    std::vector<JointIndex> stillJoints_;
    std::optional<std::unique_ptr<const Loosening>> loneBolts_;
};

Question drivingOf(const Analysis& analysis, const DrivenPart& drive) {
    const std::vector<JointIndex>& joints = analysis.skeleton.jointsOf(analysis.structure.bodyOf(drive.part));
    const auto shared = std::ranges::find_if(joints, [&](JointIndex joint) {
        return analysis.structure[joint].first == drive.against || analysis.structure[joint].second == drive.against;
    });
    return {drive.part,
            shared == joints.end() ? anchorOf(analysis.layout, analysis.structure[drive.against])
                                   : partOn(analysis.structure[*shared], drive.against),
            drive.axis};
}

/// Driven parts that are one with the ground, and so have nothing to turn in.
PartIndices groundedDrives(const Analysis& analysis) {
    PartIndices parts;
    for (const Body& body : analysis.structure.bodies)
        if (body.grounded)
            for (const DriveSpec& drive : drivesAmong(analysis.layout, body.parts))
                if (analysis.structure.bodyOf(drive.part) == analysis.structure.bodyOf(body.parts.front()) &&
                    std::ranges::count(analysis.stance.drives, drive.part, &DrivenPart::part) == 0)
                    parts.push_back(drive.part);
    return parts;
}

Lock lockInFrame(const Analysis& analysis, LockFinder& finder, PartIndex part) {
    if (analysis.layout[part].grounded)
        return {part, LockCause::Grounded};
    return finder.explain(part, {part, anchorOf(analysis.layout, analysis.structure[analysis.structure.bodyOf(part)])});
}

/// Gathers one lock for each mechanism: the bodies that act on each other, other than through the frame.
class LockList {
public:
    explicit LockList(const Analysis& analysis) : analysis_(analysis), mechanisms_(analysis.structure.bodies.size()) {
        const auto link = [&](BodyIndex a, BodyIndex b) {
            if (!isFrame(a) && !isFrame(b))
                mechanisms_.union_set(slot(a), slot(b));
        };
        for (const Joint& joint : analysis.structure.joints)
            link(joint.first, joint.second);
        for (const GearMesh& mesh : analysis.structure.meshes)
            link(analysis.structure.bodyOf(mesh.first), analysis.structure.bodyOf(mesh.second));
    }

    /// Calls `find` unless the mechanism that the question is about has its lock already.
    void offer(const Question& question, const std::function<std::optional<Lock>()>& find) {
        const BodyIndex body = analysis_.structure.bodyOf(question.part);
        const std::size_t mechanism =
            mechanisms_.find_set(slot(isFrame(body) ? analysis_.structure.bodyOf(question.against) : body));
        if (done_.contains(mechanism))
            return;
        if (const std::optional<Lock> lock = find()) {
            done_.insert(mechanism);
            add(*lock);
        }
    }

    void add(const Lock& lock) {
        if (lock.fasteners.empty() || blamed_.insert({lock.fasteners.begin(), lock.fasteners.end()}).second)
            locks.push_back(lock);
    }

    std::vector<Lock> locks;

private:
    [[nodiscard]] bool isFrame(BodyIndex body) const { return !analysis_.skeleton.seatOf(body).joint; }

    const Analysis& analysis_;
    boost::disjoint_sets_with_storage<> mechanisms_;
    std::set<std::size_t> done_;
    std::set<std::set<PartIndex>> blamed_;
};

std::optional<Lock> lockHolding(const Analysis& analysis, PartIndex part, const std::stop_token& stop) {
    const BodyIndex body = analysis.structure.bodyOf(part);
    LockFinder finder(analysis, {body}, stop);
    const std::optional<JointIndex> joint = analysis.skeleton.seatOf(body).joint;
    if (!joint) {
        const Body& frame = analysis.structure[body];
        const bool isAnchor = !frame.grounded && part == anchorOf(analysis.layout, frame);
        return isAnchor ? std::nullopt : std::optional(lockInFrame(analysis, finder, part));
    }
    const Question question = turningIn(analysis.structure[*joint], body);
    const bool slides = analysis.structure[*joint].kind != JointKind::Cylindrical &&
                        !analysis.isStill(analysis.skeleton.ratesOf(*joint));
    return slides || !finder.isLocked(question) ? std::nullopt : std::optional(finder.explain(part, question));
}

Lock onDrive(Lock lock) {
    lock.driven = true;
    return lock;
}

} // namespace

PartIndices Lock::parts() const {
    PartIndices all{part};
    const auto include = [&](PartIndex other) {
        if (std::ranges::count(all, other) == 0)
            all.push_back(other);
    };
    std::ranges::for_each(fasteners, include);
    for (const GearMesh& mesh : meshes) {
        include(mesh.first);
        include(mesh.second);
    }
    return all;
}

std::optional<Lock> lockOn(const Analysis& analysis, PartIndex part, const std::stop_token& stop) {
    const std::optional<Lock> lock = lockHolding(analysis, part, stop);
    return stop.stop_requested() ? std::nullopt : lock;
}

std::vector<Lock> findLocks(const Analysis& analysis, const std::stop_token& stop) {
    const Structure& structure = analysis.structure;
    const PartIndices grounded = groundedDrives(analysis);
    LockFinder finder(analysis, grounded.empty() ? std::set<BodyIndex>() : std::set{structure.bodyOf(grounded.front())},
                      stop);
    LockList list(analysis);
    for (const PartIndex part : grounded)
        list.add(onDrive(lockInFrame(analysis, finder, part)));
    for (const DrivenPart& drive : analysis.stance.drives)
        if (const Question question = drivingOf(analysis, drive); !stop.stop_requested() && finder.isLocked(question))
            list.offer(question, [&] { return onDrive(finder.explain(drive.part, question)); });
    for (const GearMesh& mesh : structure.meshes) {
        const auto first = finder.turningOf(mesh.first, mesh.firstSide);
        const auto second = finder.turningOf(mesh.second, mesh.secondSide);
        const auto isFree = [&](const std::optional<Question>& gear) { return gear && !finder.isLocked(*gear); };
        if (const auto gear = first ? first : second; gear && !isFree(first) && !isFree(second))
            list.offer(*gear, [&] { return finder.explain(first ? mesh.first : mesh.second, *gear); });
    }
    for (const JointIndex index : finder.stillJoints())
        if (const Joint& joint = structure[index]; !stop.stop_requested())
            list.offer(turningIn(joint, joint.second), [&] { return finder.tightenedPivotAt(joint); });
    // A search that is cut short leaves locks with nothing to blame.
    return stop.stop_requested() ? std::vector<Lock>() : std::move(list.locks);
}

} // namespace trunnion::explanation
