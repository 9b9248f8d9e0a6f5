#include "mcp/Snippet.h"

#include "base/Json.h"
#include "base/Programs.h"

namespace mayfly::mcp {
namespace {

struct ServerEntry {
    std::string command;
    std::vector<std::string> args;
    std::map<std::string, std::string> env;
    MAYFLY_FIELDS(command, args, env)
};

/// What is not a file is the name of a layer.
std::string fromAnywhere(const Path& path)
{
    return isPresent(path) ? std::filesystem::absolute(path).lexically_normal() : path;
}

/// Agents put it in front of the tools' names, where few characters are allowed.
std::string entryNameOf(const std::string& tool)
{
    const std::vector<std::string> parts = split(tool, "/");
    const std::string last = parts.empty() ? "mayfly" : parts.back();
    std::string name = Path(last.substr(0, last.find('@', 1))).stem();
    std::ranges::replace_if(
        name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
    return name;
}

std::vector<std::string> wordsOf(const std::string& tool, const RunRequest& request,
                                 const std::vector<Path>& inputs)
{
    std::vector<std::string> words{"mcp", tool.empty() ? "serve" : "wrap", "--policy", request.policy};
    const auto add = [&](const char* option, const std::optional<std::string>& value) {
        if (value)
            words.insert(words.end(), {option, *value});
    };
    if (request.tenant != RunRequest().tenant)
        add("--tenant", request.tenant);
    add("--entry", request.entry);
    if (!request.layerIsTool)
        add("--with", request.layer);
    add("--archive-password", request.archivePassword);
    add("--task-id", request.taskId);
    for (const Path& input : inputs)
        add("--input", fromAnywhere(input));
    for (const auto& [name, value] : request.environment)
        add("--env", fmt::format("{}={}", name, value));
    if (!tool.empty())
        words.push_back(tool);
    if (!request.arguments.empty())
        words.emplace_back("--");
    words.insert(words.end(), request.arguments.begin(), request.arguments.end());
    return words;
}

} // namespace

std::string configurationSnippet(const Home& home, const std::string& tool, const RunRequest& request,
                                 const std::vector<Path>& inputs)
{
    const std::string server = fromAnywhere(tool);
    // A layer's name would become ambiguous as soon as its next version is prepared.
    const std::string exactly = request.layerIsTool ? request.layer.value_or(server) : server;
    ServerEntry entry{helperPath("../../bin/mayfly").lexically_normal(), wordsOf(exactly, request, inputs)};
    for (const std::string& assignment : home.environment()) {
        const size_t equals = assignment.find('=');
        entry.env[assignment.substr(0, equals)] = assignment.substr(equals + 1);
    }
    using Servers = std::map<std::string, ServerEntry>;
    return json::encode(std::map<std::string, Servers>{{"mcpServers", {{entryNameOf(server), entry}}}},
                        json::Style::Readable);
}

} // namespace mayfly::mcp
