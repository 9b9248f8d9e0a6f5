#pragma once

#include "base/Process.h"
#include "jail/JailPlan.h"

namespace mayfly {

/// Whom a jail is to the host: the user, or in root's place an id that Debian never allocates.
uid_t jailHostUid();

/// Whether that user may open /dev/kvm.
bool jailCanUseKvm();

/// The jail's ends of its connections to us.
struct JailEnds {
    int diagnostics = -1;
    int lease = -1;
    int control = -1;
    int infoRead = -1;
    int infoWrite = -1;
};

/// The bubblewrap invocation for a plan, with the files that must stay open until it has started.
struct JailCommand {
    Command command;
    std::vector<Fd> files;

    static Result<JailCommand> make(const JailPlan& plan, const JailEnds& ends);
};

} // namespace mayfly
