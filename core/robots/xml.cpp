#include "core/robots/xml.h"

#include <fmt/format.h>

namespace trunnion::robots {

pugi::xml_node addElement(pugi::xml_node parent, const char* name, Attributes attributes) {
    const pugi::xml_node element = parent.append_child(name);
    setAttributes(element, attributes);
    return element;
}

void setAttributes(pugi::xml_node element, Attributes attributes) {
    for (const auto& [name, value] : attributes) {
        element.remove_attribute(name);
        element.append_attribute(name) = value.c_str();
    }
}

std::string numbers(std::initializer_list<double> values) {
    std::string text;
    // Adding zero turns -0 into 0.
    for (const double value : values)
        text += fmt::format("{}{:.10g}", text.empty() ? "" : " ", value + 0.0);
    return text;
}

std::string numbers(const Vec3& vector) {
    const Vec3 rounded = glm::round(vector * 1e10) / 1e10;
    return numbers({rounded.x, rounded.y, rounded.z});
}

std::string numbers(Colour colour) {
    return fmt::format("{:.3f} {:.3f} {:.3f} {:.3f}", colour.red / 255., colour.green / 255., colour.blue / 255.,
                       colour.alpha / 255.);
}

} // namespace trunnion::robots
