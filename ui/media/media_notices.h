#pragma once

#include "ui/media/media_show.h"
#include "ui/shell/main_window.h"

#include <QPointer>

namespace trunnion {

/// Tells of all the media's problems in one banner, and runs the conversion that it offers in the status bar.
class MediaNotices : public QObject {
    Q_OBJECT

public:
    MediaNotices(Editor& editor, MediaShow& show, MainWindow& window);

private:
    void showBanner();
    void convert(const MediaProblem& problem);
    void useCopy(const QString& video, const QString& copy);

    Editor& editor_;
    MediaShow& show_;
    MainWindow& window_;
    QList<MediaProblem> problems_;
    QPointer<QWidget> job_;
    QString converting_;
};

} // namespace trunnion
