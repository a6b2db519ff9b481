#include "app/cli/commands.h"
#include "core/catalog/catalog.h"
#include "ui/widgets/qt_types.h"

#include <CLI/CLI.hpp>

#include <QApplication>

#include <iostream>

namespace {

using namespace trunnion;

int fail(QString message) {
    std::cerr << "trunnion: " << message.replace('\n', ' ').replace('\r', ' ').toStdString() << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    CLI::App program("Design and simulate construction-set mechanisms.", "trunnion");
    std::string file;
    bool json = false;
    SimulateOptions run;
    ConvertOptions conversion;
    auto* parts = program.add_subcommand("parts");
    parts->add_flag("--json", json);
    auto* info = program.add_subcommand("info");
    info->add_option("FILE", file)->required();
    info->add_flag("--json", json);
    auto* simulate = program.add_subcommand("simulate");
    simulate->add_option("FILE", run.file)->required();
    simulate->add_option("--seconds", run.duration.value)->required();
    simulate->add_option("--rate", run.rate);
    simulate->add_option("--track", run.tracks)->allow_extra_args(false);
    auto* convert = program.add_subcommand("convert");
    convert->add_option("IN", conversion.in)->required();
    convert->add_option("OUT", conversion.out)->required();
    CLI11_PARSE(program, argc, argv);
    const Catalog catalog;
    const Listing listing = json ? Listing::Json : Listing::Plain;
    const Result<> result = *parts      ? listParts(catalog, listing, std::cout)
                            : *info     ? describeModel(catalog, file, listing, std::cout)
                            : *simulate ? simulateModel(catalog, run, std::cout)
                                        : convertModel(catalog, conversion);
    return result ? 0 : fail(translated(result.error()));
}
