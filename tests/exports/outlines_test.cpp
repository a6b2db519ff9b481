#include "tests/exports/exporting.h"

#include "core/batch_run/followed_point.h"
#include "core/outlines/flat_parts.h"

#include <QProcess>

namespace trunnion::test {

class OutlinesTest : public QObject {
    Q_OBJECT

    static constexpr auto python = "/usr/bin/python3";

    static bool hasEzdxf() { return QProcess::execute(python, {"-c", "import ezdxf"}) == 0; }
    static QJsonArray linesOf(const QString& dxf) {
        const QJsonObject report = jsonFrom(python, {sourcePath("tests/exports/dxf_probe.py").c_str(), dxf});
        return report["faults"] == 0 ? report["lines"].toArray() : QJsonArray();
    }

private Q_SLOTS:
    void aBentStripLiesFlatWithTrueArcs() {
        if (!hasEzdxf())
            QSKIP("ezdxf is not installed.");
        Exporting out(
            R"({"command": "create", "id": "a", "type": "strip.5", "bend_radius": 40, "rotation": [0.5, 0.5, 0.5, 0.5]},
{"command": "create", "id": "b", "type": "rod.50"})");
        VERIFY_OK(out.write("a.dxf"));
        QVERIFY(out.remarks.contains("leaves out 1 part"));
        const QJsonArray lines = linesOf(out / "a.dxf");
        QCOMPARE(lines.size(), 6);
        for (int hole = 0; hole < 5; ++hole) {
            QCOMPARE(lines[hole]["kind"], "CIRCLE");
            COMPARE_NEAR(lines[hole]["width"].toDouble(), 2 * out.model["a"].definition->sockets[0].radius, 0.002);
        }
        COMPARE_NEAR(lines[5]["width"].toDouble(), 63.5, 0.002);
        COMPARE_NEAR(lines[5]["area"].toDouble(), 50.8 * 12.7 + pi * 6.35 * 6.35, 0.1);
    }

    void everyBlankKeepsItsArea() {
        int flat = 0;
        for (const CatalogEntry& entry : catalog().entries()) {
            const std::optional<Blank> blank = blankOf(**catalog().find(entry.type));
            flat += blank ? 1 : 0;
            for (const Contour& contour : blank.value_or(Blank()).contours) {
                const CutLine line = cutLineOf(contour);
                double area = 0;
                double length = 0;
                for (std::size_t i = 0; i < line.corners.size(); ++i) {
                    const auto& [from, sweep] = line.corners[i];
                    const Vec2 to = line.corners[(i + 1) % line.corners.size()].point;
                    const double radius = sweep == 0 ? 0 : glm::distance(from, to) / 2 / std::sin(sweep / 2);
                    area += (cross(from, to) + radius * radius * (sweep - std::sin(sweep))) / 2;
                    length += sweep == 0 ? glm::distance(from, to) : radius * sweep;
                }
                QVERIFY2(std::abs(std::abs(area) - std::abs(signedArea(contour))) < 0.05 * length,
                         entry.type.text().c_str());
            }
        }
        QVERIFY(flat > 100);
        for (const char* type : {"strip.5", "plate.5x3", "gear.57", "crank.3"})
            QVERIFY2(blankOf(**catalog().find(PartType(type))), type);
        for (const char* type : {"angle-girder.5", "bolt.6", "collar", "rod.50"})
            QVERIFY2(!blankOf(**catalog().find(PartType(type))), type);
    }

    void svgIsAtFullSize() {
        NEEDS_PROGRAM("rsvg-convert");
        Exporting out(threeStrips);
        VERIFY_OK(out.write("a.svg"));
        outputOf("rsvg-convert", {"-d", "254", "-p", "254", "-o", out / "a.png", out / "a.svg"});
        const QImage tenths(out / "a.png");
        COMPARE_NEAR(tenths.width(), 10 * (2 * 63.5 + 88.9 + 4 * 3), 1);
        COMPARE_NEAR(tenths.height(), 10 * (12.7 + 2 * 3), 1);
        // The round end bulges outwards, to the margin.
        QVERIFY(tenths.pixelColor(30, 93).alpha() > 50);
        QCOMPARE(tenths.pixelColor(31, 31).alpha(), 0);
    }

    void aTraceIsSeenSquareOn() {
        if (!hasEzdxf())
            QSKIP("ezdxf is not installed.");
        Exporting out(exampleModel("four-bar"));
        out.options.traces = *recordTraces(out.model.document, std::vector<std::string>{"crank:2"}, Seconds(2));
        for (Vec3& point : out.options.traces.front())
            point = turnAbout({Vec3(0), glm::normalize(Vec3(1, 2, 3))}, Degrees(70)).point(point);
        VERIFY_OK(out.write("a.dxf"));
        const QJsonArray lines = linesOf(out / "a.dxf");
        QCOMPARE(lines.size(), 1);
        COMPARE_NEAR(lines[0]["width"].toDouble(), 50.8, 0.02);
        COMPARE_NEAR(lines[0]["height"].toDouble(), 50.8, 0.02);
    }
};

TRUNNION_SUITE(OutlinesTest);

} // namespace trunnion::test

#include "outlines_test.moc"
