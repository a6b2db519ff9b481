#include "ui/formats/formats.h"

#include "core/batch_run/batch_run.h"
#include "ui/formats/studio.h"
#include "ui/media/codec_module.h"
#include "ui/routes/route_looks.h"

namespace trunnion {
namespace {

/// Brings `layout`, a copy of the document's, to where the run has its parts, as its scripts have dressed them.
void showRun(const Layout& atRest, const Director& director, Layout& layout) {
    const auto change = [&](PartIndex part, const auto& edit) {
        PlacedPart placed = layout[part];
        edit(placed);
        layout.replace(part, std::move(placed));
    };
    for (const PartPose& moved : director.simulation().poses())
        change(moved.part, [&](PlacedPart& placed) { placed.moveTo(moved.pose); });
    for (const auto& moved : director.staging()->moved)
        change(moved.first, [&](PlacedPart& placed) { placed.moveTo(moved.second); });
    for (const auto& look : director.staging()->looks)
        change(look.first, [&](PlacedPart& placed) {
            placed.hidden = look.second.hidden.value_or(atRest[look.first].hidden);
            placed.colour = look.second.colour.value_or(atRest[look.first].colour);
        });
}

/// Without cords and the like, whose bounds swing round with their first wheel.
Box visibleBounds(const Layout& layout, const ViewState& view) {
    Box box;
    for (const PartIndex part : visibleParts(layout, view, Audience::Viewer))
        if (!layout[part].definition->route)
            box.add(layout[part].bounds);
    return box;
}

class Shoot {
public:
    Shoot(ExportJob& job, Film& film, QSize size)
        : job_(job), film_(film), studio_(job),
          frames_(std::max(1, static_cast<int>(std::lround(job.options.length().value * job.options.rate)))) {
        studio_.size = size;
    }

    /// Goes once round the model, from the view's angle and far enough off to see all of it all the way.
    Result<> turntable() {
        const Box box = visibleBounds(job_.document.layout(), job_.view);
        Camera camera = sizedCamera();
        if (!box.empty()) {
            camera.target = box.centre();
            const double narrowness = std::min(1.0, camera.picture.x / camera.picture.y);
            camera.distance = glm::length(box.size()) / 2 / std::sin(toRadians(Camera::fieldOfView) / 2 * narrowness);
        }
        return eachFrame([&](int frame) -> const Layout& {
            studio_.camera = camera;
            studio_.camera->yaw += Degrees(360.0 * frame / frames_);
            return job_.document.layout();
        });
    }

    Result<> run() {
        return frameWholeRun().and_then([&] { return BatchRun::start(job_.document); }).and_then([&](const auto& run) {
            Layout layout = job_.document.layout();
            return eachFrame([&](int frame) -> const Layout& {
                run->director().advanceTo(Seconds(frame / job_.options.rate));
                showRun(job_.document.layout(), run->director(), layout);
                showRoutes(*run, layout);
                return layout;
            });
        });
    }

private:
    [[nodiscard]] Camera sizedCamera() const {
        Camera camera = studio_.camera.value_or(Camera());
        camera.picture = {studio_.size.width(), studio_.size.height()};
        return camera;
    }

    void showRoutes(const BatchRun& run, const Layout& moved) {
        if (!run.structure().rigging)
            return;
        const PoseOfPart poseOf = [&](PartIndex part) { return moved[part].pose; };
        for (const Route& route : run.structure().rigging->routes)
            studio_.appearances.set(route.part, routeAppearance(job_.document.layout(), route, poseOf,
                                                                run.simulation().readRoute(route.part)));
    }

    /// With no view to keep to, a trial run finds the room that the model needs.
    Result<> frameWholeRun() {
        if (studio_.camera)
            return {};
        return BatchRun::start(job_.document).and_then([&](const std::unique_ptr<BatchRun>& run) {
            Layout layout = job_.document.layout();
            Box room;
            const auto widen = [&] {
                showRun(job_.document.layout(), run->director(), layout);
                room.add(visibleBounds(layout, job_.view));
                return Result<>();
            };
            const auto goesOn = [&](double) { return job_.progress(0); };
            return run->sample(job_.options.length(), 10, Degrees(infinity), goesOn, widen).map([&] {
                studio_.camera = framing(sizedCamera(), room, 0.9);
            });
        });
    }

    Result<> eachFrame(const std::function<const Layout&(int frame)>& arrange) {
        Result<> result;
        for (int frame = 0; frame < frames_ && result; ++frame) {
            if (!job_.progress(1.0 * frame / frames_))
                return refuse({});
            result = studio_.draw(arrange(frame)).and_then([&](const QImage& picture) { return film_.add(picture); });
        }
        return result;
    }

    ExportJob& job_;
    Film& film_;
    Studio studio_;
    int frames_;
};

} // namespace

Result<> exportMp4(ExportJob& job, Output& output) {
    if (job.options.turntable && !job.options.camera.empty())
        return refuse(Text::tr(
            "A turntable moves the view, so it cannot be seen through a Camera item. Choose one or the other."));
    // Video keeps its colours for squares of four pixels.
    const auto even = [](int side) { return side + side % 2; };
    const QSize size(even(job.options.size.width()), even(job.options.size.height()));
    return job.options.checkSize(ExportOptions::largestFilmSide)
        .and_then(codecModule)
        .and_then([&](const Codecs* codecs) {
            return codecs->startFilm(QFileInfo(output.draft()).filePath(), size, job.options.rate);
        })
        .and_then([&](const std::unique_ptr<Film>& film) {
            Shoot shoot(job, *film, size);
            return (job.options.turntable ? shoot.turntable() : shoot.run()).and_then([&] { return film->finish(); });
        });
}

} // namespace trunnion
