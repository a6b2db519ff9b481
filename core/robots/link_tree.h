#pragma once

#include "core/assembly/structure.h"
#include "core/meshes/plain_names.h"
#include "core/solver/mechanism.h"

/// A model as robot formats see it. Places are in the world and in millimetres, as the document stands; a freedom
/// counts radians or metres from there.
namespace trunnion::robots {

enum class LinkIndex : std::uint32_t {};
enum class FreedomIndex : std::uint32_t {};

/// One way in which a link moves in its parent.
struct Freedom {
    enum class Kind { Turn, Slide, Ball };

    Kind kind = Kind::Turn;
    Ray axis;
    solver::Range range;
    NewtonMetres drag;
    double stiffness = 0; ///< In N/m.
    std::string name;
};

struct Link {
    std::string name;
    std::optional<LinkIndex> parent;
    std::vector<FreedomIndex> freedoms; ///< From the parent outwards.
    Vec3 origin{0};                     ///< Of its frame, which has the world's axes.
    MassProperties mass;
    PartIndices parts;
    bool grounded = false;
    std::size_t depth = 0;
    std::size_t assembly = 0;
    /// Set for a link that stands in for another at the far end of a loop, and is to be welded to it.
    std::optional<LinkIndex> twin;
};

/// A sum of freedoms, each times a factor.
struct Sum {
    std::map<FreedomIndex, double> terms;

    Sum& add(const Sum& other, double factor);
};

/// The bodies as a forest, and the joints that would close loops in it.
class LinkTree {
public:
    /// The joints between the `driven` pairs of bodies are kept in the tree if they can be.
    LinkTree(const Layout& layout, const Structure& structure, const std::set<std::pair<BodyIndex, BodyIndex>>& driven);

    /// Parents come before their children.
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }
    [[nodiscard]] const std::vector<JointIndex>& loops() const { return loops_; }
    /// Each is to be held at 0.
    [[nodiscard]] const std::vector<Sum>& threads() const { return threads_; }
    [[nodiscard]] const Link& operator[](LinkIndex link) const { return links_[slot(link)]; }
    [[nodiscard]] const Freedom& operator[](FreedomIndex freedom) const { return freedoms_[slot(freedom)]; }
    /// Nothing for a body that has no substance, such as a light.
    [[nodiscard]] std::optional<LinkIndex> linkOf(BodyIndex body) const { return linkOfBody_[slot(body)]; }

    /// Lets a loop's joint be written as any other is. It ends on a twin of one of its links, which share the mass.
    void addTwinFor(JointIndex loop);

    /// The freedoms on the way from one link to another: 1 for each that leads outwards, and -1 for inwards.
    [[nodiscard]] Sum wayBetween(LinkIndex from, LinkIndex to) const;
    /// How far `to` has turned about, or slid along, a direction relative to `from`.
    [[nodiscard]] Sum motionOf(LinkIndex from, LinkIndex to, Freedom::Kind kind, const Vec3& direction) const;

private:
    void grow(BodyIndex root, const std::vector<std::vector<JointIndex>>& jointsOn,
              const std::set<std::pair<BodyIndex, BodyIndex>>& driven);
    LinkIndex addBody(BodyIndex body);
    void attach(LinkIndex child, LinkIndex parent, const Joint& joint, bool childIsSecond);

    const Layout& layout_;
    const Structure& structure_;
    PlainNames names_;
    std::vector<Link> links_;
    std::vector<Freedom> freedoms_;
    std::vector<std::optional<LinkIndex>> linkOfBody_;
    std::vector<JointIndex> loops_;
    std::vector<Sum> threads_;
    std::size_t assemblies_ = 0;
};

/// Whether a joint only keeps points together, so that a loop can be closed there with no freedom of its own.
bool isPlainPivot(const Joint& joint);

bool areCoaxial(const Ray& a, const Ray& b);

} // namespace trunnion::robots
