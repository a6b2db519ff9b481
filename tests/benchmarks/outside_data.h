#pragma once

#include <string>

namespace trunnion::test {

/// A square plate as text STL, with a hole for each hundred triangles.
std::string plateFile(int triangles);
/// Three seconds of a test card at 30 frames a second, as a transport stream.
std::string broadcastFile(int width);

} // namespace trunnion::test
