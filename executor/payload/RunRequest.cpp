#include "payload/RunRequest.h"

#include "base/Json.h"
#include "base/Sha256.h"
#include "policy/Policy.h"

namespace mayfly {
namespace {

Status checkLabel(std::string_view what, const std::optional<std::string>& label)
{
    if (label && (label->empty() || label->size() > RunRequest::longestLabel || printable(*label) != *label))
        return refuse("the {} must be 1 to {} bytes of printable text", what, RunRequest::longestLabel);
    return {};
}

std::vector<std::string> assignments(const std::map<std::string, std::string>& environment)
{
    std::vector<std::string> words;
    words.reserve(environment.size());
    for (const auto& [name, value] : environment)
        words.push_back(fmt::format("{}={}", name, value));
    return words;
}

} // namespace

Status RunRequest::validate() const
{
    TRY(checkName("the tenant", tenant));
    if (trial && std::ssize(*trial) > 2 * Policy::largestFile)
        return refuse("the draft is larger than the limit of {}", sizeInWords(Policy::largestFile));
    TRY(checkLabel("task id", taskId));
    TRY(checkLabel("idempotency key", idempotencyKey));
    TRY(checkLabel("name of the called tool", agentCall));
    if (mcp && terminal)
        return refuse("an MCP server cannot have a terminal");
    if (mcp)
        TRY(mcp->validate());
    if (layerIsTool && !layer)
        return refuse("the request has no tool");
    for (const auto& [name, value] : environment) {
        if (!isVariableName(name))
            return refuse("\"{}\" is not a valid name for an environment variable", name.substr(0, 80));
    }
    std::vector<std::string> words = assignments(environment);
    words.insert(words.end(), arguments.begin(), arguments.end());
    int64_t total = 0;
    for (const std::string& word : words) {
        if (std::ssize(word) > longestArgument || contains(word, '\0'))
            return refuse(
                "an argument or a variable holds a NUL byte, or is longer than the limit of {} bytes",
                longestArgument);
        total += std::ssize(word) + 1 + int64_t{sizeof(char*)}; // as the kernel counts
    }
    if (total > mostArgumentBytes)
        return refuse("the arguments and the environment come to more than the limit of {}",
                      sizeInWords(mostArgumentBytes));
    return {};
}

std::string RunRequest::fingerprint(std::string_view fileListing) const
{
    std::vector<std::string> words{policy, entry.value_or(""), sha256Hex(fileListing),
                                   sha256Hex(nulTerminatedWords(arguments)),
                                   sha256Hex(nulTerminatedWords(assignments(environment)))};
    if (terminal)
        words.emplace_back("terminal");
    if (trial)
        words.push_back(sha256Hex(*trial));
    if (mcp)
        words.push_back(json::encode(*mcp));
    if (layer)
        words.push_back((layerIsTool ? "tool " : "with ") + *layer);
    if (policySha256)
        words.push_back("policy=" + *policySha256);
    if (invocationSha256)
        words.push_back("invocation=" + *invocationSha256);
    return sha256Hex(nulTerminatedWords(words));
}

} // namespace mayfly
