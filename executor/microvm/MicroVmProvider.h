#pragma once

#include "microvm/Machine.h"

namespace mayfly {

/// Sandboxes that are libvirt/QEMU microVMs in jails on this host.
class MicroVmProvider final : public Provider {
public:
    /// How long a kernel may take to boot, under emulation on a busy host.
    static constexpr Seconds bootTime{120};
    static constexpr Seconds cloneTime{20};

    MicroVmProvider(const Path& cacheFolder, const PrivateKey& signingKey, GuestFiles guest);

    [[nodiscard]] Demand demandOf(const Commission& commission) const override;
    std::unique_ptr<Sandbox> plan(const Commission& commission) override;
    void destroy(const std::vector<Resource>& resources) override;

    Result<AcceleratorChoice> chooseAccelerator(const Commission& commission);
    /// Builds it first if need be.
    Result<std::shared_ptr<const Template>> templateFor(const Commission& commission, const VmShape& shape);
    /// Starts a clone that runs nothing, to show that a run could.
    Status rehearse(const Commission& commission, const VmShape& shape,
                    std::shared_ptr<const Template> origin);
    void discard(const Template& unusable) { m_templates.discard(unusable.key); }
    void discardTemplatesOf(const std::string& image) { m_templates.discardAllOf(image); }
    [[nodiscard]] const MachineSupplies& supplies() const { return m_supplies; }

private:
    Status probeKvm(const Commission& commission);

    /// Runs `use` on a VM that serves no run, and proves afterwards that it is gone.
    Status withScaffold(const Commission& commission, const MachinePlan& plan,
                        const std::function<Status(Machine&)>& use);

    HostCache m_hostCache;
    TemplateCache m_templates;
    MachineSupplies m_supplies;
    std::string m_guestSha256;
};

} // namespace mayfly
