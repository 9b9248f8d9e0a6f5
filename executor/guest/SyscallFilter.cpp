#include "guest/SyscallFilter.h"

#include "base/MemoryFile.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <memory>

namespace mayfly::guest {
namespace {

/// What a VM's own kernel and drives would contain.
Status addPodRules(scmp_filter_ctx rules)
{
    const auto failIf = [&](const char* call, scmp_arg_cmp argument, int error) {
        const int number = seccomp_syscall_resolve_name(call);
        return seccomp_rule_add_array(rules, SCMP_ACT_ERRNO(error), number, 1, &argument) < 0
                   ? fail("cannot filter the system call {}", call)
                   : Status();
    };
    TRY(failIf("socket", {0, SCMP_CMP_NE, AF_UNIX, 0}, EACCES));
    // The runner has the tool's uid, so the tool could lower its limits.
    TRY(failIf("prlimit64", {0, SCMP_CMP_NE, 0, 0}, EPERM));
    // These would reserve the node's disk for the termination log, beyond the limit on its size.
    TRY(failIf("fallocate", {1, SCMP_CMP_NE, 0, 0}, EOPNOTSUPP));
    constexpr scmp_datum_t reserveSpace = 0x40305828;
    constexpr scmp_datum_t reserveSpace64 = 0x4030582a;
    constexpr scmp_datum_t zeroRange = 0x40305839;
    for (const scmp_datum_t request : {reserveSpace, reserveSpace64, zeroRange})
        TRY(failIf("ioctl", {1, SCMP_CMP_MASKED_EQ, UINT32_MAX, request}, ENOTTY));
    return {};
}

} // namespace

Result<SyscallFilter> SyscallFilter::compile(For place)
{
    // Calls of any other architecture kill the process, which is libseccomp's default.
    const std::unique_ptr<void, decltype(&seccomp_release)> rules(seccomp_init(SCMP_ACT_ALLOW),
                                                                  seccomp_release);
    const auto failWith = [&](int error, std::initializer_list<const char*> calls) -> Status {
        for (const char* call : calls) {
            if (seccomp_rule_add(rules.get(), SCMP_ACT_ERRNO(error), seccomp_syscall_resolve_name(call), 0) <
                0)
                return fail("cannot filter the system call {}", call);
        }
        return {};
    };
    TRY(failWith(EPERM, {"acct",          "add_key",         "bpf",
                         "chroot",        "delete_module",   "finit_module",
                         "fsconfig",      "fsmount",         "fsopen",
                         "fspick",        "init_module",     "ioperm",
                         "iopl",          "kexec_file_load", "kexec_load",
                         "keyctl",        "modify_ldt",      "mount",
                         "mount_setattr", "move_mount",      "open_by_handle_at",
                         "open_tree",     "perf_event_open", "pivot_root",
                         "quotactl",      "reboot",          "request_key",
                         "setns",         "swapoff",         "swapon",
                         "syslog",        "umount2",         "unshare",
                         "userfaultfd"}));
    // Runtimes try this one and fall back when the kernel seems not to have it.
    TRY(failWith(ENOSYS, {"io_uring_enter", "io_uring_register", "io_uring_setup"}));
    if (place == For::Pod) {
        TRY(failWith(EPERM, {"pidfd_getfd", "process_vm_readv", "process_vm_writev", "ptrace"}));
        TRY(addPodRules(rules.get()));
    }

    const Fd exported = TRY(makeMemoryFile("filter"));
    if (seccomp_export_bpf(rules.get(), exported.get()) < 0)
        return fail("cannot compile the system call filter");
    SyscallFilter filter;
    filter.m_place = place;
    filter.m_program = TRY(readAt(exported.get(), 0, TRY(sizeOf(exported.get()))));
    return filter;
}

Status SyscallFilter::apply() const
{
    std::string code = m_program;
    const sock_fprog program{static_cast<unsigned short>(code.size() / sizeof(sock_filter)),
                             reinterpret_cast<sock_filter*>(code.data())};
    TRY(checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges"));
    TRY(checked(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "apply the system call filter"));
    // A sandboxing runtime could accept a filter and not heed it.
    if (m_place == For::Pod && (socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0) >= 0 || errno != EACCES))
        return fail("the system call filter lets a network socket through");
    return {};
}

} // namespace mayfly::guest
