#include "gateway/Restraint.h"

#include <seccomp.h>
#include <sys/socket.h>

#include <memory>

namespace mayfly::gateway {

Status forbidDialling()
{
    const std::unique_ptr<void, decltype(&seccomp_release)> rules(seccomp_init(SCMP_ACT_ALLOW),
                                                                  seccomp_release);
    bool made = rules != nullptr;
    for (const int call : {SCMP_SYS(bind), SCMP_SYS(connect), SCMP_SYS(io_uring_setup), SCMP_SYS(ioctl),
                           SCMP_SYS(listen), SCMP_SYS(setsockopt)})
        made = made && seccomp_rule_add(rules.get(), SCMP_ACT_ERRNO(EPERM), call, 0) == 0;
    // With this among its flags, sending connects too.
    for (const auto& [call, position] :
         {std::pair{SCMP_SYS(sendto), 3U}, {SCMP_SYS(sendmsg), 2U}, {SCMP_SYS(sendmmsg), 3U}}) {
        const scmp_arg_cmp fastOpen{position, SCMP_CMP_MASKED_EQ, MSG_FASTOPEN, MSG_FASTOPEN};
        made = made && seccomp_rule_add_array(rules.get(), SCMP_ACT_ERRNO(EPERM), call, 1, &fastOpen) == 0;
    }
    if (!made || seccomp_load(rules.get()) < 0)
        return fail("cannot filter the gateway's system calls");
    return {};
}

} // namespace mayfly::gateway
