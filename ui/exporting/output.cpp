#include "ui/exporting/output.h"

#include "ui/platform/platform.h"
#include "ui/widgets/system_errors.h"

#include <QTemporaryDir>

#include <fstream>
#include <ranges>

namespace trunnion {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Text> refuseWith(const std::error_code& error) {
    return refuse(writingFailure(QString::fromStdString(error.message())));
}

tl::unexpected<Text> refuseWithErrno() {
    return refuseWith({errno, std::generic_category()});
}

fs::path pathOf(const QTemporaryDir& folder) {
    return QDir(folder.path()).filesystemPath();
}

Result<> writeFile(const fs::path& path, const Output::Writer& writer) {
    std::ofstream stream(path, std::ios::binary);
    Result<> written = stream ? writer(stream) : Result<>();
    stream.close();
    return stream ? written : refuseWithErrno();
}

Output::Writer writerOf(std::string_view bytes) {
    return [bytes](std::ostream& stream) {
        stream.write(bytes.data(), std::ssize(bytes));
        return Result<>();
    };
}

Result<> checkReplaceable(const fs::path& path) {
    const QFileInfo old(path);
    if (old.exists() && !(old.isFile() && old.isWritable()))
        return refuse(
            Text::tr("%1 is read-only, or is not a file. Choose another name.").arg(path.filename().string()));
    return {};
}

/// Puts a draft on the disk, with the permissions of the file that it is to replace.
Result<> settle(const fs::path& draft, const fs::path& place) {
    if (!forceToDisk(QFileInfo(draft).filePath()))
        return refuseWithErrno();
    if (QFileInfo(place).exists())
        QFile::setPermissions(draft, QFile::permissions(place));
    return checkReplaceable(place);
}

/// Changes to a folder that are taken back unless they are kept.
class Moves {
public:
    ~Moves() {
        std::error_code ignored;
        for (const auto& [from, to] : std::views::reverse(done_))
            from.empty() ? void(fs::remove(to, ignored)) : fs::rename(to, from, ignored);
    }
    void move(const fs::path& from, const fs::path& to) {
        fs::rename(from, to);
        done_.emplace_back(from, to);
    }
    void makeFolder(const fs::path& folder) {
        if (fs::create_directory(folder))
            done_.emplace_back(fs::path(), folder);
    }
    void keep() { done_.clear(); }

private:
    std::vector<std::pair<fs::path, fs::path>> done_;
};

} // namespace

Output::Output(fs::path target)
    : target_(std::move(target)),
      staging_(std::make_unique<QTemporaryDir>(QFileInfo(target_).dir().filePath(".trunnion-XXXXXX"))) {}

Output::Output(Output&&) noexcept = default;
Output& Output::operator=(Output&&) noexcept = default;
Output::~Output() = default;

Result<Output> Output::open(const fs::path& target) {
    std::error_code error;
    // Through links, so that the file is replaced and the link stays.
    Output output(fs::weakly_canonical(fs::absolute(target, error), error));
    if (error)
        return refuseWith(error);
    if (!output.staging_->isValid())
        return refuse(writingFailure(output.staging_->errorString()));
    return checkReplaceable(output.target_).map([&] { return std::move(output); });
}

fs::path Output::draft() const {
    return pathOf(*staging_) / "draft";
}

Result<> Output::write(std::string_view bytes) const {
    return write(writerOf(bytes));
}

Result<> Output::write(const Writer& writer) const {
    return writeFile(draft(), writer);
}

Result<> Output::writeBeside(const fs::path& name, std::string_view bytes) {
    if (!name.has_filename() || name.has_root_path() || std::ranges::count(name, "..") > 0)
        return refuse(
            Text::tr("%1 is not a name for a file in the chosen folder. Choose another name.").arg(name.string()));
    sideFiles_.push_back(name);
    return writeFile(pathOf(*staging_) / std::to_string(sideFiles_.size() - 1), writerOf(bytes));
}

Result<> Output::commit() try {
    Moves moves;
    for (std::size_t i = 0; i < sideFiles_.size(); ++i) {
        const fs::path side = pathOf(*staging_) / std::to_string(i);
        const fs::path place = target_.parent_path() / sideFiles_[i];
        if (Result<> settled = settle(side, place); !settled)
            return settled;
        moves.makeFolder(place.parent_path());
        if (fs::exists(fs::symlink_status(place)))
            moves.move(place, fs::path(side) += ".old");
        moves.move(side, place);
    }
    return settle(draft(), target_).map([&] {
        fs::rename(draft(), target_);
        moves.keep();
    });
} catch (const fs::filesystem_error& error) {
    return refuseWith(error.code());
}

} // namespace trunnion
