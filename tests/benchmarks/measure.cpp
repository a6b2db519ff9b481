#include "tests/benchmarks/measure.h"

#include "core/model/node_properties.h"
#include "core/operations/fastening.h"

#include <sys/resource.h>

#include <ctime>

namespace trunnion::test {

Milliseconds cpuTime(const std::function<void()>& work, int repeats) {
    std::vector<Milliseconds> times;
    for (int i = 0; i < repeats; ++i) {
        const std::clock_t start = std::clock();
        work();
        times.emplace_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void report(const QString& what, double figure, double target, const char* unit) {
    std::printf("%-64s %10.2f %-3s (target %g)\n", qPrintable(what), figure, unit, target);
    std::fflush(stdout);
}

void report(const QString& what, Milliseconds figure, double target) {
    report(what, figure.count(), target);
}

std::string latticeFile(int parts) {
    TestModel model;
    const PartDefinition& strip = **catalog().find(PartType("strip.11"));
    const Millimetres thickness = strip.sockets.front().length;
    constexpr Millimetres cell = 9 * halfInch;
    constexpr std::array colours{0xc0392bU, 0x27803cU, 0x2457c5U, 0xe8b923U, 0xc4c9cfU};
    const int cells = parts / 4;
    const int side = static_cast<int>(std::ceil(std::cbrt(cells)));

    std::vector<NewPart> all;
    for (int i = 0; i < cells; ++i) {
        // Each cell has a strip along X and one along Y. Neighbours overlap by two holes, so they alternate layers.
        const int column = i % side;
        const int row = i / side % side;
        const int storey = i / (side * side);
        const Vec3 corner(column * cell, row * cell, 10 + storey * cell);
        for (int k = 0; k < 2; ++k) {
            const int layer = k == 0 ? column % 2 : 2 + row % 2;
            const std::string number = std::to_string(2 * i + k);
            NewPart part{strip.type, Pose{corner + zAxis * (layer * thickness)} * turnAbout({}, Degrees(90 * k))};
            part.id = NodeId("s" + number);
            part.properties.set(property::colour, Colour::fromRgb(colours[(i + 2 * k + storey) % colours.size()]));
            all.push_back(std::move(part));
            const Span grip{0, (k == 0 ? 4 : 2) * thickness};
            all.push_back(
                boltFor(PartSystem::Classic, {corner + xAxis * (k * halfInch), zAxis}, grip, Tightness::Fixed));
            all.back().id = NodeId("b" + number);
        }
    }
    model.editor.perform(createParts(model.bench(), std::move(all)));
    return model.saved();
}

} // namespace trunnion::test
