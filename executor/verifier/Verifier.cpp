#include "verifier/Verifier.h"

#include "trust/Jws.h"
#include "verifier/ClusterInventory.h"
#include "verifier/HostInventory.h"

namespace mayfly::verifier {
namespace {

Result<std::vector<Resource>> seeAlive(const Inventory& inventory, std::vector<Resource> resources)
{
    const std::vector<Resource> discovered = inventory.discover();
    resources.insert(resources.end(), discovered.begin(), discovered.end());
    for (const Resource& resource : resources) {
        if (inventory.find(resource).empty())
            return fail("its {} ({}) is not there", nameOf(resource.kind), resource.role);
    }
    return resources;
}

ResourceCheck lookFor(const Resource& resource, const Inventory& inventory, bool hostRestarted)
{
    ResourceCheck check{resource.kind, resource.role, resource.identity};
    if (hostRestarted) {
        check.method = "compared boot ids: the host has restarted, and none of this outlives a restart";
    } else {
        check.method = inventory.method(resource.kind);
        check.foundAt = inventory.find(resource);
    }
    check.absent = check.foundAt.empty();
    return check;
}

Result<std::vector<Resource>> seeOnHost(const Footprint& footprint)
{
    if (footprint.hostBootId != TRY(procfs::bootId()))
        return refuse("the ledger names another boot of the host");
    return seeAlive(TRY(HostInventory::take(footprint.sandboxId)), footprint.resources);
}

Result<std::vector<Resource>> seeInCluster(const Footprint& footprint, const Path& clusterFile)
{
    const ClusterInventory inventory = TRY(ClusterInventory::take(footprint, clusterFile));
    if (inventory.isReplaced())
        return refuse("someone replaced the Pod with another");
    return seeAlive(inventory, footprint.resources);
}

} // namespace

Result<std::string> answer(const Witness& request, const PrivateKey& key, const Path& clusterFile)
{
    const Footprint& footprint = request.footprint;
    auto resources = TRY(footprint.provider == ProviderKind::Kubernetes ? seeInCluster(footprint, clusterFile)
                                                                        : seeOnHost(footprint));
    return jws::sign(Sighting{footprint.sandboxId, timestamp(), std::move(resources)}, key);
}

Result<std::string> answer(const CheckAbsence& request, const PrivateKey& key, const Path& clusterFile)
{
    const Footprint& footprint = request.footprint;
    AbsenceReceipt receipt{footprint.runId, footprint.sandboxId, request.executionReceiptSha256};
    std::vector<Resource> resources = footprint.resources;
    // Its own signed list, not the engine's.
    if (footprint.sighting) {
        auto sighting =
            TRY(jws::verify<Sighting>(*footprint.sighting, key.publicKey()).during("the sighting"));
        if (sighting.sandboxId != footprint.sandboxId)
            return refuse("the sighting is of another sandbox");
        receipt.seenAliveAt = sighting.seenAt;
        resources = std::move(sighting.resources);
    }

    const auto lookThrough = [&](const Inventory& inventory, bool hostRestarted) {
        for (const Resource& resource : resources)
            receipt.resources.emplace_back(lookFor(resource, inventory, hostRestarted)).seenAlive =
                footprint.sighting.has_value();
    };
    if (footprint.provider == ProviderKind::Kubernetes) {
        lookThrough(TRY(ClusterInventory::take(footprint, clusterFile)), false);
    } else {
        const HostInventory inventory = TRY(HostInventory::take(footprint.sandboxId));
        lookThrough(inventory, footprint.hostBootId != TRY(procfs::bootId()));
        receipt.processesExamined = inventory.processesExamined();
        receipt.processesUnreadable = inventory.processesUnreadable();
    }
    receipt.absent = std::ranges::all_of(receipt.resources, &ResourceCheck::absent);
    receipt.checkedAt = timestamp();
    return jws::sign(receipt, key);
}

} // namespace mayfly::verifier
