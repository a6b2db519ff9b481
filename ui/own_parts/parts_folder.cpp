#include "ui/own_parts/parts_folder.h"

#include "core/catalog/own_parts.h"
#include "ui/files/storage.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {

QDir partsFolder() {
    return dataFolder("parts");
}

QStringList loadOwnParts(Catalog& catalog) {
    QStringList refusals;
    for (const QFileInfo& file : partsFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const Result<> added = readWholeFile(file.filePath()).and_then([&](const QByteArray& bytes) {
            return catalog.addOwn(viewOf(bytes));
        });
        if (!added)
            refusals << translated(
                Text::tr("The parts file “%1” was not loaded. %2").arg(fromQt(file.fileName())).arg(added.error()));
    }
    return refusals;
}

Result<> keepOwnPart(Catalog& catalog, const std::string& key, const RawJson& recipe) {
    // A file of that name that was refused is still the user's work.
    QString name = QString::fromStdString(key);
    while (partsFolder().exists(name + ".json"))
        name += "-new";
    const std::string text = partsFileOf(recipe);
    const QString path = partsFolder().filePath(name + ".json");
    return writeAtomically(path, {text}).and_then([&] {
        return catalog.addOwn(text).or_else([&](const Text&) { QFile::remove(path); });
    });
}

} // namespace trunnion
