#include "app/cli/commands.h"

#include "app/workspace/exporters.h"
#include "core/scene/media_files.h"

#include <QRegularExpression>

namespace trunnion {
namespace {

Result<QSize> pictureSizeOf(const std::string& text) {
    const auto size = QRegularExpression(R"(^(\d{1,9})[xX](\d{1,9})$)").match(QString::fromStdString(text));
    if (!size.hasMatch())
        return refuse(Text::tr("--size must be WIDTHxHEIGHT in pixels, such as 1280x800."));
    return QSize(size.captured(1).toInt(), size.captured(2).toInt());
}

} // namespace

bool needsDisplay(const ConvertOptions& options) {
    const Exporter* exporter = exporterFor(options.out);
    return exporter != nullptr && exporter->draws;
}

Result<> convertModel(const Catalog& catalog, const ConvertOptions& options) {
    const Exporter* exporter = exporterFor(options.out);
    if (exporter == nullptr) {
        std::string known;
        for (const Exporter& other : exporters())
            known.append(known.empty() ? "." : ", .").append(other.extension);
        return refuse(Text::tr("%1: Trunnion can write only these: %2.").arg(options.out.string()).arg(known));
    }
    const Result<QSize> size = pictureSizeOf(options.size);
    if (!size)
        return refuse(size.error());
    return loadModel(options.in, catalog).and_then([&](const LoadedModel& model) {
        model.document->apply(anchorMedia(model.document->environment(), options.in.parent_path()));
        ExportJob job{*model.document, model.view, options.in, options.choices};
        job.options.size = *size;
        return runExport(*exporter, job, options.out).map([&] { std::ranges::for_each(job.remarks, remark); });
    });
}

} // namespace trunnion
