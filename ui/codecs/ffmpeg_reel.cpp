#include "ui/codecs/ffmpeg_reel.h"

#include "ui/codecs/ffmpeg.h"

#include <QDeadlineTimer>
#include <QTransform>

extern "C" {
#include <libavutil/display.h>
}

namespace trunnion {
namespace {

constexpr int mostPixels = 8192 * 4352;
constexpr int mostSmoothPixels = 1920 * 1200;
constexpr int mostSmoothBitRate = 50'000'000;
constexpr int longestShownSide = 1280;

using ffmpeg::Owned;

struct Track {
    AVStream* stream = nullptr;
    Owned<AVCodecContext> decoder;
};

bool hasTooManyPixels(const AVStream* stream) {
    return (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0 &&
           std::int64_t{stream->codecpar->width} * stream->codecpar->height > mostPixels;
}

Track openTrack(AVFormatContext& input, AVMediaType type) {
    const AVCodec* codec = nullptr;
    const int index = av_find_best_stream(&input, type, -1, -1, &codec, 0);
    if (index < 0 || (input.streams[index]->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0)
        return {};
    Track track{input.streams[index], Owned<AVCodecContext>(avcodec_alloc_context3(codec))};
    avcodec_parameters_to_context(track.decoder.get(), track.stream->codecpar);
    track.decoder->max_pixels = mostPixels;
    return avcodec_open2(track.decoder.get(), codec, nullptr) < 0 ? Track() : std::move(track);
}

/// Phones record on their side, and note how to turn the picture.
QTransform uprightOf(const AVStream& stream) {
    const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
    const double angle = matrix == nullptr ? 0 : av_display_rotation_get(reinterpret_cast<const std::int32_t*>(matrix));
    return std::isfinite(angle) ? QTransform().rotate(-90 * std::round(angle / 90)) : QTransform();
}

Text causeOf(int error) {
    if (error == AVERROR_EXIT)
        return Text::tr("It does not answer. Check the address and the network.");
    if (error == AVERROR_INVALIDDATA || error == AVERROR(EINVAL) || error == AVERROR_EOF)
        return Text::tr("It is damaged, or is not a video or a sound. Choose another file.");
    return Text::verbatim(ffmpeg::wordsFor(error));
}

class FfmpegReel : public Reel {
public:
    explicit FfmpegReel(const std::atomic<bool>& stop) : stop_(stop) {}

    Result<> open(const QString& url, const Allowance& allowance) {
        AVDictionary* options = nullptr;
        av_dict_set(&options, "protocol_whitelist", allowance.protocols, 0);
        av_dict_set(&options, "format_whitelist", allowance.containers, 0);
        av_dict_set(&options, "rtsp_transport", "tcp", 0);
        av_dict_set(&options, "tls_verify", "1", 0);
        av_dict_set_int(&options, "analyzeduration", AV_TIME_BASE, 0);
        AVFormatContext* input = avformat_alloc_context();
        input->interrupt_callback = {[](void* reel) { return static_cast<FfmpegReel*>(reel)->givesUp() ? 1 : 0; },
                                     this};
        const int error = avformat_open_input(&input, url.toUtf8().constData(), nullptr, &options);
        av_dict_free(&options);
        if (error < 0)
            return refuse(causeOf(givesUp() ? AVERROR_EXIT : error));
        input_.reset(input);
        avformat_find_stream_info(input, nullptr);
        if (std::ranges::any_of(std::span(input->streams, input->nb_streams), hasTooManyPixels))
            return refuse(Text::tr("Its pictures are larger than 8K. Scale it down first."));
        pictures_ = openTrack(*input, AVMEDIA_TYPE_VIDEO);
        sound_ = openTrack(*input, AVMEDIA_TYPE_AUDIO);
        return {};
    }

    [[nodiscard]] ReelFacts facts() const override {
        const AVCodecContext* video = pictures_.decoder.get();
        const std::string_view container = input_->iformat->name;
        return {.hasPictures = video != nullptr,
                .hasSound = sound_.decoder != nullptr,
                .live = container == "rtsp" || container == "mpjpeg",
                .heavy = video != nullptr && (std::int64_t{video->width} * video->height > mostSmoothPixels ||
                                              input_->bit_rate > mostSmoothBitRate),
                .length = std::chrono::microseconds(std::max<std::int64_t>(input_->duration, 0))};
    }

    std::optional<Sample> next() override {
        patience_.setRemainingTime(streamPatience);
        while (!givesUp()) {
            if (receive(pictures_))
                return Sample{.time = timeIn(pictures_), .picture = picture()};
            if (receive(sound_))
                return Sample{.time = timeIn(sound_), .sound = sound()};
            if (ended_)
                break;
            feedDecoders();
        }
        return {};
    }

private:
    [[nodiscard]] bool givesUp() const { return stop_ || patience_.hasExpired(); }

    bool receive(const Track& track) {
        return track.decoder && avcodec_receive_frame(track.decoder.get(), frame_.get()) == 0;
    }

    void feedDecoders() {
        ended_ = av_read_frame(input_.get(), packet_.get()) < 0;
        for (const Track* track : {&pictures_, &sound_})
            if (track->decoder && (ended_ || packet_->stream_index == track->stream->index))
                avcodec_send_packet(track->decoder.get(), ended_ ? nullptr : packet_.get());
        av_packet_unref(packet_.get());
    }

    [[nodiscard]] std::chrono::duration<double> timeIn(const Track& track) const {
        return std::chrono::duration<double>(static_cast<double>(frame_->best_effort_timestamp) *
                                             av_q2d(track.stream->time_base));
    }

    QImage picture() {
        const AVRational pixel = av_guess_sample_aspect_ratio(input_.get(), pictures_.stream, frame_.get());
        QSizeF size(frame_->width * (pixel.num > 0 ? av_q2d(pixel) : 1), frame_->height);
        size *= std::min(1.0, longestShownSide / std::max(size.width(), size.height()));
        const QSize shown = size.toSize().expandedTo({1, 1});
        scaler_.reset(sws_getCachedContext(scaler_.release(), frame_->width, frame_->height,
                                           static_cast<AVPixelFormat>(frame_->format), shown.width(), shown.height(),
                                           AV_PIX_FMT_RGBA, SWS_BILINEAR, nullptr, nullptr, nullptr));
        // The scaler writes whole blocks, so it needs FFmpeg's own padded memory.
        const Owned<AVFrame> scaled(av_frame_alloc());
        if (!scaler_ || sws_scale_frame(scaler_.get(), scaled.get(), frame_.get()) < 0)
            return {};
        const QImage view(scaled->data[0], shown.width(), shown.height(), scaled->linesize[0], QImage::Format_RGBX8888);
        return view.copy().transformed(uprightOf(*pictures_.stream));
    }

    QByteArray sound() {
        const Owned<AVFrame> stereo(av_frame_alloc());
        av_channel_layout_default(&stereo->ch_layout, 2);
        stereo->sample_rate = soundRate;
        stereo->format = AV_SAMPLE_FMT_S16;
        if (frame_->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
            av_channel_layout_default(&frame_->ch_layout, frame_->ch_layout.nb_channels);
        if (swr_convert_frame(resampler_.get(), stereo.get(), frame_.get()) < 0) {
            swr_close(resampler_.get()); // It sets itself up anew from the next frame.
            return {};
        }
        return {reinterpret_cast<const char*>(stereo->data[0]), qsizetype{stereo->nb_samples} * soundFrameBytes};
    }

    const std::atomic<bool>& stop_;
    QDeadlineTimer patience_{streamPatience};
    Owned<AVFormatContext> input_;
    Track pictures_;
    Track sound_;
    Owned<AVPacket> packet_{av_packet_alloc()};
    Owned<AVFrame> frame_{av_frame_alloc()};
    Owned<SwsContext> scaler_;
    Owned<SwrContext> resampler_{swr_alloc()};
    bool ended_ = false;
};

} // namespace

Result<std::unique_ptr<Reel>> openReel(const QString& url, const Allowance& allowance, const std::atomic<bool>& stop) {
    av_log_set_level(AV_LOG_QUIET); // It would print addresses, passwords and all.
    auto reel = std::make_unique<FfmpegReel>(stop);
    return reel->open(url, allowance).map([&] { return std::unique_ptr<Reel>(std::move(reel)); });
}

} // namespace trunnion
