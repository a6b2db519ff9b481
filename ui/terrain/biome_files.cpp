#include "ui/terrain/biome_files.h"

#include "ui/files/storage.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {

QDir biomesFolder() {
    return dataFolder("biomes");
}

Result<Biomes> loadBiomes() {
    Result<Biomes> biomes = builtInBiomes();
    for (const QFileInfo& file : biomesFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        biomes = readWholeFile(file.filePath()).and_then([&](const QByteArray& bytes) {
            return withBiomesOf(viewOf(bytes), *biomes);
        });
        if (!biomes)
            return refuse(
                Text::tr("The biome file “%1” cannot be used. %2").arg(fromQt(file.filePath())).arg(biomes.error()));
    }
    return biomes;
}

} // namespace trunnion
