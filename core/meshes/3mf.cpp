#include "core/meshes/mesh_formats.h"

#include "core/base/utf8_path.h"
#include "core/meshes/plain_names.h"
#include "core/meshes/skin.h"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <zip.h>

#include <sstream>

namespace trunnion {
namespace {

constexpr std::string_view contentTypes = R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>
)";

constexpr std::string_view relationships = R"(<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Target="/3D/3dmodel.model" Id="model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
)";

std::string transformOf(const Pose& pose) {
    const Mat3 turn = glm::mat3_cast(pose.rotation);
    std::vector<double> numbers;
    for (const Vec3& row : {turn[0], turn[1], turn[2], pose.position})
        for (int i = 0; i < 3; ++i)
            numbers.push_back(std::round(row[i] * 1e9) / 1e9 + 0.0);
    return fmt::format("{}", fmt::join(numbers, " "));
}

class PrintModel {
public:
    PrintModel() {
        pugi::xml_node model = xml_.append_child("model");
        model.append_attribute("unit") = "millimeter";
        model.append_attribute("xmlns") = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02";
        resources_ = model.append_child("resources");
        materials_ = resources_.append_child("basematerials");
        materials_.append_attribute("id") = materialsId;
        build_ = model.append_child("build");
    }

    void add(const PlacedPart& part) {
        const auto [object, added] = objects_.try_emplace({part.definition, part.colour}, objects_.size() + 2);
        if (added)
            addObject(part, object->second);
        pugi::xml_node item = build_.append_child("item");
        item.append_attribute("objectid") = object->second;
        item.append_attribute("transform") = transformOf(part.pose).c_str();
    }

    [[nodiscard]] std::string text() const {
        std::ostringstream out;
        xml_.save(out, "");
        return std::move(out).str();
    }

    Skins skins;

private:
    static constexpr int materialsId = 1;

    std::size_t materialOf(Colour colour) {
        const auto [entry, added] = colours_.try_emplace(colour, colours_.size());
        if (added) {
            pugi::xml_node base = materials_.append_child("base");
            base.append_attribute("name") = toHex(colour).c_str();
            base.append_attribute("displaycolor") = toHex(colour).c_str();
        }
        return entry->second;
    }

    void addObject(const PlacedPart& part, std::size_t id) {
        const Skin& skin = skins.of(*part.definition);
        pugi::xml_node object = resources_.append_child("object");
        object.append_attribute("id") = id;
        object.append_attribute("name") = names_.take(part.definition->name.english()).c_str();
        object.append_attribute("type") = "model";
        object.append_attribute("pid") = materialsId;
        object.append_attribute("pindex") = materialOf(part.colour);
        pugi::xml_node mesh = object.append_child("mesh");
        pugi::xml_node vertices = mesh.append_child("vertices");
        for (const glm::vec3& point : skin.points) {
            pugi::xml_node vertex = vertices.append_child("vertex");
            for (int i = 0; i < 3; ++i)
                vertex.append_attribute(std::array{"x", "y", "z"}[i]) = fmt::format("{:.5f}", point[i]).c_str();
        }
        pugi::xml_node triangles = mesh.append_child("triangles");
        for (const Skin::Facet& facet : skin.facets) {
            pugi::xml_node triangle = triangles.append_child("triangle");
            for (int i = 0; i < 3; ++i)
                triangle.append_attribute(std::array{"v1", "v2", "v3"}[i]) = facet.points[i];
            triangle.append_attribute("pid") = materialsId;
            triangle.append_attribute("p1") = materialOf(paintedWith(part.colour, facet.colour));
        }
    }

    pugi::xml_document xml_;
    pugi::xml_node resources_;
    pugi::xml_node materials_;
    pugi::xml_node build_;
    PlainNames names_;
    std::map<std::pair<const PartDefinition*, Colour>, std::size_t> objects_;
    std::map<Colour, std::size_t> colours_;
};

Result<> writePackage(const std::filesystem::path& file, std::string_view model, Progress progress) {
    int error = 0;
    zip_t* archive = zip_open(utf8Of(file).c_str(), ZIP_CREATE | ZIP_TRUNCATE, &error);
    if (archive == nullptr)
        return refuse(Text::tr("The archive could not be started. Close other programs, and try again."));
    for (const auto& [name, bytes] : {std::pair("[Content_Types].xml", contentTypes),
                                      std::pair("_rels/.rels", relationships), std::pair("3D/3dmodel.model", model)}) {
        const zip_int64_t entry =
            zip_file_add(archive, name, zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, entry, ZIP_CM_DEFLATE, 3);
    }
    zip_register_cancel_callback_with_state(
        archive, [](zip_t*, void* state) { return (*static_cast<Progress*>(state))(0.8) ? 0 : 1; }, nullptr, &progress);
    if (zip_close(archive) == 0)
        return {};
    const bool cancelled = zip_error_code_zip(zip_get_error(archive)) == ZIP_ER_CANCELLED;
    const Text cause = cancelled ? Text() : Text::verbatim(zip_strerror(archive));
    zip_discard(archive);
    return refuse(cause);
}

} // namespace

Result<> write3mf(const MeshSource& source, const std::filesystem::path& file, std::vector<Text>& remarks) {
    PrintModel model;
    return source.forEach([&](const PlacedPart& part) { model.add(part); }, 0.7).and_then([&] {
        remarks.push_back(model.skins.remarkOnLeaks());
        return writePackage(file, model.text(), source.progress);
    });
}

} // namespace trunnion
