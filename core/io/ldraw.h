#pragma once

#include "core/io/model_file.h"

namespace trunnion {

/// By its extension.
bool isLdrawFile(const std::filesystem::path& file);

/// Reads the bytes of `file`, and the files that it refers to in its folder.
Result<LoadedModel> readLdraw(std::string_view bytes, const std::filesystem::path& file, const Catalog& catalog,
                              const Progress& progress = {});

/// Reads the bytes of a file in whichever format it has.
Result<LoadedModel> readModelFile(std::string_view bytes, const std::filesystem::path& file, const Catalog& catalog,
                                  const Progress& progress = {});

/// The text of a ".ldr" or ".mpd" that is to be called `file`. It leaves out scene items.
std::string writeLdraw(const Document& document, const std::filesystem::path& file);

} // namespace trunnion
