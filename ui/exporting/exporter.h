#pragma once

#include "core/io/model_file.h"
#include "ui/exporting/output.h"

#include <QFlags>
#include <QSize>

namespace trunnion {

/// What the user chooses besides the file. Each format reads those that its Exporter lists.
struct ExportOptions {
    static constexpr int largestPictureSide = 32000;
    static constexpr int largestFilmSide = 4096;
    static constexpr Seconds longestRun{3600};
    static constexpr int highestRate = 240;

    QSize size{1280, 800};
    std::string camera; ///< The path of a Camera item to draw through; empty for the view.
    bool transparent = false;
    std::optional<Seconds> duration; ///< Of a run, or of a turntable's turn.
    double rate = 30;                ///< Frames a second.
    bool turntable = false;
    std::vector<std::string> only;         ///< The paths of the parts, groups or instances to write; empty for all.
    std::vector<std::vector<Vec3>> traces; ///< To be drawn in place of the parts.
    bool toBuy = false;                    ///< Only what the user does not own.
    std::filesystem::path myParts;         ///< A CSV of what they own, in place of the kept list.

    /// The duration, where there must be one.
    [[nodiscard]] Seconds length() const { return duration.value_or(Seconds(5)); }
    [[nodiscard]] Result<> checkSize(int largestSide) const;
};

enum class ExportOption { Picture = 1, Transparency = 2, Animation = 4, Film = 8, Selection = 16, Traces = 32 };
using ExportOptionSet = QFlags<ExportOption>;
Q_DECLARE_OPERATORS_FOR_FLAGS(ExportOptionSet)

/// What an export works on. It runs on a thread of its own.
struct ExportJob {
    Document& document; ///< A copy, which the export may change. Its media have whole paths.
    ViewState view;
    std::filesystem::path source; ///< The model's file, or just its title if it has none.
    ExportOptions options;
    /// When it returns false, the export should stop with a refusal that has no words.
    Progress progress = [](double) { return true; };
    /// Runs work on the window's thread, and waits for it. A Photographer is made, used and destroyed only there.
    std::function<void(const std::function<void()>&)> onWindowThread = [](const auto& work) { work(); };
    std::vector<Text> remarks; ///< What the user should know of the result, such as what it leaves out.
};

/// A format that File > Export and `convert` write.
struct Exporter {
    enum class Group { Bench, Picture, Mesh, Outline, Robot, Model };

    std::string_view extension; ///< In lower case, without the dot.
    Group group = Group::Model;
    Text name; ///< In the menu and in the file dialog.
    Text tip;
    Result<> (*write)(ExportJob& job, Output& output) = nullptr;
    ExportOptionSet options;
    bool draws = false; ///< It needs a display.
};

/// Writes all of the export's files, or none. A refusal names the file, unless the job was cancelled.
Result<> runExport(const Exporter& exporter, ExportJob& job, const std::filesystem::path& target);

} // namespace trunnion
