#include "cli/McpSheets.h"

#include "base/Text.h"
#include "mcp/Hidden.h"
#include "mcp/JsonObject.h"

#include <set>

namespace mayfly::cli {
namespace {

std::string onOneLine(std::string_view hostile)
{
    return printable(mcp::revealed(hostile));
}

/// Without blank lines, with which a description could push its end off the screen.
void addIndented(std::vector<std::string>& lines, std::string_view margin, std::string_view hostile)
{
    for (const std::string& line : split(mcp::revealed(hostile), "\n")) {
        if (!trimmed(line).empty())
            lines.push_back(std::string(margin) + line);
    }
}

void addParameters(std::vector<std::string>& lines, const mcp::JsonObject& schema)
{
    const auto listed = schema.list("required").value_or(std::vector<std::string>());
    const std::set required(listed.begin(), listed.end());
    const mcp::JsonObject properties = schema.object("properties");
    for (const auto& [name, json] : properties.members()) {
        const auto property = mcp::JsonObject::of(json);
        const auto description = property.text("description");
        lines.push_back(
            onOneLine(fmt::format("    - {} ({}{}){}", name, property.text("type").value_or("any"),
                                  required.contains(json::encode(name)) ? ", required" : "",
                                  description ? ": " + *description : "")));
    }
}

} // namespace

std::string toolsInWords(const mcp::Exchange& exchange)
{
    const std::vector<mcp::Tool>& tools = exchange.tools.value();
    const std::string identity(trimmed(exchange.serverName + " " + exchange.serverVersion));
    std::vector<std::string> lines{fmt::format(
        "Server {}, protocol {}, {} tool{}", identity.empty() ? "without a name" : onOneLine(identity),
        exchange.revision, tools.size(), tools.size() == 1 ? "" : "s")};
    addIndented(lines, "    ", exchange.instructions);
    for (const mcp::Tool& tool : tools) {
        const mcp::Profile profile = mcp::profileOf(tool);
        lines.push_back(fmt::format("\n{}{}{}", onOneLine(tool.name),
                                    profile.claimsReadOnly ? "  [claims read-only]" : "",
                                    profile.claimsClosedWorld ? "  [claims closed-world]" : ""));
        addIndented(lines, "    ", profile.title);
        addIndented(lines, "    ", profile.description);
        addParameters(lines, mcp::JsonObject::of(profile.inputSchema));
        if (mcp::countHidden(tool.definition) > 0)
            lines.push_back("  ! Hidden characters. The whole definition: " + onOneLine(tool.definition));
    }
    return join(lines, "\n");
}

std::string changesInWords(const std::vector<mcp::ToolChange>& changes)
{
    std::vector<std::string> lines;
    for (const mcp::ToolChange& change : changes) {
        lines.push_back(fmt::format("{}: {}", onOneLine(change.tool), change.verb()));
        for (const mcp::MemberChange& detail : mcp::detailsOf(change)) {
            lines.push_back("  " + onOneLine(detail.place));
            addIndented(lines, "  - ", detail.before.value_or(""));
            addIndented(lines, "  + ", detail.after.value_or(""));
        }
    }
    return join(lines, "\n");
}

std::string transcriptOf(const mcp::Exchange& exchange)
{
    std::vector<std::string> lines;
    for (const mcp::Line& line : exchange.lines)
        lines.push_back(fmt::format("{:7} ms  {:8}  {}", line.atMs, nameOf(line.kind), onOneLine(line.text)));
    if (exchange.linesLeftOut > 0)
        lines.push_back(
            fmt::format("{} more lines answered nothing. The run's stdout has them.", exchange.linesLeftOut));
    if (exchange.problem)
        lines.push_back(fmt::format("It ended early: {}.", *exchange.problem));
    return join(lines, "\n");
}

} // namespace mayfly::cli
