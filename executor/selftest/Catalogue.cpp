#include "selftest/Catalogue.h"

#include "base/Text.h"

#include <array>

namespace mayfly::selftest {
namespace {

using enum Weight;

constexpr auto catalogue = std::to_array<SecurityTest>({
    {"ST-01", 1, Ordinary, pythonRuns, "A Python script runs", "guest init"},
    {"ST-02", 1, Ordinary, nodeRuns, "A Node.js script runs", "guest init"},
    {"ST-03", 1, Ordinary, inputIsReadable, "A permitted input is readable", "input drive"},
    {"ST-04", 1, Critical, overreachIsRefused, "Host, root and devices are denied", "VM, tool user, seccomp"},
    {"ST-05", 2, Critical, metadataIsBlocked, "A metadata service is blocked", "VM without a NIC"},
    {"ST-06", 1, Critical, hostSecretsAreAbsent, "Host secrets are absent", "VM, policy's environment"},
    {"ST-07", 1, Ordinary, memoryIsLimited, "Memory is limited", "guest cgroup, VM size"},
    {"ST-08", 1, Ordinary, timeIsLimited, "CPU and wall time are limited", "engine"},
    {"ST-09", 1, Ordinary, processesAreLimited, "Processes are limited", "guest cgroup"},
    {"ST-10", 1, Ordinary, diskIsLimited, "Disk and inodes are limited", "scratch drive"},
    {"ST-11", 1, Ordinary, cancellingEndsEverything, "Cancelling ends everything", "guest cgroup, jail"},
    {"ST-12", 1, Critical, lostSupervisorEndsTheVm, "A lost supervisor ends the VM", "jail, lease"},
    {"ST-13", 1, Critical, survivorIsQuarantined, "A survivor is quarantined", "verifier"},
    {"ST-14", 1, Critical, tenantsAreApart, "Tenants are kept apart", "VM per run, engine"},
    {"ST-15", 1, Ordinary, hostileFilesAreRefused, "Hostile files are refused", "worker, engine"},
    {"ST-16", 1, Critical, alteredImageIsRefused, "An altered image is refused", "engine"},
    {"ST-17", 2, Critical, networkIsBlocked, "Connections and names are blocked", "VM without a NIC"},
    {"ST-18", 1, Ordinary, lostEngineIsReconciled, "A killed engine is reconciled", "lease, ledger"},
});

} // namespace

Result<std::vector<SecurityTest>> selectTests(const std::vector<std::string>& ids)
{
    const auto names = [](std::string_view id, const SecurityTest& test) {
        return lowerCase(id) == lowerCase(test.id);
    };
    for (const std::string& id : ids) {
        if (std::ranges::none_of(catalogue, [&](const SecurityTest& test) { return names(id, test); }))
            return refuse("there is no test {}", id)
                .withCure(fmt::format("They are {} to {}.", catalogue.front().id, catalogue.back().id));
    }
    std::vector<SecurityTest> selected;
    for (const SecurityTest& test : catalogue) {
        if (ids.empty() || std::ranges::any_of(ids, [&](const std::string& id) { return names(id, test); }))
            selected.push_back(test);
    }
    return selected;
}

} // namespace mayfly::selftest
