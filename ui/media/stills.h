#pragma once

#include "core/assembly/document.h"
#include "core/model/scene_properties.h"
#include "ui/render/appearance.h"

#include <chrono>
#include <filesystem>

namespace trunnion {

/// All that decides what an item has to load. Items with equal sources share the result.
struct MediaSource {
    ItemKind kind = ItemKind::Billboard;
    QString words; ///< A file's reference, a text, or a room.
    QString path;
    int page = 1;
    FontWeight weight = FontWeight::Regular;

    friend bool operator==(const MediaSource&, const MediaSource&) = default;
    friend bool operator<(const MediaSource& a, const MediaSource& b) {
        return std::tie(a.kind, a.words, a.path, a.page, a.weight) <
               std::tie(b.kind, b.words, b.path, b.page, b.weight);
    }
};

/// What an item shows while nothing plays.
struct Still {
    enum class Form { Placeholder, Picture, Lettering, Model };

    Form form = Form::Placeholder;
    QImage image;
    std::vector<Surface> surfaces;
    Vec3 extent{0}; ///< Of a model in millimetres, or of lettering in font sizes.
    int pageCount = 0;
    std::chrono::duration<double> length{};
    bool needsConverting = false;
    Text problem; ///< For the user, with the file's name.
};

/// Empty for a reference that is not a file's.
QString pathOf(const std::string& reference, const std::filesystem::path& folder);

/// Nothing for a part, or an item that shows no media.
std::optional<MediaSource> sourceOf(const PlacedPart& item, const std::filesystem::path& folder);

/// Blocks. It reads ordinary files and nothing else; what cannot be read becomes a placeholder with a problem.
Still loadStill(const MediaSource& source);

/// Refuses what is not there, and what might never end, such as a device or a pipe.
Result<> checkMediaFile(const QString& path);

/// Media keep their proportions, and are as large as fits the item.
Appearance appearanceOf(const PlacedPart& item, const Still& still);

/// Gives every item its still, and returns the problems. Blocks.
std::vector<Text> showStills(const Document& document, const std::filesystem::path& folder, Appearances& appearances);

} // namespace trunnion
