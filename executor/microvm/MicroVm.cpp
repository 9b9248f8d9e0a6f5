#include "microvm/MicroVm.h"

#include "base/ProcFs.h"
#include "base/Random.h"
#include "lifecycle/Leasing.h"
#include "microvm/Inspection.h"

#include <spdlog/spdlog.h>

namespace mayfly {
namespace {

guest::Confinement confinementOf(const Policy& policy)
{
    const Limits& limits = policy.limits;
    return {.uid = policy.identity.uid,
            .gid = policy.identity.gid,
            .memoryBytes = limits.memoryMib * mib,
            .processes = limits.processes,
            .openFiles = limits.openFiles,
            .diskBytes = limits.diskMib * mib,
            .inodes = limits.inodes};
}

std::optional<guest::Resize> terminalOf(const Workload& workload)
{
    if (!workload.terminal)
        return std::nullopt;
    return guest::Resize{workload.terminal->columns, workload.terminal->rows};
}

std::vector<guest::Decoy> decoysOf(const Workload& workload)
{
    std::vector<guest::Decoy> files;
    for (const behaviour::Decoy& decoy : workload.decoys)
        files.push_back({decoy.path, decoy.content, decoy.ageSeconds});
    return files;
}

} // namespace

Result<Origin> MicroVm::provision(const Workload& workload)
{
    Origin origin = TRY(startMachine(workload));
    m_tunnel = TRY(Tunnel::open(m_commission.authority.policy->network,
                                TRY(startGateway(m_commission, m_machine->claim(), workload))));
    return origin;
}

Result<Origin> MicroVm::startMachine(const Workload& workload)
{
    const Policy& policy = *m_commission.authority.policy;
    if (!policy.vm.requireColdBoot) {
        const VmShape shape = TRY(chooseShape());
        auto cloned = startClone(shape, workload);
        if (cloned)
            return Origin{shape.accelerator, StartMethod::Template, std::move(*cloned)};
        TRY(abandonClone(cloned.error()));
    }
    const VmShape shape = TRY(chooseShape()); // a failed clone may have changed the choice
    TRY(start({Purpose::Run, shape, nullptr, &workload, MicroVmProvider::bootTime}));
    return Origin{shape.accelerator, StartMethod::Cold};
}

Result<VmShape> MicroVm::chooseShape()
{
    const Policy& policy = *m_commission.authority.policy;
    const AcceleratorChoice choice = TRY(m_provider.chooseAccelerator(m_commission));
    if (policy.vm.requireKvm && choice.whyNotKvm)
        return fail("the policy {} requires KVM, but {}", policy.name, choice.whyNotKvm->message)
            .withCure("`mayfly doctor` names the cure.");
    return VmShape::forLimits(policy.limits, choice.accelerator);
}

Status MicroVm::start(MachinePlan plan)
{
    m_machine = TRY(Machine::enter(m_commission, std::move(plan)));
    TRY(m_machine->makeJail(m_provider.supplies()));
    return m_machine->boot(m_provider.supplies());
}

Result<std::string> MicroVm::startClone(const VmShape& shape, const Workload& workload)
{
    const auto origin = TRY(m_provider.templateFor(m_commission, shape));
    TRY(start({Purpose::Run, shape, origin, &workload, MicroVmProvider::cloneTime}));
    return origin->sha256;
}

Status MicroVm::abandonClone(const Error& cause)
{
    if (waitUntilReadable(m_commission.cancelFd, 0ms))
        return Failure(cause);
    spdlog::warn("booting cold, because a clone did not start: {}", printable(cause.message));
    if (const std::unique_ptr<Machine> failed = std::move(m_machine)) {
        failed->terminate();
        m_provider.discard(*failed->plan().origin);
        TRY(m_commission.custody.settle(failed->claim().footprint));
    }
    return m_commission.custody.checkOpen();
}

Result<Enforcement> MicroVm::initialize(const Workload& workload, const Sighting& sighting)
{
    const auto vm = std::ranges::find(sighting.resources, "vm", &Resource::role);
    if (vm == sighting.resources.end())
        return fail("the verifier did not see the VM's process");
    m_vm = ProcessIdentity::parse(vm->identity).value();

    const int64_t driveBytes = TRY(sizeOf(workload.drive.get()));
    const guest::Prepare order{.entropy = randomBytes(64),
                               .hostName = sighting.sandboxId,
                               .nanosecondsSinceEpoch =
                                   std::chrono::system_clock::now().time_since_epoch() / 1ns,
                               .driveBytes = driveBytes,
                               .driveSha256 = workload.driveSha256,
                               .confinement = confinementOf(*m_commission.authority.policy),
                               .command = workload.command,
                               .environment = workload.environment,
                               .terminal = terminalOf(workload),
                               .decoys = decoysOf(workload),
                               .trace = m_commission.authority.policy->behaviour.trace,
                               .hasLayer = m_commission.authority.layer.has_value(),
                               .network = m_tunnel->order()};
    constexpr int64_t slowestHashingPerSecond = 4 * mib;
    const auto ready = m_machine->guest().prepare(order, 1min + Seconds(driveBytes / slowestHashingPerSecond),
                                                  m_commission.cancelFd);
    if (!ready)
        return explain(ready.error());
    if (ready->driveSha256 != order.driveSha256)
        return refuse("the payload differs from its manifest, as the guest hashed it");
    Enforcement enforcement =
        TRY(inspect({*m_machine, m_vm.pid, order, *ready, m_commission.authority.policy->network, sighting}));
    m_cpuTimeBeforeTool = TRY(totalCpuTime()); // also shows that the process inspected was still the VM
    return enforcement;
}

void MicroVm::launch(Fd input)
{
    m_machine->guest().start(std::move(input), *m_tunnel);
}

Result<std::optional<SandboxEvent>> MicroVm::nextEvent(Deadline deadline, int cancelFd)
{
    auto event = m_machine->guest().nextEvent(deadline, cancelFd);
    return event ? std::move(event) : explain(std::move(event.error()));
}

Result<Milliseconds> MicroVm::cpuTime()
{
    return TRY(totalCpuTime()) - m_cpuTimeBeforeTool;
}

Result<Milliseconds> MicroVm::totalCpuTime() const
{
    const auto stat = procfs::stat(m_vm.pid);
    if (!stat || stat->startTime != m_vm.startTime)
        return explain({"the VM's process is gone"});
    return stat->cpuTime;
}

Error MicroVm::explainSilence()
{
    return explain(m_machine->guest().silence().value()).value();
}

Status MicroVm::collect(ArtifactIntake& intake, Seconds patience)
{
    const Status collected = m_machine->guest().collect(intake, patience);
    return collected ? collected : explain(collected.error());
}

void MicroVm::terminate()
{
    if (m_tunnel)
        m_tunnel->close("the VM ended first");
    if (m_machine)
        m_machine->terminate();
}

Failure MicroVm::explain(Error error) const
{
    if (!error.refusal)
        return Failure(m_machine->explain(std::move(error)));
    return refuse("the guest broke the protocol: {}", error.message)
        .withCure("It may have been taken over; `mayfly engine pause` stops new runs.");
}

} // namespace mayfly
