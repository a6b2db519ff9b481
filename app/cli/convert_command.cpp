#include "app/cli/commands.h"

#include "core/io/model_file.h"
#include "ui/files/storage.h"

namespace trunnion {
namespace {

std::string extensionOf(const std::filesystem::path& file) {
    return folded(file.extension().string());
}

} // namespace

bool needsDisplay(const ConvertOptions& options) {
    return extensionOf(options.out) == ".png";
}

Result<> convertModel(const Catalog& catalog, const ConvertOptions& options) {
    if (extensionOf(options.out) != ".trunnion")
        return refuse(Text::tr("%1: Trunnion can write .trunnion and .png files.").arg(options.out.string()));
    return loadModel(options.in, catalog).and_then([&](const LoadedModel& model) {
        return writeAtomically(QString::fromStdU16String(options.out.u16string()),
                               {writeModel(model.document->environment(), model.view)});
    });
}

} // namespace trunnion
