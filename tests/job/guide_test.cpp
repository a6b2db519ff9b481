#include "tests/job/user.h"
#include "ui/settings/theme.h"

#include <QScreen>

namespace trunnion::test {

class GuideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// With TRUNNION_PICTURES set to a folder, it also takes the tutorial's pictures.
    void leadsThroughTheTutorial() {
        const QString folder = qEnvironmentVariable("TRUNNION_PICTURES");
        if (!folder.isEmpty())
            applyTheme(Theme::Dark);
        User user;
        const auto says = [&](const QString& start) {
            return QTest::qWaitFor([&] { return user.banner(Banner::Topic::Guide)->text().startsWith(start); }, 30'000);
        };
        const auto picture = [&](const QString& name) {
            if (!folder.isEmpty()) {
                QTest::qWait(8000); // For toasts to fade.
                QVERIFY(user.window.screen()->grabWindow(user.window.winId()).save(folder + '/' + name + ".png"));
            }
        };
        user.choose("help.firstModel");
        QVERIFY(says("Step 1 "));
        const PartIndex ground = user.bring("strip.11", {0, 0, 3});
        QVERIFY(says("Step 2 "));
        user.tick("grounded");
        QVERIFY(says("Step 3 "));
        picture("tutorial-ground");
        const PartIndex crank = user.bring("strip.3", user.hole(ground, 0));
        QVERIFY(says("Step 4 "));
        const PartIndex rocker = user.bring("strip.6", user.hole(ground, 6));
        QVERIFY(says("Step 5 "));
        const PartIndex coupler = user.bring("strip.8", user.hole(crank, 2));
        QVERIFY(says("Step 6 "));
        picture("tutorial-links");
        user.drag(user.spot(user.hole(coupler, 7)), user.spot(user.hole(rocker, 5)));
        QVERIFY(says("Step 7 "));
        user.choose("edit.undo");
        QVERIFY(says("Step 6 "));
        user.choose("edit.redo");
        user.drive(user.hole(crank, 1), "30");
        QVERIFY(says("Step 8 "));
        user.choose("simulate.run");
        QVERIFY(says("It runs."));
        picture("tutorial-run");
    }

    void everyCommandHasATooltipAndKeysOfItsOwn() {
        User user;
        QMap<QKeySequence, QString> taken;
        QStringList faults;
        for (const auto& [spec, action, place] : user.window.registry().commands()) {
            if (spec.tip.isEmpty())
                faults << spec.id + " has no tooltip";
            if (!spec.shortcut.isEmpty() && !std::exchange(taken[spec.shortcut], spec.id).isEmpty())
                faults << spec.id + " shares its keys";
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(", ")));
    }
};

TRUNNION_SUITE(GuideTest);

} // namespace trunnion::test

#include "guide_test.moc"
