#include "link/Checklist.h"

namespace mayfly {

guest::Confinement confinementOf(const Policy& policy)
{
    const Limits& limits = policy.limits;
    return {.uid = policy.identity.uid,
            .gid = policy.identity.gid,
            .memoryBytes = limits.memoryMib * mib,
            .processes = limits.processes,
            .openFiles = limits.openFiles,
            .diskBytes = limits.diskMib * mib,
            .inodes = limits.inodes};
}

Status checkToolProcess(const guest::Prepare& order, const guest::Ready& ready, Checklist guest)
{
    guest.note("payload.drive_sha256", ready.driveSha256);
    TRY(guest.require("tool.has_capabilities", ready.hasCapabilities, !ready.hasCapabilities));
    TRY(guest.require("tool.no_new_privs", ready.noNewPrivileges, ready.noNewPrivileges));
    TRY(guest.require("tool.seccomp_filter", ready.seccompFiltered, ready.seccompFiltered));
    const guest::Confinement& seen = ready.confinement;
    const guest::Confinement& wanted = order.confinement;
    TRY(guest.require("tool.uid", seen.uid, seen.uid == wanted.uid));
    TRY(guest.require("tool.gid", seen.gid, seen.gid == wanted.gid));
    return guest.require("tool.open_files", seen.openFiles, seen.openFiles == wanted.openFiles);
}

} // namespace mayfly
