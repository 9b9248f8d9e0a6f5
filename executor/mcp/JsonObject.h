#pragma once

#include "base/Json.h"

namespace mayfly::mcp {

/// One level of a JSON object of any shape. Members stay JSON text, so what is passed on is not altered.
class JsonObject {
public:
    JsonObject() = default;
    static Result<JsonObject> parse(std::string_view json);
    /// Empty unless `json` is an object.
    static JsonObject of(std::string_view json) { return parse(json).value_or(JsonObject()); }

    [[nodiscard]] const std::map<std::string, std::string>& members() const { return m_members; }
    [[nodiscard]] bool has(const std::string& name) const { return m_members.contains(name); }
    /// Empty if there is no such member.
    [[nodiscard]] std::string json(const std::string& name) const;
    /// Each of these is empty unless the member has that type.
    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    [[nodiscard]] std::optional<std::vector<std::string>> list(const std::string& name) const;
    [[nodiscard]] JsonObject object(const std::string& name) const { return of(json(name)); }

    JsonObject& setJson(const std::string& name, std::string json);
    JsonObject& set(const std::string& name, const JsonObject& value)
    {
        return setJson(name, value.encoded());
    }
    template <class Value>
    JsonObject& set(const std::string& name, const Value& value)
    {
        if constexpr (std::is_array_v<Value>)
            return setJson(name, json::encode(std::string_view(value)));
        else
            return setJson(name, json::encode(value));
    }
    JsonObject& remove(const std::string& name);

    /// On one line.
    [[nodiscard]] std::string encoded() const;

private:
    std::map<std::string, std::string> m_members;
};

/// The list of these JSON values.
std::string jsonList(const std::vector<std::string>& values);

} // namespace mayfly::mcp
