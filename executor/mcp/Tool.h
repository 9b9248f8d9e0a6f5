#pragma once

#include "base/Result.h"

#include <vector>

namespace mayfly::mcp {

/// One of a server's tools. All of it is hostile: show it through `revealed`.
struct Tool {
    std::string name;
    /// The whole JSON object as the server listed it, with its keys sorted.
    std::string definition;
    MAYFLY_FIELDS(name, definition)
};

/// What a definition says. Whatever it leaves out, or gives with the wrong type, is empty or false.
struct Profile {
    std::string title;
    std::string description;
    /// JSON.
    std::string inputSchema = "{}";
    bool claimsReadOnly = false;
    bool claimsClosedWorld = false;
};

Profile profileOf(const Tool& tool);

/// Null if there is none.
const Tool* toolNamed(const std::vector<Tool>& tools, std::string_view name);

/// The JSON list of their definitions.
std::string listOf(const std::vector<Tool>& tools);

/// A tool that is not as it was pinned. A new one has no `before`, and one that has gone no `after`.
struct ToolChange {
    std::string tool;
    std::optional<std::string> before;
    std::optional<std::string> after;
    MAYFLY_FIELDS(tool, before, after)

    /// "added", "removed" or "changed".
    [[nodiscard]] std::string_view verb() const;
};

/// By name. The order of a listing does not count.
std::vector<ToolChange> changesBetween(const std::vector<Tool>& before, const std::vector<Tool>& after);

struct MemberChange {
    /// Such as inputSchema.properties.path.description.
    std::string place;
    /// Each is a string's own text, or else JSON. Empty where there is no such member.
    std::optional<std::string> before;
    std::optional<std::string> after;
};

/// Between them, these show all that differs.
std::vector<MemberChange> detailsOf(const ToolChange& change);

} // namespace mayfly::mcp
