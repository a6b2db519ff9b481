#include "core/model/material_properties.h"

namespace trunnion::property {

const Property<std::string> materialItem{
    {.key = "material.item", .subject = Subject::Internal, .fallback = std::string()}};
const Property<double> materialDensity{{.key = "material.density",
                                        .label = Text::tr("Density"),
                                        .subject = Subject::Internal,
                                        .fallback = 1000.0,
                                        .optional = true,
                                        .minimum = 1,
                                        .maximum = 1e5}};
const Property<double> materialShine{{.key = "material.shine",
                                      .label = Text::tr("Shine"),
                                      .subject = Subject::Internal,
                                      .fallback = 0.0,
                                      .optional = true,
                                      .minimum = 0,
                                      .maximum = 1}};

} // namespace trunnion::property
