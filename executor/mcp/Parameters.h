#pragma once

#include "base/Result.h"

#include <vector>

/// A tool's input schema as the fields of a form.
namespace mayfly::mcp {

/// All of its text is the server's, and hostile.
struct Parameter {
    /// Whatever is not one of the others is typed as JSON.
    enum class Kind { Text, Integer, Number, Choice, Json };

    std::string name;
    Kind kind = Kind::Json;
    bool required = false;
    std::string description;
    /// These are JSON.
    std::vector<std::string> choices;
    std::optional<std::string> usualValue;

    /// The JSON for what a user typed, or for one of the choices. Nothing if it is to be left out.
    Result<std::optional<std::string>> valueOf(std::string_view typed) const;
};

/// The required ones come first, in the schema's order.
std::vector<Parameter> parametersOf(std::string_view inputSchema);

/// A string without its quotes, and any other value as it is.
std::string unquoted(const std::string& json);

} // namespace mayfly::mcp
