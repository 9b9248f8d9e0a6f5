#include "microvm/MicroVmProvider.h"

#include "base/Sha256.h"
#include "jail/JailCommand.h"
#include "microvm/Host.h"
#include "microvm/HostTeardown.h"
#include "microvm/MicroVm.h"
#include "microvm/Scratch.h"

namespace mayfly {

MicroVmProvider::MicroVmProvider(const Path& cacheFolder, const PrivateKey& signingKey, GuestFiles guest)
    : m_hostCache(cacheFolder / "host.json")
    , m_templates(cacheFolder / "templates", signingKey)
    , m_supplies{std::move(guest), m_hostCache}
    , m_guestSha256(sha256Hex(m_supplies.guest.archive))
{
}

Demand MicroVmProvider::demandOf(const Commission& commission) const
{
    const Limits& limits = commission.authority.policy->limits;
    return {commission.tenant, limits.vcpus,
            VmShape::forLimits(limits, {}).ramMib + scratchBytesFor(limits) / mib};
}

std::unique_ptr<Sandbox> MicroVmProvider::plan(const Commission& commission)
{
    return std::make_unique<MicroVm>(*this, commission);
}

void MicroVmProvider::destroy(const std::vector<Resource>& resources)
{
    destroyOnHost(resources);
}

Result<AcceleratorChoice> MicroVmProvider::chooseAccelerator(const Commission& commission)
{
    return m_hostCache.chooseAccelerator(
        jailCanUseKvm(), [&] { return probeKvm(commission); }, std::chrono::system_clock::now());
}

Status MicroVmProvider::probeKvm(const Commission& commission)
{
    const MachinePlan probe{
        .purpose = Purpose::Probe, .shape = {Accelerator::Kvm, 1, 256}, .timeToAnswer = 15s};
    Status answered;
    const Status tried = withScaffold(commission, probe, [&](Machine& machine) {
        answered = machine.boot(m_supplies);
        return waitUntilReadable(commission.cancelFd, 0ms) ? fail("it was cancelled") : Status();
    });
    if (!tried)
        return fail("{}", tried.error().text());
    return answered ? Status() : refuse("{}", answered.error().message);
}

Result<std::shared_ptr<const Template>> MicroVmProvider::templateFor(const Commission& commission,
                                                                     const VmShape& shape)
{
    const std::string key =
        sha256Hex(join({commission.tenant, commission.authority.image.digest, m_guestSha256,
                        host::fingerprint(), domainXml("template", shape, Birth::Clone, 0)},
                       "\n"));
    const auto build = [&](const TemplateCache::Saver& save) {
        return withScaffold(commission,
                            {.purpose = Purpose::Template, .shape = shape, .timeToAnswer = bootTime},
                            [&](Machine& machine) -> Status {
                                TRY(machine.boot(m_supplies));
                                return machine.saveAsTemplate(save);
                            });
    };
    return m_templates.obtain(key, commission.authority.image.digest, build, commission.cancelFd);
}

Status MicroVmProvider::rehearse(const Commission& commission, const VmShape& shape,
                                 std::shared_ptr<const Template> origin)
{
    return withScaffold(commission, {Purpose::Probe, shape, std::move(origin), nullptr, cloneTime},
                        [this](Machine& machine) { return machine.boot(m_supplies); });
}

Status MicroVmProvider::withScaffold(const Commission& commission, const MachinePlan& plan,
                                     const std::function<Status(Machine&)>& use)
{
    const std::unique_ptr<Machine> machine = TRY(Machine::enter(commission, plan));
    Status used = machine->makeJail(m_supplies);
    if (used)
        used = use(*machine);
    machine->terminate();
    TRY(commission.custody.settle(machine->claim().footprint));
    return used;
}

} // namespace mayfly
