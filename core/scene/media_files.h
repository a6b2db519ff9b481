#pragma once

#include "core/model/environment.h"

#include <filesystem>

namespace trunnion {

// A saved document names its media relative to its own folder, so that they move together. An open one holds whole
// paths, so that undoing, pasting and saving elsewhere need no care. What names no file here stays as it was written.

/// The file that a reference stands for. Empty for an address or a network share, which are never followed.
/// One that starts with ":/" is bundled with the program, and is the same from every folder.
std::filesystem::path mediaPath(std::string_view reference, const std::filesystem::path& folder);

/// For opening: gives whole paths to the references that name files, as seen from `folder`.
ChangeSet anchorMedia(const Environment& environment, const std::filesystem::path& folder);

/// For saving: makes whole paths relative to `folder`.
ChangeSet relateMedia(const Environment& environment, const std::filesystem::path& folder);

/// Passes each reference of the document through `rewrite`.
ChangeSet rewriteMedia(const Environment& environment, const std::function<std::string(const std::string&)>& rewrite);

} // namespace trunnion
