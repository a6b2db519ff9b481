#pragma once

#include "ui/files/file_menu.h"

class QListWidget;

namespace trunnion {

/// The examples, with their pictures, and the recent files. One click opens any of them.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Draws a model's text at a size in device pixels.
    using Draw = std::function<Result<QImage>(std::string_view text, QSize size)>;

    StartPage(FileMenu& files, Draw draw);

    void listRecentFiles();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void listExamples();
    void pictureNextExample();
    QImage pictureOf(const QString& path);

    Draw draw_;
    QListWidget* examples_;
    QListWidget* recent_;
    int pictured_ = 0;
    QTimer pictureTimer_;
};

} // namespace trunnion
