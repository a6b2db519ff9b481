#include "core/io/detail_budget.h"

namespace trunnion {

Result<> DetailBudget::spend(const PartDefinition& part) {
    constexpr std::size_t mostTriangles = 6'000'000;
    // Other parts' meshes are made only when they are drawn.
    constexpr std::size_t trianglesOfHole = 20;
    if (counted_.insert(&part).second)
        triangles_ += part.system == PartSystem::LDraw ? part.mesh().triangles.size() + part.mesh().edges.size()
                                                       : part.sockets.size() * trianglesOfHole;
    if (triangles_ > mostTriangles)
        return refuse(Text::tr("The different parts of a model can have at most %1 triangles or %2 holes together. "
                               "Split the model into several files.")
                          .arg(mostTriangles)
                          .arg(mostTriangles / trianglesOfHole));
    return {};
}

} // namespace trunnion
