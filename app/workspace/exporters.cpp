#include "app/workspace/exporters.h"

#include "core/io/xrwise.h"
#include "core/scene/media_files.h"
#include "ui/filming/filming.h"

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

} // namespace

const std::vector<Exporter>& exporters() {
    using enum Exporter::Group;
    static const std::vector<Exporter> table{
        {"png", Picture, Text::tr("PNG Picture"), Text::tr("Draw the model at any size, from any camera."), exportPng,
         ExportOption::Picture | ExportOption::Transparency, true},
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
