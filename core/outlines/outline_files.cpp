#include "core/outlines/outline.h"

#include <fmt/format.h>

namespace trunnion {
namespace {

bool isCircle(const CutLine& line) {
    return line.corners.size() == 2 && line.corners[0].sweep == pi && line.corners[1].sweep == pi;
}

std::string dxfEntityOf(const CutLine& line, const std::string& layer) {
    if (isCircle(line)) {
        const Vec2 centre = (line.corners[0].point + line.corners[1].point) / 2.0;
        return fmt::format("0\nCIRCLE\n8\n{}\n10\n{:.4f}\n20\n{:.4f}\n30\n0\n40\n{:.4f}\n", layer, centre.x, centre.y,
                           glm::distance(centre, line.corners[0].point));
    }
    std::string text = fmt::format("0\nPOLYLINE\n8\n{}\n66\n1\n10\n0\n20\n0\n30\n0\n70\n{:d}\n", layer, line.closed);
    for (const auto& [point, sweep] : line.corners)
        text += fmt::format("0\nVERTEX\n8\n{}\n10\n{:.4f}\n20\n{:.4f}\n30\n0\n42\n{:.6f}\n", layer, point.x, point.y,
                            std::tan(sweep / 4));
    return text + fmt::format("0\nSEQEND\n8\n{}\n", layer);
}

/// SVG's Y runs down from the top of the sheet.
std::string svgPathOf(const CutLine& line, Millimetres height) {
    const auto place = [&](const Vec2& point) { return fmt::format("{:.4f} {:.4f}", point.x, height - point.y); };
    std::string text = 'M' + place(line.corners.front().point);
    for (std::size_t i = 0; i + (line.closed ? 0 : 1) < line.corners.size(); ++i) {
        const auto& [from, sweep] = line.corners[i];
        const Vec2 to = line.corners[(i + 1) % line.corners.size()].point;
        if (sweep == 0) {
            text += 'L' + place(to);
            continue;
        }
        // Rounded down: a reader enlarges a radius that is too small, but one too large would flatten a half circle.
        const Millimetres radius = glm::distance(from, to) / 2 / std::sin(std::abs(sweep) / 2) - 2e-4;
        text += fmt::format("A{0:.4f} {0:.4f} 0 {1:d} {2:d} {3}", radius, std::abs(sweep) > pi, sweep < 0, place(to));
    }
    return line.closed ? text + 'Z' : text;
}

} // namespace

std::string writeDxf(const CutSheet& sheet) {
    std::string text = fmt::format("0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n"
                                   "9\n$EXTMIN\n10\n0\n20\n0\n30\n0\n9\n$EXTMAX\n10\n{:.4f}\n20\n{:.4f}\n30\n0\n"
                                   "0\nENDSEC\n0\nSECTION\n2\nENTITIES\n",
                                   sheet.size.x, sheet.size.y);
    for (const CutSheet::Shape& shape : sheet.shapes)
        for (const CutLine& line : shape.lines)
            text += dxfEntityOf(line, shape.layer);
    return text + "0\nENDSEC\n0\nEOF\n";
}

std::string writeSvg(const CutSheet& sheet) {
    std::string text = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0:.3f}mm" height="{1:.3f}mm" viewBox="0 0 {0:.3f} {1:.3f}"
     fill="none" stroke="red" stroke-width="0.1">
)",
                                   sheet.size.x, sheet.size.y);
    std::map<std::string, std::string> layers;
    for (const CutSheet::Shape& shape : sheet.shapes) {
        std::string path;
        for (const CutLine& line : shape.lines)
            path += svgPathOf(line, sheet.size.y);
        layers[shape.layer] += fmt::format("<path d=\"{}\"/>\n", path);
    }
    for (const auto& [layer, paths] : layers)
        text += fmt::format("<g id=\"{}\">\n{}</g>\n", layer, paths);
    return text + "</svg>\n";
}

} // namespace trunnion
