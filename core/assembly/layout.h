#pragma once

#include "core/catalog/part_definition.h"
#include "core/geometry/box_tree.h"
#include "core/model/node.h"

namespace trunnion {

/// A socket's frame in its part: Z along its axis, and X along the part's X unless that is the axis.
Pose frameOf(const Socket& socket);

/// A slot of the Layout. It stays with a part until that part is removed.
enum class PartIndex : std::uint32_t {};
using PartIndices = std::vector<PartIndex>;

/// A part where it really is: submodels expanded, and what it inherits from them and from groups resolved.
struct PlacedPart {
    NodePtr node;
    InstancePath instances;
    const PartDefinition* definition = nullptr;
    Pose pose;  ///< In the world.
    Box bounds; ///< In the world.
    Colour colour;
    bool hidden = false;
    bool locked = false;
    bool grounded = false;
    /// Sorts parts as the document has them, whatever slots they are in.
    std::pair<Sequence, std::uint32_t> order;

    /// In the world, with its extra mass.
    [[nodiscard]] MassProperties mass() const;
    /// As tight as its collision shape, where `bounds` is only quick.
    [[nodiscard]] Box exactBounds() const;
    /// The axis of a socket in the world, from the socket's origin.
    [[nodiscard]] Ray axisOf(const Socket& socket) const {
        return {pose.point(socket.origin), pose.direction(socket.axis)};
    }
    /// As files and the command line name it: its id, after "instance/" for each submodel it is in.
    [[nodiscard]] std::string path() const;
    /// The user's name for it, else its type's.
    [[nodiscard]] Text label() const;

    void moveTo(const Pose& to);

    friend bool operator==(const PlacedPart&, const PlacedPart&) = default;
};

struct SocketRef {
    PartIndex part{};
    SocketIndex socket{};
    friend auto operator<=>(const SocketRef&, const SocketRef&) = default;
};

/// Where a part is, or would be, in the world.
struct PartPose {
    PartIndex part{};
    Pose pose;
};
using PartPoses = std::vector<PartPose>;

/// Every placed part, with a spatial index. A plain value: copy it to hand it to another thread.
class Layout {
public:
    [[nodiscard]] const PlacedPart& operator[](PartIndex part) const { return slots_[slot(part)]; }
    [[nodiscard]] const Socket& operator[](SocketRef ref) const {
        return (*this)[ref.part].definition->socket(ref.socket);
    }
    [[nodiscard]] Ray axisOf(SocketRef ref) const { return (*this)[ref.part].axisOf((*this)[ref]); }
    [[nodiscard]] Pose frameOf(SocketRef ref) const { return (*this)[ref.part].pose * trunnion::frameOf((*this)[ref]); }
    [[nodiscard]] bool contains(PartIndex part) const { return slot(part) < slots_.size() && slots_[slot(part)].node; }
    [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size(); }
    /// Greater than every PartIndex: the size for a list that is indexed by them.
    [[nodiscard]] std::size_t slotCount() const { return slots_.size(); }
    [[nodiscard]] PartIndices all() const;
    [[nodiscard]] Box bounds() const;

    /// The parts whose bounds touch `box`, in slot order.
    [[nodiscard]] PartIndices near(const Box& box) const;
    /// The parts whose bounds, grown by `margin`, the ray passes through.
    [[nodiscard]] PartIndices along(const Ray& ray, Millimetres margin = 0) const;

    // Changes reach near() and along() at the next reindex(), so that many can be indexed in bulk.
    PartIndex add(PlacedPart part);
    void replace(PartIndex index, PlacedPart part);
    void remove(PartIndex index);
    void reindex();

private:
    std::vector<PlacedPart> slots_;
    PartIndices free_;
    BoxTree tree_;
};

} // namespace trunnion
