#include "policy/Description.h"

namespace mayfly {
namespace {

std::string timeInWords(int64_t seconds)
{
    return seconds >= 120 && seconds % 60 == 0 ? fmt::format("{} min", seconds / 60)
                                               : fmt::format("{} s", seconds);
}

std::string listOrNone(const std::vector<std::string>& names)
{
    return names.empty() ? "none" : join(names);
}

} // namespace

std::string headlineOf(const Policy& policy)
{
    return fmt::format("{}, {}, no network", sizeInWords(policy.limits.memoryMib * mib),
                       timeInWords(policy.limits.wallSeconds));
}

std::vector<std::pair<std::string, std::string>> describe(const Policy& policy)
{
    std::vector<std::string> runtimes;
    for (const Runtime runtime : policy.runtimes)
        runtimes.emplace_back(nameOf(runtime));
    std::vector<std::string> variables;
    for (const auto& [name, value] : policy.environment.set)
        variables.push_back(name);

    const Limits& limits = policy.limits;
    return {
        {"Policy", fmt::format("{}, version {}", policy.name, policy.version)},
        {"Description", policy.description},
        {"Expires", policy.expires.value_or("never")},
        {"Image", policy.image},
        {"Runtimes", listOrNone(runtimes)},
        {"Tenants", listOrNone(policy.tenants)},
        {"Time", fmt::format("{}, {} of CPU, then {} of grace; {} for teardown",
                             timeInWords(limits.wallSeconds), timeInWords(limits.cpuSeconds),
                             timeInWords(limits.graceSeconds), timeInWords(limits.teardownSeconds))},
        {"Memory", sizeInWords(limits.memoryMib * mib)},
        {"Disk", fmt::format("{} in {} files and folders", sizeInWords(limits.diskMib * mib), limits.inodes)},
        {"Processes", fmt::format("{}, each with {} open files, as user {} and group {}", limits.processes,
                                  limits.openFiles, policy.identity.uid, policy.identity.gid)},
        {"Output", sizeInWords(limits.outputBytes)},
        {"Artifacts", fmt::format("{} in {} files", sizeInWords(limits.artifactBytes), limits.artifactCount)},
        {"Network", "none"},
        {"Environment",
         fmt::format("{}; callers may set: {}", listOrNone(variables), listOrNone(policy.environment.allow))},
        {"VM",
         fmt::format("{} vCPU, {}, {}", limits.vcpus, policy.vm.requireKvm ? "KVM only" : "KVM or emulation",
                     policy.vm.requireColdBoot ? "always a cold boot" : "may be cloned from a template")},
    };
}

} // namespace mayfly
