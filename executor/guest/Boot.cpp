#include "guest/Boot.h"

#include "guest/Mounts.h"
#include "wire/GuestProtocol.h"

#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace mayfly::guest {
namespace {

Status mountKernelFilesystems()
{
    TRY(mountFilesystem("devtmpfs", "dev", "/dev", MS_NOSUID));
    TRY(mountFilesystem("sysfs", "sys", "/sys", noPrivileges));
    return mountFilesystem("proc", "proc", "/proc", noPrivileges, "hidepid=invisible");
}

Status loadModules()
{
    constexpr int compressedFile = 4; // MODULE_INIT_COMPRESSED_FILE, which older headers lack
    for (const Path name : TRY(listFolder("/"))) {
        if (!name.native().starts_with("module-"))
            continue;
        const Fd module = TRY(openFile("/" / name));
        TRY(checked(
            syscall(SYS_finit_module, module.get(), "", name.extension() == ".ko" ? 0 : compressedFile),
            "load " + name.native()));
    }
    return {};
}

/// The kernel starts these programs as root, from an image that may be hostile, and a tool can prompt it to:
/// a socket of an unknown family is enough for modprobe.
Status disarmKernelHelpers()
{
    for (const auto& [setting, value] : {std::pair{"modprobe", "\n"},
                                         {"core_pattern", "core"},
                                         {"usermodehelper/bset", "0 0"},
                                         {"usermodehelper/inheritable", "0 0"}})
        TRY(writeFile(Path("/proc/sys/kernel") / setting, value));
    return {};
}

Status enterImage()
{
    TRY(mountFilesystem("erofs", TRY(driveWithSerial(imageSerial)), "/image", MS_RDONLY | noPrivileges));
    for (const std::string folder : {"/dev", "/sys", "/proc"})
        TRY(checked(mount(folder.c_str(), ("/image" + folder).c_str(), nullptr, MS_MOVE, nullptr),
                    "move " + folder));
    TRY(checked(chdir("/image"), "enter the image"));
    TRY(checked(mount(".", "/", nullptr, MS_MOVE, nullptr), "make the image the root"));
    TRY(checked(chroot("."), "make the image the root"));
    return checked(chdir("/"), "enter the root");
}

Status furnish()
{
    TRY(mountFilesystem("tmpfs", "run", "/run", noPrivileges, "mode=0755,size=1m"));
    TRY(mountFilesystem("devpts", "devpts", "/dev/pts", MS_NOSUID | MS_NOEXEC, "ptmxmode=0666,mode=0620"));
    TRY(mountFilesystem("cgroup2", "cgroup", "/sys/fs/cgroup", noPrivileges, "favordynmods"));
    TRY(makeFolders("/dev/shm", 0755));
    for (const auto& [link, target] : {std::pair{"/dev/fd", "/proc/self/fd"},
                                       {"/dev/stdin", "fd/0"},
                                       {"/dev/stdout", "fd/1"},
                                       {"/dev/stderr", "fd/2"}})
        TRY(checked(symlink(target, link), "link the standard streams"));
    // The image is read-only, and these differ from run to run.
    for (const std::string name : {"passwd", "group", "hosts", "hostname", "resolv.conf"}) {
        TRY(writeFile("/run/" + name, TRY(readFile("/etc/" + name))));
        TRY(bindMount("/run/" + name, "/etc/" + name));
    }
    return {};
}

Status raiseLoopback()
{
    const Fd handle = TRY(ownFd(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), "make a socket"));
    ifreq request{.ifr_ifrn = {"lo"}};
    request.ifr_flags = IFF_UP;
    return checked(ioctl(handle.get(), SIOCSIFFLAGS, &request), "bring up the loopback interface");
}

Status harden()
{
    for (const auto& [setting, value] : {std::pair{"kernel/modules_disabled", "1"},
                                         {"kernel/kexec_load_disabled", "1"},
                                         {"kernel/dmesg_restrict", "1"},
                                         {"kernel/kptr_restrict", "2"},
                                         {"kernel/unprivileged_bpf_disabled", "1"},
                                         {"kernel/sysrq", "0"},
                                         {"user/max_user_namespaces", "0"},
                                         {"fs/protected_hardlinks", "1"},
                                         {"fs/protected_symlinks", "1"}})
        TRY(writeFile(Path("/proc/sys") / setting, value));
    return {};
}

/// However many processes the tool keeps busy, init must answer the host.
Status takePriority()
{
    const sched_param priority{.sched_priority = 1};
    return checked(sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK, &priority),
                   "raise init's priority");
}

Result<Fd> openPort()
{
    // The port appears, and then connects, in messages from QEMU that nothing can be waited on for.
    for (const Deadline deadline = 30s; !deadline.passed(); std::this_thread::sleep_for(2ms)) {
        for (const std::string& name : TRY(listFolder("/sys/class/virtio-ports"))) {
            auto port = openFile("/dev/" + name, O_RDWR);
            std::array<pollfd, 1> hangUp{{{port ? port->get() : -1, 0}}};
            if (port && !waitForAny(hangUp, 0ms))
                return port;
        }
    }
    return fail("the port to the host did not connect");
}

} // namespace

Result<Fd> boot()
{
    umask(0);
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    for (const auto step : {mountKernelFilesystems, loadModules, disarmKernelHelpers, enterImage, furnish,
                            raiseLoopback, harden, takePriority})
        TRY(step());
    return openPort();
}

} // namespace mayfly::guest
