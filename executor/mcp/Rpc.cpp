#include "mcp/Rpc.h"

namespace mayfly::mcp {
namespace {

JsonObject emptyMessage()
{
    return JsonObject().set("jsonrpc", "2.0");
}

} // namespace

JsonObject ownIdentity()
{
    return JsonObject().set("name", "mayfly").set("version", MAYFLY_VERSION);
}

JsonObject notification(std::string_view method, const JsonObject& params)
{
    return emptyMessage().set("method", method).set("params", params);
}

JsonObject success(const JsonObject& result)
{
    return emptyMessage().set("result", result);
}

JsonObject failure(const JsonObject& error)
{
    return emptyMessage().set("error", error);
}

JsonObject rpcError(RpcCode code, std::string_view message)
{
    return JsonObject().set("code", static_cast<int64_t>(code)).set("message", message);
}

std::vector<Result<std::string>> LineCutter::take(std::string_view bytes)
{
    std::vector<Result<std::string>> lines;
    for (;;) {
        const size_t end = bytes.find('\n');
        if (!m_skipping)
            m_line += bytes.substr(0, end);
        if (std::ssize(m_line) > longestLine) {
            lines.emplace_back(refuse("a line is longer than the limit of {}", sizeInWords(longestLine)));
            m_line.clear();
            m_skipping = true;
        }
        if (end == std::string_view::npos)
            return lines;
        if (const std::string_view line = trimmed(withoutByteOrderMark(m_line)); !line.empty())
            lines.emplace_back(std::string(line));
        m_line.clear();
        m_skipping = false;
        bytes.remove_prefix(end + 1);
    }
}

} // namespace mayfly::mcp
