#include "cli/Commands.h"

namespace mayfly::cli {
namespace {

/// One line of text that roff prints as it is.
std::string roffText(std::string_view text)
{
    static const std::map<char, std::string> escapes{{'\\', "\\e"},  {'-', "\\-"},   {'\'', "\\(aq"},
                                                     {'`', "\\(ga"}, {'"', "\\(dq"}, {'~', "\\(ti"}};
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char character : text)
        escaped += escapes.contains(character) ? escapes.at(character) : std::string(1, character);
    return escaped;
}

std::string roffTag(const Syntax::Parameter& parameter)
{
    std::vector<std::string> words;
    if (!parameter.names.empty())
        words.push_back(fmt::format("\\fB{}\\fR", roffText(join(parameter.names))));
    if (!parameter.value.empty())
        words.push_back(
            fmt::format("\\fI{}\\fR{}", roffText(parameter.value), parameter.takesMany ? "..." : ""));
    return join(words, " ");
}

std::string roffUsage(const std::string& name, const Syntax& command)
{
    std::string usage = fmt::format("\\fB{}\\fR", roffText(name));
    if (!std::ranges::all_of(command.options, &Syntax::Parameter::required))
        usage += " [\\fIOPTION\\fR...]";
    for (const Syntax::Parameter& option : command.options)
        usage += option.required ? " " + roffTag(option) : "";
    for (const Syntax::Parameter& argument : command.arguments)
        usage += argument.required ? " " + roffTag(argument) : " [" + roffTag(argument) + "]";
    return command.subcommands.empty() ? usage : usage + " \\fICOMMAND\\fR";
}

std::string roffItem(const Syntax::Parameter& parameter)
{
    return fmt::format(".TP\n{}\n{}{}.\n", roffTag(parameter), roffText(parameter.help),
                       parameter.usualValue.empty() ? "" : ". Default: " + roffText(parameter.usualValue));
}

/// Indented lines keep their columns, and the others are filled.
std::string roffRemarks(const std::string& remarks)
{
    std::string roff = remarks.empty() ? "" : ".PP\n";
    for (const std::string& line : split(remarks, "\n"))
        roff += line.starts_with(' ') ? ".nf\n" + roffText(line) + "\n.fi\n" : roffText(line) + "\n";
    return roff;
}

std::string roffSubcommands(const std::string& parentName, const Syntax& parent)
{
    std::string roff;
    for (const Syntax& command : parent.subcommands) {
        const std::string name = parentName + " " + command.name;
        roff += fmt::format(".SS {}\n{}\n.PP\n{}.\n", roffText(name), roffUsage(name, command),
                            roffText(command.description));
        for (const Syntax::Parameter& argument : command.arguments)
            roff += roffItem(argument);
        for (const Syntax::Parameter& option : command.options)
            roff += roffItem(option);
        roff += roffRemarks(command.remarks) + roffSubcommands(name, command);
    }
    return roff;
}

} // namespace

void addManual(Command mayfly)
{
    mayfly.unlistedSubcommand("manual", "Print the COMMANDS section of mayfly(1), as roff")
        .doesWithoutHome(
            [mayfly] { return printLines(trimmed(roffSubcommands("mayfly", mayfly.syntax()))); });
}

} // namespace mayfly::cli
