#include "tests/support/suite.h"
#include "ui/plot/plot.h"

#include <QRandomGenerator>

namespace trunnion::test {
namespace {

/// y = 2 x, up to `end`.
std::vector<Series> rampTo(int end) {
    Series ramp{"Ramp"};
    for (int i = 0; i <= 100 * end; ++i)
        ramp.points.emplace_back(i / 100.0, i / 50.0);
    return {ramp};
}

void turnWheel(Plot& plot, QPointF at, int notches) {
    QWheelEvent event(at, at, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&plot, &event);
}

} // namespace

class PlotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ticksAreRoundAndDistinct() {
        QStringList labels;
        for (const Tick& tick : ticksOf({-0.13, 0.52}, 6))
            labels << tick.label;
        QCOMPARE(labels, (QStringList{"0.0", "0.2", "0.4"}));

        QRandomGenerator random(1);
        for (int i = 0; i < 1000; ++i) {
            const double scale = std::pow(10, random.bounded(-8, 8));
            const double lowest = (random.bounded(2.0) - 1) * scale;
            const double highest = lowest + random.bounded(2) * random.bounded(scale);
            const AxisRange range = rangeAround(lowest, highest);
            QVERIFY(range.from < lowest && range.to > highest);
            const std::vector<Tick> ticks = ticksOf(range, 6);
            QVERIFY(ticks.size() >= 2 && ticks.size() <= 6);
            for (const Tick& tick : ticks)
                COMPARE_NEAR(tick.label.toDouble(), tick.value, range.length() * 1e-9);
        }
    }

    void aNarrowSpikeSurvivesThinning() {
        std::vector<Vec2> points;
        points.reserve(10000);
        for (int i = 0; i < 10000; ++i)
            points.emplace_back(i, i == 4321 ? 7 : 0);
        const std::vector<Vec2> outline = outlineOf(points, {0, 10000}, 100);
        QVERIFY(outline.size() <= 200);
        QCOMPARE(std::ranges::count(outline, Vec2(4321, 7)), 1);
    }

    void zoomsPansAndReads() {
        Plot plot;
        plot.resize(500, 200);
        plot.setSeries(rampTo(10));
        plot.show();
        const QPoint middle = plot.area().center().toPoint();
        turnWheel(plot, plot.area().center(), 2);
        COMPARE_NEAR(plot.xRange().from, 1.8, 1e-9);
        COMPARE_NEAR(plot.xRange().to, 8.2, 1e-9);
        COMPARE_NEAR(plot.yRange().to, 17.2, 0.1);

        QTest::mousePress(&plot, Qt::LeftButton, {}, middle);
        QTest::mouseMove(&plot, middle - QPoint(200, 0));
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, middle - QPoint(200, 0));
        COMPARE_NEAR(plot.xRange().to, 10, 1e-9);
        const double read = plot.readingPlace().value();
        COMPARE_NEAR(plot.series().front().valueAt(read).value(), 2 * read, 0.011);

        plot.setSeries(rampTo(12));
        COMPARE_NEAR(plot.xRange().from, 5.6, 1e-9);
        QTest::mouseDClick(&plot, Qt::LeftButton);
        QCOMPARE(plot.xRange().length(), 12.0);
    }
};

TRUNNION_SUITE(PlotTest);

} // namespace trunnion::test

#include "plot_test.moc"
