#include "verifier/ClusterInventory.h"

namespace mayfly {

Result<ClusterInventory> ClusterInventory::take(const Footprint& footprint, const Path& connectionFile)
{
    const std::optional<PodIdentity> identity = footprint.pod();
    if (!identity)
        return fail("the ledger names no Pod");
    const auto connection = TRY(kubernetes::Connection::load(connectionFile));
    const kubernetes::Pods pods({connection, connection.verifier}, identity->podNamespace);

    ClusterInventory inventory;
    inventory.m_identity = *identity;
    inventory.m_pod = TRY(pods.find(identity->name));
    if (inventory.m_pod)
        return inventory;
    if (footprint.mayYetAppear())
        return fail("the request to create the Pod was never answered, so it may yet appear");
    if (TRY(pods.namespaceUid()) != identity->namespaceUid)
        return fail("its credential leads to another cluster or namespace than the Pod was made in");
    return inventory;
}

std::vector<std::string> ClusterInventory::find(const Resource&) const
{
    if (!m_pod)
        return {};
    if (isReplaced())
        return {fmt::format("a Pod with the UID {} has its name, and is not Mayfly's to delete",
                            printable(m_pod->uid()))};
    if (const std::vector<std::string> finalizers = m_pod->finalizers();
        m_pod->isBeingDeleted() && !finalizers.empty())
        return {
            fmt::format("the cluster keeps it for the finalizer {}", printable(joinFirst(finalizers, 3)))};
    return {"the cluster still has it"};
}

std::string_view ClusterInventory::method(ResourceKind) const
{
    return "asked the API server for it by name, with the verifier's own credential";
}

} // namespace mayfly
