#include "microvm/Machine.h"

#include "base/MemoryFile.h"
#include "jail/Cgroup.h"
#include "microvm/Host.h"
#include "microvm/Scratch.h"
#include "worker/WorkerProtocol.h"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace mayfly {
namespace {

/// A clone believes its template about its drives' capacity, so a template's are as large as any can be.
constexpr int64_t payloadCapacity = worker::largestFile;
constexpr int64_t templateScratchCapacity = 128 * gib;

const std::string channelRole = "channel";

/// The size of each memory file that a VM has to itself.
std::map<std::string, int64_t> memoryFilesOf(const MachinePlan& plan, const Limits& limits)
{
    std::map<std::string, int64_t> sizes{
        {vm_file::payload, payloadCapacity},
        {vm_file::scratch, plan.workload ? scratchBytesFor(limits) : templateScratchCapacity}};
    if (plan.purpose == Purpose::Template)
        sizes.insert({{vm_file::ram, plan.shape.ramMib * mib}, {supervisor::deviceState, 0}});
    return sizes;
}

/// A connected socket with a name takes no connections, but it shows in the kernel's table, whoever holds it.
Status nameSocket(int socket, const std::string& name)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    const size_t length =
        offsetof(sockaddr_un, sun_path) + 1 + name.copy(&address.sun_path[1], sizeof address.sun_path - 1);
    return checked(bind(socket, reinterpret_cast<sockaddr*>(&address), static_cast<socklen_t>(length)),
                   "name the guest's channel");
}

} // namespace

Result<std::unique_ptr<Machine>> Machine::enter(const Commission& commission, MachinePlan plan)
{
    Footprint footprint = TRY(Footprint::ofNewJail(plan.purpose, commission.runId));
    for (const auto& [role, size] : memoryFilesOf(plan, commission.authority.policy->limits))
        footprint.resources.push_back({ResourceKind::Memory, role, footprint.nameFor(role)});
    footprint.resources.push_back({ResourceKind::Socket, channelRole, footprint.nameFor(channelRole)});
    for (const Path& folder : cgroup::foldersFor(footprint.sandboxId))
        footprint.resources.push_back({ResourceKind::Cgroup, "host limits", folder});
    Claim claim = TRY(commission.custody.enter(std::move(footprint)));
    return std::make_unique<Machine>(commission, std::move(plan), std::move(claim));
}

Status Machine::makeJail(const MachineSupplies& supplies)
{
    TRY(makeMemory());
    const Path& image = m_commission.authority.image.folder;
    const Fd initrd = TRY(makeSealedMemoryFile(
        "mayfly-initrd", supplies.guest.archive + TRY(readFile(image / image_part::modules))));
    const Fd channel = TRY(makeChannel());

    JailPlan jail = supervisor::jailPlan(m_claim.footprint.sandboxId);
    jail.stream = channel.get();
    jail.withKvm = m_plan.shape.accelerator == Accelerator::Kvm;
    jail.cgroups = TRY(makeCgroups());
    jail.readOnlyFiles = {{image_part::root, image / image_part::root},
                          {image_part::kernel, image / image_part::kernel}};
    jail.memoryFiles[vm_file::initrd] = initrd.get();
    // Neither a template nor any other VM that is not the run's own is shown its layer.
    Fd blank;
    if (const auto& layer = m_commission.authority.layer; layer && m_plan.workload) {
        jail.readOnlyFiles[vm_file::layer] = layer->folder / layer_part::files;
    } else {
        blank = TRY(makeMemoryFile("mayfly-no-layer", payloadCapacity));
        TRY(sealContent(blank.get()));
        jail.memoryFiles[vm_file::layer] = blank.get();
    }
    for (const auto& [role, file] : m_memory)
        jail.memoryFiles[role] = file.get();
    if (m_plan.origin) {
        jail.memoryFiles.insert({{vm_file::ram, m_plan.origin->ram.get()},
                                 {supervisor::deviceState, m_plan.origin->devices.get()}});
        // Seals do not stop an earlier jail's chmod, and QEMU opens RAM for writing even to map it privately.
        for (const Fd* shared : {&m_plan.origin->ram, &m_plan.origin->devices})
            TRY(checked(fchmod(shared->get(), 0666), "share the template"));
    }
    m_jail = TRY(Jail::start(jail));
    return {};
}

Status Machine::boot(const MachineSupplies& supplies)
{
    Status booted = startAndGreet(supplies);
    // KVM can stop working, as when another hypervisor takes the CPU's virtualization.
    if (!booted && m_plan.shape.accelerator == Accelerator::Kvm &&
        !waitUntilReadable(m_commission.cancelFd, 0ms))
        supplies.hostCache.forgetKvm();
    return booted;
}

Status Machine::startAndGreet(const MachineSupplies& supplies)
{
    const Birth birth = m_plan.origin                         ? Birth::Clone
                        : m_plan.purpose == Purpose::Template ? Birth::BootAsTemplate
                                                              : Birth::ColdBoot;
    const supervisor::StartDomain request{
        domainXml(m_claim.footprint.sandboxId, m_plan.shape, birth, host::tscKhz()),
        supplies.hostCache.capabilities(), birth == Birth::Clone};
    // No tool has run in this jail, so this is the last time that its word can be kept for others.
    supplies.hostCache.keepCapabilities(
        TRY(m_jail->ask<supervisor::Request>(request, 1min, m_commission.cancelFd)));
    const guest::Greet greeting{.warmCaches = birth == Birth::BootAsTemplate};
    if (const Status answered = m_guest->greet(greeting, m_plan.timeToAnswer, m_commission.cancelFd);
        !answered)
        return Failure(explain(answered.error()));
    return {};
}

Status Machine::saveAsTemplate(const TemplateCache::Saver& save)
{
    TRY(m_jail->ask<supervisor::Request>(supervisor::SaveDevices{}, 1min, m_commission.cancelFd));
    m_jail.reset();
    return save(m_memory.at(vm_file::ram).get(), m_memory.at(supervisor::deviceState).get());
}

void Machine::terminate()
{
    m_jail.reset();
    m_guest.reset();
    m_memory.clear();
}

Status Machine::makeMemory()
{
    const Limits& limits = m_commission.authority.policy->limits;
    for (const auto& [role, size] : memoryFilesOf(m_plan, limits))
        m_memory[role] = TRY(makeMemoryFile(m_claim.footprint.nameFor(role), size));
    if (m_plan.workload) {
        TRY(load(*m_plan.workload, m_plan.purpose == Purpose::Spare));
        TRY(formatScratch(scratch(), limits));
    } else {
        TRY(sealContent(m_memory.at(vm_file::payload).get()));
    }
    return sealSize(scratch());
}

Status Machine::load(const Workload& workload, bool isRehearsal)
{
    const int payload = m_memory.at(vm_file::payload).get();
    TRY(checked(lseek(payload, 0, SEEK_SET), "fill the payload drive"));
    TRY(TRY(FileRange::whole(workload.drive.get())).copyTo(payload));
    return isRehearsal ? Status() : sealContent(payload);
}

Result<Fd> Machine::makeChannel()
{
    SocketPair ends = TRY(makeSocketPair());
    TRY(nameSocket(ends.ours.get(), m_claim.footprint.nameFor(channelRole + ".engine")));
    TRY(nameSocket(ends.theirs.get(), m_claim.footprint.nameFor(channelRole + ".jail")));
    m_guest.emplace(std::move(ends.ours));
    return std::move(ends.theirs);
}

Result<std::vector<Path>> Machine::makeCgroups()
{
    // A clone can be charged both for its own pages and for the template's that it was first to touch.
    constexpr int64_t qemuBytes = 1536 * mib; // most of it for translated code
    const cgroup::Caps caps{2 * m_plan.shape.ramMib * mib +
                                scratchBytesFor(m_commission.authority.policy->limits) + qemuBytes,
                            512};
    std::vector<Path> made;
    const size_t unmade = std::erase_if(m_claim.footprint.resources, [&](const Resource& resource) {
        if (resource.kind != ResourceKind::Cgroup)
            return false;
        if (cgroup::create(resource.identity, caps)) {
            made.emplace_back(resource.identity);
            return false;
        }
        cgroup::remove(resource.identity);
        return !isPresent(resource.identity);
    });
    if (unmade > 0)
        TRY(m_commission.custody.update(m_claim));
    return made;
}

} // namespace mayfly
