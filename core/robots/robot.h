#pragma once

#include "core/robots/link_tree.h"
#include "core/robots/robot_formats.h"
#include "core/solver/compile.h"

namespace trunnion::robots {

/// The drive, load and brake of one part.
struct Effort {
    std::string name;
    Sum turn; ///< What they act on.
    const solver::Actuator* actuator = nullptr;
    LinkIndex link{}; ///< That is turned.
};

/// A document's mechanism over a tree of links.
class Robot {
public:
    explicit Robot(const Document& document);
    Robot(const Robot&) = delete;

    const Layout& layout;
    const Structure structure;
    const solver::CompiledModel compiled;
    LinkTree tree;

    [[nodiscard]] std::optional<LinkIndex> linkOf(PartIndex part) const { return tree.linkOf(structure.bodyOf(part)); }

    /// What gear meshes, chains and belts hold at 0. It is empty for one that the tree cannot express.
    [[nodiscard]] std::vector<Sum> gearings() const;
    /// What is held at 0 to take parallelograms through their dead points.
    [[nodiscard]] std::vector<Sum> guides() const;
    [[nodiscard]] std::vector<Effort> efforts() const;

private:
    [[nodiscard]] std::optional<LinkIndex> linkOf(solver::BodyId body) const;
    [[nodiscard]] Sum gearingOf(const GearMesh& mesh) const;
    [[nodiscard]] std::vector<BodyIndex> bodiesAround(BodyIndex body, const Ray& axis) const;

    std::map<solver::BodyId, BodyIndex> bodyOfId_;
    std::multimap<BodyIndex, const Joint*> jointsOn_;
};

/// Refuses a model with no bodies, or with more than simulators can take.
Result<> checkRobot(const Robot& robot);

} // namespace trunnion::robots
