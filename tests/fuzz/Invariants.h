#pragma once

#include "base/Result.h"

/// What must hold for any bytes at all. Each function fails with the invariant that `input` breaks.
/// libFuzzer searches for such input, and the property tests try a seeded sample on every build.
///
///     cmake --preset fuzz && cmake --build --preset fuzz && build-fuzz/bin/fuzz-wire -max_total_time=60
namespace mayfly::fuzz {

/// A guest's message has one spelling, and a stream gives the same frames however it is cut.
Status wireInvariants(std::string_view input);

/// No token passes but the one that was signed, and a signature does not excuse a bad header or payload.
Status jwsInvariants(std::string_view input);

/// `input` is a path, a line feed and a link's target. Whatever is accepted stays inside its folder.
Status pathInvariants(std::string_view input);

/// `input` encodes entries for a real Tree. Nothing outside it changes, and no checked link leads out.
Status treeInvariants(std::string_view input);

/// `input` is a tool's output. Only harmless sequences pass the sieve, however it is cut, and the emulator
/// stays within its screen, whatever sizes that has meanwhile.
Status terminalInvariants(std::string_view input);

} // namespace mayfly::fuzz
