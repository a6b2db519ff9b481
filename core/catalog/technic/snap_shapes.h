#pragma once

#include "core/catalog/socket.h"

#include <span>

/// What LDCad's shapes are as sockets. Each lies along -Y, from the origin or centred on it.
namespace trunnion::technic {

enum class Gender { Male, Female };

struct Section {
    enum class Shape { Round, Cross, Square, Lip /**< Springs into a counterbore. */ };

    Shape shape = Shape::Round;
    Millimetres radius = 0;
    Millimetres length = 0;
};

struct SnapCylinder {
    Gender gender = Gender::Male;
    std::vector<Section> sections;
    std::string group;
    bool centred = false;
    bool slides = false;
    bool hasOneCap = false;
};

/// One for each stretch that takes, or goes into, something different: an axle pin is a peg and a shaft.
std::vector<Socket> cylinderSockets(const SnapCylinder& cylinder);
Socket clipSocket(Millimetres radius, Millimetres length, bool centred, const std::string& group);
/// `widths`, in LDraw units, are those of fingers and gaps in turn. A male hinge starts with a finger.
Socket fingersSocket(Gender gender, std::span<const double> widths, bool centred, const std::string& group);
Socket ballSocket(Gender gender, Millimetres radius);
/// Any other shape, which holds its mate fast.
Socket plugSocket(Gender gender, const std::string& group);

} // namespace trunnion::technic
