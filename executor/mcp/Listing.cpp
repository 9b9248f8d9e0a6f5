#include "mcp/Listing.h"

namespace mayfly::mcp {

Result<std::optional<std::string>> Listing::addPage(const JsonObject& page)
{
    m_bytes += std::ssize(page.json("tools"));
    if (m_bytes > mostBytes)
        return refuse("the server's list of tools is larger than the limit of {}", sizeInWords(mostBytes));
    auto definitions = page.list("tools");
    if (!definitions)
        return refuse("the server's answer to tools/list has no list of tools");
    for (std::string& definition : *definitions) {
        std::string name = JsonObject::of(definition).text("name").value_or("");
        if (name.empty())
            return refuse("the server lists a tool without a name");
        m_tools.push_back({std::move(name), std::move(definition)});
    }
    std::optional<std::string> cursor = page.text("nextCursor");
    if (cursor && !m_cursors.insert(*cursor).second)
        return refuse("the server's list of tools never ends: its pages go round in a circle");
    if (m_cursors.size() >= mostPages)
        return refuse("the server's list of tools does not end within the limit of {} pages", mostPages);
    return cursor;
}

Result<std::vector<Tool>> Listing::finish() &&
{
    std::set<std::string_view> names;
    for (const Tool& tool : m_tools) {
        if (!names.insert(tool.name).second)
            return refuse("the server lists the tool {} twice", tool.name.substr(0, 100));
    }
    return std::move(m_tools);
}

} // namespace mayfly::mcp
