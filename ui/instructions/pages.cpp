#include "ui/instructions/pages.h"

#include <QPagedPaintDevice>

namespace trunnion::paper {
namespace {

constexpr int wrapping = Qt::TextWordWrap;

} // namespace

Pages::Pages(QPagedPaintDevice& device, QString title) : device_(device), title_(std::move(title)) {
    device.setPageOrientation(QPageLayout::Portrait);
    device.setPageMargins({});
    sound_ = painter_.begin(&device);
    const double scale = device.logicalDpiX() / (25.4 * mm);
    painter_.scale(scale, scale);
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    body_ =
        QRectF(0, 0, device.width() / scale, device.height() / scale).adjusted(14 * mm, 13 * mm, -14 * mm, -17 * mm);
    top_ = body_.top();
}

QRectF Pages::take(double height) {
    ensure(height);
    top_ += height;
    return {body_.left(), top_ - height, body_.width(), height};
}

bool Pages::ensure(double height) {
    if (height <= room() + 1 || top_ == body_.top())
        return false;
    writeFooter();
    sound_ = device_.newPage() && sound_;
    ++number_;
    top_ = body_.top();
    return true;
}

void Pages::begin(const QString& section) {
    ensure(2 * body_.height());
    section_ = section;
}

bool Pages::finish() {
    writeFooter();
    return painter_.end() && sound_;
}

void Pages::writeFooter() {
    const QRectF line(body_.left(), body_.bottom() + 3 * mm, body_.width(), 6 * mm);
    writeLine(line.adjusted(0, 0, -20 * mm, 0), section_.isEmpty() ? title_ : tr("%1 · %2").arg(title_, section_),
              {8, false, quiet});
    writeLine(line, QLocale().toString(number_), {9, true, quiet}, Qt::AlignRight);
}

void Pages::use(const Lettering& lettering) {
    QFont font = painter_.font();
    font.setPixelSize(qRound(lettering.points * 25.4 / 72 * mm));
    font.setBold(lettering.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter_.setFont(font);
    painter_.setPen(lettering.colour);
}

void Pages::write(const QRectF& area, const QString& text, const Lettering& lettering, Qt::Alignment alignment) {
    use(lettering);
    painter_.drawText(area, alignment.toInt() | wrapping, text);
}

void Pages::writeLine(const QRectF& area, const QString& text, const Lettering& lettering, Qt::Alignment alignment) {
    use(lettering);
    painter_.drawText(area, (alignment | Qt::AlignVCenter).toInt() | Qt::TextDontClip,
                      painter_.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, qRound(area.width())));
}

double Pages::heightOf(const QString& text, const Lettering& lettering, double width) {
    use(lettering);
    return painter_.boundingRect(QRectF(0, 0, width, 0), wrapping, text).height();
}

void Pages::heading(const QString& text, const QString& aside) {
    const QRectF strip = take(13 * mm).adjusted(0, 0, 0, -3 * mm);
    writeLine(strip.adjusted(0, 0, aside.isEmpty() ? 0 : -45 * mm, 0), text, {17, true});
    writeLine(strip, aside, {13, true, accent}, Qt::AlignRight);
    painter_.fillRect(QRectF(strip.bottomLeft(), QSizeF(strip.width(), 0.5 * mm)), accent);
}

void Pages::fill(const QRectF& area, const QColor& colour, const QPen& edge) {
    painter_.setPen(edge);
    painter_.setBrush(colour);
    painter_.drawRoundedRect(area, 2 * mm, 2 * mm);
}

void Pages::place(const QRectF& area, const QImage& image) {
    QRectF fitted({}, QSizeF(image.size()).scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    painter_.drawImage(fitted, image);
}

void Pages::badge(const QPointF& centre, const QString& label) {
    constexpr double radius = 2.3 * mm;
    painter_.setPen(QPen(Qt::white, 0.25 * mm));
    painter_.setBrush(ink);
    QRectF pill(0, 0, 2 * radius + 1.5 * mm * static_cast<double>(label.size() - 1), 2 * radius);
    pill.moveCenter(centre);
    painter_.drawRoundedRect(pill, radius, radius);
    writeLine(pill, label, {7.5, true, Qt::white}, Qt::AlignHCenter);
}

} // namespace trunnion::paper
