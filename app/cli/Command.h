#pragma once

#include "api/EngineClient.h"
#include "cli/Syntax.h"

#include <memory>

namespace CLI {
class App;
}

namespace mayfly::cli {

/// Declares a command's syntax and what it does. CLI11 stays behind it, because it is slow to compile.
class Command {
public:
    /// Gives the exit status.
    using Action = std::function<Result<int>(const EngineClient&)>;

    /// Parses `words` by what `declare` declares, and runs the chosen action.
    static int run(const std::vector<std::string>& words, const std::function<void(Command)>& declare);

    [[nodiscard]] Command subcommand(const std::string& name, const std::string& description) const;
    /// One for programs, which the help and `syntax` leave out.
    [[nodiscard]] Command unlistedSubcommand(const std::string& name, const std::string& description) const;

    /// All that has been declared so far, but for --help.
    [[nodiscard]] Syntax syntax() const;

    /// Storage for options, which lives until the action has run.
    template <class Options>
    [[nodiscard]] Options& make() const
    {
        const auto options = std::make_shared<Options>();
        keepAlive(options);
        return *options;
    }

    /// A name without dashes is a positional argument.
    void required(const std::string& name, std::string& value, const std::string& help) const;
    /// One or more words.
    void required(const std::string& name, std::vector<std::string>& values, const std::string& help) const;
    void option(const std::string& name, std::string& value, const std::string& help) const;
    void option(const std::string& name, std::optional<std::string>& value, const std::string& help) const;
    void option(const std::string& name, int64_t& value, const std::string& help) const;
    void repeatable(const std::string& name, std::vector<std::string>& values, const std::string& help) const;
    void flag(const std::string& name, bool& value, const std::string& help) const;

    /// These declare an argument and give its value, which is set by the time the action runs.
    [[nodiscard]] const std::string& required(const std::string& name, const std::string& help) const;
    [[nodiscard]] const bool& jsonFlag() const;
    /// The words after `--`, exactly as given. `hint` is for a user who gave words that fit nowhere.
    [[nodiscard]] const std::vector<std::string>&
    trailingWords(const std::string& help,
                  const std::string& hint = "a tool's own arguments go after --") const;

    /// `failureStatus` is the exit status for an error, including one in the command line.
    void does(Action action, int failureStatus = 1) const;
    /// For a command that works even where no home can be named.
    void doesWithoutHome(std::function<Result<int>()> action) const;

private:
    struct Shared;

    Command(CLI::App& app, Shared& shared)
        : m_app(&app)
        , m_shared(&shared)
    {
    }
    void keepAlive(std::shared_ptr<void> options) const;

    CLI::App* m_app;
    Shared* m_shared;
};

} // namespace mayfly::cli
