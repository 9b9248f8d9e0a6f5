#include "base/Text.h"
#include "fuzz/Invariants.h"
#include "terminal/Emulator.h"

namespace mayfly::fuzz {
namespace {

using terminal::Sieve;

/// Written apart from the sieve's own tables: nothing here asks a question, or reaches outside the screen.
Status checkOnlyDraws(const std::string& passed)
{
    if (!isUtf8(passed))
        return fail("invalid UTF-8 passed");
    for (size_t at = passed.find('\x1b'); at != std::string::npos; at = passed.find('\x1b', at + 1)) {
        const char next = passed[at + 1];
        const size_t end = next == '[' ? passed.find_first_not_of("0123456789;:? ", at + 2) : at + 1;
        const std::string_view allowed = next == '[' ? "@ABCDEFGHIJKLMPSTXZ`adefhlmqr" : "78=>()DEM";
        if (end >= passed.size() || !contains(allowed, passed[end]) || end - at > 100)
            return fail("this passed: {}", printable(passed.substr(at, 20)));
    }
    const auto isC1 = [](unsigned char lead, unsigned char trail) { return lead == 0xc2 && trail < 0xa0; };
    if (contains(passed, '\x05') || std::ranges::adjacent_find(passed, isC1) != passed.end())
        return fail("a control passed");
    return {};
}

} // namespace

Status terminalInvariants(std::string_view input)
{
    const std::string atOnce = Sieve(Sieve::Replies::Barred).pass(input);
    TRY(checkOnlyDraws(atOnce));

    Sieve sieve(Sieve::Replies::Barred);
    std::string inPieces;
    terminal::Emulator emulator({20, 6});
    while (!input.empty()) {
        const auto choice = static_cast<unsigned char>(input.back() + input.size() * 37);
        const std::string piece(input.substr(0, 1 + choice % 23));
        input.remove_prefix(piece.size());
        inPieces += sieve.pass(piece);
        emulator.write(piece);
        if (choice % 3 == 0)
            emulator.resize({choice % 31, choice % 11});

        const terminal::Place cursor = emulator.cursor();
        if (cursor.line < emulator.grid().topLine() || cursor.line >= emulator.grid().endLine() ||
            cursor.column < 0 || cursor.column >= emulator.size().columns)
            return fail("the cursor left the screen");
    }
    if (inPieces != atOnce)
        return fail("what passes depends on how the output is cut");
    if (std::ranges::any_of(emulator.text(),
                            [](char32_t code) { return code != U'\n' && (code < U' ' || code > 0x10ffff); }))
        return fail("a cell holds something that is not a character");
    return {};
}

} // namespace mayfly::fuzz
