#pragma once

#include "kubernetes/Pods.h"
#include "verifier/Inventory.h"

namespace mayfly {

/// One look at a cluster for one Pod, with the verifier's own credential.
class ClusterInventory final : public Inventory {
public:
    /// Fails where a 404 would prove nothing.
    static Result<ClusterInventory> take(const Footprint& footprint, const Path& connectionFile);

    /// Also finds another Pod that has its name.
    [[nodiscard]] std::vector<std::string> find(const Resource& resource) const override;
    [[nodiscard]] std::string_view method(ResourceKind kind) const override;
    [[nodiscard]] std::vector<Resource> discover() const override { return {}; }

    [[nodiscard]] bool isReplaced() const { return m_pod && m_pod->uid() != m_identity.uid; }

private:
    PodIdentity m_identity;
    std::optional<kubernetes::PodView> m_pod;
};

} // namespace mayfly
