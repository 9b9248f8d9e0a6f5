#include "setup/Doctor.h"

#include "base/Programs.h"
#include "base/Random.h"
#include "jail/Cgroup.h"
#include "jail/Jail.h"
#include "jail/JailCommand.h"
#include "setup/PolicyHistory.h"
#include "setup/Setup.h"
#include "worker/WorkerProtocol.h"

#include <unistd.h>

namespace mayfly {
namespace {

Diagnosis judge(std::string check, const Status& status, std::string whenOk, Health whenNot = Health::Problem)
{
    if (status)
        return {std::move(check), Health::Ok, std::move(whenOk)};
    return {std::move(check), whenNot, status.error().message, status.error().cure};
}

bool settingIs(const char* name, std::string_view value)
{
    return trimmed(readFile(Path("/proc/sys") / name).value_or("")) == value;
}

std::string cureForJail()
{
    if (settingIs("user/max_user_namespaces", "0"))
        return "User namespaces are turned off. Run `sudo sysctl user.max_user_namespaces=15000`.";
    if (settingIs("kernel/unprivileged_userns_clone", "0"))
        return "User namespaces are reserved for root. Run `sudo sysctl kernel.unprivileged_userns_clone=1`.";
    if (settingIs("kernel/apparmor_restrict_unprivileged_userns", "1"))
        return "AppArmor restricts user namespaces. Enable its bwrap-userns-restrict profile.";
    return "Mayfly needs bubblewrap 0.8 or later and unprivileged user namespaces, which a chroot and most "
           "containers forbid.";
}

Status checkPrograms()
{
    for (const auto& [program, package] : {std::pair{"bwrap", "bubblewrap"},
                                           {"qemu-system-x86_64", "qemu-system-x86"},
                                           {"mkfs.erofs", "erofs-utils"},
                                           {"mke2fs", "e2fsprogs"}})
        TRY(systemProgram(program, package));
    return {};
}

Status checkKvmAccess()
{
    const std::string_view consequence = "so VMs run under software emulation, which is slower and which "
                                         "QEMU does not treat as a security boundary";
    if (!isPresent("/dev/kvm"))
        return fail("there is no /dev/kvm, {}", consequence)
            .withCure("Turn on virtualization in the firmware or, inside a VM, nested virtualization.");
    if (!jailCanUseKvm())
        return fail("jails may not open /dev/kvm, {}", consequence)
            .withCure(geteuid() == 0
                          ? "Jails never run as root. Run `chgrp kvm /dev/kvm && chmod 660 /dev/kvm`."
                          : "Run `sudo adduser $USER kvm`, log in again, and run `mayfly engine stop`.");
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

Diagnosis diagnoseCgroup()
{
    const bool available = !cgroup::foldersFor("").empty();
    return {"cgroup", Health::Ok,
            available ? "each VM also gets a host cgroup"
                      : "this user has none to give a VM; no limit depends on one"};
}

Status checkStarters(const Home& home)
{
    const PolicyHistory history = TRY(readPolicyHistory(home));
    std::vector<std::string> outdated;
    for (const auto& [name, versions] : history) {
        if (updateOfStarter(versions.front().policy, history))
            outdated.push_back(name);
    }
    if (!outdated.empty())
        return fail("this Mayfly has a newer edition of {}", join(outdated, " and of "))
            .withCure("Run `mayfly init`, which signs it.");
    return {};
}

std::vector<Diagnosis> diagnoseHome(const Home& home, bool canJail)
{
    const auto image = defaultImage(home);
    std::vector<Diagnosis> found;
    if (!image) {
        found.push_back({"setup", Health::Problem, image.error().message, image.error().cure});
        found.push_back(judge("image build", checkCanBuildImages(), "this user can build the image"));
    } else {
        found.push_back({"setup", Health::Ok, "the default policy and its image verify"});
        found.push_back(judge("starters", checkStarters(home), "none awaits an update", Health::Warning));
    }

    Status kvm = checkKvmAccess();
    std::string kvmWords = "/dev/kvm opens; `mayfly init` tries a guest on it";
    if (image && canJail) {
        const auto readiness = EngineClient(home).call(api::WarmUp{"default"});
        found.push_back(judge("engine", readiness ? Status() : Failure(readiness.error()),
                              "it takes runs, and a guest has booted"));
        if (readiness) {
            const auto& problem = readiness->whyNoClones;
            found.push_back(
                judge("template",
                      problem ? fail("runs boot cold, because a clone did not start: {}", problem->text())
                              : Status(),
                      "a clone started and answered", Health::Warning));
        }
        if (kvm && readiness && readiness->whyNotKvm)
            kvm = fail("VMs run under software emulation: {}", readiness->whyNotKvm->message)
                      .withCure(readiness->whyNotKvm->cure);
        else if (readiness)
            kvmWords = "a guest has booted on KVM";
    }
    found.push_back(judge("kvm", kvm, kvmWords, Health::Warning));
    return found;
}

} // namespace

Status checkCanJail()
{
    TRY(systemProgram("bwrap", "bubblewrap"));
    const auto ping = []() -> Status {
        return TRY(Jail::start(worker::jailPlan(uniqueId("sb"))))->ask<worker::Job>(worker::Ping{}, 10s);
    };
    return ping().withCure(cureForJail());
}

std::vector<Diagnosis> diagnose(const Home& home)
{
    const Status jail = checkCanJail();
    std::vector<Diagnosis> all{
        judge("programs", checkPrograms(), "bubblewrap, QEMU and the filesystem tools are installed"),
        judge("jail", jail, fmt::format("jails work, as host uid {}", jailHostUid()))};
    const std::vector<Diagnosis> ofHome = diagnoseHome(home, jail.has_value());
    all.insert(all.end(), ofHome.begin(), ofHome.end());
    all.push_back(judge("swap", checkNoSwap(), "this host does not swap to disk", Health::Warning));
    all.push_back(diagnoseCgroup());
    return all;
}

} // namespace mayfly
