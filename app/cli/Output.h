#pragma once

#include "base/Json.h"

namespace mayfly::cli {

/// Mayfly's own words, as one line on stderr. Like all that follows, it is safe to give hostile text.
void say(std::string_view text);
void say(const Error& error);

/// These write to stdout, and give the exit status of a command that has nothing more to do.
Result<int> printLines(std::string_view text);
Result<int> printJsonText(std::string_view json);

template <class T>
Result<int> printJson(const T& value)
{
    return printJsonText(json::encode(value, json::Style::Readable));
}

using Row = std::vector<std::string>;

/// In aligned columns.
Result<int> printTable(const std::vector<Row>& rows);

} // namespace mayfly::cli
