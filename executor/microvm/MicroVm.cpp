#include "microvm/MicroVm.h"

#include "base/MemoryFile.h"
#include "base/ProcFs.h"
#include "base/Random.h"
#include "base/Sha256.h"
#include "lifecycle/ArtifactIntake.h"
#include "lifecycle/Leasing.h"
#include "link/Checklist.h"
#include "microvm/Inspection.h"

#include <spdlog/spdlog.h>

namespace mayfly {
namespace {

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

/// Its environment is not the run's, which could lead the interpreter into the layer.
Result<Workload> rehearsalOf(Interpreter interpreter, const Image& image, const std::string& drive)
{
    Launch launch{"rehearsal.sh", interpreter == Interpreter::None ? Interpreter::PosixShell : interpreter};
    if (interpreter == Interpreter::Python || interpreter == Interpreter::Node)
        launch.entry = interpreter == Interpreter::Python ? "rehearsal.py" : "rehearsal.js";
    Workload rehearsal{TRY(makeSealedMemoryFile("mayfly-rehearsal", drive)),
                       sha256Hex(drive),
                       launch.commandWith({}),
                       {"LANG=C.UTF-8", "PATH=/usr/bin", "PYTHONUNBUFFERED=1"}};
    rehearsal.command.front() = TRY(image.description.pathOf(nameOf(launch.interpreter)));
    return rehearsal;
}

} // namespace

Status MicroVm::standBy(Interpreter interpreter, const Workload& foreseen)
{
    m_rehearsal = TRY(
        rehearsalOf(interpreter, m_commission.authority.image, m_provider.supplies().guest.rehearsalDrive));
    m_rehearsal.decoys = foreseen.decoys;
    const VmShape shape = TRY(chooseShape());
    TRY(start({Purpose::Spare, shape, TRY(m_provider.templateFor(m_commission, shape)), &m_rehearsal,
               MicroVmProvider::cloneTime}));
    TRY(m_commission.custody.witness(m_machine->claim()));
    TRY(rehearse());
    TRY(m_machine->guest().standBy({foreseen.command, foreseen.environment}, 1min, m_commission.cancelFd));
    m_machine->setAsleep(true);
    return {};
}

/// An emulator is many times slower on code that it has not yet translated, so a spare goes through a whole
/// run.
Status MicroVm::rehearse()
{
    const Policy& policy = *m_commission.authority.policy;
    guest::Prepare order = TRY(orderFor(m_rehearsal));
    order.isRehearsal = true;
    const Deadline deadline = 1min;
    GuestLink& link = m_machine->guest();
    link.prepare(std::move(order));
    TRY(link.awaitReady(deadline, m_commission.cancelFd));
    m_tunnel = TRY(Tunnel::open(policy.network, nullptr));
    link.start({}, *m_tunnel);
    std::optional<SandboxEvent> event;
    while (!event || !std::holds_alternative<ToolExit>(*event)) {
        if (deadline.passed() || waitUntilReadable(m_commission.cancelFd, 0ms))
            return fail("its rehearsal did not end");
        event = TRY(link.nextEvent(deadline, m_commission.cancelFd));
    }
    // The guest would report a limit again, as the run's.
    if (const ToolExit& exit = std::get<ToolExit>(*event); exit.code != 0 || !exit.limitsReached.empty())
        return fail("its rehearsal failed, or reached a limit");
    ArtifactIntake nothing(policy.limits);
    return link.collect(nothing, Custody::usualPatience);
}

Status MicroVm::dedicate(const std::string& runId, int cancelFd)
{
    m_commission.runId = runId;
    m_commission.cancelFd = cancelFd;
    m_machine->setAsleep(false);
    TRY(m_commission.custody.dedicate(m_machine->claim(), runId));
    return m_machine->guest().greet({}, Custody::usualPatience, cancelFd);
}

Result<Origin> MicroVm::provision(const Workload& workload)
{
    Origin origin = TRY(startMachine(workload));
    m_tunnel = TRY(Tunnel::open(m_commission.authority.policy->network,
                                TRY(startGateway(m_commission, m_machine->claim(), workload))));
    return origin;
}

Result<Origin> MicroVm::startMachine(const Workload& workload)
{
    if (m_machine) {
        const MachinePlan& spare = m_machine->plan();
        TRY(m_machine->load(workload, false));
        return Origin{spare.shape.accelerator, StartMethod::Spare, spare.origin->sha256};
    }
    if (!m_commission.authority.policy->vm.requireColdBoot) {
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

Result<guest::Prepare> MicroVm::orderFor(const Workload& workload) const
{
    const Authority& authority = m_commission.authority;
    return guest::Prepare{.entropy = randomBytes(64),
                          .hostName = m_machine->claim().footprint.sandboxId,
                          .nanosecondsSinceEpoch = std::chrono::system_clock::now().time_since_epoch() / 1ns,
                          .driveBytes = TRY(sizeOf(workload.drive.get())),
                          .driveSha256 = workload.driveSha256,
                          .confinement = confinementOf(*authority.policy),
                          .command = workload.command,
                          .environment = workload.environment,
                          .terminal = terminalOf(workload),
                          .decoys = decoysOf(workload),
                          .trace = authority.policy->behaviour.trace,
                          .hasLayer = authority.layer.has_value()};
}

Status MicroVm::prepare(const Workload& workload)
{
    m_order = TRY(orderFor(workload));
    m_order.network = m_tunnel->order();
    m_machine->guest().prepare(m_order);
    return {};
}

Result<Enforcement> MicroVm::initialize(const Sighting& sighting)
{
    const auto vm = std::ranges::find(sighting.resources, "vm", &Resource::role);
    if (vm == sighting.resources.end())
        return fail("the verifier did not see the VM's process");
    m_vm = ProcessIdentity::parse(vm->identity).value();

    constexpr int64_t slowestHashingPerSecond = 4 * mib;
    const auto ready = m_machine->guest().awaitReady(
        1min + Seconds(m_order.driveBytes / slowestHashingPerSecond), m_commission.cancelFd);
    if (!ready)
        return explain(ready.error());
    if (ready->driveSha256 != m_order.driveSha256)
        return refuse("the payload differs from its manifest, as the guest hashed it");
    Enforcement enforcement = TRY(
        inspect({*m_machine, m_vm.pid, m_order, *ready, m_commission.authority.policy->network, sighting}));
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
    return breachOfProtocol(error);
}

} // namespace mayfly
