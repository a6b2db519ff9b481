#pragma once

#include <QCoreApplication>
#include <QPainter>

class QPagedPaintDevice;

namespace trunnion::paper {

/// Everything on paper is measured in tenths of a millimetre.
inline constexpr double mm = 10;

inline const QColor ink(0x1f2329);
inline const QColor quiet(0x656d79);
inline const QColor rule(0xcdd1d8);
inline const QColor panel(0xeef2f7);
inline const QColor accent(0xe8590c);

struct Lettering {
    double points = 9;
    bool bold = false;
    QColor colour = ink;
};

/// Pages that are filled from top to bottom, on a printer or in a PDF. All text is drawn as it is, with no markup.
class Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    /// The footer of each page has `title` and the page's number.
    Pages(QPagedPaintDevice& device, QString title);

    [[nodiscard]] QPainter& painter() { return painter_; }
    /// Within the margins.
    [[nodiscard]] const QRectF& body() const { return body_; }
    [[nodiscard]] double room() const { return body_.bottom() - top_; }
    [[nodiscard]] int number() const { return number_; }

    /// The next strip of the page, or of a new one if this lacks the room.
    QRectF take(double height);
    /// Turns the page unless it has this much room. Returns whether it did.
    bool ensure(double height);
    /// Starts a page, whose footer names `section`.
    void begin(const QString& section);
    /// Returns whether all was written.
    bool finish();

    /// Wraps the text, and clips what will not fit.
    void write(const QRectF& area, const QString& text, const Lettering& lettering,
               Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop);
    /// On one line, shortened if need be.
    void writeLine(const QRectF& area, const QString& text, const Lettering& lettering,
                   Qt::Alignment alignment = Qt::AlignLeft);
    [[nodiscard]] double heightOf(const QString& text, const Lettering& lettering, double width);
    void heading(const QString& text, const QString& aside = {});
    void fill(const QRectF& area, const QColor& colour, const QPen& edge = Qt::NoPen);
    /// As large as fits, in the middle.
    void place(const QRectF& area, const QImage& image);
    /// A letter or two, white on black.
    void badge(const QPointF& centre, const QString& label);

private:
    void use(const Lettering& lettering);
    void writeFooter();

    QPagedPaintDevice& device_;
    QPainter painter_;
    QString title_;
    QString section_;
    QRectF body_;
    double top_ = 0;
    int number_ = 1;
    bool sound_ = true;
};

} // namespace trunnion::paper
