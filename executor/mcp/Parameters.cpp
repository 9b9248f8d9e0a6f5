#include "mcp/Parameters.h"

#include "base/Text.h"
#include "mcp/JsonObject.h"

namespace mayfly::mcp {
namespace {

using Values = std::vector<std::string>;

/// The schema itself, or the one that it stands for: Python's servers write an optional value as a choice
/// between it and null, and name an enumeration by reference.
JsonObject essenceOf(JsonObject schema, const JsonObject& definitions)
{
    Values alternatives = schema.list("anyOf").value_or(Values());
    std::erase(alternatives, R"({"type":"null"})");
    if (alternatives.size() == 1)
        schema = JsonObject::of(alternatives.front());
    constexpr std::string_view local = "#/$defs/";
    const std::string reference = schema.text("$ref").value_or("");
    return reference.starts_with(local) ? definitions.object(reference.substr(local.size())) : schema;
}

std::string typeOf(const JsonObject& schema)
{
    Values types = schema.list("type").value_or(Values{schema.json("type")});
    std::erase(types, R"("null")");
    return types.size() == 1 ? unquoted(types.front()) : "";
}

Parameter parameterFrom(const std::string& name, const JsonObject& schema, const JsonObject& definitions)
{
    using Kind = Parameter::Kind;
    const JsonObject essence = essenceOf(schema, definitions);
    const std::string type = typeOf(essence);
    Parameter parameter{.name = name, .description = schema.text("description").value_or("")};
    if (schema.has("default"))
        parameter.usualValue = schema.json("default");
    parameter.choices = essence.list("enum").value_or(type == "boolean" ? Values{"true", "false"} : Values());
    parameter.kind = !parameter.choices.empty() ? Kind::Choice
                     : type == "string"         ? Kind::Text
                     : type == "integer"        ? Kind::Integer
                     : type == "number"         ? Kind::Number
                                                : Kind::Json;
    return parameter;
}

} // namespace

Result<std::optional<std::string>> Parameter::valueOf(std::string_view typed) const
{
    if (kind == Kind::Text)
        return typed.empty() && !required ? std::nullopt : std::optional(json::encode(typed));
    if (trimmed(typed).empty() && !required)
        return std::nullopt;
    if (trimmed(typed).empty())
        return refuse("{} needs a value", name);
    const Result<json::Reader> value = json::Reader::parse(typed);
    if (kind == Kind::Integer && !(value && value->integer()))
        return refuse("{} must be a whole number", name);
    if (kind == Kind::Number && !(value && value->canonical().find_first_of("-0123456789") == 0))
        return refuse("{} must be a number, such as 2.5", name);
    if (!value)
        return refuse("{} must be JSON: {}", name, value.error().message);
    return kind == Kind::Integer ? std::to_string(*value->integer()) : value->canonical();
}

std::vector<Parameter> parametersOf(std::string_view inputSchema)
{
    const JsonObject schema = JsonObject::of(inputSchema);
    const JsonObject definitions = schema.object("$defs");
    const JsonObject properties = schema.object("properties");
    const Values required = schema.list("required").value_or(Values());
    const auto rankOf = [&](const Parameter& parameter) {
        return std::ranges::find(required, json::encode(parameter.name));
    };
    std::vector<Parameter> parameters;
    for (const auto& [name, property] : properties.members()) {
        Parameter& parameter =
            parameters.emplace_back(parameterFrom(name, JsonObject::of(property), definitions));
        parameter.required = rankOf(parameter) != required.end();
    }
    std::ranges::stable_sort(parameters, {}, rankOf);
    return parameters;
}

std::string unquoted(const std::string& json)
{
    return json::decode<std::string>(json).value_or(json);
}

} // namespace mayfly::mcp
