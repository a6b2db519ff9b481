#include "core/simulation/contact_world.h"

namespace trunnion::solver {
namespace {

constexpr std::size_t mostAdopted = 10;
constexpr double adoptionLasts = 0.5;
/// A push that came back at once, but a step late, would make a light mechanism rattle. It builds up over this time.
constexpr double pushLag = 0.1;
constexpr double leastPush = 1e-6;
/// Bullet takes the machine to be unstoppable, so the force on a body that it traps has no limit but this many weights.
constexpr double greatestPush = 2;
constexpr Range looseSpans{5e-4, 4e-3};
constexpr double looseSpinPerStep = 0.1;
/// A loose body's reach allows for it to gather this much more speed within the step, and to move this far regardless.
constexpr double reachAllowance = 1.4;
constexpr double leastReach = 2e-4;
/// The machine's steps are checked, so its bodies need only room to stray from their paths as they lately have.
constexpr double leastSpare = 3e-5;
constexpr double spareAllowance = 2.5;
constexpr double spareFading = 0.9;

BodyIds jointedBodies(const Mechanism& mechanism) {
    std::set<BodyId> bodies;
    const auto collect = [&](const auto& elements) {
        for (const auto& element : elements)
            bodies.insert({element.bodies.first, element.bodies.second});
    };
    collect(mechanism.bearings);
    collect(mechanism.actuators);
    for (const Tether& tether : mechanism.tethers)
        bodies.insert(tether.bodies.begin(), tether.bodies.end());
    bodies.erase(ground);
    return {bodies.begin(), bodies.end()};
}

BodyState blended(const BodyState& from, const BodyState& to, double share) {
    return {glm::mix(from.position, to.position, share), glm::slerp(from.rotation, to.rotation, share),
            glm::mix(from.turned, to.turned, share), to.velocity, to.spin};
}

} // namespace

ContactWorld::ContactWorld(Scene& scene, Floor floor, const IslandOptions& options)
    : scene_(scene), jointed_(jointedBodies(scene.whole)), members_(jointed_),
      machine_(scene, scene.whole, jointed_, options),
      collider_(scene.layout, scene.bodyOfSlot, scene.whole, std::move(floor)), loose_(scene.whole),
      bearingCount_(scene.whole.bearings.size()), spares_(scene.states.size(), leastReach), attempted_(scene.states) {
    for (BodyId body = 1; body < scene.states.size(); ++body)
        if (!std::ranges::binary_search(jointed_, body)) {
            loose_.add(body, scene.states[body]);
            looseWeight_ -= scene.whole.gravity.z * scene.whole.bodies[body].mass;
        }
    knots_.fill({0, scene.states});
}

double ContactWorld::readableUntil() const {
    return std::min(machine_.readableUntil(), loose_.awake().empty() ? infinity : time_);
}

void ContactWorld::step() {
    Island* island = machine_.prepare();
    if (island == nullptr && loose_.awake().empty())
        return;
    if (machine_.mechanism().bearings.size() != bearingCount_) {
        bearingCount_ = machine_.mechanism().bearings.size();
        collider_.rejoin(machine_.mechanism());
    }

    double span = std::min(island != nullptr ? machine_.plannedSpan() : infinity, looseSpan());
    strides_.assign(scene_.states.size(), {});
    for (const BodyId body : std::span(members_).first(island != nullptr ? members_.size() : 0)) {
        spares_[body] *= spareFading;
        strides_[body] = {scene_.states[body].velocity * span, scene_.states[body].spin * span,
                          spares_[body] + leastSpare};
    }
    Contacts* contacts = nullptr;
    do {
        contacts = &findContacts(span);
        if (regroup(*contacts, island != nullptr))
            return;
    } while (island != nullptr && !attemptMachine(*island, *contacts, span));

    if (!loose_.awake().empty())
        loose_.step(span, *contacts, scene_.states);
    if (island != nullptr)
        feelShoves(*contacts, span);
    collider_.keep();
    time_ += span;
    if (island != nullptr) {
        for (const BodyId body : members_)
            scene_.states[body] = attempted_[body];
        machine_.commit();
    }
    if (jointed_.size() + 1 < scene_.states.size()) {
        std::ranges::rotate(knots_, knots_.begin() + 1);
        knots_.back().time = time_;
        knots_.back().states = scene_.states;
    }
}

double ContactWorld::looseSpan() const {
    double span = infinity;
    for (const BodyId body : loose_.awake())
        span = std::min(span, std::clamp(looseSpinPerStep / glm::length(scene_.states[body].spin), looseSpans.lowest,
                                         looseSpans.highest));
    return span;
}

double ContactWorld::travelOf(const BodyState& state, BodyId body, double span) const {
    return (glm::length(state.velocity) + glm::length(state.spin) * scene_.whole.bodies[body].radius -
            scene_.whole.gravity.z * span) *
           span;
}

Contacts& ContactWorld::findContacts(double span) {
    for (;;) {
        for (const BodyId body : loose_.awake())
            strides_[body] = {.spare = travelOf(scene_.states[body], body, span) * reachAllowance + leastReach};
        Contacts& contacts = collider_.find(scene_.states, strides_);
        if (!loose_.wakeTouched(contacts, scene_.states))
            return contacts;
    }
}

bool ContactWorld::regroup(const Contacts& contacts, bool mayRelease) {
    if (jointed_.size() + 1 == scene_.states.size())
        return false;
    bool changed = false;
    std::set<BodyId> touched;
    const auto pushes = [&](BodyId body) {
        return touched.contains(body) || std::ranges::binary_search(jointed_, body);
    };
    const auto touch = [&](BodyId body) {
        if (loose_.holds(body) && (adopted_.size() < mostAdopted || body == tugged_)) {
            loose_.remove(body);
            changed = true;
        } else if (!adopted_.contains(body))
            return;
        adopted_[body] = time_;
        touched.insert(body);
    };
    if (tugged_)
        touch(*tugged_);
    for (bool spreading = true; spreading;) {
        const std::size_t known = touched.size();
        for (const Contact& contact : contacts) {
            if (pushes(contact.bodies.first))
                touch(contact.bodies.second);
            if (pushes(contact.bodies.second))
                touch(contact.bodies.first);
        }
        spreading = touched.size() > known;
    }
    std::erase_if(adopted_, [&](const auto& entry) {
        if (!mayRelease || time_ - entry.second < adoptionLasts)
            return false;
        loose_.add(entry.first, scene_.states[entry.first]);
        return changed = true;
    });
    if (changed) {
        members_ = jointed_;
        for (const auto& [body, lastTouched] : adopted_)
            members_.insert(std::ranges::lower_bound(members_, body), body);
        machine_.restart(members_, time_);
    }
    return changed;
}

bool ContactWorld::attemptMachine(Island& island, Contacts& contacts, double& span) {
    touches_.clear();
    touchSources_.clear();
    for (Contact& contact : contacts) {
        const BodyPair own{machine_.ownIdOf(contact.bodies.first), machine_.ownIdOf(contact.bodies.second)};
        if (own.first == own.second || shoves(contact))
            continue;
        touchSources_.push_back(&contact);
        touches_.push_back(contact);
        touches_.back().bodies = own;
    }
    pushes_.clear();
    for (const auto& [body, push] : shoves_)
        pushes_.push_back({machine_.ownIdOf(body), push.force, push.torque});
    while (!machine_.attempt(span, touches_, pushes_))
        span = island.plannedSpan();

    island.writeAttempt(attempted_);
    bool withinReach = true;
    for (const BodyId body : members_) {
        const double stray =
            (glm::distance(attempted_[body].velocity, scene_.states[body].velocity) +
             glm::distance(attempted_[body].spin, scene_.states[body].spin) * scene_.whole.bodies[body].radius) *
            span;
        withinReach = withinReach && stray <= strides_[body].spare;
        spares_[body] = std::max(spares_[body], stray * spareAllowance);
        strides_[body].spare = spares_[body] + leastSpare;
    }
    for (std::size_t i = 0; i < touches_.size(); ++i)
        touchSources_[i]->force = touches_[i].force;
    return withinReach;
}

bool ContactWorld::shoves(const Contact& contact) const {
    return (loose_.holds(contact.bodies.first) && contact.normal.z < 0.7) ||
           (loose_.holds(contact.bodies.second) && contact.normal.z > -0.7);
}

void ContactWorld::feelShoves(const Contacts& contacts, double span) {
    const double share = span / (pushLag + span);
    for (auto& [body, push] : shoves_)
        push = {body, push.force * (1 - share), push.torque * (1 - share)};
    std::erase_if(shoves_, [](const auto& entry) { return glm::length(entry.second.force) < leastPush; });
    for (const Contact& contact : contacts) {
        const bool onFirst = loose_.holds(contact.bodies.second);
        const BodyId body = onFirst ? contact.bodies.first : contact.bodies.second;
        if (contact.force == Vec3(0) || !shoves(contact) || machine_.ownIdOf(body) == ground)
            continue;
        const double excess = std::max(1.0, glm::length(contact.force) / (greatestPush * looseWeight_));
        const Vec3 force = contact.force * ((onFirst ? -share : share) / excess);
        shoves_[body].force += force;
        shoves_[body].torque += glm::cross(contact.point - scene_.states[body].position, force);
    }
}

void ContactWorld::sample(double time) {
    const std::size_t first = time <= knots_[1].time ? 0 : 1;
    const Knot& from = knots_[first];
    const Knot& to = knots_[first + 1];
    const double share = time < to.time ? std::max(0.0, (time - from.time) / (to.time - from.time)) : 1;
    for (BodyId body = 1; body < scene_.states.size(); ++body)
        if (!std::ranges::binary_search(jointed_, body))
            scene_.snapshot.bodies[body] = blended(from.states[body], to.states[body], share);
    machine_.sample(time);
}

void ContactWorld::catchUp(double now) {
    const bool asleep = readableUntil() == infinity;
    if (asleep || (loose_.awake().empty() && machine_.rewind(now))) {
        time_ = asleep ? std::max(time_, now) : now;
        knots_.fill({time_, scene_.states});
    }
}

void ContactWorld::obey(ActuatorKey key, const DriveOrder& order, double now) {
    catchUp(now);
    machine_.obey(key, order, time_);
}

void ContactWorld::setTug(const std::optional<Tug>& tug, double now) {
    catchUp(now);
    tugged_ = tug ? std::optional(tug->body) : std::nullopt;
    if (tug)
        regroup({}, false);
    machine_.setTug(tug, time_);
}

} // namespace trunnion::solver
