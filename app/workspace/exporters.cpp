#include "app/workspace/exporters.h"

#include "core/io/ldraw.h"
#include "core/io/xrwise.h"
#include "core/scene/media_files.h"
#include "ui/formats/formats.h"
#include "ui/instructions/booklet.h"
#include "ui/lots/list_exports.h"

namespace trunnion {
namespace {

void relateMediaTo(const Output& output, Document& document) {
    document.apply(relateMedia(document.environment(), output.target().parent_path()));
}

Result<> exportTrunnion(ExportJob& job, Output& output) {
    relateMediaTo(output, job.document);
    return output.write(writeModel(job.document.environment(), job.view));
}

Result<> exportXrwise(ExportJob& job, Output& output) {
    relateMediaTo(output, job.document);
    job.remarks.push_back(remarkOnExport(job.document));
    return output.write(writeXrwise(job.document, job.view));
}

Result<> exportLdraw(ExportJob& job, Output& output) {
    const Layout& layout = job.document.layout();
    const auto holds = [&](const auto& isSo) {
        return std::ranges::any_of(layout.all(), [&](PartIndex part) { return isSo(*layout[part].definition); });
    };
    if (holds([](const PartDefinition& part) { return part.item.has_value(); }))
        job.remarks.push_back(Text::tr("It leaves out the scene items."));
    if (holds(
            [](const PartDefinition& part) { return !part.item && !part.missing && part.system != PartSystem::LDraw; }))
        job.remarks.push_back(
            Text::tr("Parts that LDraw lacks are written as plain shapes, without joints or drives."));
    return output.write(writeLdraw(job.document, output.target()));
}

} // namespace

const std::vector<Exporter>& exporters() {
    using enum Exporter::Group;
    static const std::vector<Exporter> table{
        {"pdf",
         Bench,
         Text::tr("PDF Instructions"),
         Text::tr("Write the steps that build the model, with its parts list."),
         exportBooklet,
         {},
         true},
        {"csv", Bench, Text::tr("CSV Parts List"), Text::tr("List every lot of the model, for a spreadsheet."),
         exportPartsCsv},
        {"xml", Bench, Text::tr("BrickLink Wanted List"), Text::tr("List the LDraw parts, to be ordered on BrickLink."),
         exportBrickLink},
        {"png", Picture, Text::tr("PNG Picture"), Text::tr("Draw the model at any size, from any camera."), exportPng,
         ExportOption::Picture | ExportOption::Transparency, true},
        {"mp4", Picture, Text::tr("MP4 Video"), Text::tr("Film a run, or go once round the model."), exportMp4,
         ExportOption::Picture | ExportOption::Film, true},
        {"glb", Mesh, Text::tr("GLB Model"),
         Text::tr("Write the parts with their materials, and a run if you like, for 3D viewers and Blender."),
         exportGlb, ExportOption::Selection | ExportOption::Animation},
        {"obj", Mesh, Text::tr("OBJ Mesh"),
         Text::tr("Write the parts in millimetres, with a file of their colours beside them."), exportObj,
         ExportOption::Selection},
        {"3mf", Mesh, Text::tr("3MF for Printing"),
         Text::tr("Write each part as a coloured solid of its own, for a slicer."), export3mf, ExportOption::Selection},
        {"stl", Mesh, Text::tr("STL for Printing"), Text::tr("Write the parts as one file of solids, in millimetres."),
         exportStl, ExportOption::Selection},
        {"dxf", Outline, Text::tr("DXF Outlines"),
         Text::tr("Lay out the flat parts for laser cutting, or draw the traces, at full size."), exportDxf,
         ExportOption::Selection | ExportOption::Traces},
        {"svg", Outline, Text::tr("SVG Outlines"),
         Text::tr("Lay out the flat parts for laser cutting, or draw the traces, at full size."), exportSvg,
         ExportOption::Selection | ExportOption::Traces},
        {"mjcf", Robot, Text::tr("MJCF for MuJoCo"),
         Text::tr("Write the mechanism with its masses, joints, loops, gears, cords and motors."), exportMjcf},
        {"urdf", Robot, Text::tr("URDF Robot"),
         Text::tr("Write the mechanism as a tree of links and joints, with a folder of meshes."), exportUrdf},
        {"ldr", Model, Text::tr("LDraw Model"), Text::tr("Write the parts for LeoCAD, LDCad or Studio."), exportLdraw},
        {"mpd", Model, Text::tr("LDraw Multi-Part Model"),
         Text::tr("Write the parts and submodels for LeoCAD, LDCad or Studio."), exportLdraw},
        {"json", Model, Text::tr("XRWise Scene"),
         Text::tr("Write the scene's items, without its construction parts, for XRWise."), exportXrwise},
        {"trunnion", Model, Text::tr("Trunnion Model"),
         Text::tr("Write a copy of the model, and go on working in this one."), exportTrunnion},
    };
    return table;
}

const Exporter* exporterFor(const std::filesystem::path& file) {
    const std::string extension = folded(file.extension().string());
    const auto found = std::ranges::find_if(
        exporters(), [&](const Exporter& exporter) { return extension == '.' + std::string(exporter.extension); });
    return found == exporters().end() ? nullptr : &*found;
}

} // namespace trunnion
