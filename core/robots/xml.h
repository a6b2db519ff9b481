#pragma once

#include "core/solver/mechanism.h"

#include <pugixml.hpp>

namespace trunnion::robots {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node addElement(pugi::xml_node parent, const char* name, Attributes attributes = {});
void setAttributes(pugi::xml_node element, Attributes attributes);

/// With spaces between.
std::string numbers(std::initializer_list<double> values);
/// Without the noise of rounding.
std::string numbers(const Vec3& vector);
std::string numbers(Colour colour);

inline std::string metres(const Vec3& place) {
    return numbers(place * solver::metresPerMillimetre);
}

inline constexpr double kilogramsPerGram = 1e-3;
/// From g·mm² to kg·m².
inline constexpr double inertiaToSi = 1e-9;

} // namespace trunnion::robots
