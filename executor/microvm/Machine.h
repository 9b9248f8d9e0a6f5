#pragma once

#include "jail/Jail.h"
#include "link/GuestLink.h"
#include "microvm/DomainXml.h"
#include "microvm/HostCache.h"
#include "microvm/TemplateCache.h"

namespace mayfly {

struct MachinePlan {
    Purpose purpose{};
    VmShape shape;
    /// Null for a cold boot.
    std::shared_ptr<const Template> origin;
    /// Null for a VM that will never see a run. A spare's is its rehearsal.
    const Workload* workload = nullptr;
    Seconds timeToAnswer{};
};

/// Read once, so that an upgrade does not change them under a running engine.
struct GuestFiles {
    std::string archive;
    std::string rehearsalDrive;
};

/// What every VM is started with.
struct MachineSupplies {
    GuestFiles guest;
    HostCache& hostCache;
};

/// One VM in one jail, with its drives and its channel. All of it is in the ledger before it is made.
class Machine {
public:
    static Result<std::unique_ptr<Machine>> enter(const Commission& commission, MachinePlan plan);
    Machine(Commission commission, MachinePlan plan, Claim claim)
        : m_commission(std::move(commission))
        , m_plan(std::move(plan))
        , m_claim(std::move(claim))
    {
    }

    Status makeJail(const MachineSupplies& supplies);
    /// Returns once the guest has answered.
    Status boot(const MachineSupplies& supplies);

    /// Ends the VM, and gives `save` its memory and device state.
    Status saveAsTemplate(const TemplateCache::Saver& save);

    /// Fills the payload drive. After any but a rehearsal's, nothing can change it.
    Status load(const Workload& workload, bool isRehearsal);
    void setAsleep(bool asleep) { m_jail->setAsleep(asleep); }
    void terminate();

    Claim& claim() { return m_claim; }
    GuestLink& guest() { return *m_guest; }
    [[nodiscard]] const MachinePlan& plan() const { return m_plan; }
    [[nodiscard]] int scratch() const { return m_memory.at(vm_file::scratch).get(); }
    [[nodiscard]] Error explain(Error error) const
    {
        return m_jail ? m_jail->explain(std::move(error)) : error;
    }

private:
    Status startAndGreet(const MachineSupplies& supplies);
    Status makeMemory();
    Result<Fd> makeChannel();
    Result<std::vector<Path>> makeCgroups();

    Commission m_commission;
    MachinePlan m_plan;
    Claim m_claim;
    std::map<std::string, Fd> m_memory;
    std::optional<GuestLink> m_guest;
    std::unique_ptr<Jail> m_jail;
};

} // namespace mayfly
