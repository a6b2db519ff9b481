#include "app/cli/commands.h"

#include "app/cli/printable.h"
#include "core/assembly/routes.h"
#include "core/batch_run/batch_run.h"
#include "core/batch_run/followed_point.h"
#include "core/io/overrides.h"
#include "core/lots/csv.h"

#include <fmt/format.h>

#include <iostream>

namespace trunnion {
namespace {

constexpr double mostRows = 1e8;

/// A point of a part that the table follows.
struct Track {
    PartIndex part{};
    Vec3 point{0};
    PartIndex turned = part; ///< Of a motor, the rod that it turns.
    double sense = 1;        ///< Of that rod, against the motor.
    bool pulls = false;      ///< It is a cord, a spring or a rubber band.
};

Track trackOf(const Layout& layout, const FollowedPoint& followed) {
    Track track{followed.part, followed.point};
    const PartDefinition& part = *layout[track.part].definition;
    track.pulls = part.route && Route{.kind = *part.route}.pulls();
    if (part.motor)
        for (const DriveSpec& drive : drivesAmong(layout, layout.all()))
            if (drive.owner == track.part) {
                track.turned = drive.part;
                track.sense = drive.reversed ? -1 : 1;
            }
    return track;
}

void writeHeading(const std::vector<std::string>& names, const std::vector<Track>& tracks, std::ostream& out) {
    out << 't';
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (const char* column : {".x", ".y", ".z", ".angle", ".rpm", ".torque"})
            out << ',' << csv::textCell(names[i] + column);
        if (tracks[i].pulls)
            for (const char* column : {".tension", ".length", ".slack"})
                out << ',' << csv::textCell(names[i] + column);
    }
    out << '\n';
}

void writeRow(const Simulation& simulation, const std::vector<Track>& tracks, std::ostream& out) {
    std::string row = fmt::format("{:.12g}", simulation.time().value);
    const auto add = [&](std::initializer_list<double> values) {
        // Rounded to a billionth, so that noise does not read as a value; adding zero turns -0 into 0.
        for (const double value : values)
            fmt::format_to(std::back_inserter(row), ",{:.13g}", std::round(value * 1e9) / 1e9 + 0.0);
    };
    for (const Track& track : tracks) {
        const PartReading own = simulation.read(track.part);
        const PartReading turned = track.turned == track.part ? own : simulation.read(track.turned);
        const Vec3 at = own.pose.point(track.point);
        add({at.x, at.y, at.z, track.sense * turned.angle.value, track.sense * turned.rpm.value,
             track.sense * turned.driveTorque.value});
        if (track.pulls) {
            const RouteReading reading = simulation.readRoute(track.part);
            add({reading.tension.value, reading.length, reading.slack});
        }
    }
    out << row << '\n';
}

/// What the run and its scripts have had to say, in the order of time.
void writeNews(Director& director, std::ostream& out) {
    std::multimap<Seconds, std::string> lines;
    for (const SimulationEvent& event : director.takeEvents())
        lines.emplace(event.time, forConsole(event.text));
    for (const Happening& happening : director.takeHappenings())
        if (const auto* message = std::get_if<script::ShowMessage>(&happening.what))
            lines.emplace(happening.time, message->text);
    for (const auto& [time, words] : lines)
        out << fmt::format("{:.2f} s: {}\n", time.value, printable(words));
}

Result<> runModel(const Document& document, const SimulateOptions& options, std::ostream& out) {
    const Result<std::vector<FollowedPoint>> points = findPoints(document, options.tracks);
    if (!points)
        return refuse(points.error());
    std::vector<Track> tracks;
    for (const FollowedPoint& point : *points)
        tracks.push_back(trackOf(document.layout(), point));
    const Result<std::unique_ptr<BatchRun>> run = BatchRun::start(document);
    if (!run)
        return refuse(run.error());
    Director& director = (*run)->director();
    writeHeading(options.tracks, tracks, out);
    const auto last = static_cast<std::int64_t>(std::ceil(options.duration.value * options.rate - 1e-6));
    for (std::int64_t row = 0; row <= last && out; ++row) {
        director.advanceTo(std::min(options.duration, Seconds(static_cast<double>(row) / options.rate)));
        writeRow(director.simulation(), tracks, out);
        writeNews(director, std::clog);
    }
    return {};
}

} // namespace

Result<> simulateModel(const Catalog& catalog, const SimulateOptions& options, std::ostream& out) {
    if (const bool sound = options.duration.value >= 0 && options.rate > 0; !sound)
        return refuse(Text::tr("--seconds must not be negative, and --rate must be above 0."));
    if (!(options.duration.value * options.rate <= mostRows))
        return refuse(Text::tr("That is more than %1 rows. Lower --seconds or --rate.").arg(mostRows));
    return openModel(options.file, catalog).and_then([&](const LoadedModel& model) -> Result<> {
        std::vector<std::string> changes = options.changes;
        if (options.motionOnly)
            changes.emplace_back("settings.motion_only=true");
        for (const std::string& change : changes)
            if (const Result<> made = applyOverride(*model.document, change); !made)
                return refuse(Text::tr("--set %1: %2").arg(change).arg(made.error()));
        return runModel(*model.document, options, out);
    });
}

} // namespace trunnion
