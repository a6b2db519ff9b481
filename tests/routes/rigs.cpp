#include "tests/routes/rigs.h"

namespace trunnion::test {
namespace {

std::string created(const std::string& id, const std::string& type, double x, double z, const std::string& more = {}) {
    return QString(R"({"command": "create", "id": "%1", "type": "%2", "position": [%3, 0, %4]%5})")
        .arg(id.c_str(), type.c_str())
        .arg(x)
        .arg(z)
        .arg(more.c_str())
        .toStdString();
}

std::string axle(const std::string& id, const char* wheel, double x) {
    return ',' + created(id + "-rod", "rod.50.8", x, -10) + ',' + created(id + "-low", "collar", x, -6.5) + ',' +
           created(id + "-high", "collar", x, 1) + ',' + created(id, wheel, x, 15);
}

std::string going(const char* part, const char* way) {
    return QString(R"({"part": "%1", "wrap": "%2"})").arg(part, way).toStdString();
}

} // namespace

std::string twoWheels(const char* first, const char* second, int holes) {
    return created("plate", "plate.15x7", 0, 0, R"(, "grounded": true)") + axle("a", first, 0) +
           axle("b", second, holes * halfInch);
}

std::string flexible(const char* type, const std::string& stops, const std::string& more) {
    return ',' + created(type, type, 0, 0, R"(, "route": [)" + stops + ']' + (more.empty() ? "" : ',' + more));
}

std::string anticlockwise(const char* part) {
    return going(part, "anticlockwise");
}

std::string clockwise(const char* part) {
    return going(part, "clockwise");
}

std::string hoist() {
    return twoWheels("winding-drum", "pulley.25.4", 8) +
           flexible("cord",
                    anticlockwise("a") + ',' + anticlockwise("b") + R"(, {"part": "plate", "at": [76.2, 76.2, 0.4]})");
}

Route routeNamed(const TestModel& model, std::string_view path) {
    return routeOf(model.layout(), model.part(path)).value();
}

std::vector<double> routeLengths(const TestModel& model) {
    std::vector<double> lengths;
    for (const PartIndex part : model.layout().all())
        if (model.layout()[part].definition->route) {
            const Result<Route> route = routeOf(model.layout(), part);
            lengths.push_back(route ? std::round(route->length * 1000) / 1000 : -1);
        }
    std::ranges::sort(lengths);
    return lengths;
}

} // namespace trunnion::test
