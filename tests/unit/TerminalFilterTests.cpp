#include "cli/TerminalFilter.h"

#include <gtest/gtest.h>

namespace mayfly::cli {
namespace {

std::string shown(const std::vector<std::string>& pieces)
{
    TerminalFilter filter;
    std::string text;
    for (const std::string& piece : pieces)
        text += filter.pass(piece);
    return text + filter.finish();
}

TEST(TerminalFilter, PassesOnlyTextAndColourHoweverTheStreamIsSplit)
{
    const std::string endless(70, '1');
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", ""},
        {"é\t日本 🦋\r\n", "é\t日本 🦋\r\n"},
        {"no line end", "no line end\n"},
        {"\x1b[1;31mred\x1b[m\n", "\x1b[1;31mred\x1b[m\n\x1b[0m"},
        {"\x1b[38:2::1:2:3mleft on", "\x1b[38:2::1:2:3mleft on\x1b[0m\n"},
        {"\x1b[2J\x1b[H\x1b[6n\n", "\\x1b[2J\\x1b[H\\x1b[6n\n"},
        {"\x1b[?1049h\x1b[>4;2m\n", "\\x1b[?1049h\\x1b[>4;2m\n"},
        {"\x1b]52;c;eA==\a\n", "\\x1b]52;c;eA==\\x07\n"},
        {"\x1bP$q\x1b\\\n", "\\x1bP$q\\x1b\\\n"},
        {"\x1b\x1b[31m[2J\n", "\\x1b\x1b[31m[2J\n\x1b[0m"},
        {"\x1b[3\n1m\n", "\\x1b[3\n1m\n"},
        {"\x1b[" + endless + "m\n", "\\x1b[" + endless + "m\n"},
        {"\x9bJ \xc2\x9bJ\b\x0e\n", "\\x9bJ \\u009bJ\\x08\\x0e\n"},
        {std::string("\xe2\x80") + "\xaegpj\n", "\\u202egpj\n"},
        {"cut \x1b[31", "cut \\x1b[31\n"},
        {"cut \xf0\x9f\xa6", "cut \\xf0\\x9f\\xa6\n"},
    };
    for (const auto& [sent, expected] : cases) {
        for (size_t first = 0; first <= sent.size(); ++first) {
            for (size_t second = first; second <= sent.size(); ++second)
                ASSERT_EQ(
                    shown({sent.substr(0, first), sent.substr(first, second - first), sent.substr(second)}),
                    expected)
                    << "cut at " << first << " and " << second;
        }
    }
}

TEST(TerminalFilter, HoldsBackOnlyWhatIsUndecided)
{
    TerminalFilter filter;
    EXPECT_EQ(filter.pass("Name: "), "Name: ");
    EXPECT_EQ(filter.pass("a\x1b[3"), "a");
    EXPECT_EQ(filter.pass("2mb"), "\x1b[32mb");
}

} // namespace
} // namespace mayfly::cli
