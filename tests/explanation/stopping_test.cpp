#include "tests/explanation/subject.h"

namespace trunnion::test {

class StoppingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSearchThatIsCalledOffLeavesNoHalfMadeLock() {
        GearFrame frame;
        frame.shaft("input", 0, 0, "'drive': {'rpm': 60}").add("stuck", "collar", {0, 0, 100}, "'grounded': true");
        Subject model(frame.commands);
        const explanation::Analysis& analysis = model.analysis();
        QCOMPARE(model.idsOf(findLocks(analysis).at(0).fasteners), "stuck");

        std::stop_source stop;
        stop.request_stop();
        QVERIFY(findLocks(analysis, stop.get_token()).empty());
        QVERIFY(!lockOn(analysis, model.part("input"), stop.get_token()));
    }
};

TRUNNION_SUITE(StoppingTest);

} // namespace trunnion::test

#include "stopping_test.moc"
