#include "cli/Output.h"

#include "base/Fd.h"
#include "base/Text.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

Result<int> printAsIs(std::string_view text)
{
    // A reader such as `head` may leave early.
    if (const Status written = writeAll(STDOUT_FILENO, text); !written && errno != EPIPE)
        return Failure(written.error());
    return 0;
}

} // namespace

void say(std::string_view text)
{
    std::ignore = writeAll(STDERR_FILENO, "mayfly: " + printable(text) + "\n");
}

void say(const Error& error)
{
    say(error.text());
}

Result<int> printLines(std::string_view text)
{
    return printAsIs(printableLines(text) + "\n");
}

Result<int> printJsonText(std::string_view json)
{
    return printLines(printableJson(json));
}

Result<int> printTable(const std::vector<Row>& rows)
{
    std::vector<size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], printable(row[column]).size());
    }
    std::string text;
    for (const Row& row : rows) {
        std::string line;
        for (size_t column = 0; column < row.size(); ++column)
            line += fmt::format("{:{}}  ", printable(row[column]), std::max<size_t>(widths[column], 1));
        text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
    }
    return printAsIs(text);
}

} // namespace mayfly::cli
