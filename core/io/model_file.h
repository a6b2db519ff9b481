#pragma once

#include "core/assembly/document.h"
#include "core/base/progress.h"
#include "core/model/view_state.h"

#include <filesystem>

namespace trunnion {

struct LoadedModel {
    std::unique_ptr<Document> document;
    ViewState view;
    std::vector<Text> notices; ///< What the user should know, such as lines that were not understood.
};

/// Runs the commands of a .trunnion text on a new document, or reads an XRWise scene. A refusal names the place and the
/// cause.
Result<LoadedModel> readModel(std::string_view text, const Catalog& catalog, const Progress& progress = {});
Result<LoadedModel> loadModel(const std::filesystem::path& file, const Catalog& catalog, const Progress& progress = {});

/// The shortest list of commands that rebuilds the environment. Equal documents give equal bytes.
std::string writeModel(const Environment& environment, const ViewState& view = {});

} // namespace trunnion
