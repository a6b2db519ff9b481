#pragma once

#include "core/editor/editor.h"
#include "core/scene/stage.h"
#include "ui/media/feed.h"
#include "ui/media/stills.h"

#include <QThreadPool>
#include <QTimer>

namespace trunnion {

struct MediaProblem {
    QString message;
    QString videoToConvert; ///< Its path, when converting is the remedy.
    std::chrono::duration<double> length{};
    friend bool operator==(const MediaProblem&, const MediaProblem&) = default;
};

/// Keeps what items show, and the background sound, in step with the document and the stage. It loads off the GUI
/// thread, and does nothing at all for a document that has no media.
class MediaShow : public QObject {
    Q_OBJECT

public:
    MediaShow(Editor& editor, Stage& stage, Appearances& appearances, QObject* parent);

    /// Where relative references start from.
    void setFolder(const std::filesystem::path& folder);
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// Reads every file again.
    void reload();

    [[nodiscard]] PartIndices items(ItemKind kind) const;
    [[nodiscard]] bool isLoading() const { return loading_ > 0 || catchUp_.isActive(); }
    [[nodiscard]] bool isPlaying(PartIndex item) const;

    // Nothing else reaches the network: not a file, and not a script's cue.
    void connectToAddress(PartIndex item, const QString& address);
    void connectToRoom(PartIndex item, const QString& server, const QString& token);

Q_SIGNALS:
    /// Sent once loading has settled, and only when the list differs from the last.
    void problemsChanged(const QList<trunnion::MediaProblem>& problems);

private:
    struct Load {
        std::shared_ptr<const Still> still; ///< Null until it has loaded.
        PartIndices waiting;
    };
    enum class Transport { Automatic, Playing, Paused, Stopped };
    struct Item {
        NodeId id;
        MediaSource source; ///< As the document has it.
        int pagesTurned = 0;
        std::shared_ptr<Load> load;
        std::shared_ptr<const Still> still; ///< The last that loaded, which stays up while the next does.
        Transport transport = Transport::Automatic;
        std::unique_ptr<Feed> feed;
        QImage picture; ///< The feed's latest.
        Text failure;   ///< The feed's.
    };

    void touch(PartIndex index);
    void touchAll();
    void catchUp();
    void follow(PartIndex index);
    std::shared_ptr<Load> loadOf(const MediaSource& source);
    void runFeed(PartIndex index, Item& item);
    void attach(PartIndex index, std::unique_ptr<Feed> feed);
    void present(PartIndex index);
    void obey(const MediaCue& cue);
    void rewind();
    void followSound();
    void report();

    Editor& editor_;
    Stage& stage_;
    Appearances& appearances_;
    std::filesystem::path folder_;
    QThreadPool loaders_;
    QThreadPool players_;
    std::map<PartIndex, Item> items_;
    std::map<MediaSource, std::weak_ptr<Load>> loads_;
    int loading_ = 0;
    PartIndices touched_;
    QTimer catchUp_;
    std::unique_ptr<Feed> sound_;
    QList<MediaProblem> problems_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
