#include "core/explanation/diagnosis.h"
#include "core/explanation/ratio.h"
#include "tests/job/user.h"

namespace trunnion::test {
namespace {

/// Somebody who builds with gears, and so must look between them and press keys on the way.
struct Millwright : User {
    void look(const Vec3& at, double yaw, double pitch, Millimetres distance = 300) {
        editor.setView(
            {.camera = Camera{.target = at, .distance = distance, .yaw = Degrees(yaw), .pitch = Degrees(pitch)}});
    }

    /// Clicks a part in the palette, points, presses keys and clicks again.
    PartIndex put(const QString& partType, const Vec3& at, std::initializer_list<Qt::Key> keys = {}) {
        auto* search = child<QLineEdit>("palette.search");
        search->setFocus();
        search->selectAll();
        QTest::keyClicks(search, partType);
        QTest::keyClick(search, Qt::Key_Return);
        QTest::mouseMove(window.windowHandle(), spot(at) + QPoint(1, 0));
        QTest::mouseMove(window.windowHandle(), spot(at));
        for (const Qt::Key key : keys)
            press(key);
        click(at);
        if (editor.tool())
            QTest::qFail(qPrintable(partType + ": " + editor.tool()->hint().english().c_str()), __FILE__, __LINE__);
        return editor.selectedParts().at(0);
    }

    [[nodiscard]] Vec3 on(PartIndex rod, Millimetres height) const {
        return {layout()[rod].pose.position.x, layout()[rod].pose.position.y, height};
    }

    [[nodiscard]] QString ratio(PartIndex from, PartIndex to) const {
        const Structure structure = deriveStructure(layout());
        const auto exact = explanation::ratioBetween({layout(), structure}, from, to).gain.exact;
        return exact ? QString::fromStdString(exact->text()) : QString();
    }

    /// All but missing collars.
    [[nodiscard]] QString faults() const {
        QStringList messages;
        for (const Problem& problem : diagnose(layout(), deriveStructure(layout())))
            if (problem.kind != ProblemKind::SlidingAxle)
                messages << QString::fromStdString(problem.message.english());
        return messages.join('\n');
    }

    [[nodiscard]] PartIndex theOnly(const std::string& partType) const {
        const PartIndices all = layout().all();
        return *std::ranges::find(all, partType, [&](PartIndex part) { return layout()[part].node->type.text(); });
    }
};

} // namespace

class GearJobsWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void buildsAClockTrainAndRunsTwelveHours() {
        Millwright user;
        user.look({60, 20, 20}, 0, 70);
        const PartIndex plate = user.put("plate.11x7", {0, 0, 3});
        user.tick("grounded");
        const auto rodIn = [&](int column) { return user.put("rod.76.2", user.hole(plate, column)); };
        const PartIndex seconds = rodIn(0);
        const PartIndex reversing = rodIn(1);
        const PartIndex third = rodIn(3);
        const PartIndex fourth = rodIn(5);
        const PartIndex minutes = rodIn(8);

        user.look({60, 0, 30}, 0, 3);
        user.put("gear.19", user.on(seconds, 8));
        user.put("gear.19", user.on(reversing, 8));
        user.put("gear.57", user.on(third, 24));
        user.put("gear.19", user.on(reversing, 28));
        user.put("gear.60", user.on(fourth, 38));
        user.put("gear.15", user.on(third, 40));
        user.put("gear.95", user.on(minutes, 7));
        user.put("gear.19", user.on(fourth, 10));
        QCOMPARE(user.ratio(seconds, minutes), "1/60");

        // The motion work needs a bearing above the large wheel.
        user.look({100, 20, 20}, 0, 70);
        const PartIndex spacer =
            user.put("double-angle-strip.3x1", user.hole(plate, 8 + 4 * 11), {Qt::Key_T, Qt::Key_Tab});
        const Vec3 top = user.on(spacer, user.layout()[spacer].bounds.max.z);
        const PartIndex bridge =
            user.put("strip.5", {user.on(minutes, 0).x, user.hole(plate, 8 + 4 * 11).y, top.z}, {Qt::Key_R});
        const PartIndex motion = user.put("rod.63.5", user.hole(bridge, 2));
        user.look({100, 0, 50}, 90, 3);
        user.put("gear.19", user.on(minutes, 48));
        user.put("gear.57", user.on(motion, 48));
        user.put("gear.15", user.on(motion, 64));
        const PartIndex hours = user.put("gear.60", user.on(minutes, 66), {Qt::Key_T});
        QCOMPARE(user.ratio(minutes, hours), "1/12");
        QCOMPARE(user.faults(), QString());

        user.look({60, 0, 30}, 0, 3);
        user.drive(user.on(seconds, 60), "1");
        user.press(Qt::Key_Escape);
        user.select({});
        user.tick("motion_only");
        COMPARE_NEAR(user.turnsAt("10800").at(hours).value, 90, 1e-3);
        COMPARE_NEAR(user.turnsAt("43200").at(hours).value, 0, 1e-3);
    }

    void buildsADifferentialAndAGearboxThatDrivesIt() {
        using enum Qt::Key;
        Millwright user;
        user.look({0, 0, 20}, -20, 40, 200);
        const PartIndex contrate = user.put("contrate.50", {0, 0, 3}, {Key_T});
        const Vec3 right = user.hole(contrate, 1);
        const Vec3 left = user.hole(contrate, 5);
        user.put("spacer.6.35", right, {Key_T});
        user.put("spacer.6.35", left);
        const PartIndex bar = user.put("double-angle-strip.3x1", right + zAxis * 8.0, {Key_Tab, Key_R, Key_R, Key_R});
        user.put("double-angle-strip.3x1", left + zAxis * 8.0, {Key_Tab, Key_R, Key_R, Key_R});
        const PartIndex end = user.put("bush-wheel", {right.x, right.y, user.layout()[bar].bounds.max.z}, {Key_Tab});
        user.look({0, 0, 30}, -35, 5, 200);
        const PartIndex planet = user.put("bevel-gear.26x26", user.hole(bar, 1), {Key_T, Key_Tab});
        for (const double side : {8, -8})
            user.put("bevel-gear.26x26", user.layout()[planet].pose.position + Vec3(0, 0, side));
        user.look({0, 0, 30}, 0, 70);
        user.put("rod.76.2", user.hole(end, 0));
        user.look({0, 0, 30}, 0, -70);
        user.put("rod.76.2", user.layout()[contrate].pose.point(zAxis * 3.5));
        QCOMPARE(deriveStructure(user.layout()).meshes.size(), 2U);
        QCOMPARE(user.faults(), QString());
        user.choose("select.all");
        user.choose("edit.makeSubmodel");

        // It is carried by a half shaft into the lugs of a strip, on a base with room under it for the gearbox.
        user.look({120, 0, 20}, 0, 70, 400);
        const PartIndex base = user.put("plate.11x9", {76, -25, 3});
        user.tick("grounded");
        user.type("position.z", "120");
        user.look({120, 0, 120}, 0, 70, 400);
        const PartIndex bearings = user.put("double-angle-strip.9x3", user.hole(base, 1));
        user.look({50, 0, 100}, -30, 10, 600);
        const PartIndex cage = user.theOnly("contrate.50");
        const auto lug = static_cast<int>(user.layout()[bearings].definition->sockets.size()) - 1;
        const Vec3 halfShaft = user.layout()[cage].pose.position - zAxis * 25.0;
        user.click(halfShaft);
        user.drag(user.spot(halfShaft), user.spot(user.hole(bearings, lug)));
        QCOMPARE(user.faults(), QString());

        // The pinion goes in the hole nearest to the contrate's teeth, and the differential slides to meet it.
        constexpr int row = 7;
        user.look({100, 60, 120}, 0, -70, 300);
        const PartIndex output = user.put("rod.114.3", user.hole(base, 11 * row + 1) - zAxis * 0.83);
        const PartIndex input = user.put("rod.165.1", user.hole(base, 11 * row + 3) - zAxis * 0.83);
        user.look(user.on(output, 110), -90, 0, 300);
        user.put("gear.25", user.on(output, 130));
        user.look(user.on(output, 90), 0, 0, 300);
        user.put("gear.57", user.on(output, 108));
        user.put("gear.50", user.on(output, 84));
        user.put("gear.38", user.on(output, 52));
        user.put("gear.25", user.on(input, 84));
        user.put("gear.19", user.on(input, 97));
        user.put("gear.38", user.on(input, 68));
        QCOMPARE(user.faults(), QString());
        QCOMPARE(user.ratio(input, cage).remove('-'), "1/4");
        QCOMPARE(deriveStructure(user.layout()).idleMeshes.size(), 2U);
    }
};

TRUNNION_SUITE(GearJobsWindowTest);

} // namespace trunnion::test

#include "gear_jobs_test.moc"
