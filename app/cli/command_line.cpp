#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/usage_words.h"
#include "app/workspace/editor_application.h"
#include "core/catalog/ldraw_parts.h"
#include "ui/ldraw/library_places.h"
#include "ui/own_parts/parts_folder.h"
#include "ui/settings/languages.h"
#include "ui/widgets/qt_types.h"
#include "ui/widgets/translation.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace trunnion {
namespace {

enum class Subcommand { Editor, Parts, Info, Simulate, Convert, Terrain };

struct Invocation {
    Subcommand subcommand = Subcommand::Editor;
    std::string file;
    bool json = false;
    SimulateOptions simulation;
    ConvertOptions conversion;
    TerrainOptions terrain;
};

int fail(const Text& cause) {
    remark(cause);
    return 1;
}

void declareConversion(CLI::App& convert, ConvertOptions& options) {
    ExportOptions& choices = options.choices;
    const auto option = [&](const char* name, auto& value, const Text& help) {
        return convert.add_option(name, value, forConsole(help))->allow_extra_args(false);
    };
    option("OUT", options.out, Text::tr("The file to write"))->required();
    option("--size", options.size, Text::tr("A picture's or a video's size, as WIDTHxHEIGHT"))->capture_default_str();
    option("--camera", choices.camera, Text::tr("The id of a Camera item to draw through"));
    convert.add_flag("--transparent", choices.transparent, forConsole(Text::tr("Leave out a picture's background")));
    option("--seconds", options.seconds, Text::tr("The length of a video, of a GLB's animation, or of traces"));
    option("--rate", choices.rate, Text::tr("Frames a second"))->capture_default_str();
    convert.add_flag("--turntable", choices.turntable,
                     forConsole(Text::tr("Film the model from all round, not its run")));
    option("--only", choices.only, Text::tr("The id of a part or group, to have only those in a mesh or an outline"));
    option("--trace", options.traces,
           Text::tr("A part, as ID, or a hole, as ID:HOLE, whose path to draw as an outline"));
    convert.add_flag("--to-buy", choices.toBuy, forConsole(Text::tr("List only the parts that you do not own")));
    option("--my-parts", choices.myParts, Text::tr("A CSV of the parts that you own, in place of the kept list"));
}

void declare(CLI::App& program, Invocation& call) {
    const auto add = [&](Subcommand subcommand, const char* name, const Text& help) {
        return program.add_subcommand(name, forConsole(help))->callback([&call, subcommand] {
            call.subcommand = subcommand;
        });
    };
    const std::string model = forConsole(Text::tr("A model file"));
    const std::string json = forConsole(Text::tr("Write JSON"));
    program.set_version_flag("--version", "Trunnion " TRUNNION_VERSION, forConsole(Text::tr("Show the version")));
    program.require_subcommand(0, 1);
    program.add_option("FILE", call.file, forConsole(Text::tr("A model to open in the editor")));

    add(Subcommand::Parts, "parts", Text::tr("List the catalogue"))->add_flag("--json", call.json, json);

    CLI::App* info = add(Subcommand::Info, "info", Text::tr("Count a model's parts, bodies, freedoms and problems"));
    info->add_option("FILE", call.file, model)->required();
    info->add_flag("--json", call.json, json);

    CLI::App* simulate = add(Subcommand::Simulate, "simulate", Text::tr("Run a model and write its motion as CSV"));
    simulate->add_option("FILE", call.simulation.file, model)->required();
    simulate->add_option("--seconds", call.simulation.duration.value, forConsole(Text::tr("How long to run")))
        ->required();
    simulate->add_option("--rate", call.simulation.rate, forConsole(Text::tr("Rows a second")))->capture_default_str();
    simulate
        ->add_option("--track", call.simulation.tracks, forConsole(Text::tr("A part, as ID, or a hole, as ID:HOLE")))
        ->allow_extra_args(false);
    simulate
        ->add_option("--set", call.simulation.changes,
                     forConsole(Text::tr("Change a property first, as ID.PROPERTY=VALUE")))
        ->allow_extra_args(false);
    simulate->add_flag("--motion-only", call.simulation.motionOnly,
                       forConsole(Text::tr("Leave out forces, so that hours run in seconds")));

    CLI::App* convert = add(Subcommand::Convert, "convert", Text::tr("Write a model in the format of OUT's extension"));
    convert->add_option("IN", call.conversion.in, model)->required();
    declareConversion(*convert, call.conversion);

    CLI::App* terrain = add(Subcommand::Terrain, "terrain", Text::tr("Generate a square map"));
    terrain->option_defaults()->always_capture_default();
    terrain->add_option("OUT", call.terrain.out, forConsole(Text::tr("The file to write")))->required();
    terrain->add_option("--seed", call.terrain.seed, forConsole(Text::tr("A whole number that decides the map")));
    terrain->add_option("--size", call.terrain.size, forConsole(Text::tr("Tiles along each side")));
    terrain->add_option("--tile-size", call.terrain.tileSize, forConsole(Text::tr("In millimetres")));
    terrain->add_flag("--json", call.json, json);
}

/// Qt aborts when it cannot reach a display. This turns that into one line and an exit code.
std::unique_ptr<QCoreApplication> windowedApplication(int& argc, char** argv) {
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg)
                std::_Exit(
                    fail(Text::tr("Drawing needs a display, and there is none. Without one, run it under xvfb-run.")));
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

Result<> runSubcommand(const Invocation& call) {
    Catalog catalog;
    // A model carries the own parts that it uses, so only the catalogue's listing misses those of a faulty file.
    for (const QString& refusal : loadOwnParts(catalog))
        if (call.subcommand == Subcommand::Parts)
            remark(fromQt(refusal));
    useLdrawLibrary(catalog);
    const Listing listing = call.json ? Listing::Json : Listing::Plain;
    switch (call.subcommand) {
    case Subcommand::Parts:
        catalog.listLibrary(ldrawEntries(*catalog.library()));
        return listParts(catalog, listing, std::cout);
    case Subcommand::Info:
        return describeModel(catalog, call.file, listing, std::cout);
    case Subcommand::Simulate:
        return simulateModel(catalog, call.simulation, std::cout);
    case Subcommand::Terrain:
        return writeTerrain(catalog, call.terrain, listing, std::cout);
    default:
        return convertModel(catalog, call.conversion);
    }
}

} // namespace

std::string forConsole(const Text& text) {
    return translated(text, QLocale::c()).toStdString();
}

int runCommandLine(int& argc, char** argv) {
    QCoreApplication::setOrganizationName("Trunnion");
    QCoreApplication::setApplicationName("Trunnion");
    QCoreApplication::setApplicationVersion(TRUNNION_VERSION);
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    installTranslations();

    Invocation call;
    CLI::App program(forConsole(Text::tr("Design and simulate construction-set mechanisms.")), "trunnion");
    declare(program, call);
    translateHelp(program);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return error.get_exit_code() == 0 ? program.exit(error) : fail(explain(error, program));
    }

    if (call.subcommand == Subcommand::Editor && !call.file.empty() &&
        !QFile::exists(QString::fromStdString(call.file)))
        return fail(Text::tr("There is no file or subcommand \"%1\". See trunnion --help.").arg(call.file));
    if (call.subcommand == Subcommand::Editor ||
        (call.subcommand == Subcommand::Convert && needsDisplay(call.conversion))) {
        application.reset();
        application = windowedApplication(argc, argv);
        installTranslations();
    }
    if (call.subcommand == Subcommand::Editor)
        return runEditor(call.file.empty() ? std::nullopt : std::optional<std::filesystem::path>(call.file));

    if (const Result<> done = runSubcommand(call); !done)
        return fail(done.error());
    return std::cout.flush() ? 0 : fail(Text::tr("The output could not be written. Check the disk's free space."));
}

} // namespace trunnion
