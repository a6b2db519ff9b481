#include "core/batch_run/followed_point.h"

#include "core/assembly/socket_names.h"
#include "core/batch_run/batch_run.h"

namespace trunnion {
namespace {

/// The part with this path, or else each placed copy of the part of a submodel that has this id.
PartIndices partsCalled(const Document& document, const std::string& name) {
    if (const auto part = document.findPart(name))
        return {*part};
    PartIndices parts = document.layout().all();
    std::erase_if(parts, [&, id = NodeId(name)](PartIndex part) { return document.layout()[part].node->id != id; });
    return parts;
}

Result<FollowedPoint> findPoint(const Document& document, const std::string& name) {
    const std::size_t colon = partsCalled(document, name).empty() ? name.rfind(':') : std::string::npos;
    const std::string id = name.substr(0, colon);
    const PartIndices parts = partsCalled(document, id);
    if (parts.empty())
        return refuse(Text::tr("No part has the id \"%1\". Check its spelling.").arg(id));
    const std::string path = document.layout()[parts.front()].path();
    if (parts.size() > 1)
        return refuse(Text::tr("\"%1\" is in a submodel that is placed more than once. Give its path, such as \"%2\".")
                          .arg(id)
                          .arg(path));
    if (colon == std::string::npos)
        return FollowedPoint{parts.front()};
    return findHole(document, path + name.substr(colon)).map([&](SocketRef hole) {
        return FollowedPoint{hole.part, document.layout()[hole].origin};
    });
}

} // namespace

Result<std::vector<FollowedPoint>> findPoints(const Document& document, std::span<const std::string> names) {
    std::vector<FollowedPoint> points;
    for (const std::string& name : names) {
        const Result<FollowedPoint> point = findPoint(document, name);
        if (!point)
            return refuse(point.error());
        points.push_back(*point);
    }
    return points;
}

Result<std::vector<std::vector<Vec3>>> recordTraces(const Document& document, std::span<const std::string> names,
                                                    Seconds duration) {
    return findPoints(document, names).and_then([&](const std::vector<FollowedPoint>& points) {
        return BatchRun::start(document).and_then([&](const std::unique_ptr<BatchRun>& run) {
            std::vector<std::vector<Vec3>> traces(points.size());
            const auto extend = [&] {
                for (std::size_t i = 0; i < points.size(); ++i)
                    traces[i].push_back(run->simulation().read(points[i].part).pose.point(points[i].point));
                return Result<>();
            };
            const auto goOn = [](double) { return true; };
            return run->sample(duration, 100, Degrees(2), goOn, extend).map([&] { return std::move(traces); });
        });
    });
}

} // namespace trunnion
