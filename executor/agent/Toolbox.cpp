#include "agent/Toolbox.h"

namespace mayfly::agent {

using mcp::JsonObject;

JsonObject textResult(std::string_view text, bool isError)
{
    const JsonObject part = JsonObject().set("type", "text").set("text", text);
    return JsonObject().setJson("content", mcp::jsonList({part.encoded()})).set("isError", isError);
}

JsonObject resultOfRun(JsonObject result, const RunResult& run)
{
    return mcp::success(result.set("_meta", result.object("_meta").set(mcp::meta::runId, run.id)));
}

std::string labelOf(const mcp::Tool& tool)
{
    // An escape is four times as long as its byte, at most.
    return printable(tool.name.substr(0, RunRequest::longestLabel / 4));
}

} // namespace mayfly::agent
