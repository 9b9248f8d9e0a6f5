#pragma once

#include "base/Fd.h"

namespace mayfly {

/// Told of each step, in words.
using Progress = std::function<void(std::string_view)>;

/// How long work keeps in touch with whoever waits for it.
struct Errand {
    Progress tell = [](std::string_view) {};
    /// Readable once the user has given up.
    int cancelFd = -1;

    Status checkNotCancelled() const
    {
        return waitUntilReadable(cancelFd, 0ms) ? fail("it was cancelled") : Status();
    }
};

} // namespace mayfly
