#include "cli/Command.h"

#include "cli/Output.h"

#include <CLI/CLI.hpp>

#include <csignal>

namespace mayfly::cli {
namespace {

constexpr int usageStatus = 2;

const CLI::App& deepestChosen(const CLI::App& app)
{
    const auto chosen = app.get_subcommands();
    return chosen.empty() ? app : deepestChosen(*chosen.front());
}

std::string fullName(const CLI::App& app)
{
    return app.get_parent() ? fullName(*app.get_parent()) + " " + app.get_name() : app.get_name();
}

/// "--input PATH" gives the option's name and the word for its value.
CLI::Option* named(const std::string& syntax, const std::function<CLI::Option*(const std::string&)>& add)
{
    const std::vector<std::string> words = split(syntax, " ");
    return add(words.front())->type_name(words.size() > 1 ? words.back() : "");
}

Syntax::Parameter parameterOf(const CLI::Option& option)
{
    const bool isPositional = option.get_positional();
    Syntax::Parameter parameter{.help = option.get_description(),
                                .usualValue = option.get_default_str(),
                                .required = option.get_required(),
                                .takesMany = isPositional && option.get_allow_extra_args()};
    for (const std::string& letter : option.get_snames())
        parameter.names.push_back("-" + letter);
    for (const std::string& name : option.get_lnames())
        parameter.names.push_back("--" + name);
    if (option.get_items_expected_max() > 0)
        parameter.value = isPositional ? option.get_name() : option.get_type_name();
    return parameter;
}

Syntax syntaxOf(const CLI::App& app)
{
    Syntax syntax{app.get_name(), app.get_description(), app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        if (option != app.get_help_ptr())
            (option->get_positional() ? syntax.arguments : syntax.options).push_back(parameterOf(*option));
    }
    const auto isListed = [](const CLI::App* subcommand) { return !subcommand->get_group().empty(); };
    for (const CLI::App* subcommand : app.get_subcommands(isListed))
        syntax.subcommands.push_back(syntaxOf(*subcommand));
    return syntax;
}

} // namespace

struct Command::Shared {
    struct Behaviour {
        std::function<Result<int>()> action;
        int failureStatus = 1;
        /// Empty unless it takes words after --.
        std::optional<std::string> hintOnExtras;
    };

    std::map<const CLI::App*, Behaviour> behaviours;
    std::vector<std::shared_ptr<void>> storage;
    std::vector<std::string> trailingWords;
};

int Command::run(const std::vector<std::string>& words, const std::function<void(Command)>& declare)
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    CLI::App app("Runs an untrusted tool once, in a microVM made for it, and proves that nothing is left.",
                 "mayfly");
    app.set_version_flag("--version", "mayfly " MAYFLY_VERSION);
    Shared shared;
    declare(Command(app, shared));

    // A tool's arguments never pass through the parser, which gives meaning to brackets and the like.
    const auto separator = std::find(words.begin(), words.end(), "--");
    shared.trailingWords.assign(separator == words.end() ? separator : separator + 1, words.end());
    std::string mistake;
    try {
        app.parse(std::vector(std::make_reverse_iterator(separator), words.rend()));
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ExtrasError& problem) {
        const auto& hint = shared.behaviours[&deepestChosen(app)].hintOnExtras;
        mistake = hint ? fmt::format("{} ({})", problem.what(), *hint) : problem.what();
    } catch (const CLI::ParseError& problem) {
        mistake = problem.what();
    }

    const CLI::App& chosen = deepestChosen(app);
    const Shared::Behaviour& behaviour = shared.behaviours[&chosen];
    if (mistake.empty() && !behaviour.action)
        mistake = "a command is needed";
    if (mistake.empty() && !behaviour.hintOnExtras && !shared.trailingWords.empty())
        mistake = "it takes nothing after --";
    if (!mistake.empty()) {
        say(Error{mistake, fmt::format("See `{} --help`.", fullName(chosen))});
        return std::max(behaviour.failureStatus, usageStatus);
    }

    const Result<int> status = behaviour.action();
    if (!status)
        say(status.error());
    return status.value_or(behaviour.failureStatus);
}

Command Command::subcommand(const std::string& name, const std::string& description) const
{
    m_app->require_subcommand(0, 1);
    return {*m_app->add_subcommand(name, description), *m_shared};
}

Command Command::unlistedSubcommand(const std::string& name, const std::string& description) const
{
    const Command command = subcommand(name, description);
    command.m_app->group("");
    return command;
}

Syntax Command::syntax() const
{
    return syntaxOf(*m_app);
}

void Command::required(const std::string& name, std::string& value, const std::string& help) const
{
    named(name, [&](const std::string& bare) { return m_app->add_option(bare, value, help); })->required();
}

void Command::required(const std::string& name, std::vector<std::string>& values,
                       const std::string& help) const
{
    named(name, [&](const std::string& bare) { return m_app->add_option(bare, values, help); })->required();
}

void Command::option(const std::string& name, std::string& value, const std::string& help) const
{
    named(name, [&](const std::string& bare) {
        return m_app->add_option(bare, value, help);
    })->capture_default_str();
}

void Command::option(const std::string& name, std::optional<std::string>& value,
                     const std::string& help) const
{
    const auto set = [&value](const std::string& given) { value = given; };
    named(name,
          [&](const std::string& bare) { return m_app->add_option_function<std::string>(bare, set, help); });
}

void Command::option(const std::string& name, int64_t& value, const std::string& help) const
{
    named(name, [&](const std::string& bare) { return m_app->add_option(bare, value, help); });
}

void Command::repeatable(const std::string& name, std::vector<std::string>& values,
                         const std::string& help) const
{
    const auto collect = [&values](const CLI::results_t& given) {
        values = given;
        return true;
    };
    named(name,
          [&](const std::string& bare) { return m_app->add_option(bare, CLI::callback_t(collect), help); })
        ->take_all()
        ->allow_extra_args(!name.starts_with('-'));
}

void Command::flag(const std::string& name, bool& value, const std::string& help) const
{
    m_app->add_flag(name, value, help);
}

const std::string& Command::required(const std::string& name, const std::string& help) const
{
    auto& value = make<std::string>();
    required(name, value, help);
    return value;
}

const bool& Command::jsonFlag() const
{
    auto& wanted = make<bool>();
    flag("--json", wanted, "Print JSON");
    return wanted;
}

const std::vector<std::string>& Command::trailingWords(const std::string& help, const std::string& hint) const
{
    m_app->footer(help);
    m_shared->behaviours[m_app].hintOnExtras = hint;
    return m_shared->trailingWords;
}

void Command::does(Action action, int failureStatus) const
{
    doesWithoutHome([action = std::move(action)]() -> Result<int> {
        return action(EngineClient(TRY(Home::fromEnvironment())));
    });
    m_shared->behaviours[m_app].failureStatus = failureStatus;
}

void Command::doesWithoutHome(std::function<Result<int>()> action) const
{
    m_shared->behaviours[m_app].action = std::move(action);
}

void Command::keepAlive(std::shared_ptr<void> options) const
{
    m_shared->storage.push_back(std::move(options));
}

} // namespace mayfly::cli
