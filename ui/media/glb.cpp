#include "ui/media/glb.h"

#include "ui/media/glb_file.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace trunnion {
namespace {

/// From metres with Y up, facing +Z.
const glm::dmat4 fromGltfSpace(1000, 0, 0, 0, 0, 0, 1000, 0, 0, -1000, 0, 0, 0, 0, 0, 1);

Text tooLarge() {
    return Text::tr("It has more than %1 triangles. Export it more coarsely.").arg(mostGlbTriangles);
}

Colour fromLinear(const glm::dvec4& linear) {
    const glm::u8vec4 bytes = glm::round(glm::convertLinearToSRGB(glm::clamp(linear, 0.0, 1.0)) * 255.0);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

glm::dmat4 transformOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    glm::dmat4 transform(1);
    if (node.translation.size() == 3)
        transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
    if (const std::vector<double>& turn = node.rotation; turn.size() == 4)
        transform *= glm::mat4_cast(glm::dquat(turn[3], turn[0], turn[1], turn[2]));
    return node.scale.size() == 3 ? glm::scale(transform, glm::make_vec3(node.scale.data())) : transform;
}

/// What KHR_texture_transform does to a texture's coordinates.
glm::dmat3 transformOf(const tinygltf::TextureInfo& texture) {
    const auto found = texture.extensions.find("KHR_texture_transform");
    if (found == texture.extensions.end() || !found->second.IsObject())
        return glm::identity<glm::dmat3>();
    const tinygltf::Value& fields = found->second;
    const auto pair = [&](const char* key, double fallback) {
        const tinygltf::Value& list = fields.Get(key);
        return list.ArrayLen() == 2 ? Vec2(list.Get(0).GetNumberAsDouble(), list.Get(1).GetNumberAsDouble())
                                    : Vec2(fallback);
    };
    const double angle = fields.Get("rotation").GetNumberAsDouble();
    const Vec2 scale = pair("scale", 1);
    return {Vec3(std::cos(angle), -std::sin(angle), 0) * scale.x, Vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
            Vec3(pair("offset", 0), 1)};
}

ImageWrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return ImageWrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? ImageWrap::Mirror : ImageWrap::Repeat;
}

/// The corners of each triangle, from a list, a strip or a fan.
std::vector<std::uint32_t> trianglesOf(const std::vector<std::uint32_t>& corners, int mode) {
    std::vector<std::uint32_t> triangles;
    for (std::size_t last = 2; last < corners.size(); last += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        const std::size_t flip = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? last % 2 : 0;
        triangles.insert(triangles.end(), {corners[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : last - 2],
                                           corners[last - 1 + flip], corners[last - flip]});
    }
    return triangles;
}

/// Gives each triangle vertices of its own, with its normal.
SurfaceMesh faceted(const SurfaceMesh& mesh) {
    SurfaceMesh result;
    for (std::size_t corner = 0; corner < mesh.triangles.size(); ++corner) {
        const auto point = [&](std::size_t k) { return mesh.vertices[mesh.triangles[corner / 3 * 3 + k]].point; };
        result.vertices.push_back(mesh.vertices[mesh.triangles[corner]]);
        result.vertices.back().normal = glm::cross(point(1) - point(0), point(2) - point(0));
        result.triangles.push_back(corner);
    }
    return result;
}

/// Gathers a scene's primitives into one mesh for each material.
class GlbScene {
public:
    explicit GlbScene(const GlbFile& file) : file_(file) {}

    Result<GlbModel> gather() {
        const tinygltf::Scene* scene = entryAt(file_.model.scenes, std::max(file_.model.defaultScene, 0));
        std::vector<std::pair<int, glm::dmat4>> waiting;
        for (const int root : scene == nullptr ? std::vector<int>() : scene->nodes)
            waiting.emplace_back(root, fromGltfSpace);
        for (std::set<int> seen; !waiting.empty();) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node* node = entryAt(file_.model.nodes, index);
            if (node == nullptr || !seen.insert(index).second)
                return refuse(damagedGlb());
            const glm::dmat4 transform = parent * transformOf(*node);
            for (const int child : node->children)
                waiting.emplace_back(child, transform);
            if (const Result<> added = addMesh(entryAt(file_.model.meshes, node->mesh), transform); !added)
                return refuse(added.error());
        }
        if (corners_ == 0)
            return refuse(Text::tr("It has no surfaces. Choose another file."));
        return centredModel();
    }

private:
    Result<> addMesh(const tinygltf::Mesh* mesh, const glm::dmat4& transform) {
        if (mesh == nullptr)
            return {};
        for (const tinygltf::Primitive& primitive : mesh->primitives) {
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES)
                continue;
            const Result<SurfaceMesh> piece = meshOf(primitive, transform);
            if (!piece)
                return refuse(piece.error());
            corners_ += piece->triangles.size();
            vertices_ += piece->vertices.size();
            if (std::max(corners_, vertices_) > 3 * mostGlbTriangles)
                return refuse(tooLarge());
            SurfaceMesh& whole = meshes_[primitive.material];
            for (const std::uint32_t corner : piece->triangles)
                whole.triangles.push_back(corner + whole.vertices.size());
            whole.vertices.insert(whole.vertices.end(), piece->vertices.begin(), piece->vertices.end());
        }
        return {};
    }

    Result<SurfaceMesh> meshOf(const tinygltf::Primitive& primitive, const glm::dmat4& transform) {
        const auto attribute = [&](const std::string& name) {
            const auto found = primitive.attributes.find(name);
            return file_.elements(found == primitive.attributes.end() ? -1 : found->second);
        };
        const tinygltf::TextureInfo& texture = materialAt(primitive.material).pbrMetallicRoughness.baseColorTexture;
        const auto points = attribute("POSITION");
        const auto normals = attribute("NORMAL");
        const auto colours = attribute("COLOR_0");
        const auto onImage = attribute("TEXCOORD_" + std::to_string(texture.texCoord));
        const glm::dmat3 turn = glm::transpose(glm::inverse(glm::dmat3(transform)));
        const glm::dmat3 toImage = transformOf(texture);
        SurfaceMesh mesh{std::vector<SurfaceVertex>(points.size())};
        for (std::size_t index = 0; index < points.size(); ++index) {
            SurfaceVertex& vertex = mesh.vertices[index];
            vertex.point = transform * glm::dvec4(Vec3(points[index]), 1);
            if (!std::isfinite(glm::length(vertex.point)))
                return refuse(damagedGlb());
            bounds_.add(Vec3(vertex.point));
            if (index < normals.size())
                vertex.normal = turn * Vec3(normals[index]);
            if (index < colours.size())
                vertex.colour = fromLinear(colours[index]);
            if (index < onImage.size())
                vertex.onImage = toImage * Vec3(Vec2(onImage[index]), 1);
        }
        mesh.triangles = trianglesOf(cornersOf(primitive, points.size()), primitive.mode);
        if (mesh.triangles.empty() || std::ranges::max(mesh.triangles) >= points.size())
            return refuse(damagedGlb());
        if (glm::determinant(transform) < 0)
            std::ranges::reverse(mesh.triangles);
        return normals.empty() ? faceted(mesh) : std::move(mesh);
    }

    [[nodiscard]] std::vector<std::uint32_t> cornersOf(const tinygltf::Primitive& primitive, std::size_t points) const {
        std::vector<std::uint32_t> corners(primitive.indices < 0 ? points : 0);
        std::iota(corners.begin(), corners.end(), 0);
        for (const glm::dvec4& index : file_.elements(primitive.indices))
            corners.push_back(index.x >= 0 && index.x < static_cast<double>(points) ? static_cast<std::size_t>(index.x)
                                                                                    : points);
        return corners;
    }

    [[nodiscard]] const tinygltf::Material& materialAt(int index) const {
        const tinygltf::Material* material = entryAt(file_.model.materials, index);
        return material == nullptr ? plain_ : *material;
    }

    Finish finishOf(const tinygltf::Material& material, Text& warning) {
        const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
        Finish finish{.lit = !material.extensions.contains("KHR_materials_unlit"),
                      .metal = pbr.metallicRoughnessTexture.index < 0
                                   ? static_cast<float>(std::clamp(pbr.metallicFactor, 0.0, 1.0))
                                   : 0,
                      .blended = material.alphaMode == "BLEND"};
        if (pbr.baseColorFactor.size() == 4)
            finish.colour = fromLinear(glm::make_vec4(pbr.baseColorFactor.data()));
        if (const tinygltf::Texture* texture = entryAt(file_.model.textures, pbr.baseColorTexture.index)) {
            if (const auto found = file_.images.find(texture->source); found != file_.images.end())
                finish.image = found->second;
            if (const tinygltf::Sampler* sampler = entryAt(file_.model.samplers, texture->sampler))
                finish.wrap = {wrapOf(sampler->wrapS), wrapOf(sampler->wrapT)};
            if (finish.image.isNull())
                warning = Text::tr("A texture is missing or damaged. Export it again with its textures inside.");
        }
        if (material.alphaMode == "OPAQUE") {
            finish.colour.alpha = 255;
            QImage& opaque = opaqueImages_[finish.image.cacheKey()];
            if (opaque.isNull())
                opaque = finish.image.convertToFormat(QImage::Format_RGBX8888);
            finish.image = opaque;
        }
        return finish;
    }

    GlbModel centredModel() {
        GlbModel model{.bounds = bounds_};
        for (auto& [material, mesh] : meshes_) {
            for (SurfaceVertex& vertex : mesh.vertices) {
                vertex.point -= bounds_.centre();
                const float length = glm::length(vertex.normal);
                vertex.normal = std::isnormal(length) ? vertex.normal / length : glm::vec3(0, 0, 1);
            }
            model.surfaces.push_back(
                {std::make_shared<const SurfaceMesh>(std::move(mesh)), finishOf(materialAt(material), model.warning)});
        }
        return model;
    }

    const GlbFile& file_;
    tinygltf::Material plain_;
    std::map<int, SurfaceMesh> meshes_;
    std::map<qint64, QImage> opaqueImages_; ///< So that materials share one copy.
    Box bounds_;
    std::size_t corners_ = 0;
    std::size_t vertices_ = 0;
};

} // namespace

Result<GlbModel> readGlb(const QString& path) {
    return parseGlb(path).and_then([](const GlbFile& file) -> Result<GlbModel> {
        for (const std::string& extension : file.model.extensionsRequired)
            if (extension.ends_with("_compression"))
                return refuse(Text::tr("Its meshes are compressed. Export it again without compression."));
        if (std::ranges::any_of(file.model.accessors,
                                [](const auto& list) { return list.count > 3 * mostGlbTriangles; }))
            return refuse(tooLarge());
        return GlbScene(file).gather();
    });
}

} // namespace trunnion
