#include "microvm/Inspection.h"

#include "base/ProcFs.h"
#include "base/Sha256.h"
#include "jail/JailCommand.h"
#include "link/Checklist.h"
#include "policy/NetworkRules.h"

namespace mayfly {
namespace {

bool hasOwnNamespace(pid_t vm, const std::string& kind)
{
    const std::string theirs = linkTarget(procfs::pathOf(vm, "ns/" + kind));
    return !theirs.empty() && theirs != linkTarget("/proc/self/ns/" + kind);
}

Status inspectProcess(pid_t vm, Checklist host)
{
    const std::string status = TRY(readFile(procfs::pathOf(vm, "status")));
    const int64_t uid = procfs::number(status, "Uid").value_or(0);
    TRY(host.require("jail.host_uid", uid, uid != 0 && uid == jailHostUid()));
    for (const auto& [name, key, wanted] : {std::tuple{"jail.capabilities", "CapPrm", 0},
                                            {"jail.no_new_privs", "NoNewPrivs", 1},
                                            {"qemu.seccomp_mode", "Seccomp", 2}})
        TRY(host.require(name, procfs::field(status, key), procfs::number(status, key) == wanted));
    for (const std::string kind : {"user", "pid", "mnt", "net", "ipc", "uts", "cgroup"})
        TRY(host.require("jail.own_namespace." + kind, hasOwnNamespace(vm, kind), hasOwnNamespace(vm, kind)));
    return {};
}

Status inspectMounts(pid_t vm, const std::string& sandboxId, Checklist host)
{
    std::vector<std::string> readOnly;
    std::vector<std::string> writable;
    for (const std::string& line : split(TRY(readFile(procfs::pathOf(vm, "mountinfo"))), "\n")) {
        const std::vector<std::string> columns = split(line, " ");
        (columns.at(5).starts_with("ro") ? readOnly : writable).push_back(columns.at(4));
    }
    host.note("jail.read_only_mounts", join(readOnly));
    return host.require("jail.writable_mounts", join(writable),
                        std::ranges::all_of(writable, [&](const std::string& path) {
                            return path == "/" + sandboxId || path == "/proc" || path.starts_with("/dev/");
                        }));
}

/// The value of each occurrence of an option on QEMU's command line.
std::vector<std::string> valuesOf(const std::vector<std::string>& commandLine, std::string_view option)
{
    std::vector<std::string> values;
    for (size_t index = 1; index < commandLine.size(); ++index) {
        if (commandLine[index - 1] == option)
            values.push_back(commandLine[index]);
    }
    return values;
}

Status inspectHardware(const InspectionSubject& subject, Checklist isolation, Checklist egress)
{
    const std::vector<std::string> commandLine = procfs::commandLine(subject.vm);
    std::vector<std::string> devices;
    for (const std::string& device : valuesOf(commandLine, "-device")) // {"driver":"NAME",...}
        devices.push_back(split(device, "{\":,").at(device.starts_with('{') ? 1 : 0));
    const std::vector<std::string> harmless{"virtio-blk-device", "virtio-serial-device", "virtserialport",
                                            "isa-serial"};
    TRY(isolation.require("vm.devices", join(devices),
                          contains(commandLine, "-nodefaults") &&
                              std::ranges::all_of(devices, [&](const std::string& device) {
                                  return contains(harmless, device);
                              })));
    isolation.note("vm.accelerator", join(valuesOf(commandLine, "-accel")));
    isolation.note("vm.memory", join(valuesOf(commandLine, "-m")));
    isolation.note("vm.processors", join(valuesOf(commandLine, "-smp")));

    const auto backends = valuesOf(commandLine, "-netdev").size() + valuesOf(commandLine, "-nic").size() +
                          valuesOf(commandLine, "-net").size();
    return egress.require("vm.network_devices", backends, backends == 0);
}

Status inspectHostLimits(const InspectionSubject& subject, Checklist host)
{
    const int scratch = subject.machine.scratch();
    const int seals = fcntl(scratch, F_GET_SEALS);
    TRY(host.require("scratch.sealed_size", TRY(sizeOf(scratch)), seals >= 0 && (seals & F_SEAL_GROW) != 0));
    const bool inCgroup = mentions(TRY(readFile(procfs::pathOf(subject.vm, "cgroup"))),
                                   subject.machine.claim().footprint.sandboxId);
    host.note("host.limit_layers",
              inCgroup ? "engine, vm-size, scratch-size, host-cgroup" : "engine, vm-size, scratch-size");
    return {};
}

Status inspectJailNetwork(const std::string& jail, pid_t member, Checklist host)
{
    host.note(jail + ".interfaces", join(TRY(procfs::networkInterfaces(procfs::pathOf(member, "net/dev")))));
    auto routes = split(TRY(readFile(procfs::pathOf(member, "net/route"))), "\n");
    std::erase_if(routes, [](const std::string& line) { return line.starts_with("Iface"); });
    return host.require(jail + ".routes", routes.size(), routes.empty());
}

Status inspectGateway(const InspectionSubject& subject, Checklist host)
{
    const NetworkPolicy& network = subject.network;
    host.note("policy.mode", nameOf(network.mode));
    if (network.mode == NetworkMode::Deny)
        return {};
    host.note("policy.connections", network.connections);
    host.note("policy.bytes", network.bytes);
    for (int number = 0; const NetworkException& exception : network.allow)
        host.note(fmt::format("policy.exception.{}", ++number),
                  fmt::format("{}{}, until {}, for {}", destinationOf(exception),
                              exception.raw ? " (raw)" : "", exception.expires, exception.owner));
    const std::vector<Resource>& seen = subject.sighting.resources;
    for (int number = 0; const Resource& resource : seen) {
        if (resource.kind == ResourceKind::Lease)
            host.note(fmt::format("gateway.lease.{}", ++number), resource.role + ", as " + resource.identity);
    }
    const auto keeper = std::ranges::find(seen, "gateway keeper", &Resource::role);
    if (keeper == seen.end())
        return fail("the verifier did not see the gateway's process");
    host.note("gateway.authority_sha256", sha256Hex(subject.order.network.authority));
    return inspectJailNetwork("gateway", ProcessIdentity::parse(keeper->identity).value().pid, host);
}

Status compareReport(const guest::Prepare& order, const guest::Ready& ready, Checklist guest)
{
    guest.note("guest.kernel", ready.kernel);
    guest.note("guest.boot_id", ready.bootId);
    guest.note("tool.started_ahead", ready.startedAhead);
    TRY(checkToolProcess(order, ready, guest));
    // Without a trace nobody would see a decoy being read, and the run would look innocent.
    TRY(guest.require("tool.trace", ready.whyUntraced ? "off: " + *ready.whyUntraced : "on",
                      !ready.whyUntraced || order.decoys.empty()));
    using Confinement = guest::Confinement;
    for (const auto& [name, member] : {std::pair{"tool.memory_bytes", &Confinement::memoryBytes},
                                       {"tool.processes", &Confinement::processes},
                                       {"tool.inodes", &Confinement::inodes}})
        TRY(guest.require(name, ready.confinement.*member,
                          ready.confinement.*member == order.confinement.*member));
    const int64_t free = ready.confinement.diskBytes;
    return guest.require("tool.disk_bytes", free,
                         free >= order.confinement.diskBytes - mib &&
                             free <= order.confinement.diskBytes + 2 * mib);
}

} // namespace

Result<Enforcement> inspect(const InspectionSubject& subject)
{
    Enforcement seen;
    const Checklist isolation(seen.isolation, Source::HostObserved);
    Checklist egress(seen.egress, Source::HostObserved);
    TRY(inspectGateway(subject, egress));
    TRY(inspectProcess(subject.vm, isolation));
    TRY(inspectMounts(subject.vm, subject.machine.claim().footprint.sandboxId, isolation));
    TRY(inspectHardware(subject, isolation, egress));
    TRY(inspectHostLimits(subject, isolation));
    TRY(inspectJailNetwork("jail", subject.vm, egress));
    TRY(compareReport(subject.order, subject.ready, {seen.isolation, Source::GuestReported}));
    const std::string interfaces = join(subject.ready.networkInterfaces);
    TRY(Checklist(seen.egress, Source::GuestReported)
            .require("guest.interfaces", interfaces, interfaces == "lo"));
    return seen;
}

} // namespace mayfly
