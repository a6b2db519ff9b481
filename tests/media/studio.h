#pragma once

#include "tests/editing/editor_window.h"
#include "tests/support/suite.h"
#include "ui/media/media_show.h"
#include "ui/render/pictures.h"

namespace trunnion::test {

/// Long enough for a busy machine. No test takes this long unless it fails.
inline constexpr int patience = 60'000;

/// A window with a folder of media beside its document.
struct Studio : EditorWindow {
    /// Opens a document of these commands, and waits until its media have loaded. Apostrophes stand for quotes.
    void open(std::string_view commands);
    void settle() const;
    /// Opens a document of one item, called "it".
    void openItem(const std::string& kind, const std::string& fields);

    [[nodiscard]] MediaShow& media() const { return *window.findChild<MediaShow*>(); }
    [[nodiscard]] PartIndex item(std::string_view id = "it") const { return document.findPart(id).value(); }
    [[nodiscard]] QString message() const;

    /// The square metre about the origin, rendered from the front.
    [[nodiscard]] QImage front() const;
    /// The nearest plain colour's name, at a place of front() from 0 to 1.
    [[nodiscard]] QString seen(double x = 0.5, double y = 0.5) const;

    /// Writes a video of an FFmpeg filter graph into the folder.
    void film(const QString& name, const QString& graph, const QStringList& options = {}) const;
    /// Writes a picture that is red on the left and blue on the right.
    void paint(const QString& name, QSize size = {64, 64}) const;

    mutable Photographer photographer;
};

/// "red", "lime", "blue", "white", "magenta", which is the backdrop, or "gray".
QString nameOf(const QColor& colour);

/// Blue, with a red border a quarter as wide as the picture on each side.
inline constexpr const char* framedBlue = "color=blue:64x64:10:d=3,pad=128:128:32:32:red";

} // namespace trunnion::test

#define COMPARE_SOON(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, trunnion::test::patience)
#define VERIFY_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, trunnion::test::patience)
