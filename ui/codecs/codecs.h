#pragma once

#include "core/base/result.h"

#include <QImage>

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>

namespace trunnion {

/// The containers that are read from files. Playlists, which lead to other files and to addresses, are not among them.
inline constexpr const char* fileContainers = "mov,matroska,avi,ogg,mpegts,mpeg,flv,asf,mxf,gif,mp3,wav,flac,aac,aiff";

/// All sound is passed on as 16-bit stereo at this rate.
inline constexpr int soundRate = 48000;
inline constexpr int soundFrameBytes = 4;

/// A stream that sends nothing for this long has failed.
inline constexpr std::chrono::seconds streamPatience{15};

/// One picture, or a short stretch of sound.
struct Sample {
    std::chrono::duration<double> time{};
    QImage picture;
    QByteArray sound;
};

struct ReelFacts {
    bool hasPictures = false;
    bool hasSound = false;
    bool live = false;  ///< Its samples arrive when they are due.
    bool heavy = false; ///< Too much to decode while the scene is drawn.
    std::chrono::duration<double> length{};
};

/// A video or a sound, decoded in order. Its calls block.
class Reel {
public:
    virtual ~Reel() = default;
    [[nodiscard]] virtual ReelFacts facts() const = 0;
    /// Nothing at the end, and after a failure.
    virtual std::optional<Sample> next() = 0;
};

class Speaker {
public:
    virtual ~Speaker() = default;
    virtual void play(const QByteArray& sound) = 0;
};

/// A video that is being written.
class Film {
public:
    virtual ~Film() = default;
    /// The picture has the film's size.
    virtual Result<> add(const QImage& picture) = 0;
    virtual Result<> finish() = 0;
};

struct PdfPage {
    QImage picture;
    int pageCount = 0;
};

/// What the module offers. Only speaker() is tied to the GUI thread.
class Codecs {
public:
    virtual ~Codecs() = default;

    /// Setting `stop` ends any wait of the reel's.
    [[nodiscard]] virtual Result<std::unique_ptr<Reel>> openFile(const QString& path,
                                                                 const std::atomic<bool>& stop) const = 0;
    [[nodiscard]] virtual Result<std::unique_ptr<Reel>> openAddress(const QString& address,
                                                                    const std::atomic<bool>& stop) const = 0;
    /// An MP4 of `rate` pictures a second, whose sides are even.
    [[nodiscard]] virtual Result<std::unique_ptr<Film>> startFilm(const QString& path, QSize size,
                                                                  double rate) const = 0;
    /// Pages count from 1; past the end is the last.
    [[nodiscard]] virtual Result<PdfPage> page(const QString& path, int number) const = 0;
    /// Null when there is no sound device.
    [[nodiscard]] virtual std::unique_ptr<Speaker> speaker() const = 0;
};

extern "C" Q_DECL_EXPORT const Codecs* trunnionCodecs();

} // namespace trunnion
