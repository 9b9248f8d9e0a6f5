#include "verifier/HostInventory.h"

#include "jail/JailMarker.h"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <future>

namespace mayfly {
namespace {

constexpr int64_t largestTable = 256 * mib;

/// A process that ends, or is not ours to read, is no failure to look. Anything else is.
Status excuseFailure()
{
    if (errno == ENOENT || errno == ESRCH || errno == EACCES || errno == EPERM || errno == EINVAL)
        return {};
    return failErrno("cannot read the process table");
}

Result<std::string> readTable(pid_t pid, std::string_view name)
{
    errno = 0;
    auto table = readFile(procfs::pathOf(pid, name), largestTable);
    if (!table)
        TRY(excuseFailure());
    return std::move(table).value_or("");
}

} // namespace

Result<HostInventory> HostInventory::take(const std::string& sandboxId)
{
    HostInventory inventory;
    inventory.m_sandboxId = sandboxId;
    inventory.m_jails = {sandboxId, gatewayJailOf(sandboxId)};
    const std::vector<pid_t> pids = TRY(procfs::processes());
    if (!contains(pids, getpid()))
        return fail("/proc does not show this host's processes");
    for (const pid_t pid : pids) {
        errno = 0;
        auto stat = procfs::stat(pid);
        if (!stat && errno != 0)
            TRY(excuseFailure());
        if (stat && !stat->ended())
            inventory.m_processes.push_back({pid, std::move(*stat)});
    }
    TRY(inventory.examineAll());
    inventory.m_unixSockets = TRY(readFile("/proc/net/unix", largestTable));
    return inventory;
}

/// On two threads, since every result waits for this.
Status HostInventory::examineAll()
{
    std::atomic<size_t> taken = 0;
    const auto examineTheRest = [&]() -> Status {
        for (size_t next = taken++; next < m_processes.size(); next = taken++)
            TRY(examine(m_processes[next]));
        return {};
    };
    std::future<Status> beside = std::async(std::launch::async, examineTheRest);
    TRY(examineTheRest());
    return beside.get();
}

Status HostInventory::examine(Process& process) const
{
    const pid_t pid = process.pid;
    // It has no command line, descriptors or mappings, and no process can pass for one.
    if (process.stat.isKernelThread) {
        process.readable = true;
        return {};
    }
    const std::vector<std::string> commandLine = procfs::commandLine(pid);
    for (const std::string& jail : m_jails) {
        if (bearsJailMarker(commandLine, jail)) {
            process.jail = jail;
            process.bearsMarker = true;
        }
    }
    process.mountNamespace = linkTarget(procfs::pathOf(pid, "ns/mnt"));
    process.readable = !process.mountNamespace.empty();
    TRY(examineMounts(process));

    const auto note = [&](std::string how, std::string what) {
        if (isOfInterest(what))
            process.holds.push_back({std::move(how), std::move(what)});
    };
    note("works in", linkTarget(procfs::pathOf(pid, "cwd")));
    const Path descriptors = procfs::pathOf(pid, "fd");
    const auto numbers = listFolder(descriptors);
    if (!numbers)
        return excuseFailure();
    for (const std::string& number : *numbers)
        note("has descriptor " + number + " open on", linkTarget(descriptors / number));
    if (const std::string maps = TRY(readTable(pid, "maps")); mentions(maps, m_sandboxId)) {
        for (const std::string& line : split(maps, "\n"))
            note("maps", line.substr(std::min(line.find('/'), line.size())));
    }
    return {};
}

Status HostInventory::examineMounts(Process& process) const
{
    // The columns are: id, parent, device, root, mount point.
    for (const std::string& line : split(TRY(readTable(process.pid, "mountinfo")), "\n")) {
        if (!mentions(line, m_sandboxId))
            continue;
        const std::vector<std::string> columns = split(line, " ");
        if (const std::string name = columns.at(4).substr(1); contains(m_jails, name)) {
            process.jail = name;
            process.seesJailMount = true;
        }
        if (isOfInterest(columns.at(3)))
            process.holds.push_back({"has a mount of", columns.at(3)});
    }
    return {};
}

bool HostInventory::isOfInterest(std::string_view name) const
{
    return mentions(name, m_sandboxId) || name.starts_with("mnt:[");
}

std::optional<std::string> HostInventory::evidenceIn(const Process& process, const Resource& resource)
{
    const auto heldAs = [&](const std::string& start) -> std::optional<std::string> {
        const auto hold = std::ranges::find_if(
            process.holds, [&](const Hold& each) { return each.what.starts_with(start); });
        return hold == process.holds.end() ? std::nullopt : std::optional(hold->how + " it");
    };
    const auto when = [](bool found, const char* words) {
        return found ? std::optional<std::string>(words) : std::nullopt;
    };
    switch (resource.kind) {
    case ResourceKind::Jail:
        return when(process.jail == resource.identity, "belongs to it");
    case ResourceKind::Process:
        return when(ProcessIdentity{process.pid, process.stat.startTime}.text() == resource.identity,
                    "is alive");
    case ResourceKind::Filesystem:
        return process.seesJailMount && process.jail == resource.identity ? "has it mounted"
                                                                          : heldAs("/" + resource.identity);
    case ResourceKind::Namespace:
        return process.mountNamespace == resource.identity ? "is in it" : heldAs(resource.identity);
    case ResourceKind::Memory:
    case ResourceKind::Lease:
        return heldAs("/memfd:" + resource.identity);
    default:
        return std::nullopt;
    }
}

std::vector<std::string> HostInventory::find(const Resource& resource) const
{
    if (resource.kind == ResourceKind::Socket && mentions(m_unixSockets, " @" + resource.identity))
        return {"it is open, in /proc/net/unix"};
    if (struct stat status{}; resource.kind == ResourceKind::Cgroup &&
                              (stat(resource.identity.c_str(), &status) == 0 || errno != ENOENT))
        return {"its folder exists"};
    // A namespace whose member does not see the jail's mount is a later one that was given the same number.
    const auto isStranger = [&](const Process& process) {
        return process.mountNamespace == resource.identity && !process.seesJailMount;
    };
    if (resource.kind == ResourceKind::Namespace && std::ranges::any_of(m_processes, isStranger))
        return {};
    std::vector<std::string> places;
    for (const Process& process : m_processes) {
        if (const auto evidence = evidenceIn(process, resource))
            places.push_back(process.label() + " " + *evidence);
    }
    return places;
}

std::string_view HostInventory::method(ResourceKind kind) const
{
    switch (kind) {
    case ResourceKind::Jail:
        return "searched every process's command line and mount table for the sandbox's id";
    case ResourceKind::Process:
        return "searched the process table for its pid and start time";
    case ResourceKind::Filesystem:
        return "searched every process's mounts, open files, mappings and working folder";
    case ResourceKind::Namespace:
        return "searched every process's mount namespace and open files";
    case ResourceKind::Memory:
        return "searched every process's open files and mappings for its name";
    case ResourceKind::Lease:
        return "searched every process's open files and mappings for the memory that held the secret";
    case ResourceKind::Socket:
        return "searched /proc/net/unix for its name";
    case ResourceKind::Cgroup:
    case ResourceKind::Pod:
        break;
    }
    return "looked for its folder in the cgroup filesystem";
}

std::vector<Resource> HostInventory::discover() const
{
    std::vector<Resource> resources;
    for (const Process& process : m_processes) {
        if (process.jail.empty())
            continue;
        const bool ofGateway = process.jail != m_sandboxId;
        const std::string role = process.role(ofGateway ? "program" : "supervisor");
        const std::string owner = ofGateway ? "gateway " : "";
        resources.push_back({ResourceKind::Process, owner + role,
                             ProcessIdentity{process.pid, process.stat.startTime}.text()});
        if (role == "keeper")
            resources.push_back({ResourceKind::Namespace, owner + "jail mounts", process.mountNamespace});
    }
    return resources;
}

int64_t HostInventory::processesUnreadable() const
{
    return std::ranges::count(m_processes, false, &Process::readable);
}

std::string HostInventory::Process::label() const
{
    return fmt::format("process {} ({})", pid, printable(stat.name));
}

std::string HostInventory::Process::role(const char* ofProgram) const
{
    if (!seesJailMount)
        return "launcher";
    if (procfs::field(readTable(pid, "status").value_or(""), "NSpid").ends_with("\t1"))
        return "keeper";
    return bearsMarker ? ofProgram : stat.name.starts_with("qemu") ? "vm" : "other";
}

} // namespace mayfly
