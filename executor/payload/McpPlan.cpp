#include "payload/McpPlan.h"

#include "base/Json.h"
#include "base/Sha256.h"
#include "base/Text.h"

namespace mayfly {

Status McpPlan::validate() const
{
    constexpr size_t mostCalls = 1000;
    constexpr int64_t mostCallBytes = 16 * mib;
    constexpr int64_t longestPatienceSeconds = 86'400;

    if (!isSha256Hex(server))
        return refuse("the request does not say which server its tools are pinned for");
    if (patienceSeconds < 0 || patienceSeconds > longestPatienceSeconds)
        return refuse("the timeout must be from 0 to {} seconds", longestPatienceSeconds);
    if (calls.size() > mostCalls)
        return refuse("there are more calls than the limit of {}", mostCalls);
    int64_t bytes = 0;
    for (const McpCall& call : calls) {
        bytes += std::ssize(call.tool) + std::ssize(call.arguments);
        if (bytes > mostCallBytes)
            return refuse("the calls come to more than the limit of {}", sizeInWords(mostCallBytes));
        if (call.tool.empty() || !isUtf8(call.tool))
            return refuse("a call needs the name of a tool");
        const std::string subject = "the arguments of " + call.tool.substr(0, 100);
        if (!TRY(json::Reader::parse(call.arguments).during(subject)).members())
            return refuse(R"({} must be a JSON object, such as {{"name": "value"}})", subject);
    }
    return {};
}

} // namespace mayfly
