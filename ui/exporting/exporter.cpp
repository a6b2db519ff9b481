#include "ui/exporting/exporter.h"

namespace trunnion {

Result<> ExportOptions::checkSize(int largestSide) const {
    if (size.isEmpty() || std::max(size.width(), size.height()) > largestSide)
        return refuse(Text::tr("A picture's sides must be from 1 to %1 pixels.").arg(largestSide));
    return {};
}

Result<> runExport(const Exporter& exporter, ExportJob& job, const std::filesystem::path& target) {
    return Output::open(target)
        .and_then([&](Output output) {
            return exporter.write(job, output).and_then([&] {
                std::erase_if(job.remarks, std::mem_fn(&Text::empty));
                return job.progress(1) ? output.commit() : refuse({});
            });
        })
        .map_error([&](const Text& cause) {
            return cause.empty() ? cause : Text::tr("Cannot write %1: %2").arg(target.string()).arg(cause);
        });
}

} // namespace trunnion
