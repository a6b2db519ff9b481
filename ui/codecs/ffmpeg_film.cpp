#include "ui/codecs/ffmpeg_film.h"

#include "ui/codecs/ffmpeg.h"

extern "C" {
#include <libavutil/opt.h>
}

namespace trunnion {
namespace {

Result<> outcomeOf(int code) {
    return code < 0 ? Result<>(refuse(Text::verbatim(ffmpeg::wordsFor(code)))) : Result<>();
}

class Mp4Film : public Film {
public:
    ~Mp4Film() override {
        if (output_ != nullptr)
            avio_closep(&output_->pb);
        avformat_free_context(output_);
    }

    Result<> open(const QString& path, QSize size, double rate) {
        const QByteArray url = "file:" + QFile::encodeName(path);
        av_log_set_level(AV_LOG_QUIET);
        return outcomeOf(avformat_alloc_output_context2(&output_, nullptr, "mp4", url.data()))
            .and_then([&] { return openEncoder(size, rate); })
            .and_then([&] { return outcomeOf(avio_open(&output_->pb, url.data(), AVIO_FLAG_WRITE)); })
            .and_then([&] { return outcomeOf(avformat_write_header(output_, nullptr)); });
    }

    Result<> add(const QImage& picture) override {
        const ffmpeg::Owned<AVFrame> frame(av_frame_alloc());
        frame->format = encoder_->pix_fmt;
        frame->width = encoder_->width;
        frame->height = encoder_->height;
        frame->pts = frames_++;
        return outcomeOf(av_frame_get_buffer(frame.get(), 0)).and_then([&] {
            const QImage plain = picture.convertToFormat(QImage::Format_RGB32);
            const std::array<const std::uint8_t*, 4> rows{plain.constBits()};
            const std::array<int, 4> strides{static_cast<int>(plain.bytesPerLine())};
            sws_scale(scaler_.get(), rows.data(), strides.data(), 0, plain.height(), std::data(frame->data),
                      std::data(frame->linesize));
            return encode(frame.get());
        });
    }

    Result<> finish() override {
        return encode(nullptr).and_then([&] { return outcomeOf(av_write_trailer(output_)); }).and_then([&] {
            return outcomeOf(avio_closep(&output_->pb));
        });
    }

private:
    Result<> openEncoder(QSize size, double rate) {
        const AVCodec* codec = avcodec_find_encoder(output_->oformat->video_codec);
        encoder_.reset(avcodec_alloc_context3(codec));
        encoder_->width = size.width();
        encoder_->height = size.height();
        encoder_->pix_fmt = AV_PIX_FMT_YUV420P;
        encoder_->colorspace = AVCOL_SPC_SMPTE170M; // Which the scaler converts to.
        encoder_->framerate = av_d2q(rate, 60'000);
        encoder_->time_base = av_inv_q(encoder_->framerate);
        encoder_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
        av_opt_set(encoder_.get(), "preset", "veryfast", AV_OPT_SEARCH_CHILDREN);
        av_opt_set(encoder_.get(), "crf", "18", AV_OPT_SEARCH_CHILDREN);
        scaler_.reset(sws_getContext(size.width(), size.height(), AV_PIX_FMT_RGB32, size.width(), size.height(),
                                     encoder_->pix_fmt, SWS_BICUBIC, nullptr, nullptr, nullptr));
        return outcomeOf(avcodec_open2(encoder_.get(), codec, nullptr)).and_then([&] {
            stream_ = avformat_new_stream(output_, nullptr);
            stream_->time_base = encoder_->time_base;
            return outcomeOf(avcodec_parameters_from_context(stream_->codecpar, encoder_.get()));
        });
    }

    /// A null frame drains the encoder.
    Result<> encode(const AVFrame* frame) {
        const ffmpeg::Owned<AVPacket> packet(av_packet_alloc());
        int code = avcodec_send_frame(encoder_.get(), frame);
        while (code >= 0 && (code = avcodec_receive_packet(encoder_.get(), packet.get())) >= 0) {
            packet->duration = 1;
            av_packet_rescale_ts(packet.get(), encoder_->time_base, stream_->time_base);
            code = av_interleaved_write_frame(output_, packet.get());
        }
        return code == AVERROR(EAGAIN) || code == AVERROR_EOF ? Result<>() : outcomeOf(code);
    }

    AVFormatContext* output_ = nullptr;
    AVStream* stream_ = nullptr;
    ffmpeg::Owned<AVCodecContext> encoder_;
    ffmpeg::Owned<SwsContext> scaler_;
    std::int64_t frames_ = 0;
};

} // namespace

Result<std::unique_ptr<Film>> startMp4(const QString& path, QSize size, double rate) {
    auto film = std::make_unique<Mp4Film>();
    return film->open(path, size, rate).map([&]() -> std::unique_ptr<Film> { return std::move(film); });
}

} // namespace trunnion
