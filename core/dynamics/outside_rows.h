#pragma once

#include "core/dynamics/frame.h"
#include "core/dynamics/island.h"

namespace trunnion::solver {

/// Turns contacts and the tug into bounded rows. Only the contacts that look like closing get rows: one along the
/// normal, then two for friction.
template <class Space>
class OutsideRows {
public:
    static constexpr int N = Space::size;

    /// Starts a step with the contacts that carried load, or that its expected velocities nearly close.
    void select(const Linkage<Space>& linkage, const Surroundings& outside, const Frame<Space>& last,
                const Frame<Space>& next) {
        chosen_.clear();
        isChosen_.assign(outside.contacts.size(), false);
        choose(linkage, outside, last, next, nearly - linkage.mechanism().gravity.z * next.span * next.kick);
    }

    /// Adds the contacts that the solved step passes through, and returns whether there were any.
    bool addMissed(const Linkage<Space>& linkage, const Surroundings& outside, const Frame<Space>& last,
                   const Frame<Space>& next) {
        const std::size_t known = chosen_.size();
        choose(linkage, outside, last, next, -1e-6);
        if (chosen_.size() == known)
            return false;
        choose(linkage, outside, last, next, nearly);
        return true;
    }

    void addRows(Linkage<Space>& linkage, const Surroundings& outside, const Frame<Space>& last,
                 const Frame<Space>& next) {
        firstRow_ = linkage.bounded.rows.size();
        normalAndTangents_.clear();
        for (const std::size_t index : chosen_)
            addContact(linkage, outside.contacts[index], last, next);
        if (outside.tug)
            addTug(linkage, *outside.tug, last, next);
    }

    /// Whether a part was stopped from so far off that it might really have passed by.
    [[nodiscard]] bool stoppedEarly(const Linkage<Space>& linkage, const Surroundings& outside) const {
        for (std::size_t i = 0; i < chosen_.size(); ++i)
            if (const Contact& contact = outside.contacts[chosen_[i]];
                contact.firstPart && contact.gap > farOff && linkage.bounded.rows[firstRow_ + 3 * i].impulse > 0)
                return true;
        return false;
    }

    void record(const Linkage<Space>& linkage, const Surroundings& outside, Frame<Space>& next) const {
        next.touched = next.touched || outside.tug || !outside.pushes.empty();
        for (std::size_t i = 0; i < chosen_.size(); ++i) {
            const BoundedRow<N>* rows = &linkage.bounded.rows[firstRow_ + 3 * i];
            outside.contacts[chosen_[i]].force =
                normalAndTangents_[i] * Vec3(rows[0].impulse, rows[1].impulse, rows[2].impulse) / next.kick;
            next.touched = next.touched || rows[0].impulse > 0;
        }
    }

    /// The contact that a bounded row belongs to, if any.
    [[nodiscard]] std::optional<std::size_t> contactOf(std::size_t row) const {
        if (row < firstRow_ || row >= firstRow_ + 3 * chosen_.size())
            return std::nullopt;
        return chosen_[(row - firstRow_) / 3];
    }

private:
    static constexpr double stiffness = 1e8;
    static constexpr double nearly = 5e-5;
    /// Parts of one assembly run close by each other in great numbers, and seldom meet.
    static constexpr double nearlyInside = 1e-5;
    static constexpr double farOff = 5e-4;
    /// An overlap that no force explains is undone this slowly, so that it throws nothing.
    static constexpr double recoverySpeed = 0.01;
    static constexpr double slipping = 1e-4;
    static constexpr double tugFrequency = 20;
    static constexpr double tugSpeed = 1;
    static constexpr double tugAcceleration = 100;

    static Row<N> rowAlong(const Linkage<Space>& linkage, const Frame<Space>& last, BodyPair bodies, const Vec3& point,
                           const Vec3& direction) {
        return {-linkage.space().forceAt(last.places[bodies.first], point, direction),
                linkage.space().forceAt(last.places[bodies.second], point, direction)};
    }

    void choose(const Linkage<Space>& linkage, const Surroundings& outside, const Frame<Space>& last,
                const Frame<Space>& next, double margin) {
        for (std::size_t index = 0; index < outside.contacts.size(); ++index) {
            if (isChosen_[index])
                continue;
            const Contact& contact = outside.contacts[index];
            const Row<N> row = rowAlong(linkage, last, contact.bodies, contact.point, contact.normal);
            const double near = contact.internal ? std::min(margin, nearlyInside) : margin;
            if (contact.force != Vec3(0) ||
                contact.gap + row.rate(contact.bodies, next.velocities) * next.span < near) {
                isChosen_[index] = true;
                chosen_.push_back(index);
            }
        }
    }

    void addContact(Linkage<Space>& linkage, const Contact& contact, const Frame<Space>& last,
                    const Frame<Space>& next) {
        const auto along = [&](const Vec3& direction) {
            return rowAlong(linkage, last, contact.bodies, contact.point, direction);
        };
        // Friction is limited along each tangent separately, so the first points the way the contact slips or strains.
        const Mat3 basis = SpatialSpace::basisAbout(contact.normal);
        Vec2 heading(along(basis[0]).rate(contact.bodies, last.velocities),
                     along(basis[1]).rate(contact.bodies, last.velocities));
        if (glm::length(heading) < slipping)
            heading = {glm::dot(contact.force, basis[0]) + 1e-9, glm::dot(contact.force, basis[1])};
        const Vec3 tangent = glm::normalize(basis[0] * heading.x + basis[1] * heading.y);
        const Mat3& axes =
            normalAndTangents_.emplace_back(contact.normal, tangent, glm::cross(contact.normal, tangent));

        const double pressure = std::max(0.0, glm::dot(contact.force, contact.normal));
        const double gap = std::max(contact.gap, -pressure / stiffness - recoverySpeed * next.span);
        const double compliance = 1 / (stiffness * next.span * next.kick);
        std::vector<BoundedRow<N>>& rows = linkage.bounded.rows;
        rows.push_back(
            {contact.bodies, along(axes[0]), gap / next.span, {{0, infinity}}, compliance, pressure * next.kick});
        for (int i = 1; i <= 2; ++i)
            rows.push_back({contact.bodies,
                            along(axes[i]),
                            0,
                            {{}, i, contact.friction},
                            compliance,
                            glm::dot(contact.force, axes[i]) * next.kick});
    }

    static void addTug(Linkage<Space>& linkage, const Tug& tug, const Frame<Space>& last, const Frame<Space>& next) {
        double mass = 0;
        for (const RigidBody& body : linkage.mechanism().bodies)
            mass += body.mass;
        const BodyState state =
            linkage.space().stateOf(linkage.mechanism().bodies[tug.body], last.places[tug.body], Vector<N>::Zero());
        const Vec3 point = state.position + state.rotation * tug.point;
        const Vec3 wanted = (tug.target - point) * (tugFrequency / 2);
        const Vec3 velocity = wanted / std::max(1.0, glm::length(wanted) / tugSpeed);
        const double most = mass * tugAcceleration * next.kick;
        const BodyPair bodies{ground, tug.body};
        for (const Vec3& axis : {xAxis, yAxis, zAxis})
            linkage.bounded.rows.push_back({bodies,
                                            rowAlong(linkage, last, bodies, point, axis),
                                            -glm::dot(velocity, axis),
                                            {{-most, most}},
                                            1 / (8 * tugFrequency * mass * next.kick)});
    }

    std::vector<std::size_t> chosen_;
    std::vector<bool> isChosen_;
    std::vector<Mat3> normalAndTangents_; ///< Of each chosen contact.
    std::size_t firstRow_ = 0;
};

} // namespace trunnion::solver
