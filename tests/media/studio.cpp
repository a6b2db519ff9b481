#include "tests/media/studio.h"

#include <QProcess>

namespace trunnion::test {

void Studio::open(std::string_view commands) {
    writeFile(path, test::fileOf(QByteArray(commands.data(), std::ssize(commands)).replace('\'', '"').toStdString()));
    VERIFY_OK(file().open(path));
    settle();
}

void Studio::settle() const {
    QCoreApplication::processEvents();
    VERIFY_SOON(!media().isLoading());
}

void Studio::openItem(const std::string& kind, const std::string& fields) {
    open(R"({"command": "create", "id": "it", "type": "item.)" + kind + "\", " + fields + '}');
}

QString Studio::message() const {
    const Banner* banner = EditorWindow::banner(Banner::Topic::Media);
    return banner != nullptr && banner->isVisible() ? banner->text() : QString();
}

QImage Studio::front() const {
    constexpr int side = 160;
    const Colour magenta = Colour::fromRgb(0xff00ff);
    Camera camera{.yaw = Degrees(0), .pitch = Degrees(0), .orthographic = true, .picture = Pixel(side)};
    camera.distance *= 1000 / (side * camera.pixelSizeAt(camera.target));
    const PictureOptions options{.size = {side, side},
                                 .view = {.camera = camera, .grid = false},
                                 .backdrop = {magenta, magenta, {}, 0},
                                 .appearances = &appearances};
    return photographer.picture(document, options).value();
}

QString Studio::seen(double x, double y) const {
    const QImage picture = front();
    return nameOf(picture.pixelColor(qRound(x * picture.width()), qRound(y * picture.height())));
}

void Studio::film(const QString& name, const QString& graph, const QStringList& options) const {
    const QStringList input{"-nostdin", "-loglevel", "error", "-f", "lavfi", "-i", graph};
    QCOMPARE(QProcess::execute("ffmpeg", input + options + QStringList{folder.filePath(name)}), 0);
}

void Studio::paint(const QString& name, QSize size) const {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::blue);
    QPainter(&picture).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    QVERIFY(picture.save(folder.filePath(name)));
}

QString nameOf(const QColor& colour) {
    const auto distance = [&](const char* name) {
        const QColor plain(name);
        return std::hypot(plain.red() - colour.red(), plain.green() - colour.green(), plain.blue() - colour.blue());
    };
    return std::ranges::min({"red", "lime", "blue", "white", "magenta", "gray"}, {}, distance);
}

} // namespace trunnion::test
