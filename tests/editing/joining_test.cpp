#include "tests/editing/editor_window.h"

namespace trunnion::test {

class JoiningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBuildMenuJoinsAndFreesTwoParts() {
        EditorWindow app(threeStrips);
        const auto bodies = [&] { return deriveStructure(app.document.layout()).bodies.size(); };
        app.select({"a", "b"});
        app.choose("build.join");
        QCOMPARE(bodies(), 2U);
        QCOMPARE(app.textOf("edit.undo"), "Undo Join Parts");
        app.choose("build.free");
        QCOMPARE(bodies(), 3U);
        app.choose("edit.undo");
        QCOMPARE(bodies(), 2U);
        app.choose("build.resetJoins");
        QCOMPARE(bodies(), 3U);
    }

    void aCopyIsJoinedOnlyToTheCopyOfItsPartner() {
        EditorWindow app(threeStrips);
        app.select({"a", "b"});
        app.choose("build.join");
        app.choose("edit.duplicate");
        QCOMPARE(deriveStructure(app.document.layout()).bodies.size(), 3U);
        app.select({"b"});
        app.choose("edit.duplicate");
        QCOMPARE(deriveStructure(app.document.layout()).bodies.size(), 4U);
    }
};

TRUNNION_SUITE(JoiningTest);

} // namespace trunnion::test

#include "joining_test.moc"
