#include "ui/media/images.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

namespace trunnion {
namespace {

constexpr int longestImageSide = 4096;

QFont::Weight weightOf(FontWeight weight) {
    constexpr std::array weights{QFont::Light, QFont::Normal, QFont::Bold};
    return weights.at(static_cast<std::size_t>(weight));
}

QImage iconIn(const QString& name, const QByteArray& colour, int side) {
    QFile file(":/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    QByteArray drawing = file.readAll().replace("currentColor", colour);
    QBuffer buffer(&drawing);
    QImageReader reader(&buffer, "svg");
    reader.setScaledSize({side, side});
    return reader.read();
}

/// Qt would follow a drawing to any picture or style sheet that it names, even to itself or to a pipe.
bool namesOtherFiles(QXmlStreamReader& drawing) {
    const QRegularExpression pngOrJpeg(R"(^\s*data:[^,]*base64,\s*(iVBORw0KGgo|/9j/)[^,]*$)");
    const auto leadsOut = [&](const QXmlStreamAttribute& each) {
        return each.name() == u"href" && !pngOrJpeg.match(each.value().toString()).hasMatch();
    };
    while (!drawing.atEnd()) {
        drawing.readNext();
        if ((drawing.isProcessingInstruction() && drawing.processingInstructionTarget() == u"xml-stylesheet") ||
            (drawing.isStartElement() && drawing.name() == u"image" &&
             std::ranges::any_of(drawing.attributes(), leadsOut)))
            return true;
    }
    return false;
}

} // namespace

Result<QImage> readPicture(QIODevice& device) {
    constexpr qint64 mostMegapixels = 64;
    // Other formats' plug-ins may run programs, as the one for PostScript does.
    const QByteArrayList formats{"png", "jpeg", "gif", "bmp", "webp", "tiff", "svg"};
    const Text damaged = Text::tr("It is damaged, or is not a picture. Choose another file.");
    const QByteArray format = QImageReader::imageFormat(&device);
    if (!formats.contains(format))
        return refuse(damaged);
    if (format == "svg") {
        QXmlStreamReader drawing(&device);
        if (namesOtherFiles(drawing))
            return refuse(
                Text::tr("It refers to other files. Embed its pictures as PNG or JPEG, or save it as a PNG."));
        if (drawing.hasError() || !device.reset())
            return refuse(damaged);
    }
    QImageReader reader(&device, format);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (format == "svg")
        reader.setScaledSize(size.scaled(longestImageSide / 2, longestImageSide / 2, Qt::KeepAspectRatio));
    else if (qint64{size.width()} * size.height() > mostMegapixels * 1'000'000)
        return refuse(Text::tr("It has more than %1 million pixels. Scale it down first.").arg(mostMegapixels));
    else if (std::max(size.width(), size.height()) > longestImageSide)
        reader.setScaledSize(size.scaled(longestImageSide, longestImageSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        return refuse(damaged);
    return image.convertToFormat(QImage::Format_RGBA8888);
}

Result<Lettering> letter(const QString& text, FontWeight weight) {
    constexpr int mostCharacters = 5000;
    constexpr int em = 160;
    constexpr int layout = Qt::AlignCenter | Qt::TextDontClip | Qt::TextExpandTabs;
    if (text.size() > mostCharacters)
        return refuse(Text::tr("It has more than %1 characters. Shorten it.").arg(mostCharacters));
    QFont font;
    font.setPixelSize(em);
    font.setWeight(weightOf(weight));
    font.setHintingPreference(QFont::PreferNoHinting);
    const QSizeF size = QFontMetricsF(font).size(layout, text).grownBy(QMarginsF(em, em, em, em) / 8);
    const double scale = std::min(1.0, longestImageSide / std::max(size.width(), size.height()));
    QImage ink((size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    ink.fill(Qt::transparent);
    QPainter painter(&ink);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRectF({}, size), layout, text);
    painter.end();
    // Clear pixels are white too, or filtering would darken the letters' edges.
    ink.convertTo(QImage::Format_RGBA8888);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(ink.bits()), ink.sizeInBytes() / sizeof(QRgb)))
        if (pixel == 0)
            pixel = qToLittleEndian<QRgb>(0x00ffffff);
    return Lettering{ink, Vec2(size.width(), size.height()) / double{em}};
}

QImage placeholderCard(const QString& icon, const QString& caption) {
    constexpr int side = 384;
    const QByteArray ink = "#d5dbe5";
    QImage card(side, side, QImage::Format_RGB32);
    card.fill(QColor(0x39404c));
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x707b8d), 3, Qt::DashLine));
    painter.drawRoundedRect(card.rect().adjusted(14, 14, -14, -14), 14, 14);
    painter.drawImage(side / 3, side / 5, iconIn(icon, ink, side / 3));
    QFont font;
    font.setPixelSize(side / 14);
    painter.setFont(font);
    painter.setPen(QColor(ink.constData()));
    painter.drawText(card.rect().adjusted(32, side * 3 / 5, -32, -28), Qt::AlignHCenter | Qt::TextWordWrap, caption);
    return card;
}

} // namespace trunnion
