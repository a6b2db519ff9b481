#include "core/meshes/mesh_formats.h"

#include "core/meshes/skin.h"
#include "core/model/material_properties.h"

#include <glm/gtc/color_space.hpp>
#include <tiny_gltf.h>

namespace trunnion {
namespace {

constexpr double glbMetres = 1e-3;

bool looksMetallic(Colour colour) {
    return std::ranges::any_of(std::array{Material::Steel, Material::Brass, Material::Aluminium},
                               [&](Material metal) { return factsOf(metal).colour == colour; });
}

tinygltf::Node nodeAt(const Pose& pose, std::string name) {
    tinygltf::Node node;
    const Vec3 place = pose.position * glbMetres;
    node.name = std::move(name);
    node.translation = {place.x, place.y, place.z};
    if (const Quat turn = glm::normalize(pose.rotation); turn.w != 1)
        node.rotation = {turn.x, turn.y, turn.z, turn.w};
    return node;
}

class GlbModel {
public:
    static constexpr int root = 0;

    explicit GlbModel(std::size_t nodes) {
        model_.asset.generator = "Trunnion";
        model_.buffers.resize(1);
        model_.nodes.reserve(nodes + 1);
        model_.nodes.push_back(nodeAt(turnAbout({Vec3(0), xAxis}, Degrees(-90)), "Model"));
        model_.scenes.emplace_back().nodes = {root};
        model_.defaultScene = 0;
    }

    void addPart(const PlacedPart& part, int parent, const Vec3& origin) {
        tinygltf::Node node = nodeAt({part.pose.position - origin, part.pose.rotation}, part.label().english());
        node.mesh = meshOf(part);
        addNode(std::move(node), parent);
    }

    void startAnimation(const std::vector<Seconds>& times) {
        std::vector<float> seconds;
        std::ranges::transform(times, std::back_inserter(seconds), &Seconds::value);
        times_ = addAccessor(seconds, TINYGLTF_TYPE_SCALAR);
        model_.accessors.back().minValues = {seconds.front()};
        model_.accessors.back().maxValues = {seconds.back()};
        model_.animations.emplace_back().name = "Run";
    }

    int addMover(const Animation::Mover& mover, const std::string& name) {
        const int node = addNode(nodeAt({mover.centre}, name), root);
        std::vector<glm::vec3> places;
        std::vector<glm::vec4> turns;
        for (const Pose& pose : mover.poses) {
            const Quat unit = glm::normalize(pose.rotation);
            const glm::vec4 turn(unit.x, unit.y, unit.z, unit.w);
            places.emplace_back(pose.position * glbMetres);
            turns.push_back(!turns.empty() && glm::dot(turn, turns.back()) < 0 ? -turn : turn);
        }
        addChannel(node, "translation", addAccessor(places, TINYGLTF_TYPE_VEC3));
        addChannel(node, "rotation", addAccessor(turns, TINYGLTF_TYPE_VEC4));
        return node;
    }

    Result<> write(std::ostream& out) {
        if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, out, false, true))
            return refuse(Text::tr("The output could not be written. Check the disk's free space."));
        return {};
    }

private:
    /// A part's primitives without their materials, by the colour of the piece.
    using Pieces = std::map<Colour, tinygltf::Primitive>;

    int addNode(tinygltf::Node node, int parent) {
        model_.nodes[parent].children.push_back(static_cast<int>(model_.nodes.size()));
        model_.nodes.push_back(std::move(node));
        return model_.nodes[parent].children.back();
    }

    template <class Element>
    int addAccessor(const std::vector<Element>& elements, int type, int target = 0) {
        std::vector<unsigned char>& data = model_.buffers.front().data;
        const std::span<const std::byte> bytes = std::as_bytes(std::span(elements));
        tinygltf::BufferView& view = model_.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        std::ranges::transform(bytes, std::back_inserter(data), std::to_integer<unsigned char>);
        tinygltf::Accessor& accessor = model_.accessors.emplace_back();
        accessor.bufferView = static_cast<int>(model_.bufferViews.size()) - 1;
        accessor.componentType =
            std::is_integral_v<Element> ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.count = elements.size();
        accessor.type = type;
        return static_cast<int>(model_.accessors.size()) - 1;
    }

    void addChannel(int node, const char* property, int values) {
        tinygltf::Animation& animation = model_.animations.front();
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = static_cast<int>(animation.samplers.size());
        channel.target_node = node;
        channel.target_path = property;
        tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
        sampler.input = times_;
        sampler.output = values;
    }

    tinygltf::Primitive addPrimitive(const Mesh& mesh, const std::vector<Triangle>& triangles) {
        tsl::robin_map<std::uint32_t, std::uint32_t> numbers;
        std::vector<std::uint32_t> indices;
        std::vector<glm::vec3> points;
        std::vector<glm::vec3> normals;
        Box box;
        for (const Triangle& triangle : triangles)
            for (const std::uint32_t vertex : triangle) {
                const auto [number, added] = numbers.try_emplace(vertex, points.size());
                indices.push_back(number->second);
                if (added) {
                    box.add(points.emplace_back(Vec3(mesh.vertices[vertex].position) * glbMetres));
                    normals.push_back(mesh.vertices[vertex].normal);
                }
            }
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.indices = addAccessor(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
        primitive.attributes["NORMAL"] = addAccessor(normals, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
        primitive.attributes["POSITION"] = addAccessor(points, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
        model_.accessors.back().minValues = {box.min.x, box.min.y, box.min.z};
        model_.accessors.back().maxValues = {box.max.x, box.max.y, box.max.z};
        return primitive;
    }

    const Pieces& piecesOf(const PartDefinition& part) {
        const auto [entry, added] = pieces_.try_emplace(&part);
        if (added) {
            const Mesh mesh = sizedMeshOf(part);
            std::map<Colour, std::vector<Triangle>> byColour;
            for (const Triangle& triangle : mesh.triangles)
                byColour[mesh.vertices[triangle[0]].colour].push_back(triangle);
            for (const auto& [colour, triangles] : byColour)
                entry->second[colour] = addPrimitive(mesh, triangles);
        }
        return entry->second;
    }

    int materialOf(Colour colour, double metal) {
        const auto [entry, added] = materials_.try_emplace({colour, metal}, materials_.size());
        if (added) {
            const Vec3 linear = glm::convertSRGBToLinear(Vec3(colour.red, colour.green, colour.blue) / 255.0);
            tinygltf::Material& material = model_.materials.emplace_back();
            material.name = toHex(colour);
            material.alphaMode = colour.alpha < 255 ? "BLEND" : "OPAQUE";
            material.pbrMetallicRoughness.baseColorFactor = {linear.r, linear.g, linear.b, colour.alpha / 255.0};
            material.pbrMetallicRoughness.metallicFactor = metal;
            material.pbrMetallicRoughness.roughnessFactor = 0.4;
        }
        return entry->second;
    }

    int meshOf(const PlacedPart& part) {
        const std::optional<double> shine = part.node->properties.find(property::materialShine);
        const auto [entry, added] = meshes_.try_emplace({part.definition, part.colour, shine}, meshes_.size());
        if (added) {
            tinygltf::Mesh& mesh = model_.meshes.emplace_back();
            mesh.name = part.definition->name.english();
            for (const auto& [piece, primitive] : piecesOf(*part.definition)) {
                const Colour colour = paintedWith(part.colour, piece);
                mesh.primitives.emplace_back(primitive).material =
                    materialOf(colour, shine.value_or(looksMetallic(colour) ? 1 : 0));
            }
        }
        return entry->second;
    }

    tinygltf::Model model_;
    int times_ = 0;
    std::map<const PartDefinition*, Pieces> pieces_;
    std::map<std::pair<Colour, double>, int> materials_;
    std::map<std::tuple<const PartDefinition*, Colour, std::optional<double>>, int> meshes_;
};

} // namespace

Result<> writeGlb(const MeshSource& source, const Animation& animation, std::ostream& out) {
    std::unordered_map<const PlacedPart*, const Animation::Mover*> moverOf;
    for (const Animation::Mover& mover : animation.movers)
        for (const PartIndex part : mover.parts)
            moverOf[&source.layout[part]] = &mover;
    GlbModel model(source.parts.size() + animation.movers.size());
    std::unordered_map<const Animation::Mover*, int> nodes;
    const auto add = [&](const PlacedPart& part) {
        const auto found = moverOf.find(&part);
        if (found == moverOf.end())
            return model.addPart(part, GlbModel::root, Vec3(0));
        if (nodes.empty())
            model.startAnimation(animation.times);
        const Animation::Mover& mover = *found->second;
        const auto [node, added] = nodes.try_emplace(&mover);
        if (added)
            node->second = model.addMover(mover, "Body " + std::to_string(nodes.size()));
        model.addPart(part, node->second, mover.centre);
    };
    return source.forEach(add, 0.6).and_then([&] { return model.write(out); });
}

} // namespace trunnion
