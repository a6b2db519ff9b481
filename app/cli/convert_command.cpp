#include "app/cli/commands.h"

#include "app/workspace/exporters.h"
#include "core/batch_run/followed_point.h"
#include "core/scene/media_files.h"
#include "ui/platform/platform.h"

#include <QRegularExpression>

#include <iostream>

namespace trunnion {
namespace {

Result<QSize> pictureSizeOf(const std::string& text) {
    const auto size = QRegularExpression(R"(^(\d{1,9})[xX](\d{1,9})$)").match(QString::fromStdString(text));
    if (!size.hasMatch())
        return refuse(Text::tr("--size must be WIDTHxHEIGHT in pixels, such as 1280x800."));
    return QSize(size.captured(1).toInt(), size.captured(2).toInt());
}

/// The options, if they are sound and the format has a use for them.
Result<ExportOptions> exportOptionsOf(const ConvertOptions& given, const Exporter& exporter) {
    using enum ExportOption;
    ExportOptions options = given.choices;
    const std::initializer_list<std::tuple<const char*, bool, ExportOptionSet>> flags{
        {"--camera", !options.camera.empty(), Picture},
        {"--transparent", options.transparent, Transparency},
        {"--seconds", given.seconds.has_value(), Animation | Film | Traces},
        {"--turntable", options.turntable, Film},
        {"--only", !options.only.empty(), Selection},
        {"--trace", !given.traces.empty(), Traces}};
    for (const auto& [flag, used, usedBy] : flags)
        if (used && !(exporter.options & usedBy))
            return refuse(Text::tr("%1 does not apply to a .%2 file. Leave it out.")
                              .arg(flag)
                              .arg(std::string(exporter.extension)));
    if (given.seconds)
        options.duration = Seconds(*given.seconds);
    if (const bool sound = options.length() > Seconds(0) && options.length() <= ExportOptions::longestRun; !sound)
        return refuse(Text::tr("--seconds must be above 0, and at most %1.").arg(ExportOptions::longestRun.value));
    if (const bool sound = options.rate >= 1 && options.rate <= ExportOptions::highestRate; !sound)
        return refuse(Text::tr("--rate must be from 1 to %1.").arg(ExportOptions::highestRate));
    return pictureSizeOf(given.size).map([&](QSize size) {
        options.size = size;
        return options;
    });
}

Result<> addTraces(ExportJob& job, std::span<const std::string> names) {
    if (names.empty())
        return {};
    return recordTraces(job.document, names, job.options.length()).map([&](auto traces) {
        job.options.traces = std::move(traces);
    });
}

/// Shows the progress on a terminal. Ctrl+C cancels, so that the export can clear up; a second one ends it at once.
Result<> runInterruptibly(const Exporter& exporter, ExportJob& job, const std::filesystem::path& target) {
    catchStopRequests();
    const bool watched = errorsGoToTerminal();
    job.progress = [watched, shown = 0](double share) mutable {
        if (const auto percent = static_cast<int>(share * 100); watched && std::exchange(shown, percent) != percent)
            std::cerr << percent << " %\r";
        return !stopWasRequested();
    };
    const Result<> result = runExport(exporter, job, target);
    if (watched)
        std::cerr << "     \r";
    return result.map_error(
        [](const Text& cause) { return cause.empty() ? Text::tr("Cancelled. Nothing was written.") : cause; });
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
    const Result<ExportOptions> choices = exportOptionsOf(options, *exporter);
    if (!choices)
        return refuse(choices.error());
    return openModel(options.in, catalog).and_then([&](const LoadedModel& model) {
        model.document->apply(anchorMedia(model.document->environment(), options.in.parent_path()));
        ExportJob job{*model.document, model.view, options.in, *choices};
        return addTraces(job, options.traces)
            .and_then([&] { return runInterruptibly(*exporter, job, options.out); })
            .map([&] { std::ranges::for_each(job.remarks, remark); });
    });
}

} // namespace trunnion
