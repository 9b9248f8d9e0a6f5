#include "fuzz/Invariants.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const mayfly::Status held = mayfly::fuzz::MAYFLY_INVARIANTS({reinterpret_cast<const char*>(data), size});
    if (!held) {
        fmt::print(stderr, "An invariant is broken: {}\n", held.error().message);
        std::abort();
    }
    return 0;
}
