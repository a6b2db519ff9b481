#pragma once

#include "ui/media/media_show.h"
#include "ui/shell/main_window.h"

namespace trunnion {

/// The commands that play media, turn pages and connect streams.
class MediaMenu : public QObject {
    Q_OBJECT

public:
    MediaMenu(Editor& editor, Stage& stage, MediaShow& show, MainWindow& window);

private:
    /// The selected items of a kind, or all of that kind if none is selected.
    [[nodiscard]] PartIndices chosen(ItemKind kind) const;
    void cue(ItemKind kind, MediaAction action);
    void playOrPause();
    void connectStream();

    Editor& editor_;
    Stage& stage_;
    MediaShow& show_;
    MainWindow& window_;
};

} // namespace trunnion
