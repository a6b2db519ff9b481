#pragma once

#include "core/io/model_file.h"

#include <iosfwd>

namespace trunnion {

struct RobotSource {
    const Document& document;
    std::string name; ///< Fit to be part of a file's name.
    Progress progress;
    std::vector<Text>& remarks; ///< Is told what the format cannot hold.
};

/// One file, with its meshes inside.
Result<> writeMjcf(const RobotSource& source, std::ostream& out);

using WriteSideFile = std::function<Result<>(const std::filesystem::path& name, std::string_view bytes)>;

/// Its meshes go into the folder NAME_meshes.
Result<> writeUrdf(const RobotSource& source, std::ostream& out, const WriteSideFile& writeBeside);

} // namespace trunnion
