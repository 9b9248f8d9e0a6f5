#include "guest/Hold.h"

#include "base/Text.h"

#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

namespace mayfly::guest {
namespace {

constexpr int stoppedAtCall = SIGTRAP | 0x80;

/// Any argument is taken for a path. A wrong guess only holds the process sooner than need be.
bool namesPayload(pid_t child, unsigned long long address)
{
    std::array<char, 24> start{};
    const iovec ours{start.data(), start.size() - 1};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in another process
    const iovec theirs{reinterpret_cast<void*>(address), ours.iov_len};
    std::ignore = process_vm_readv(child, &ours, 1, &theirs, 1, 0);
    // Not just "../": the loader maps Node's library over text that begins so.
    return std::ranges::any_of(
        std::array{"/workspace/input", "/workspace/layer", "/workspace/node_modules", "../input", "../layer",
                   "../node_modules"},
        [path = std::string_view(start.data())](const char* place) { return path.starts_with(place); });
}

Result<int> awaitStop(pid_t child)
{
    int status = 0;
    TRY(checked(waitpid(child, &status, 0), "follow the interpreter"));
    if (!WIFSTOPPED(status))
        return fail("the interpreter ended before it looked for its script");
    return WSTOPSIG(status);
}

} // namespace

Status holdBeforePayload(pid_t child, const std::function<Status()>& start)
{
    TRY(checked(ptrace(PTRACE_SEIZE, child, nullptr, PTRACE_O_TRACESYSGOOD), "follow the interpreter"));
    TRY(checked(ptrace(PTRACE_INTERRUPT, child, nullptr, nullptr), "follow the interpreter"));
    TRY(awaitStop(child));
    TRY(start());
    for (long pending = 0;;) {
        TRY(checked(ptrace(PTRACE_SYSCALL, child, nullptr, pending), "follow the interpreter"));
        const int stop = TRY(awaitStop(child));
        pending = stop == stoppedAtCall ? 0 : stop;
        user_regs_struct call{};
        TRY(checked(ptrace(PTRACE_GETREGS, child, nullptr, &call), "follow the interpreter"));
        const bool isEntering = stop == stoppedAtCall && static_cast<long long>(call.rax) == -ENOSYS;
        if (isEntering && (namesPayload(child, call.rdi) || namesPayload(child, call.rsi)))
            return {};
    }
}

Status endHold(pid_t child)
{
    return checked(ptrace(PTRACE_DETACH, child, nullptr, nullptr), "let the interpreter go on");
}

} // namespace mayfly::guest
