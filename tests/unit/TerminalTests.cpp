#include "Checks.h"
#include "fuzz/Invariants.h"
#include "terminal/Emulator.h"

#include <random>

namespace mayfly::terminal {
namespace {

std::string sieved(std::string_view bytes, Sieve::Replies replies = Sieve::Replies::Allowed)
{
    return Sieve(replies).pass(bytes);
}

std::u32string screenAfter(std::string_view bytes, TerminalSize size = {10, 3})
{
    Emulator emulator(size);
    emulator.write(bytes);
    return emulator.text();
}

std::string times(int count, std::string_view text)
{
    return join(Strings(count, std::string(text)), "");
}

TEST(Sieve, PassesTextColourAndDrawing)
{
    const std::string drawing =
        "é漢\r\n\t\b\x1b[1;38;2;1;2;3m\x1b[4:3m\x1b[2;5H\x1b[K\x1b[2J\x1b[?1049h\x1b[?25l"
        "\x1b(0q\x1b(B\x1bM\0337\0338\x1b[2;9r\x1b[6 q\x1b[?2004h";
    EXPECT_EQ(sieved(drawing), drawing);
}

TEST(Sieve, StopsWhatReachesBeyondTheScreen)
{
    for (const char* hostile :
         {"\x1b]52;c;aGk=\a", "\x1b]52;c;?\x1b\\", "\x1b]0;title\a", "\x1b]8;;http://x\x1b\\", "\x1b[21t",
          "\x1b[8;1;1t", "\x1bP$qm\x1b\\", "\x1bP+q544e\x1b\\", "\x1b[3J", "\x1b[5i", "\x1b[?3h",
          "\x1b[?1004h", "\x1b[>4;2m", "\x1b[>1u", "\x1b[>q", "\x05", "\x1bZ", "\x1b%@"})
        EXPECT_EQ(sieved(fmt::format("a{}b", hostile)), "ab") << printable(hostile);
    EXPECT_EQ(sieved("\x1b[?25;3;1049h"), "\x1b[?25h\x1b[?1049h");
    EXPECT_EQ(sieved("\x9d \xc2\x9d \xe2\x80\xae\xe2\x80\xac"), "\\x9d \\u009d \\u202e\\u202c");
    EXPECT_FALSE(mentions(sieved("\033c"), "\033c"));
}

TEST(Sieve, LetsATerminalAnswerOnlyWhileAToolListens)
{
    const std::string questions = "\x1b[6n\x1b[0c\x1b[?1000h";
    EXPECT_EQ(sieved(questions), questions);
    EXPECT_EQ(sieved(questions, Sieve::Replies::Barred), "");
}

TEST(Sieve, BoundsParameters)
{
    const std::string sixteen = "\x1b[" + times(15, "1;") + "1m";
    EXPECT_EQ(sieved(sixteen), sixteen);
    EXPECT_EQ(sieved("\x1b[" + times(16, "1;") + "1mx"), "x");
    EXPECT_EQ(sieved("\x1b[" + times(5000, ";\n:") + "m;"), times(5000, "\n") + ";");
    EXPECT_EQ(sieved(times(40, ";")), times(40, ";"));
    EXPECT_EQ(sieved("\x1b[2000000000L"), "\x1b[9999L");
}

TEST(Sieve, LeavesATerminalAsItWas)
{
    Emulator user({20, 4});
    Sieve sieve(Sieve::Replies::Allowed);
    user.write("before\r\n");
    user.write(
        sieve.pass("tool\x1b[?1049h\x1b[?25l\x1b[?5h\x1b[?1002h\x1b[?1h\x1b[1;2r\x1b[41m\x1b(0\x1b]0;open"));
    user.write(sieve.finish() + "after");
    EXPECT_EQ(user.text(), U"before\ntool\nafter");
    EXPECT_EQ(user.grid().line(2).cells.at(0).pen, Pen());
    EXPECT_TRUE(user.modes().cursorVisible);
    EXPECT_FALSE(user.modes().reverseVideo || user.modes().wantsMouse);
    user.press(VTERM_KEY_UP, VTERM_MOD_NONE);
    EXPECT_EQ(user.takeInput(), "\x1b[A");
}

TEST(Emulator, Draws)
{
    EXPECT_EQ(screenAfter("abc\x1b[2;4Hd\x1b[1;2H\x1b[P"), U"ac\n   d");
    EXPECT_EQ(screenAfter("abc\r\x1b[2@x\x1b[3b"), U"xxxxc");
    EXPECT_EQ(screenAfter("1\r\n2\r\n3\x1b[2;3r\x1b[3H\n4"), U"1\n3\n4");
    EXPECT_EQ(screenAfter("1\r\n2\r\n3\x1b[H\x1bM0"), U"0\n1\n2");
    EXPECT_EQ(screenAfter("\x1b(0lqk"), U"┌─┐");
    EXPECT_EQ(screenAfter("main\x1b[?1049hother"), U"    other");
    EXPECT_EQ(screenAfter("main\x1b[?1049hother\n\n\n\n\x1b[?1049l!"), U"main!");
}

TEST(Emulator, KeepsWideAndCombiningCharactersWhole)
{
    Emulator emulator({10, 3});
    for (const char byte : "漢e\u0301字"s)
        emulator.write({&byte, 1});
    EXPECT_EQ(emulator.text(), U"漢e\u0301字");
    EXPECT_EQ(emulator.cursor().column, 5);
    emulator.write("\x1b[2Gx");
    EXPECT_EQ(emulator.text(), U" xe\u0301字");
}

TEST(Emulator, KeepsColoursAndAttributes)
{
    Emulator emulator({10, 3});
    emulator.write("\x1b[1;4;31;48;2;1;2;3ma\x1b[0;7;38;5;200mb\x1b[0;44m\x1b[K");
    const std::vector<Cell>& cells = emulator.grid().line(0).cells;
    EXPECT_EQ(cells.at(0).pen, (Pen{.foreground = {Ink::Kind::Indexed, 1},
                                    .background = {Ink::Kind::Rgb, 0x010203},
                                    .bold = true,
                                    .underline = true}));
    EXPECT_EQ(cells.at(1).pen, (Pen{.foreground = {Ink::Kind::Indexed, 200}, .reverse = true}));
    EXPECT_EQ(cells.at(9).pen.background, (Ink{Ink::Kind::Indexed, 4}));
}

TEST(Emulator, KeepsABoundedHistoryAndJoinsLinesThatRanOver)
{
    EXPECT_EQ(screenAfter("0123456789abc\r\n0123456789\r\nd"), U"0123456789abc\n0123456789\nd");
    EXPECT_EQ(screenAfter("first" + times(6000, "\r\nx")).size(), 2 * (Grid::longestHistory + 3) - 1);
}

TEST(Emulator, LosesNothingAboveTheCursorWhenItShrinks)
{
    Emulator emulator({10, 4});
    emulator.write("one\r\ntwo\r\nthree\r\n$ ");
    emulator.resize({4, 2});
    emulator.resize({10, 4});
    emulator.write("ls");
    EXPECT_EQ(emulator.text(), U"one\ntwo\nthree\n$ ls");
}

TEST(Emulator, PastesOnlyText)
{
    Emulator emulator({10, 3});
    emulator.write("\x1b[?2004h");
    emulator.paste("a\r\nb\n\x1b[201~\x03");
    EXPECT_EQ(emulator.takeInput(), "\x1b[200~a\rb\r[201~\x1b[201~");
}

/// Given to libvterm as they are, these overrun a buffer, follow a null pointer or never return.
TEST(Emulator, SurvivesWhatLibvtermDoesNot)
{
    for (const std::string& hostile :
         {"\x1b[" + times(100'000, "1;") + "m", "\x1b[5b"s, "\u0301\x1b[5b"s, "漢\x1b[99b"s,
          "a" + times(100'000, "\u3099"), times(mib, "x"), "\x1b[2147483646X"s}) {
        Emulator emulator({9, 3});
        emulator.write(hostile + "\033cwell");
        EXPECT_TRUE(emulator.text().ends_with(U"well"));
    }
    Emulator emulator({200, 100});
    emulator.write("\x1b[90;99r\x1b[100;200H\0337");
    emulator.resize({4, 2});
    emulator.write("\0338x\x1b[S\x1b[L");
    EXPECT_TRUE(emulator.text().ends_with(U"\n   x"));
}

TEST(Emulator, HoldsItsInvariantsOnRandomOutput)
{
    const Strings pieces{"\x1b[", "\x1b[", "\x1b[?", "\x1b]",  "\x1bP",       "\x1b\\", "\x1b",  ";",
                         ":",     "2",     "7",      "1049",   "99999999999", "h",      "l",     "r",
                         "b",     "m",     "H",      "@",      "P",           "L",      "\0337", "\0338",
                         "\n",    "\a",    "漢",     "\u0301", "\u3099"};
    std::mt19937 random(6962);
    for (int round = 0; round < 300; ++round) {
        std::string output;
        while (output.size() < 2000)
            output += round % 4 == 0 || random() % 4 == 0 ? std::string(1, static_cast<char>(random()))
                                                          : pieces[random() % pieces.size()];
        ASSERT_TRUE(succeeds(fuzz::terminalInvariants(output))) << toHex(output);
    }
}

} // namespace
} // namespace mayfly::terminal
