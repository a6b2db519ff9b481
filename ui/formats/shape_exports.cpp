#include "ui/formats/formats.h"

#include "core/assembly/routes.h"
#include "core/outlines/flat_parts.h"
#include "core/robots/robot_formats.h"
#include "core/scene/optics.h"
#include "ui/media/stills.h"

#include <QRegularExpression>

namespace trunnion {
namespace {

Result<PartIndices> partsNamed(const Document& document, std::span<const std::string> paths) {
    std::set<PartIndex> parts;
    for (const std::string& path : paths) {
        if (const std::optional<PartIndex> part = document.findPart(path))
            parts.insert(*part);
        else if (const NodeId id(path); document.environment().find(id))
            std::ranges::copy(document.partsOf({&id, 1}), std::inserter(parts, parts.end()));
        else
            return refuse(Text::tr("No part or group has the id \"%1\". Check its spelling.").arg(path));
    }
    return PartIndices(parts.begin(), parts.end());
}

/// The chosen parts that have a shape to be seen, in the document's order.
Result<MeshSource> shapesOf(ExportJob& job) {
    const Layout& layout = job.document.layout();
    Result<PartIndices> parts = job.options.only.empty() ? layout.all() : partsNamed(job.document, job.options.only);
    if (!parts)
        return refuse(parts.error());
    const auto drop = [&](const auto& unwanted) {
        return static_cast<int>(std::erase_if(*parts, [&](PartIndex part) { return unwanted(layout[part]); }));
    };
    if (const int count = drop([](const PlacedPart& part) { return part.hidden; }))
        job.remarks.push_back(Text::tr("It leaves out %n hidden part(s).", nullptr, count));
    if (const int count = drop([](const PlacedPart& part) { return part.definition->missing; }))
        job.remarks.push_back(Text::tr("It leaves out %n part(s) of unknown type.", nullptr, count));
    drop([&](const PlacedPart& part) {
        return !isShown(*part.definition, job.view, Audience::Viewer) || part.definition->mesh().triangles.empty();
    });
    if (parts->empty())
        return refuse(Text::tr("There are no visible parts to export. Add or show some first."));
    if (std::ranges::any_of(*parts, [&](PartIndex part) { return sourceOf(layout[part], {}).has_value(); }))
        job.remarks.push_back(Text::tr("Scene items are plain shapes in it, without their pictures, text or models."));
    std::ranges::sort(*parts, {}, [&](PartIndex part) { return layout[part].order; });
    return MeshSource{layout, std::move(*parts), job.progress};
}

Result<CutSheet> cutSheetOf(ExportJob& job) {
    if (!job.options.traces.empty())
        return layOutTraces(job.options.traces);
    return shapesOf(job).and_then(
        [&](const MeshSource& source) { return layOutFlatParts(source, job.document.catalog(), job.remarks); });
}

/// The target's own name if other programs can refer to it. Many stop at a space, or misread other signs.
std::string sideNameOf(const Output& output) {
    const QRegularExpression awkward("[^\\w.+-]", QRegularExpression::UseUnicodePropertiesOption);
    return QFileInfo(output.target()).completeBaseName().replace(awkward, "_").toStdString();
}

} // namespace

Result<> exportGlb(ExportJob& job, Output& output) {
    return shapesOf(job).and_then([&](MeshSource source) {
        Result<Animation> animation;
        if (job.options.duration) {
            animation = recordAnimation(job.document, *job.options.duration, job.options.rate, job.progress);
            if (!routesIn(source.layout).empty())
                job.remarks.push_back(Text::tr("Cords, chains and springs stay still in the animation."));
            source.progress = [&](double) { return job.progress(1); };
        }
        return animation.and_then([&](const Animation& run) {
            return output.write([&](std::ostream& stream) { return writeGlb(source, run, stream); });
        });
    });
}

Result<> exportStl(ExportJob& job, Output& output) {
    return shapesOf(job).and_then([&](const MeshSource& source) {
        return output.write([&](std::ostream& stream) { return writeStl(source, stream, job.remarks); });
    });
}

Result<> export3mf(ExportJob& job, Output& output) {
    return shapesOf(job).and_then(
        [&](const MeshSource& source) { return write3mf(source, output.draft(), job.remarks); });
}

Result<> exportObj(ExportJob& job, Output& output) {
    const std::string materialsName = sideNameOf(output) + ".mtl";
    return shapesOf(job).and_then([&](const MeshSource& source) {
        return output.write([&](std::ostream& stream) {
            return writeObj(source, materialsName, stream).and_then([&](const std::string& materials) {
                return output.writeBeside(materialsName, materials);
            });
        });
    });
}

Result<> exportDxf(ExportJob& job, Output& output) {
    return cutSheetOf(job).and_then([&](const CutSheet& sheet) { return output.write(writeDxf(sheet)); });
}

Result<> exportSvg(ExportJob& job, Output& output) {
    return cutSheetOf(job).and_then([&](const CutSheet& sheet) { return output.write(writeSvg(sheet)); });
}

Result<> exportMjcf(ExportJob& job, Output& output) {
    return output.write([&](std::ostream& stream) {
        return writeMjcf({job.document, sideNameOf(output), job.progress, job.remarks}, stream);
    });
}

Result<> exportUrdf(ExportJob& job, Output& output) {
    const auto writeBeside = std::bind_front(&Output::writeBeside, &output);
    return output.write([&](std::ostream& stream) {
        return writeUrdf({job.document, sideNameOf(output), job.progress, job.remarks}, stream, writeBeside);
    });
}

} // namespace trunnion
