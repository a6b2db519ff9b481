#include "app/cli/commands.h"

#include "core/assembly/socket_names.h"
#include "core/io/model_file.h"
#include "core/playback/director.h"
#include "core/site/populating.h"
#include "core/world/world.h"

#include <fmt/format.h>

#include <iostream>

namespace trunnion {
namespace {

constexpr double mostRows = 1e8;

/// A point of a part that the table follows.
struct Track {
    PartIndex part{};
    Vec3 point{0};
};

Result<Track> findTrack(const Document& document, const std::string& name) {
    if (const auto part = document.findPart(name))
        return Track{*part};
    if (name.find(':') == std::string::npos)
        return refuse(Text::tr("No part has the id \"%1\".").arg(name));
    return findHole(document, name).map([&](SocketRef hole) {
        return Track{hole.part, document.layout()[hole].origin};
    });
}

/// A spreadsheet must neither split a column's name nor take it for a formula.
std::string headingCell(std::string name) {
    if (name.find_first_of("=+-@\t\r") == 0)
        name.insert(0, "'");
    if (name.find_first_of(",\"\r\n") == std::string::npos)
        return name;
    std::string quoted = "\"";
    for (const char letter : name)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

void writeHeading(const std::vector<std::string>& names, std::ostream& out) {
    out << 't';
    for (const std::string& name : names)
        for (const char* column : {".x", ".y", ".z", ".angle", ".rpm", ".torque"})
            out << ',' << headingCell(name + column);
    out << '\n';
}

void writeRow(const Simulation& simulation, const std::vector<Track>& tracks, std::ostream& out) {
    std::string row = fmt::format("{:.12g}", simulation.time().value);
    for (const Track& track : tracks) {
        const PartReading reading = simulation.read(track.part);
        const Vec3 at = reading.pose.point(track.point);
        // Rounded to a billionth, so that noise does not read as a value; adding zero turns -0 into 0.
        for (const double value : {at.x, at.y, at.z, reading.angle.value, reading.rpm.value, reading.driveTorque.value})
            fmt::format_to(std::back_inserter(row), ",{:.13g}", std::round(value * 1e9) / 1e9 + 0.0);
    }
    out << row << '\n';
}

/// What the run and its scripts have had to say, in the order of time.
void writeNews(Director& director, std::ostream& out) {
    std::multimap<Seconds, std::string> lines;
    for (const SimulationEvent& event : director.takeEvents())
        lines.emplace(event.time, event.text.english());
    for (const Happening& happening : director.takeHappenings())
        if (const auto* message = std::get_if<script::ShowMessage>(&happening.what))
            lines.emplace(happening.time, message->text);
    for (auto& [time, words] : lines) {
        // A file's words must not steer the terminal.
        std::ranges::replace_if(
            words, [](unsigned char letter) { return letter < ' '; }, ' ');
        out << fmt::format("{:.2f} s: {}\n", time.value, words);
    }
}

Result<> runModel(const Document& document, const SimulateOptions& options, std::ostream& out) {
    std::vector<Track> tracks;
    for (const std::string& name : options.tracks) {
        const Result<Track> track = findTrack(document, name);
        if (!track)
            return refuse(track.error());
        tracks.push_back(*track);
    }
    World world(document.environment());
    if (!world.faults().empty())
        return refuse(world.faults().begin()->second);
    world.setSolidSource([&](const Terrain& terrain) { return site::solidsOn(document.environment(), terrain); });
    SimulationSettings settings = SimulationSettings::from(document.environment().settings());
    settings.land = world.land();
    Director director(document.layout(), deriveStructure(document.layout()), settings, scriptsOf(document));
    writeHeading(options.tracks, out);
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
    return loadModel(options.file, catalog).and_then([&](const LoadedModel& model) {
        return runModel(*model.document, options, out);
    });
}

} // namespace trunnion
