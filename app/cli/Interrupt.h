#pragma once

#include <functional>

namespace mayfly::cli {

/// While it lives, the first Ctrl+C, SIGTERM or hang-up calls `onFirst`, in a signal handler, and the second
/// ends the program at once.
class InterruptHandler {
public:
    explicit InterruptHandler(std::function<void()> onFirst);
    ~InterruptHandler();
    InterruptHandler(const InterruptHandler&) = delete;
    InterruptHandler& operator=(const InterruptHandler&) = delete;

private:
    std::function<void()> m_onFirst;
};

} // namespace mayfly::cli
