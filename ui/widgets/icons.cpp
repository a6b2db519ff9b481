#include "ui/widgets/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace trunnion {
namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const QString ink = QApplication::palette().color(QPalette::Active, role).name();
        const QString key = QString("icon %1 %2 %3 %4").arg(name_, ink).arg(size.width()).arg(mode);
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", ink.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIconEngine(name));
}

} // namespace trunnion
