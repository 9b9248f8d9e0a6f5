#pragma once

#include "evidence/Search.h"

namespace mayfly::runs {

/// Runs counted by when they were received, in bars that begin at round times in UTC.
struct Histogram {
    struct Bar {
        int64_t runs = 0;
        /// Those of them that finished with another outcome than PASS.
        int64_t notPassed = 0;
    };

    UnixTime start = 0;
    int64_t step = 1;
    std::vector<Bar> bars;

    /// Empty bars over the part of `bounds` from the earliest run to the latest.
    static Histogram spanning(UnixTime earliest, UnixTime latest, const Period& bounds);

    void add(UnixTime received, Bar counts);
    [[nodiscard]] Period periodOf(int64_t firstBar, int64_t lastBar) const;
};

} // namespace mayfly::runs
