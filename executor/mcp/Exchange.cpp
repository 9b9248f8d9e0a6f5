#include "mcp/Exchange.h"

#include "mcp/JsonObject.h"

namespace mayfly::mcp {
namespace {

std::string partInWords(const JsonObject& part)
{
    const std::string type = part.text("type").value_or("unknown content");
    if (type == "text")
        return part.text("text").value_or("");
    const JsonObject body = part.has("resource") ? part.object("resource") : part;
    std::vector<std::string> facts{type};
    for (const char* name : {"uri", "mimeType"}) {
        if (auto fact = body.text(name))
            facts.push_back(std::move(*fact));
    }
    if (const auto base64 = body.text(body.has("blob") ? "blob" : "data"))
        facts.push_back(sizeInWords((std::ssize(*base64) - std::ranges::count(*base64, '=')) * 3 / 4));
    const auto text = body.text("text");
    return fmt::format("[{}]{}", join(facts), text ? "\n" + *text : "");
}

} // namespace

bool Call::succeeded() const
{
    return result && JsonObject::of(*result).json("isError") != "true";
}

std::string Call::answerInWords() const
{
    if (error) {
        const JsonObject fields = JsonObject::of(*error);
        return fmt::format("Error {}: {}", fields.json("code"), fields.text("message").value_or(""));
    }
    const JsonObject fields = JsonObject::of(result.value_or(""));
    std::vector<std::string> parts;
    for (const std::string& part : fields.list("content").value_or(std::vector<std::string>()))
        parts.push_back(partInWords(JsonObject::of(part)));
    return parts.empty() ? fields.json("structuredContent") : join(parts, "\n");
}

Result<Exchange> readExchange(const BlobReader& reader, const RunResult& run)
{
    if (!run.exchangeSha256)
        return fail("the run {} has no exchange with an MCP server", run.id);
    std::string text;
    const auto append = [&](std::string_view part) {
        text += part;
        return Status();
    };
    TRY(reader(*run.exchangeSha256, append).during("the exchange of " + run.id));
    return json::decode<Exchange>(text);
}

} // namespace mayfly::mcp
