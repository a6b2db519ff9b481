#include "app/cli/usage_words.h"

#include "app/cli/commands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <regex>

namespace trunnion {
namespace {

/// An error names its option only in its words.
const CLI::Option* optionAtFault(const CLI::ParseError& error, const CLI::App& command) {
    std::cmatch name;
    const bool named = std::regex_search(error.what(), name, std::regex("--[a-z-]+|\\b[A-Z]{2,}\\b"));
    return named ? command.get_option_no_throw(name.str()) : nullptr;
}

Text causeOf(const CLI::ParseError& error, const CLI::App& command, const std::vector<std::string>& unused) {
    const auto is = [&](CLI::ExitCodes kind) { return error.get_exit_code() == static_cast<int>(kind); };
    if (is(CLI::ExitCodes::ExtrasError))
        return Text::tr("\"%1\" is not expected here.").arg(fmt::format("{}", fmt::join(unused, " ")));
    const CLI::Option* option = optionAtFault(error, command);
    if (option == nullptr)
        return Text::verbatim(error.what());
    if (is(CLI::ExitCodes::RequiredError))
        return Text::tr("%1 is required.").arg(option->get_name());
    if (is(CLI::ExitCodes::ArgumentMismatch))
        return Text::tr("Give %1 one value.").arg(option->get_name());
    return Text::tr("%1 cannot be \"%2\".")
        .arg(option->get_name())
        .arg(fmt::format("{}", fmt::join(option->results(), " ")));
}

} // namespace

void translateHelp(CLI::App& program) {
    for (const Text& label : {Text::tr("Usage"), Text::tr("Positionals"), Text::tr("OPTIONS"), Text::tr("SUBCOMMAND"),
                              Text::tr("REQUIRED"), Text::tr("TEXT"), Text::tr("FLOAT"), Text::tr("INT")})
        program.get_formatter()->label(label.english(), forConsole(label));
    std::vector<CLI::App*> commands = program.get_subcommands({});
    commands.push_back(&program);
    for (CLI::App* command : commands) {
        command->group(forConsole(Text::tr("Subcommands")));
        command->get_help_ptr()->description(forConsole(Text::tr("Show this help")));
        for (CLI::Option* option : command->get_options())
            option->group(forConsole(Text::tr("Options")));
    }
}

Text explain(const CLI::ParseError& error, const CLI::App& program) {
    const std::vector<CLI::App*> given = program.get_subcommands();
    const CLI::App& command = given.empty() ? program : *given.front();
    return Text::tr("%1 See %2 --help.")
        .arg(causeOf(error, command, program.remaining(true)))
        .arg(given.empty() ? program.get_name() : program.get_name() + ' ' + command.get_name());
}

} // namespace trunnion
