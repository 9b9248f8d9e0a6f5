#include "setup/HostChecks.h"

#include "base/ProcFs.h"
#include "base/Programs.h"
#include "base/Random.h"
#include "jail/Jail.h"
#include "jail/JailCommand.h"
#include "worker/WorkerProtocol.h"

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {
namespace {

std::optional<int64_t> kernelSetting(std::string name)
{
    std::ranges::replace(name, '.', '/');
    return parseInteger(trimmed(readFile("/proc/sys/" + name).value_or("")));
}

std::string cureForJail()
{
    // A jail takes two user namespaces and one of each other kind, and a run takes several jails.
    constexpr int64_t fewestNamespaces = 16;
    for (const char* kind : {"user", "mnt", "pid", "net", "ipc", "uts"}) {
        const std::string name = fmt::format("user.max_{}_namespaces", kind);
        if (const auto most = kernelSetting(name); most && *most < fewestNamespaces)
            return fmt::format(
                "The kernel allows too few namespaces: {0} is {1}. Run `sudo sysctl {0}=15000`, "
                "and put that setting in /etc/sysctl.d to keep it.",
                name, *most);
    }
    if (kernelSetting("kernel.unprivileged_userns_clone") == 0)
        return "User namespaces are reserved for root. Run `sudo sysctl kernel.unprivileged_userns_clone=1`, "
               "and put that setting in /etc/sysctl.d to keep it.";
    if (kernelSetting("kernel.apparmor_restrict_unprivileged_userns") == 1)
        return "AppArmor restricts user namespaces. To allow them to bubblewrap alone, run `sudo apt install "
               "apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict "
               "/etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`.";
    return "Mayfly needs bubblewrap 0.8 or later and unprivileged user namespaces, which a chroot and most "
           "containers forbid.";
}

std::string cureForMissingKvm()
{
    const auto flags = split(procfs::field(readFile("/proc/cpuinfo").value_or(""), "flags"), " \t");
    if (contains(flags, "vmx") || contains(flags, "svm"))
        return fmt::format(
            "The processor supports it. Run `sudo modprobe {}`, which fails if the firmware has "
            "virtualization turned off. A container must be given the device.",
            contains(flags, "vmx") ? "kvm_intel" : "kvm_amd");
    if (contains(flags, "hypervisor"))
        return "This computer is itself a VM. Turn on nested virtualization for it.";
    return "Turn on virtualization (VT-x or AMD-V) in the firmware.";
}

/// By the account database, which a session reads only when it begins.
bool isListedIn(gid_t group)
{
    std::array<char, 4096> strings{};
    passwd entry{};
    passwd* account = nullptr;
    getpwuid_r(geteuid(), &entry, strings.data(), strings.size(), &account);
    std::array<gid_t, 1024> groups{};
    int count = groups.size();
    return account && getgrouplist(account->pw_name, account->pw_gid, groups.data(), &count) > 0 &&
           contains(std::span(groups).first(count), group);
}

std::string cureForClosedKvm()
{
    struct stat device {};
    stat("/dev/kvm", &device);
    if (device.st_gid == 0 || (device.st_mode & S_IWGRP) == 0)
        return "It is reserved for root, and jails never run as root. Run `sudo chgrp kvm /dev/kvm && sudo "
               "chmod 660 /dev/kvm`, and check again.";
    if (isListedIn(device.st_gid))
        return "You joined its group after this session began. Log in again, and run `mayfly engine stop`.";
    return "You are not in its group. Run `sudo adduser $USER $(stat -c %G /dev/kvm)`, log in again, and run "
           "`mayfly engine stop`.";
}

/// The folder need not exist yet.
Status checkFreeSpace(const Path& folder, int64_t wanted)
{
    Path existing = folder;
    while (!isPresent(existing) && existing.has_relative_path())
        existing = existing.parent_path();
    std::error_code unknown;
    const auto available = static_cast<int64_t>(std::filesystem::space(existing, unknown).available);
    if (unknown || available >= wanted)
        return {};
    return fail("the disk of {} has only {} free, and Mayfly needs {} there", folder.native(),
                sizeInWords(available), sizeInWords(wanted));
}

constexpr std::string_view cureForFullDisk =
    "Free some space. `mayfly image prune` removes unused images, and `mayfly retention` limits the evidence "
    "that is kept.";

} // namespace

Status checkPrograms()
{
    for (const auto& [program, package] : {std::pair{"bwrap", "bubblewrap"},
                                           {"qemu-system-x86_64", "qemu-system-x86"},
                                           {"mkfs.erofs", "erofs-utils"},
                                           {"mke2fs", "e2fsprogs"}})
        TRY(systemProgram(program, package));
    return {};
}

Status checkCanJail()
{
    TRY(systemProgram("bwrap", "bubblewrap"));
    const auto ping = []() -> Status {
        return TRY(Jail::start(worker::jailPlan(uniqueId("sb"))))->ask<worker::Job>(worker::Ping{}, 10s);
    };
    return ping().withCure(cureForJail());
}

Status checkKvmAccess()
{
    if (!isPresent("/dev/kvm"))
        return fail("there is no /dev/kvm, so VMs run under software emulation, which is slower and which "
                    "QEMU "
                    "does not treat as a security boundary")
            .withCure(cureForMissingKvm());
    if (!jailCanUseKvm())
        return fail("jails may not open /dev/kvm, so VMs run under software emulation, which is slower and "
                    "which "
                    "QEMU does not treat as a security boundary")
            .withCure(cureForClosedKvm());
    return {};
}

Status checkMemory()
{
    const std::string table = TRY(readFile("/proc/meminfo"));
    const int64_t total = procfs::number(table, "MemTotal").value_or(0) * kib;
    const int64_t available = procfs::number(table, "MemAvailable").value_or(0) * kib;
    if (total < 3 * gib)
        return fail("this computer has only {} of memory, of which Mayfly leaves 1 GiB to other programs, so "
                    "a "
                    "policy may not fit",
                    sizeInWords(total))
            .withCure("Give it 4 GiB or more, or use a policy with less memory_mib and disk_mib.");
    // The default policy's VM, its disk and its template.
    if (available < 1536 * mib)
        return fail("only {} of memory is free, and a run can take 1.5 GiB", sizeInWords(available))
            .withCure("Close other programs, or use a policy with less memory_mib and disk_mib.");
    return {};
}

Status checkDiskIsEnough(const Home& home, bool hasImage)
{
    if (hasImage)
        return checkFreeSpace(home.evidence().parent_path(), 16 * mib).withCure(cureForFullDisk);
    return checkFreeSpace(home.images(), 512 * mib)
        .withCure("Free some space, or set MAYFLY_HOME to a folder on another disk.");
}

Status checkDiskIsAmple(const Home& home)
{
    for (const Path& folder : {home.evidence().parent_path(), home.cache()})
        TRY(checkFreeSpace(folder, gib).withCure(cureForFullDisk));
    return {};
}

Status checkNoSwap()
{
    const std::vector<std::string> lines = split(readFile("/proc/swaps").value_or(""), "\n");
    std::vector<std::string> onDisk;
    for (size_t line = 1; line < lines.size(); ++line) {
        if (!lines[line].starts_with("/dev/zram"))
            onDisk.push_back(split(lines[line], " \t").front());
    }
    if (!onDisk.empty())
        return fail("this host swaps to {}, so a VM's memory and files can reach the disk and outlast it",
                    join(onDisk))
            .withCure("Encrypt the swap, or turn it off with `sudo swapoff -a`.");
    return {};
}

} // namespace mayfly
