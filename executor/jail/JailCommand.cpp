#include "jail/JailCommand.h"

#include "base/Helpers.h"
#include "base/MemoryFile.h"
#include "base/Programs.h"
#include "jail/Inside.h"
#include "jail/JailMarker.h"

#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {
namespace {

constexpr uid_t standInForRoot = 65533;

bool startedByRoot()
{
    return geteuid() == 0;
}

std::optional<gid_t> kvmGroup()
{
    struct stat device {};
    if (stat("/dev/kvm", &device) < 0 || device.st_gid == 0 || (device.st_mode & S_IWGRP) == 0)
        return std::nullopt;
    return device.st_gid;
}

class Builder {
public:
    explicit Builder(JailCommand& result)
        : m_result(result)
    {
    }

    void add(std::initializer_list<std::string> words)
    {
        m_result.command.arguments.insert(m_result.command.arguments.end(), words);
    }

    /// The descriptor's number in the jail.
    std::string pass(int fd)
    {
        m_result.command.descriptors.push_back(fd);
        return std::to_string(m_result.command.descriptors.size() - 1);
    }

    int keep(Fd file) { return m_result.files.emplace_back(std::move(file)).get(); }

    /// By descriptor, because the jail's user may have no way to the file's path.
    void copyIn(Fd file, const std::string& path)
    {
        add({"--perms", "0555", "--file", pass(keep(std::move(file))), path});
    }

    void attach(const std::string& name, int fd)
    {
        add({"--symlink", "/proc/1/fd/" + pass(fd), inside::attachment(name)});
    }

private:
    JailCommand& m_result;
};

void isolate(Builder& builder)
{
    // --unshare-all only tries the user namespace.
    builder.add({"--unshare-all", "--unshare-user", "--disable-userns", "--new-session", "--as-pid-1"});
    builder.add({"--uid", "1000", "--gid", "1000", "--hostname", "jail", "--cap-drop", "ALL", "--clearenv"});
}

void lendSystemFolders(Builder& builder)
{
    // Not all of /usr: a checkout or a home may be under /usr/local or /usr/src.
    for (const std::string name : {"bin", "sbin", "lib", "lib64", "libexec", "share"})
        builder.add(
            {"--ro-bind-try", "/usr/" + name, "/usr/" + name, "--symlink", "usr/" + name, "/" + name});
    for (const std::string path : {"/etc/ld.so.cache", "/sys/devices/system/cpu", "/sys/devices/system/node"})
        builder.add({"--ro-bind-try", path, path});
    builder.add({"--proc", "/proc", "--dev", "/dev"});
}

void makeWorkFolder(Builder& builder, const JailPlan& plan)
{
    // The id is in the mount's name and in every path on it, so the verifier finds it mounted or not.
    const std::string mount = "/" + plan.id;
    builder.add({"--size", std::to_string(plan.workFolderBytes), "--tmpfs", mount, "--dir", mount + mount});
    builder.add({"--symlink", mount + mount, std::string(inside::workFolder), "--chdir", mount + mount});
}

Status lendReadOnly(Builder& builder, const std::string& name, const Path& path)
{
    // An owner can make its file writable again, so a jail that runs as the owner gets a read-only mount.
    if (!startedByRoot()) {
        builder.add({"--ro-bind", path, inside::attachment(name)});
        return {};
    }
    const int file = builder.keep(TRY(openFile(path)));
    struct stat status {};
    TRY(checked(fstat(file, &status), "examine " + path.native()));
    if (status.st_uid == standInForRoot)
        return refuse("{} belongs to the user that jails run as", path.native());
    if ((status.st_mode & ALLPERMS) != 0444)
        TRY(checked(fchmod(file, 0444), "make " + path.native() + " read-only"));
    builder.attach(name, file);
    return {};
}

std::function<bool()> confinement(Builder& builder, const JailPlan& plan)
{
    std::vector<int> cgroupDoors;
    for (const Path& cgroup : plan.cgroups) {
        if (auto door = openFile(cgroup / "cgroup.procs", O_WRONLY))
            cgroupDoors.push_back(builder.keep(std::move(*door)));
    }
    const std::optional<gid_t> group = plan.withKvm ? kvmGroup() : std::nullopt;
    return [cgroupDoors, group] {
        // A cgroup is a further layer. The isolation record says whether the VM really is in one.
        for (const int door : cgroupDoors)
            std::ignore = write(door, "0", 1);
        setpriority(PRIO_PROCESS, 0, 5); // the desktop comes first
        const rlimit noCoreDumps{0, 0};
        if (setrlimit(RLIMIT_CORE, &noCoreDumps) < 0)
            return false;
        // bubblewrap's --uid only renames the user: started by root, the jail would still be host root.
        return !startedByRoot() || (setgroups(group ? 1 : 0, group ? &*group : nullptr) == 0 &&
                                    setgid(standInForRoot) == 0 && setuid(standInForRoot) == 0);
    };
}

} // namespace

uid_t jailHostUid()
{
    return startedByRoot() ? standInForRoot : geteuid();
}

bool jailCanUseKvm()
{
    struct stat device {};
    if (access("/dev/kvm", R_OK | W_OK) < 0 || stat("/dev/kvm", &device) < 0)
        return false;
    return !startedByRoot() || kvmGroup() || (device.st_mode & S_IWOTH) != 0;
}

Result<JailCommand> JailCommand::make(const JailPlan& plan, const JailEnds& ends)
{
    JailCommand result;
    result.command.program = TRY(systemProgram("bwrap", "bubblewrap"));
    result.command.descriptors = {-1,         ends.diagnostics, ends.diagnostics,
                                  ends.lease, ends.control,     plan.stream};

    Builder builder(result);
    isolate(builder);
    lendSystemFolders(builder);
    makeWorkFolder(builder, plan);
    if (plan.withKvm)
        builder.add({"--dev-bind", "/dev/kvm", "/dev/kvm"});
    for (const auto& [name, fd] : plan.memoryFiles)
        builder.attach(name, fd);
    for (const auto& [name, path] : plan.readOnlyFiles)
        TRY(lendReadOnly(builder, name, path));

    // libvirt wants to look its user up.
    builder.copyIn(TRY(makeSealedMemoryFile("passwd", "jail:x:1000:1000::/tmp:/bin/false\n")), "/etc/passwd");
    builder.copyIn(TRY(makeSealedMemoryFile("group", "jail:x:1000:\n")), "/etc/group");
    const std::string program = std::string(jailedProgramFolder) + plan.program;
    builder.copyIn(TRY(helpers::open(plan.program)), program);

    // The launcher holds the pipe's other end too. If we died and its report failed, it would leave its child
    // waiting for ever.
    builder.pass(ends.infoRead);
    builder.add({"--info-fd", builder.pass(ends.infoWrite), "--remount-ro", "/dev", "--remount-ro", "/"});
    builder.add({"--", program, jailMarker(plan.id)});
    result.command.prepare = confinement(builder, plan);
    return result;
}

} // namespace mayfly
