#pragma once

#include "kubernetes/Pods.h"
#include "lifecycle/Provider.h"
#include "pod/Reception.h"

namespace mayfly {

/// Sandboxes that are Pods in the connected cluster. It does nothing until a policy asks for one.
class PodProvider final : public Provider {
public:
    explicit PodProvider(Path connectionFile)
        : m_connectionFile(std::move(connectionFile))
    {
    }

    /// A Pod takes a turn of its tenant's, and nothing of this host.
    [[nodiscard]] Demand demandOf(const Commission& commission) const override { return {commission.tenant}; }
    std::unique_ptr<Sandbox> plan(const Commission& commission) override;
    void identify(Footprint& footprint) override;
    void destroy(const std::vector<Resource>& resources) override;

    Result<kubernetes::Pods> podsIn(const std::string& podNamespace) const;
    Reception& reception() { return m_reception; }

private:
    Path m_connectionFile;
    Reception m_reception;
};

} // namespace mayfly
