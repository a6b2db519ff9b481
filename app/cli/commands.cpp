#include "app/cli/commands.h"

#include "app/cli/printable.h"
#include "ui/widgets/translation.h"

#include <iostream>

namespace trunnion {

void remark(const Text& line) {
    if (!line.empty())
        std::cerr << "trunnion: " << printable(translated(line, QLocale::c()).simplified().toStdString()) << '\n';
}

Result<LoadedModel> openModel(const std::filesystem::path& file, const Catalog& catalog) {
    Result<LoadedModel> model = loadModel(file, catalog);
    if (model)
        std::ranges::for_each(model->notices, remark);
    return model;
}

} // namespace trunnion
