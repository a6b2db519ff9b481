#include "core/io/bounded_json.h"
#include "core/io/consistency.h"
#include "core/io/format.h"
#include "core/io/ldraw.h"
#include "core/io/script.h"
#include "core/io/xrwise.h"
#include "core/model/limits.h"
#include "core/site/part_materials.h"

#include <fstream>
#include <sstream>

namespace trunnion {
namespace {

/// The parser's own words, without its error number, place and quoted input.
std::string causeOf(const Json::exception& error) {
    std::string words = error.what();
    const std::size_t dash = words.find(" - ");
    words.erase(0, dash == std::string::npos ? words.find("] ") + 2 : dash + 3);
    return words.substr(0, std::min(words.find("; last read"), std::size_t(200)));
}

void checkHeader(const Json& document) {
    const Text notOurs = Text::tr(
        R"(This is not a Trunnion model: it must start with {"format": "trunnion", "version": 1, "commands": [.)");
    if (!document.is_object())
        throw BadInput{notOurs};
    Arguments header(document);
    if (!header.has("format") || folded(header.text("format")) != formatName)
        throw BadInput{notOurs};
    const double version = header.number("version");
    if (version > formatVersion)
        throw BadInput{
            Text::tr("This model is in format version %1, from a newer Trunnion. Update the program to open it.")
                .arg(version)};
    if (version != formatVersion)
        throw BadInput{Text::tr("There is no format version %1. Write 1.").arg(version)};
    if (!header.take("commands").is_array())
        throw BadInput{Text::tr("\"commands\" must be a list.")};
}

/// Runs each command as soon as it has been parsed, so that a big file is never held as JSON.
class ModelReader {
public:
    ModelReader(std::string_view text, const Catalog& catalog, const Progress& progress)
        : text_(text), stream_(std::string(text)), script_(catalog), progress_(progress) {}

    LoadedModel read() {
        Json header;
        try {
            header = parseBounded(stream_, limits::nesting, std::bind_front(&ModelReader::keep, this));
        } catch (const ExcessiveJson& excess) {
            throw BadInput{Text::tr("Line %1: %2").arg(lineAt(position())).arg(excess.cause)};
        } catch (const Json::exception& error) {
            throw BadInput{refusal_.value_or(Text::tr("Line %1: this is not valid JSON (%2). Correct that line.")
                                                 .arg(lineAt(position()))
                                                 .arg(causeOf(error)))};
        }
        // A newer format explains a refused command better than the command does.
        checkHeader(header);
        if (refusal_)
            throw BadInput{*refusal_};
        return script_.finish();
    }

private:
    using Event = Json::parse_event_t;

    bool keep(std::size_t depth, Event event, const Json& json) {
        if (depth == 1 && event == Event::key)
            inCommands_ = folded(json.get_ref<const std::string&>()) == "commands";
        if (depth != 2 || !inCommands_ || event == Event::key)
            return true;
        if (event != Event::object_end && event != Event::array_end)
            commandStart_ = position();
        if (event == Event::object_start || event == Event::array_start)
            return true;
        runCommand(json);
        return false;
    }

    void runCommand(const Json& command) {
        if (progress_ && count_ % 256 == 0 &&
            !progress_(static_cast<double>(commandStart_) / static_cast<double>(text_.size())))
            throw BadInput{Text::tr("Opening was cancelled.")};
        ++count_;
        try {
            if (!refusal_)
                script_.run(command);
        } catch (const BadInput& bad) {
            refusal_ = Text::tr("Line %1, command %2: %3").arg(lineAt(commandStart_)).arg(count_).arg(bad.cause);
        }
    }

    std::size_t position() { return stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in); }
    [[nodiscard]] std::size_t lineAt(std::size_t offset) const {
        return 1 + std::ranges::count(text_.substr(0, offset - 1), '\n');
    }

    std::string_view text_;
    std::istringstream stream_;
    Script script_;
    const Progress& progress_;
    bool inCommands_ = false;
    std::size_t count_ = 0;
    std::size_t commandStart_ = 0;
    std::optional<Text> refusal_;
};

} // namespace

Result<LoadedModel> readModel(std::string_view text, const Catalog& catalog, const Progress& progress) {
    if (text.empty())
        return refuse(Text::tr("The file is empty. Choose another, or restore it from a backup."));
    if (isXrwise(text))
        return readXrwise(text, catalog);
    try {
        LoadedModel model = ModelReader(text, catalog, progress).read();
        orThrow(checkScales(model.document->environment()));
        return site::fillInMaterials(*model.document).map([&] { return std::move(model); });
    } catch (const BadInput& bad) {
        return refuse(bad.cause);
    }
}

Result<LoadedModel> loadModel(const std::filesystem::path& file, const Catalog& catalog, const Progress& progress) {
    const auto naming = [&](const Text& cause) { return Text::tr("%1: %2").arg(file.filename().string()).arg(cause); };
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error)
        return refuse(naming(Text::tr("%1. Check the file's name and permissions.").arg(error.message())));
    if (size > limits::fileBytes)
        return refuse(naming(Text::tr("A model file can be at most %1 MB. Split the model into several files.")
                                 .arg(limits::fileBytes >> 20U)));
    std::string text(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        return refuse(naming(Text::tr("The file cannot be read. Check its permissions.")));
    return readModelFile(text, file, catalog, progress).map_error(naming);
}

} // namespace trunnion
