#include "ui/explaining/train_diagram.h"

#include "ui/widgets/qt_types.h"

#include <QPainterPath>
#include <QScrollArea>

namespace trunnion {
namespace {

constexpr double leastSpacing = 60;

/// The share of the way between two shafts that the first one's wheel takes up.
double shareOf(const Train::Link& link) {
    return std::clamp(1.0 * link.fromTeeth / (link.fromTeeth + link.toTeeth), 0.24, 0.76);
}

QString captionOf(const Train::Link& link) {
    if (!link.mesh)
        return TrainDiagram::tr("carries");
    const std::map<MeshKind, QString> words{
        {MeshKind::Internal, TrainDiagram::tr("internal")}, {MeshKind::Bevel, TrainDiagram::tr("bevel")},
        {MeshKind::Contrate, TrainDiagram::tr("contrate")}, {MeshKind::Helical, TrainDiagram::tr("helical")},
        {MeshKind::Worm, TrainDiagram::tr("worm")},         {MeshKind::Rack, TrainDiagram::tr("rack")},
        {MeshKind::Dog, TrainDiagram::tr("clutch")},        {MeshKind::Chain, TrainDiagram::tr("chain")},
        {MeshKind::Belt, TrainDiagram::tr("belt")}};
    return words.contains(*link.mesh) ? words.at(*link.mesh) : QString();
}

/// In the order in which its shafts are drawn.
QString teethOf(const Train::Link& link) {
    if (!link.mesh || link.mesh == MeshKind::Dog)
        return {};
    const QString pair("%1:%2");
    return link.from < link.to ? pair.arg(link.fromTeeth).arg(link.toTeeth)
                               : pair.arg(link.toTeeth).arg(link.fromTeeth);
}

QPainterPath toothedWheel(const QPointF& centre, double radius, bool toothFirst) {
    constexpr double depth = 2.2;
    const int teeth = 2 * static_cast<int>(radius * pi / 9);
    QPolygonF outline;
    for (int corner = 0; corner < 4 * teeth; ++corner) {
        const double angle = 2 * pi * (corner - 0.5) / (4 * teeth);
        const double reach = radius + ((corner % 4 < 2) == toothFirst ? depth : -depth);
        outline << centre + QPointF(std::cos(angle), std::sin(angle)) * reach;
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

class TrainPainter {
public:
    TrainPainter(QWidget& widget, const Train& train)
        : painter_(&widget), palette_(widget.palette()), train_(train), line_(widget.fontMetrics().height()),
          height_(widget.height()), count_(static_cast<double>(train.shafts.size())),
          spacing_(std::clamp(std::min(widget.width() / (count_ + 0.6), (height_ - 3.4 * line_) / 1.56), leastSpacing,
                              170.0)),
          left_((widget.width() - spacing_ * (count_ - 1)) / 2) {
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void paint() {
        std::vector<Wheel> wheels;
        for (const Train::Link& link : train_.links)
            if (joinsNeighbours(link))
                addWheels(link, wheels);
        std::ranges::stable_sort(wheels, std::greater(), &Wheel::radius);
        for (const Wheel& wheel : wheels)
            paintWheel(wheel);
        for (std::size_t shaft = 0; shaft < train_.shafts.size(); ++shaft)
            paintShaft(shaft);
        for (const Train::Link& link : train_.links)
            joinsNeighbours(link) ? paintMesh(link) : paintArch(link);
    }

private:
    struct Wheel {
        std::size_t shaft = 0;
        double radius = 0;
        bool drives = false;
        bool smooth = false;
    };

    static bool joinsNeighbours(const Train::Link& link) {
        return link.mesh && (link.from + 1 == link.to || link.to + 1 == link.from);
    }
    static bool standsApart(const Train::Link& link) {
        return link.mesh == MeshKind::Chain || link.mesh == MeshKind::Belt || link.mesh == MeshKind::Dog;
    }
    [[nodiscard]] QPointF centreOf(std::size_t shaft) const {
        return {left_ + spacing_ * static_cast<double>(shaft), (height_ + line_ * 0.8) / 2};
    }
    [[nodiscard]] std::array<double, 2> radiiOf(const Train::Link& link) const {
        const double reach = spacing_ * (standsApart(link) ? 0.72 : 1);
        return {reach * shareOf(link), reach * (1 - shareOf(link))};
    }

    void addWheels(const Train::Link& link, std::vector<Wheel>& wheels) const {
        const auto [from, to] = radiiOf(link);
        wheels.push_back({link.from, from, link.from < link.to, link.mesh == MeshKind::Belt});
        wheels.push_back({link.to, to, link.to < link.from, link.mesh == MeshKind::Belt});
    }

    void paintWheel(const Wheel& wheel) {
        const QColor colour = toQt(TrainDiagram::colourOf(train_, wheel.shaft));
        QPainterPath outline;
        if (wheel.smooth)
            outline.addEllipse(centreOf(wheel.shaft), wheel.radius, wheel.radius);
        else
            outline = toothedWheel(centreOf(wheel.shaft), wheel.radius, wheel.drives);
        painter_.fillPath(outline, palette_.window());
        painter_.setPen(QPen(colour, 1.3));
        painter_.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 56));
        painter_.drawPath(outline);
    }

    void paintShaft(std::size_t shaft) {
        const QPointF centre = centreOf(shaft);
        const Train::Station& station = train_.shafts[shaft];
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(toQt(TrainDiagram::colourOf(train_, shaft)));
        painter_.drawEllipse(centre, 3.2, 3.2);
        const QRectF above(centre.x() - spacing_ / 2 + 2, 2, spacing_ - 4, 2 * line_);
        painter_.setPen(palette_.text().color());
        painter_.drawText(above, Qt::AlignHCenter | Qt::TextWordWrap, translated(station.name));
        const QString speed =
            !station.speed ? QString()
            : station.speed->numerator == 0
                ? TrainDiagram::tr("still")
                : TrainDiagram::tr("× %1").arg(QString::fromStdString(station.speed->text()).replace('-', "−"));
        write({centre.x(), height_ - 0.7 * line_}, speed, true);
    }

    void paintMesh(const Train::Link& link) {
        const auto [from, to] = radiiOf(link);
        const double heading = link.from < link.to ? 1 : -1;
        const QPointF a = centreOf(link.from);
        const QPointF b = centreOf(link.to);
        painter_.setPen(
            QPen(palette_.placeholderText(), 1.4, link.mesh == MeshKind::Chain ? Qt::DotLine : Qt::SolidLine));
        if (link.mesh == MeshKind::Dog)
            painter_.drawLine(a + QPointF(heading * from, 0), b - QPointF(heading * to, 0));
        else if (standsApart(link))
            for (const double side : {-1, 1})
                painter_.drawLine(a + QPointF(0, side * from), b + QPointF(0, side * to));
        const QPointF below = (a + b) / 2 + QPointF(0, std::min(0.76 * spacing_, height_ - a.y() - 1.8 * line_));
        writeOver(below, teethOf(link));
        writeOver(below - QPointF(0, line_), captionOf(link));
    }

    void paintArch(const Train::Link& link) {
        const QPointF a = centreOf(link.from);
        const QPointF b = centreOf(link.to);
        const double rise = spacing_ * (link.mesh ? 0.62 : -0.5);
        QPainterPath arch(a);
        arch.quadTo((a + b) / 2 + QPointF(0, 2 * rise), b);
        painter_.strokePath(arch, QPen(palette_.placeholderText(), 1.4, link.mesh ? Qt::SolidLine : Qt::DashLine));
        writeOver(arch.pointAtPercent(0.5), (teethOf(link) + ' ' + captionOf(link)).trimmed());
    }

    void writeOver(const QPointF& centre, const QString& text) {
        if (!text.isEmpty())
            painter_.fillRect(boxAt(centre, text), palette_.window());
        write(centre, text);
    }

    [[nodiscard]] QRectF boxAt(const QPointF& centre, const QString& text) const {
        QRectF box(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 6, line_);
        box.moveCenter(centre);
        return box;
    }

    void write(const QPointF& centre, const QString& text, bool strong = false) {
        QFont font = painter_.font();
        font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
        painter_.save();
        painter_.setFont(font);
        painter_.setPen(palette_.text().color());
        painter_.drawText(boxAt(centre, text), Qt::AlignCenter, text);
        painter_.restore();
    }

    QPainter painter_;
    QPalette palette_;
    const Train& train_;
    double line_;
    double height_;
    double count_;
    double spacing_;
    double left_;
};

} // namespace

TrainDiagram::TrainDiagram(const QString& name) {
    setObjectName(name);
    setAccessibleName(tr("Diagram of the train"));
    setToolTip(tr("Each shaft with its gears' teeth, and below it its turns for each turn of the first"));
}

QWidget* TrainDiagram::scrolling() {
    auto* frame = new QScrollArea;
    frame->setWidget(this);
    frame->setWidgetResizable(true);
    frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return frame;
}

void TrainDiagram::setTrain(Train train) {
    train_ = std::move(train);
    setMinimumWidth(static_cast<int>(leastSpacing * (static_cast<double>(train_.shafts.size()) + 0.6)));
    update();
}

Colour TrainDiagram::colourOf(const Train& train, std::size_t shaft) {
    if (shaft == 0 || shaft == train.output)
        return Colour::fromRgb(shaft == 0 ? 0x2b8cff : 0x1fb85f);
    constexpr std::array<std::uint32_t, 4> between{0x9fb030, 0xe0a010, 0xb070e0, 0xf07860};
    return Colour::fromRgb(between.at(shaft % between.size()));
}

void TrainDiagram::paintEvent(QPaintEvent* /*event*/) {
    TrainPainter(*this, train_).paint();
}

} // namespace trunnion
