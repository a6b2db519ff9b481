#include "core/model/ldraw_properties.h"

namespace trunnion {
namespace property {

const Property<double> ldrawColour{{.key = "ldraw.colour",
                                    .subject = Subject::Internal,
                                    .fallback = 16.0,
                                    .minimum = 0,
                                    .maximum = std::numeric_limits<std::uint32_t>::max(),
                                    .whole = true}};
const Property<Colour> ldrawShade{
    {.key = "ldraw.shade", .subject = Subject::Internal, .fallback = Colour{}, .optional = true}};
const Property<std::string> ldrawAppendix{
    {.key = "ldraw.appendix", .subject = Subject::Internal, .fallback = std::string()}};
const Property<std::string> ldrawName{{.key = "ldraw.name", .subject = Subject::Internal, .fallback = std::string()}};
const Property<std::string> ldrawBefore{
    {.key = "ldraw.before", .subject = Subject::Internal, .fallback = std::string()}};
const Property<std::string> ldrawAfter{{.key = "ldraw.after", .subject = Subject::Internal, .fallback = std::string()}};

} // namespace property

namespace {

Property<Vec3> imageOf(std::string_view key, const Vec3& axis) {
    return {{.key = key, .subject = Subject::Internal, .fallback = axis, .minimum = -1e5, .maximum = 1e5}};
}

const std::array distortedAxes{imageOf("distortion.x", xAxis), imageOf("distortion.y", yAxis),
                               imageOf("distortion.z", zAxis)};

} // namespace

std::span<const PropertyDescriptor* const> ldrawProperties() {
    using namespace property;
    const auto& [x, y, z] = distortedAxes;
    static const std::array<const PropertyDescriptor*, 9> all{
        &x, &y, &z, &ldrawColour, &ldrawName, &ldrawBefore, &ldrawAfter, &ldrawShade, &ldrawAppendix};
    return all;
}

Mat3 distortionOf(const Properties& properties) {
    return {properties.get(distortedAxes[0]), properties.get(distortedAxes[1]), properties.get(distortedAxes[2])};
}

void setDistortion(Properties& properties, const Mat3& distortion) {
    for (int axis = 0; axis < 3; ++axis)
        properties.set(distortedAxes.at(axis), distortion[axis]);
}

} // namespace trunnion
