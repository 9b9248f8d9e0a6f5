#include "mcp-inspector/Catalogue.h"

#include "mcp/Hidden.h"
#include "mcp/JsonObject.h"

namespace mayfly::inspector {
namespace {

/// For a heading, which must stay one short line.
QString nameInAHeading(std::string_view name)
{
    constexpr size_t longest = 200;
    return QString::fromStdString(mcp::revealed(name.substr(0, longest))).simplified();
}

void addMembers(const mcp::JsonObject& object, const std::string& prefix,
                ui::RevealedText::Passages& passages)
{
    // Each heading repeats its place, so past this length whole values are shown.
    constexpr size_t longestPlace = 100;
    for (const auto& [name, value] : object.members()) {
        const mcp::JsonObject inner = mcp::JsonObject::of(value);
        const std::string place = prefix + name;
        if (place.size() > longestPlace)
            passages.push_back(
                {nameInAHeading(prefix + "…"), mcp::JsonObject().setJson(name, value).encoded()});
        else if (inner.members().empty())
            passages.push_back({nameInAHeading(place), mcp::unquoted(value)});
        else
            addMembers(inner, place + ".", passages);
    }
}

Entry entryFor(const mcp::Tool& tool, const std::vector<mcp::ToolChange>& changes)
{
    constexpr size_t mostFields = 40;
    Entry entry{.tool = tool,
                .profile = mcp::profileOf(tool),
                .hiddenCharacters = mcp::countHidden(tool.definition),
                .differsFromPin = std::ranges::count(changes, tool.name, &mcp::ToolChange::tool) > 0};
    if (mcp::JsonObject::of(entry.profile.inputSchema).object("properties").members().size() <= mostFields)
        entry.parameters = mcp::parametersOf(entry.profile.inputSchema);
    addMembers(mcp::JsonObject::of(tool.definition), "", entry.definition);
    return entry;
}

} // namespace

Catalogue Catalogue::of(const mcp::Exchange& exchange)
{
    Catalogue catalogue;
    for (const mcp::Tool& tool : exchange.tools.value_or(std::vector<mcp::Tool>()))
        catalogue.entries.push_back(entryFor(tool, exchange.changes));
    for (const mcp::ToolChange& change : exchange.changes) {
        const QString tool = nameInAHeading(change.tool);
        const QString heading = !change.before  ? tr("New tool %1: %2")
                                : !change.after ? tr("Removed tool %1: %2")
                                                : tr("Changed tool %1: %2");
        std::vector<mcp::MemberChange> details = mcp::detailsOf(change);
        if (details.empty()) // it has nothing but a name
            catalogue.difference.push_back({heading.arg(tool, QString("name")), change.tool});
        for (const mcp::MemberChange& detail : details) {
            QString title = heading.arg(tool, nameInAHeading(detail.place));
            if (detail.before)
                catalogue.difference.push_back(
                    {std::exchange(title, {}), "− " + *detail.before, ui::Tone::Danger});
            if (detail.after)
                catalogue.difference.push_back({title, "+ " + *detail.after, ui::Tone::Good});
        }
    }
    return catalogue;
}

} // namespace mayfly::inspector
