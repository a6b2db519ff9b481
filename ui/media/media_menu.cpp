#include "ui/media/media_menu.h"

#include "ui/media/connect_dialog.h"

namespace trunnion {

MediaMenu::MediaMenu(Editor& editor, Stage& stage, MediaShow& show, MainWindow& window)
    : QObject(&window), editor_(editor), stage_(stage), show_(show), window_(window) {
    const auto add = [&](ActionSpec spec, const std::function<void()>& run) {
        spec.submenu = tr("&Media");
        window.registry().add(spec, run);
    };
    add({"media.play", Menu::View, tr("&Play or Pause Video"), tr("Play the video with its sound, or pause it."),
         "media-video"},
        [this] { playOrPause(); });
    add({"media.stop", Menu::View, tr("&Stop Video"), tr("Take the video back to its start.")},
        [this] { cue(ItemKind::VideoWall, MediaAction::Stop); });
    add({"media.next-page", Menu::View, tr("&Next Page"), tr("Turn the presentation’s page."), "media-pages",
         Qt::CTRL | Qt::ALT | Qt::Key_N},
        [this] { cue(ItemKind::Presentation, MediaAction::NextPage); });
    add({"media.previous-page",
         Menu::View,
         tr("Pre&vious Page"),
         tr("Turn the presentation’s page back."),
         {},
         Qt::CTRL | Qt::ALT | Qt::Key_B},
        [this] { cue(ItemKind::Presentation, MediaAction::PreviousPage); });
    add({"media.connect", Menu::View, tr("&Connect Stream…"), tr("Show a room’s or a camera’s live video."),
         "media-stream"},
        [this] { connectStream(); });
    add({"media.disconnect", Menu::View, tr("&Disconnect Stream"), tr("End the live video.")},
        [this] { cue(ItemKind::LiveKitStream, MediaAction::Stop); });
    add({"media.reload", Menu::View, tr("&Reload Media"), tr("Read the scene’s pictures, videos and models again.")},
        [this] { show_.reload(); });
}

PartIndices MediaMenu::chosen(ItemKind kind) const {
    PartIndices items = editor_.selectedParts();
    std::erase_if(items, [&](PartIndex part) { return editor_.layout()[part].definition->item != kind; });
    if (items.empty())
        items = show_.items(kind);
    if (items.empty())
        editor_.notify({Text::tr("The scene has no item for that. Add one from the palette."), Tone::Warning});
    return items;
}

void MediaMenu::cue(ItemKind kind, MediaAction action) {
    for (const PartIndex item : chosen(kind))
        stage_.cue({item, action});
}

void MediaMenu::playOrPause() {
    const PartIndices videos = chosen(ItemKind::VideoWall);
    const bool playing = std::ranges::any_of(videos, [this](PartIndex video) { return show_.isPlaying(video); });
    for (const PartIndex video : videos)
        stage_.cue({video, playing ? MediaAction::Pause : MediaAction::Play});
}

void MediaMenu::connectStream() {
    const PartIndices streams = chosen(ItemKind::LiveKitStream);
    if (streams.size() > 1)
        editor_.notify({Text::tr("Select the one stream to connect."), Tone::Warning});
    if (streams.size() != 1)
        return;
    const PartIndex item = streams.front();
    auto* dialog =
        new ConnectDialog(QString::fromStdString(editor_.layout()[item].node->get(property::room)), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, item] {
        if (dialog->token().isEmpty())
            show_.connectToAddress(item, dialog->address());
        else
            show_.connectToRoom(item, dialog->address(), dialog->token());
        editor_.notify({Text::tr("Connecting…")});
    });
    dialog->open();
}

} // namespace trunnion
