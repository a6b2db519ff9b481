#include "tests/benchmarks/outside_data.h"

#include "core/geometry/profile.h"

#include <QProcess>

namespace trunnion::test {

std::string plateFile(int triangles) {
    constexpr int sides = 16;
    constexpr Millimetres pitch = 12;
    constexpr Vec3 up(0, 0, 2);
    const int across = static_cast<int>(std::sqrt(triangles / 100.0));
    QString text = "solid plate\n";
    const auto addQuad = [&](const std::array<Vec3, 4>& corners) {
        for (const int first : {0, 2}) {
            text += "facet normal 0 0 0\nouter loop\n";
            for (int i = first; i < first + 3; ++i)
                text += QString::asprintf("vertex %g %g %g\n", corners[i % 4].x, corners[i % 4].y, corners[i % 4].z);
            text += "endloop\nendfacet\n";
        }
    };
    for (int hole = 0; hole < across * across; ++hole) {
        const Vec2 centre = (Vec2(glm::ivec2(hole % across, hole / across)) + 0.5) * pitch;
        const auto rim = [&](int side) { return Vec3(centre + polar(2.1, 2 * pi * (side % sides) / sides), 0); };
        const auto edge = [&](int side) {
            const Vec2 out = glm::clamp(glm::round(polar(2.9, 2 * pi * side / sides)), -2.0, 2.0);
            return Vec3(centre + out * (pitch / 4), 0);
        };
        for (int side = 0; side < sides; ++side) {
            const int next = side + 1;
            addQuad({rim(side) + up, edge(side) + up, edge(next) + up, rim(next) + up});
            addQuad({rim(next), edge(next), edge(side), rim(side)});
            addQuad({rim(next), rim(side), rim(side) + up, rim(next) + up});
            const Vec3 middle = (edge(side) + edge(next)) / 2.0;
            if (std::min(middle.x, middle.y) == 0 || std::max(middle.x, middle.y) == across * pitch)
                addQuad({edge(side), edge(next), edge(next) + up, edge(side) + up});
        }
    }
    return text.toStdString() + "endsolid plate\n";
}

std::string broadcastFile(int width) {
    QProcess encoder;
    encoder.start("ffmpeg", QString("-nostdin -f lavfi -i testsrc2=%1x%2:30:3 -c:v libx264 -f mpegts -")
                                .arg(width)
                                .arg(width * 9 / 32 * 2)
                                .split(' '));
    encoder.waitForFinished(-1);
    return encoder.readAllStandardOutput().toStdString();
}

} // namespace trunnion::test
