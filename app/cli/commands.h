#pragma once

#include "core/base/result.h"
#include "core/base/units.h"
#include "ui/exporting/exporter.h"

#include <filesystem>
#include <iosfwd>
#include <optional>

namespace trunnion {

class Catalog;

enum class Listing { Plain, Json };

struct SimulateOptions {
    std::filesystem::path file;
    Seconds duration;
    double rate = 100;                ///< Rows a second.
    std::vector<std::string> tracks;  ///< Each "ID" or "ID:HOLE".
    std::vector<std::string> changes; ///< Each "ID.PROPERTY=VALUE".
    bool motionOnly = false;
};

struct ConvertOptions {
    std::filesystem::path in;
    std::filesystem::path out;
    std::string size = "1280x800";
    std::optional<double> seconds;
    std::vector<std::string> traces; ///< Each "ID" or "ID:HOLE".
    ExportOptions choices;           ///< The rest.
};

struct TerrainOptions {
    std::filesystem::path out;
    std::int64_t seed = 1;
    int size = 256; ///< In tiles.
    Millimetres tileSize = 1000;
};

/// In the user's language, but with numbers as they are written in every locale.
std::string forConsole(const Text& text);

/// Writes one line on standard error, unless it is empty.
void remark(const Text& line);

/// Loads a model, and remarks on what its reader noticed.
Result<LoadedModel> openModel(const std::filesystem::path& file, const Catalog& catalog);

Result<> listParts(const Catalog& catalog, Listing listing, std::ostream& out);
Result<> describeModel(const Catalog& catalog, const std::filesystem::path& file, Listing listing, std::ostream& out);
Result<> simulateModel(const Catalog& catalog, const SimulateOptions& options, std::ostream& out);
Result<> convertModel(const Catalog& catalog, const ConvertOptions& options);
Result<> writeTerrain(const Catalog& catalog, const TerrainOptions& options, Listing listing, std::ostream& out);

/// Whether converting to this file draws, and so needs a display.
bool needsDisplay(const ConvertOptions& options);

} // namespace trunnion
