#include "ui/palette/thumbnails.h"

#include <QGuiApplication>

namespace trunnion {

Thumbnails::Thumbnails(const Document& document) : document_(document) {
    timer_.setSingleShot(true);
    timer_.setInterval(5);
    connect(&timer_, &QTimer::timeout, this, &Thumbnails::takeNext);
}

QPixmap Thumbnails::of(const PartType& type, std::optional<Colour> colour) {
    const Request request(type, colour, document_.environment().find(recipeId(type)));
    if (const auto found = pictures_.find(request); found != pictures_.end())
        return found->second;
    if (!queue_.contains(request))
        queue_.append(request);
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
    const Request request = queue_.takeFirst();
    const std::optional<Colour> colour = std::get<1>(request);
    const qreal ratio = qGuiApp->devicePixelRatio();
    const Result<QImage> image = document_.definitionOf(std::get<0>(request)).and_then([&](const PartDefinition* part) {
        return photographer_.thumbnail(*part, size * ratio, colour ? colour : scheme_->colourOf(part->paint));
    });
    QPixmap& picture = pictures_[request] = QPixmap::fromImage(image.value_or(QImage()));
    picture.setDevicePixelRatio(ratio);
    timer_.start();
    Q_EMIT taken();
}

} // namespace trunnion
