#include "mcp/Tool.h"

#include "mcp/JsonObject.h"

namespace mayfly::mcp {
namespace {

using Members = std::map<std::string, std::string>;
using Sides = std::pair<std::optional<std::string>, std::optional<std::string>>;

std::map<std::string, Sides> differing(const Members& before, const Members& after)
{
    std::map<std::string, Sides> sides;
    for (const auto& [name, value] : before)
        sides[name].first = value;
    for (const auto& [name, value] : after)
        sides[name].second = value;
    std::erase_if(sides, [](const auto& named) { return named.second.first == named.second.second; });
    return sides;
}

Members definitionsByName(const std::vector<Tool>& tools)
{
    Members definitions;
    for (const Tool& tool : tools)
        definitions[tool.name] = tool.definition;
    return definitions;
}

/// Strings lose their quotes, unless that would hide a change of type.
MemberChange memberChange(std::string place, Sides sides)
{
    const auto isText = [](const std::optional<std::string>& side) {
        return !side || side->starts_with('"');
    };
    if (isText(sides.first) && isText(sides.second)) {
        for (std::optional<std::string>* side : {&sides.first, &sides.second}) {
            if (*side)
                *side = json::decode<std::string>(**side).value_or(**side);
        }
    }
    return {std::move(place), std::move(sides.first), std::move(sides.second)};
}

void addDetails(const JsonObject& before, const JsonObject& after, const std::string& prefix,
                std::vector<MemberChange>& details)
{
    // Each detail repeats its place, so past this length whole values are shown.
    constexpr size_t longestPlace = 120;
    for (const auto& [name, sides] : differing(before.members(), after.members())) {
        const std::string place = prefix + name;
        const auto earlier = JsonObject::parse(sides.first.value_or(""));
        const auto later = JsonObject::parse(sides.second.value_or(""));
        if (earlier && later && place.size() < longestPlace)
            addDetails(*earlier, *later, place + ".", details);
        else
            details.push_back(memberChange(place, sides));
    }
}

} // namespace

Profile profileOf(const Tool& tool)
{
    const JsonObject definition = JsonObject::of(tool.definition);
    const JsonObject hints = definition.object("annotations");
    return {.title = definition.text("title").value_or(hints.text("title").value_or("")),
            .description = definition.text("description").value_or(""),
            .inputSchema = definition.object("inputSchema").encoded(),
            .claimsReadOnly = hints.json("readOnlyHint") == "true",
            .claimsClosedWorld = hints.json("openWorldHint") == "false"};
}

const Tool* toolNamed(const std::vector<Tool>& tools, std::string_view name)
{
    const auto found = std::ranges::find(tools, name, &Tool::name);
    return found == tools.end() ? nullptr : &*found;
}

std::string listOf(const std::vector<Tool>& tools)
{
    std::vector<std::string> definitions;
    std::ranges::transform(tools, std::back_inserter(definitions), &Tool::definition);
    return jsonList(definitions);
}

std::string_view ToolChange::verb() const
{
    if (before && after)
        return "changed";
    return after ? "added" : "removed";
}

std::vector<ToolChange> changesBetween(const std::vector<Tool>& before, const std::vector<Tool>& after)
{
    std::vector<ToolChange> changes;
    for (auto& [name, sides] : differing(definitionsByName(before), definitionsByName(after)))
        changes.push_back({name, std::move(sides.first), std::move(sides.second)});
    return changes;
}

std::vector<MemberChange> detailsOf(const ToolChange& change)
{
    std::vector<MemberChange> details;
    addDetails(JsonObject::of(change.before.value_or("")).remove("name"),
               JsonObject::of(change.after.value_or("")).remove("name"), "", details);
    return details;
}

} // namespace mayfly::mcp
