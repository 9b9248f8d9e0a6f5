#include "setup/Doctor.h"

#include "jail/Cgroup.h"
#include "jail/JailCommand.h"
#include "setup/HostChecks.h"
#include "setup/PolicyHistory.h"
#include "setup/Setup.h"

namespace mayfly {
namespace {

Diagnosis diagnoseDisk(const Home& home, bool hasImage)
{
    if (const Status enough = checkDiskIsEnough(home, hasImage); !enough)
        return judge("disk", enough, {});
    return judge("disk", checkDiskIsAmple(home), "there is room on the disk", Health::Warning);
}

Diagnosis diagnoseCgroup()
{
    const bool available = !cgroup::foldersFor("").empty();
    return {"cgroup", Health::Ok,
            available ? "each VM also gets a host cgroup"
                      : "this user has no cgroup to give a VM; no limit depends on one"};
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

Status checkImageIsRecent(const Image& image)
{
    constexpr int64_t mostDays = 30;
    const int64_t days = image.description.ageInDays().value_or(0);
    if (days <= mostDays)
        return {};
    auto old = fail("the default policy's image is {} days old, so it may lack security updates", days);
    if (image.description.container)
        return std::move(old).withCure(
            "Import a newer one, and move the policies to it with `mayfly image pin`.");
    return std::move(old).withCure(
        fmt::format("`mayfly image updates {0}` lists them, and `mayfly image rebuild {0}` brings them in.",
                    shortDigest(image.digest)));
}

std::vector<Diagnosis> diagnoseHome(const Home& home, const Result<Image>& image, bool canJail)
{
    std::vector<Diagnosis> found;
    if (!image) {
        found.push_back({"setup", Health::Problem, image.error().message, image.error().cure});
    } else {
        found.push_back({"setup", Health::Ok, "the default policy and its image verify"});
        found.push_back(judge("starters", checkStarters(home), "none awaits an update", Health::Warning));
        found.push_back(judge("image age", checkImageIsRecent(*image), "the image is not known to be old",
                              Health::Warning));
    }
    found.push_back(judge("image build", checkCanBuildImages(), "this user can build the image",
                          image ? Health::Warning : Health::Problem));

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

Diagnosis judge(std::string check, const Status& status, std::string whenOk, Health whenNot)
{
    if (status)
        return {std::move(check), Health::Ok, std::move(whenOk)};
    return {std::move(check), whenNot, status.error().message, status.error().cure};
}

std::vector<Diagnosis> diagnose(const Home& home)
{
    const Status jail = checkCanJail();
    std::vector<Diagnosis> all{
        judge("programs", checkPrograms(), "bubblewrap, QEMU and the filesystem tools are installed"),
        judge("jail", jail, fmt::format("jails work, as host uid {}", jailHostUid()))};
    const auto image = defaultImage(home);
    const std::vector<Diagnosis> ofHome = diagnoseHome(home, image, jail.has_value());
    all.insert(all.end(), ofHome.begin(), ofHome.end());
    all.push_back(judge("memory", checkMemory(), "there is memory for a VM", Health::Warning));
    all.push_back(diagnoseDisk(home, image.has_value()));
    all.push_back(judge("swap", checkNoSwap(), "this host does not swap to disk", Health::Warning));
    all.push_back(diagnoseCgroup());
    return all;
}

Diagnosis diagnoseMirrors(const Mirrors& mirrors)
{
    return judge("mirror", checkMirrors(mirrors, -1), "the mirror answers, and has Debian 13");
}

} // namespace mayfly
