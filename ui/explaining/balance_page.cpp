#include "ui/explaining/pages.h"

#include "core/explanation/balance.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {

using namespace explanation;

namespace {

bool stands(const Balance& balance) {
    return balance.grounded || balance.margin > 0;
}

/// The base from above, with the centre of mass over it.
class BasePlan final : public QWidget {
    Q_OBJECT

public:
    void setBalance(std::optional<Balance> balance) {
        balance_ = std::move(balance);
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!balance_)
            return;
        const auto flipped = [](const Vec2& point) { return QPointF(point.x, -point.y); };
        QPolygonF base;
        std::ranges::transform(balance_->base, std::back_inserter(base), flipped);
        const QPointF centre = flipped(Vec2(balance_->centre));
        const QRectF extent = QPolygonF(base + QList{centre}).boundingRect().adjusted(-2, -2, 2, 2);
        const double scale = std::min((width() - 40) / extent.width(), (height() - 40) / extent.height());
        const QTransform toWidget = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                        .scale(scale, scale)
                                        .translate(-extent.center().x(), -extent.center().y());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(8, 6, 0, 0), Qt::AlignTop, tr("The base, from above"));
        QColor colour(stands(*balance_) ? 0x1fb85f : 0xe8352e);
        painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        colour.setAlpha(50);
        painter.setBrush(colour);
        painter.drawPolygon(toWidget.map(base));
        painter.setPen(QPen(palette().text(), 1.2, Qt::DashLine));
        painter.drawLine(toWidget.map(centre), toWidget.map(flipped(balance_->edge)));
        const QRectF symbol(toWidget.map(centre) - QPointF(8, 8), QSizeF(16, 16));
        painter.setPen(QPen(palette().text(), 1.2));
        for (int quarter = 0; quarter < 4; ++quarter) {
            painter.setBrush(quarter % 2 == 0 ? palette().text() : palette().window());
            painter.drawPie(symbol, quarter * 90 * 16, 90 * 16);
        }
    }

    std::optional<Balance> balance_;
};

Overlay marksOf(const Balance& balance) {
    const Tone tone = stands(balance) ? Tone::Valid : Tone::Invalid;
    const Vec3 below(Vec2(balance.centre), balance.floor);
    Polyline outline{.tone = tone};
    for (const Vec2& corner : balance.base)
        outline.points.emplace_back(corner, balance.floor);
    outline.points.push_back(outline.points.front());
    const Millimetres size = std::max(2.5, (balance.centre.z - balance.floor) / 30);
    Overlay marks{.rings = {{{below, zAxis}, size, tone, true}},
                  .lines = {outline, {{balance.centre, below}, tone, true}},
                  .labels = {{balance.centre, Text::tr("Centre of mass"), tone}}};
    for (const Vec3& axis : {xAxis, yAxis, zAxis})
        marks.rings.push_back({{balance.centre, axis}, size, Tone::Warning, true});
    return marks;
}

class BalancePage final : public ExplainPage {
    Q_OBJECT

public:
    explicit BalancePage(const ExplainContext& context) : ExplainPage(context, "balance"), plan_(new BasePlan) {
        addBody(plan_);
        following_.setSingleShot(true);
        following_.setInterval(std::chrono::milliseconds(60));
        following_.callOnTimeout(this, [this] { worker().isBusy() ? following_.start() : refreshIfInFront(); });
        subscription_ = editor().shownPosesChanged.connect([this] {
            if (study() && !following_.isActive())
                following_.start();
        });
    }

private:
    void refresh(const StudyPtr& study) override {
        worker().start([this, study, poses = editor().shownPoses()](const LatestWork::Job& job) {
            job.report(
                [this, balance = balanceOf(study->analysis, poses ? *poses : PartPoses())] { showBalance(balance); });
        });
    }

    void showBalance(const std::optional<Balance>& balance) {
        plan_->setBalance(balance);
        spotlight().show({}, balance ? marksOf(*balance) : Overlay());
        if (!balance)
            return answer({}, tr("Build something, and its centre of mass is shown over its base."));
        const QString mass = tr("It weighs %L1 g, centred %L2 mm above its base.")
                                 .arg(balance->mass.value, 0, 'f', 1)
                                 .arg(balance->centre.z - balance->floor, 0, 'f', 1);
        const QString margin =
            (balance->margin > 0
                 ? tr("The centre is %L1 mm inside the nearest edge, so it can lean %L2° before it tips.")
                       .arg(balance->margin, 0, 'f', 1)
                       .arg(balance->tilt().value, 0, 'f', 1)
                 : tr("The centre is %L1 mm outside the base. Widen the base, or add a counterweight.")
                       .arg(-balance->margin, 0, 'f', 1));
        if (balance->grounded)
            return answer(tr("Grounded"), mass + ' ' +
                                              (balance->margin > 0 ? tr("It would stand without being fixed.")
                                                                   : tr("It would tip over if it were not fixed.")));
        answer(stands(*balance) ? tr("It stands") : tr("It tips over"), mass + ' ' + margin);
    }

    BasePlan* plan_;
    QTimer following_;
    Subscription subscription_;
};

} // namespace

ExplainPage* balancePage(const ExplainContext& context) {
    return new BalancePage(context);
}

} // namespace trunnion

#include "balance_page.moc"
