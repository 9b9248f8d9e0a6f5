#include "cli/Commands.h"
#include "policy/PolicyFolder.h"

namespace mayfly::cli {
namespace {

/// Where the words before the cursor have led.
class Cursor {
public:
    explicit Cursor(const Syntax& root)
        : m_command(&root)
    {
    }

    void pass(const std::string& word)
    {
        if (std::exchange(m_awaitingValue, nullptr))
            return;
        const auto chosen = std::ranges::find(m_command->subcommands, word, &Syntax::name);
        if (chosen != m_command->subcommands.end())
            m_command = &*chosen;
        else if (!word.starts_with('-'))
            ++m_argumentsGiven;
        for (const Syntax::Parameter& option : m_command->options) {
            if (contains(option.names, word) && !option.value.empty())
                m_awaitingValue = &option;
        }
    }

    [[nodiscard]] const Syntax& command() const { return *m_command; }

    /// The parameter that `word` would be the value of, if any.
    [[nodiscard]] const Syntax::Parameter* parameterFor(std::string_view word) const
    {
        const std::vector<Syntax::Parameter>& arguments = m_command->arguments;
        if (m_awaitingValue || word.starts_with('-') || arguments.empty())
            return m_awaitingValue;
        if (m_argumentsGiven < arguments.size())
            return &arguments[m_argumentsGiven];
        return arguments.back().takesMany ? &arguments.back() : nullptr;
    }

private:
    const Syntax* m_command;
    const Syntax::Parameter* m_awaitingValue = nullptr;
    size_t m_argumentsGiven = 0;
};

/// Each is a word, and perhaps a space and its meaning.
std::string wordOffer(const std::vector<std::string>& candidates, std::string_view begun)
{
    std::string offer = "words";
    for (const std::string& candidate : candidates)
        offer += candidate.starts_with(begun) ? "\n" + candidate : "";
    return offer;
}

std::string nameOffer(const Syntax& command, std::string_view begun)
{
    std::vector<std::string> candidates;
    candidates.reserve(command.subcommands.size());
    for (const Syntax& subcommand : command.subcommands)
        candidates.push_back(subcommand.name + " " + subcommand.description);
    if (candidates.empty() || begun.starts_with('-')) {
        candidates.emplace_back("--help Show how to use it");
        for (const Syntax::Parameter& option : command.options) {
            for (const std::string& name : option.names)
                candidates.push_back(name + " " + option.help);
        }
    }
    return wordOffer(candidates, begun);
}

Result<std::string> valueOffer(const Syntax::Parameter& parameter, std::string_view begun)
{
    if (contains(parameter.names, "--policy")) {
        std::vector<std::string> names = PolicyFolder(TRY(Home::fromEnvironment()).policies(), {}).names();
        // These are file names, and a shell puts them on the command line unquoted.
        std::erase_if(names, [](const std::string& name) { return !checkName("a policy's name", name); });
        return wordOffer(names, begun);
    }
    static constexpr std::array neverPaths{"AGE",  "FILTER", "FINGERPRINT", "ID",   "IMAGE", "LAYER", "N",
                                           "NAME", "RUN",    "SECONDS",     "SIZE", "TEXT",  "URL"};
    if (contains(neverPaths, parameter.value))
        return "words";
    return parameter.value == "DIR" ? "folders" : "files";
}

Result<std::string> offerFor(const Syntax& root, std::vector<std::string> words)
{
    if (words.empty())
        return refuse("it needs the word to complete, after --");
    const std::string begun = words.back();
    words.pop_back();
    if (contains(words, "--"))
        return "files";
    Cursor cursor(root);
    for (const std::string& word : words)
        cursor.pass(word);
    const Syntax::Parameter* parameter = cursor.parameterFor(begun);
    return parameter ? valueOffer(*parameter, begun) : nameOffer(cursor.command(), begun);
}

} // namespace

void addComplete(Command mayfly)
{
    const Command command =
        mayfly.unlistedSubcommand("complete", "Tell a shell how a command line can go on");
    const auto& words = command.trailingWords(
        "The words up to the cursor come after --. It prints `files`, `folders`, or `words` and then\n"
        "a line for each word that fits, with its meaning.");
    command.doesWithoutHome(
        [mayfly, &words]() -> Result<int> { return printLines(TRY(offerFor(mayfly.syntax(), words))); });
}

} // namespace mayfly::cli
