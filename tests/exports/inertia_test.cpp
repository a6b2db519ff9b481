#include "tests/exports/exporting.h"

#include <QRegularExpression>

namespace trunnion::test {
namespace {

/// The numbers of the first attribute of that name, after the start of an element.
Vec3 urdfNumbers(const QString& text, const QString& element, const QString& attribute) {
    const QRegularExpression pattern("\\b" + attribute + "=\"([^\"]*)");
    const QStringList words = pattern.match(text, text.indexOf('<' + element + ' ')).captured(1).split(' ');
    return {words.value(0).toDouble(), words.value(1).toDouble(), words.value(2).toDouble()};
}

/// In kg·m², of the link that hangs by a URDF file's only hinge. That hinge passes through the link's origin.
double inertiaAboutTheHinge(const QString& urdf) {
    const QString joint = QRegularExpression("<joint [^>]*continuous.*", QRegularExpression::DotMatchesEverythingOption)
                              .match(urdf)
                              .captured();
    const QString name = QRegularExpression("<child link=(\"[^\"]*\")").match(joint).captured(1);
    const QString link =
        urdf.mid(urdf.indexOf("<inertial>", urdf.indexOf("<link name=" + name))).section("</inertial>", 0, 0);
    const auto entry = [&](const char* key) { return urdfNumbers(link, "inertia", key).x; };
    const Mat3 tensor(entry("ixx"), entry("ixy"), entry("ixz"), entry("ixy"), entry("iyy"), entry("iyz"), entry("ixz"),
                      entry("iyz"), entry("izz"));
    const Vec3 axis = urdfNumbers(joint, "axis", "xyz");
    const Vec3 ownAxis = glm::conjugate(Quat(urdfNumbers(link, "origin", "rpy"))) * axis;
    const Vec3 arm = glm::cross(urdfNumbers(link, "origin", "xyz"), axis);
    return glm::dot(ownAxis, tensor * ownAxis) + urdfNumbers(link, "mass", "value").x * glm::dot(arm, arm);
}

} // namespace

class InertiaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aUrdfHasTheSameInertiaAtAnyOrientationWithTheAddedMass() {
        const auto exported = [](int grams, int angle) {
            Exporting out(QString(R"({"command": "create", "id": "base", "type": "strip.5", "grounded": true},
                {"command": "create", "id": "arm", "type": "strip.9"},
                {"command": "create", "id": "weight", "type": "angle-girder.5", "extra_mass": %1},
                {"command": "rotate", "ids": ["base"], "axis": [1, 2, 3], "angle": %2, "about": [9, 8, 7]},
                {"command": "bolt", "holes": ["base:0", "arm:0"], "joint": "hinge"},
                {"command": "bolt", "holes": ["arm:8", "weight:0"], "joint": "fixed", "angle": 40})")
                              .arg(grams)
                              .arg(angle)
                              .toStdString());
            return out.write("a.urdf") ? inertiaAboutTheHinge(contentsOf(out / "a.urdf")) : 0;
        };
        const double bare = exported(0, 0);
        QVERIFY(bare > 0);
        // 250 g, eight holes from the hinge.
        for (const int angle : {0, 77, 200})
            COMPARE_NEAR(exported(250, angle) - bare, 0.25 * 0.1016 * 0.1016, 1e-9);
    }
};

TRUNNION_SUITE(InertiaTest);

} // namespace trunnion::test

#include "inertia_test.moc"
