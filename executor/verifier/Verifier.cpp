#include "verifier/Verifier.h"

#include "trust/Jws.h"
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

} // namespace

Result<std::string> answer(const Witness& request, const PrivateKey& key)
{
    const Footprint& footprint = request.footprint;
    if (footprint.hostBootId != TRY(procfs::bootId()))
        return refuse("the ledger names another boot of the host");
    auto resources = TRY(seeAlive(TRY(HostInventory::take(footprint.sandboxId)), footprint.resources));
    return jws::sign(Sighting{footprint.sandboxId, timestamp(), std::move(resources)}, key);
}

Result<std::string> answer(const CheckAbsence& request, const PrivateKey& key)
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

    const bool hostRestarted = footprint.hostBootId != TRY(procfs::bootId());
    const HostInventory inventory = TRY(HostInventory::take(footprint.sandboxId));
    for (const Resource& resource : resources)
        receipt.resources.emplace_back(lookFor(resource, inventory, hostRestarted)).seenAlive =
            footprint.sighting.has_value();
    receipt.absent = std::ranges::all_of(receipt.resources, &ResourceCheck::absent);
    receipt.processesExamined = inventory.processesExamined();
    receipt.processesUnreadable = inventory.processesUnreadable();
    receipt.checkedAt = timestamp();
    return jws::sign(receipt, key);
}

} // namespace mayfly::verifier
