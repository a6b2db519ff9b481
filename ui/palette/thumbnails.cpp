#include "ui/palette/thumbnails.h"

#include <QGuiApplication>

namespace trunnion {

Thumbnails::Thumbnails(const Document& document) : document_(document) {
    timer_.setSingleShot(true);
    timer_.setInterval(5);
    connect(&timer_, &QTimer::timeout, this, &Thumbnails::takeNext);
}

QPixmap Thumbnails::of(const PartType& type) {
    if (const auto found = pictures_.find(type); found != pictures_.end())
        return found->second;
    if (!queue_.contains(type))
        queue_.append(type);
    if (!timer_.isActive())
        timer_.start();
    return {};
}

void Thumbnails::restart(const ColourScheme& scheme) {
    scheme_ = &scheme;
    pictures_.clear();
    Q_EMIT taken();
}

void Thumbnails::takeNext() {
    if (queue_.isEmpty())
        return;
    const PartType type = queue_.takeFirst();
    const qreal ratio = qGuiApp->devicePixelRatio();
    const Result<QImage> image = document_.definitionOf(type).and_then([&](const PartDefinition* part) {
        return photographer_.thumbnail(*part, size * ratio, scheme_->colourOf(part->paint));
    });
    QPixmap& picture = pictures_[type] = QPixmap::fromImage(image.value_or(QImage()));
    picture.setDevicePixelRatio(ratio);
    timer_.start();
    Q_EMIT taken();
}

} // namespace trunnion
