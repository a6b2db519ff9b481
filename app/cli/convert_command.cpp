#include "app/cli/commands.h"

#include "core/io/model_file.h"
#include "ui/widgets/qt_types.h"

#include <QSaveFile>

namespace trunnion {
namespace {

std::string extensionOf(const std::filesystem::path& file) {
    return folded(file.extension().string());
}

Result<> replaceFile(const std::filesystem::path& path, const QByteArray& bytes) {
    QSaveFile file(QString::fromStdU16String(path.u16string()));
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return refuse(Text::tr("%1 cannot be written: %2").arg(path.string()).arg(fromQt(file.errorString())));
}

} // namespace

bool needsDisplay(const ConvertOptions& options) {
    return extensionOf(options.out) == ".png";
}

Result<> convertModel(const Catalog& catalog, const ConvertOptions& options) {
    if (extensionOf(options.out) != ".trunnion")
        return refuse(Text::tr("%1: Trunnion can write .trunnion and .png files.").arg(options.out.string()));
    return loadModel(options.in, catalog).and_then([&](const LoadedModel& model) {
        return replaceFile(options.out,
                           QByteArray::fromStdString(writeModel(model.document->environment(), model.view)));
    });
}

} // namespace trunnion
