#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <iosfwd>

class QTemporaryDir;

namespace trunnion {

/// A file and those that go beside it, written in a hidden folder and moved into place together or not at all.
class Output {
public:
    using Writer = std::function<Result<>(std::ostream& stream)>;

    /// Refuses a place that cannot be written, before any work is spent on it.
    static Result<Output> open(const std::filesystem::path& target);
    Output(Output&&) noexcept;
    Output& operator=(Output&&) noexcept;
    ~Output();

    [[nodiscard]] const std::filesystem::path& target() const { return target_; }
    /// Where the file is written until commit(), for a library that wants a path.
    [[nodiscard]] std::filesystem::path draft() const;

    Result<> write(std::string_view bytes) const;
    Result<> write(const Writer& writer) const;
    /// `name` is seen from the target's folder, and may not lead out of it.
    Result<> writeBeside(const std::filesystem::path& name, std::string_view bytes);

    /// After a failure, every old file is as it was.
    Result<> commit();

private:
    explicit Output(std::filesystem::path target);

    std::filesystem::path target_;
    std::unique_ptr<QTemporaryDir> staging_;
    std::vector<std::filesystem::path> sideFiles_;
};

} // namespace trunnion
