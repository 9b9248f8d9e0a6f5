#include "selftest/Faults.h"

#include "base/ProcFs.h"

namespace mayfly::faults {

Result<ProcessHandle> openProcess(const ResourceCheck& resource)
{
    const ProcessIdentity identity = ProcessIdentity::parse(resource.identity).value_or(ProcessIdentity());
    ProcessHandle handle = TRY(ProcessHandle::open(identity.pid).during("the " + resource.role));
    // Only now that the handle is open does this settle whose it is.
    if (TRY(procfs::stat(identity.pid)).startTime != identity.startTime)
        return fail("the {} has ended, and another process has its pid", resource.role);
    return handle;
}

Result<ProcessHandle> processOf(const RunResult& live, std::string_view role)
{
    for (const ResourceCheck& resource : live.cleanup.resources) {
        if (resource.kind == ResourceKind::Process && resource.role == role)
            return openProcess(resource);
    }
    return fail("the run {} does not list its {}", live.id, role);
}

Result<Fd> holdScratchDrive(const ProcessHandle& vm)
{
    const Path descriptors = procfs::pathOf(vm.pid(), "fd");
    for (const std::string& number : TRY(listFolder(descriptors))) {
        const std::string target = linkTarget(descriptors / number);
        if (target.starts_with("/memfd:") && mentions(target, "-scratch"))
            return openFile(descriptors / number);
    }
    return fail("the VM does not have its scratch drive open");
}

} // namespace mayfly::faults
