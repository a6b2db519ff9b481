#include "ui/inspector/colour_field.h"

#include "ui/widgets/qt_types.h"

#include <QColorDialog>
#include <QMenu>
#include <QPainter>

namespace trunnion {
namespace {

QIcon swatchOf(Colour colour) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128), 3));
    painter.setBrush(toQt(colour));
    painter.drawRoundedRect(3, 3, 42, 42, 9, 9);
    painter.end();
    return picture;
}

} // namespace

ColourField::ColourField()
    : EntryField([this](const QString& typed) { return take(typed); }),
      swatch_(new QAction(tr("Choose a colour"), this)) {
    swatch_->setIcon(swatchOf({}));
    addAction(swatch_, LeadingPosition);
    connect(swatch_, &QAction::triggered, this, &ColourField::showPaints);
}

void ColourField::setColour(std::optional<Colour> colour, Colour usual) {
    shownColour_ = colour.value_or(usual);
    swatch_->setIcon(swatchOf(shownColour_));
    display(colour ? QString::fromStdString(toHex(*colour)) : QString(), tr("Usual"));
}

Result<> ColourField::take(const QString& typed) {
    const std::optional<Colour> colour = parseColour(typed.toStdString());
    if (!colour && !typed.trimmed().isEmpty())
        return refuse(Text::tr("Type a name such as red, or a code such as #c0392b."));
    Q_EMIT chosen(colour);
    return {};
}

void ColourField::showPaints() {
    const std::initializer_list<std::pair<QString, std::uint32_t>> paints{
        {tr("Red"), 0xc0392b},    {tr("Green"), 0x27803c},  {tr("Blue"), 0x2457c5},
        {tr("Yellow"), 0xe8b923}, {tr("Orange"), 0xe2711d}, {tr("Zinc"), 0xbcc4cc},
        {tr("Brass"), 0xc9a648},  {tr("White"), 0xf2f2ee},  {tr("Black"), 0x26282b}};
    QMenu menu(this);
    menu.addAction(tr("Usual Colour"), [this] { Q_EMIT chosen({}); });
    for (const auto& [name, rgb] : paints)
        menu.addAction(swatchOf(Colour::fromRgb(rgb)), name,
                       [this, paint = Colour::fromRgb(rgb)] { Q_EMIT chosen(paint); });
    menu.addAction(tr("Other…"), [this] {
        if (const QColor colour = QColorDialog::getColor(toQt(shownColour_), this); colour.isValid())
            Q_EMIT chosen(fromQt(colour));
    });
    menu.exec(mapToGlobal(rect().bottomLeft()));
}

} // namespace trunnion
