#pragma once

#include "core/site/shapes.h"
#include "ui/render/appearance.h"

namespace trunnion::site {

/// Makes models into meshes with tinted grey textures, each only once.
class ModelLooks {
public:
    enum class Detail { Full, Speck };

    /// The body must have a model.
    const std::shared_ptr<const Appearance>& of(const Body& body, Detail detail, Degrees swing = Degrees(0));
    /// Must be called when the definitions have changed.
    void clear();

private:
    /// A model, its detail, and its swing in steps.
    using Form = std::tuple<const Model*, Detail, int>;
    /// By the part that they are tinted as.
    using Meshes = std::map<int, std::shared_ptr<SurfaceMesh>>;

    const Meshes& meshesOf(const Form& form);
    const QImage& imageOf(const Texture* texture);

    std::map<Form, Meshes> meshes_;
    std::map<const Texture*, QImage> images_;
    std::map<std::tuple<Form, std::vector<Coat>, double, double>, std::shared_ptr<const Appearance>> appearances_;
};

} // namespace trunnion::site
