#include "mcp/JsonObject.h"

#include "base/Text.h"

namespace mayfly::mcp {

Result<JsonObject> JsonObject::parse(std::string_view json)
{
    JsonObject object;
    for (const auto& [name, value] : TRY(TRY(json::Reader::parse(json)).members()))
        object.m_members.emplace(name, value.canonical());
    return object;
}

std::string JsonObject::json(const std::string& name) const
{
    const auto found = m_members.find(name);
    return found == m_members.end() ? "" : found->second;
}

std::optional<std::string> JsonObject::text(const std::string& name) const
{
    auto text = json::decode<std::string>(json(name));
    return text ? std::optional(std::move(*text)) : std::nullopt;
}

std::optional<std::vector<std::string>> JsonObject::list(const std::string& name) const
{
    auto elements = json::decode<std::vector<json::Verbatim>>(json(name));
    if (!elements)
        return std::nullopt;
    std::vector<std::string> values;
    for (json::Verbatim& element : *elements)
        values.push_back(std::move(element.text));
    return values;
}

JsonObject& JsonObject::setJson(const std::string& name, std::string json)
{
    m_members[name] = std::move(json);
    return *this;
}

JsonObject& JsonObject::remove(const std::string& name)
{
    m_members.erase(name);
    return *this;
}

std::string JsonObject::encoded() const
{
    std::vector<std::string> members;
    members.reserve(m_members.size());
    for (const auto& [name, value] : m_members)
        members.push_back(json::encode(name) + ":" + value);
    return "{" + join(members, ",") + "}";
}

std::string jsonList(const std::vector<std::string>& values)
{
    return "[" + join(values, ",") + "]";
}

} // namespace mayfly::mcp
