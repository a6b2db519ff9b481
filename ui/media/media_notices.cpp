#include "ui/media/media_notices.h"

#include "core/scene/media_files.h"
#include "ui/media/video_conversion.h"
#include "ui/widgets/qt_types.h"

#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>

namespace trunnion {

MediaNotices::MediaNotices(Editor& editor, MediaShow& show, MainWindow& window)
    : QObject(&window), editor_(editor), show_(show), window_(window) {
    connect(&show, &MediaShow::problemsChanged, this, [this](const QList<MediaProblem>& problems) {
        problems_ = problems;
        showBanner();
    });
}

void MediaNotices::showBanner() {
    constexpr int mostLines = 3;
    QStringList lines;
    std::optional<MediaProblem> convertible;
    for (const MediaProblem& problem : std::as_const(problems_)) {
        if (job_ && problem.videoToConvert == converting_)
            continue;
        if (!job_ && !convertible && !problem.videoToConvert.isEmpty()) {
            convertible = problem;
            lines.prepend(problem.message);
        } else {
            lines.append(problem.message);
        }
    }
    if (lines.isEmpty()) {
        window_.dismissBanner(Banner::Topic::Media);
        return;
    }
    if (const int more = static_cast<int>(lines.size()) - mostLines; more > 0)
        lines = lines.first(mostLines) << translated(Text::tr("%n more file(s) cannot be shown.", nullptr, more));
    Banner* banner = window_.showBanner(Banner::Topic::Media, Banner::Kind::Warning, lines.join('\n'));
    if (convertible)
        banner->addAnswer("convert", tr("Convert"), [this, problem = *convertible] {
            convert(problem);
            QTimer::singleShot(0, this, &MediaNotices::showBanner);
            return true;
        });
}

void MediaNotices::convert(const MediaProblem& problem) {
    converting_ = problem.videoToConvert;
    const QString name = QFileInfo(converting_).fileName();
    job_ = new QWidget;
    job_->setObjectName("conversion");
    auto* label = new QLabel(tr("Converting %1").arg(name));
    label->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(140);
    bar->setMaximum(0);
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* row = new QHBoxLayout(job_);
    row->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{label, bar, cancel})
        row->addWidget(widget);
    window_.statusBar()->addPermanentWidget(job_);

    auto* conversion = new VideoConversion(converting_, problem.length, job_);
    const auto end = [this, conversion] {
        conversion->disconnect(this);
        job_->deleteLater();
        job_.clear();
        showBanner();
    };
    connect(cancel, &QPushButton::clicked, this, end, Qt::SingleShotConnection);
    connect(conversion, &VideoConversion::progressed, bar, [bar](int percent) {
        bar->setMaximum(100);
        bar->setValue(percent);
    });
    connect(conversion, &VideoConversion::finished, this, [this, end](const QString& copy) {
        useCopy(converting_, copy);
        end();
    });
    connect(conversion, &VideoConversion::failed, this, [this, end, name](const Text& cause) {
        end();
        window_.showBanner(Banner::Topic::Conversion, Banner::Kind::Error,
                           tr("Cannot convert %1: %2").arg(name, translated(cause)));
    });
}

void MediaNotices::useCopy(const QString& video, const QString& copy) {
    ChangeSet changes = rewriteMedia(editor_.environment(), [&](const std::string& reference) {
        return pathOf(reference, show_.folder()) == video ? copy.toStdString() : reference;
    });
    if (!changes.empty())
        editor_.perform(Edit{Text::tr("Use Converted Video"), std::move(changes)});
}

} // namespace trunnion
