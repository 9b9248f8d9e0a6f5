// The least that a guest needs to run a command in Mayfly's image: the peer that a plain QEMU user would
// have. The command is the kernel's arguments after "--". When it ends, the kernel panics, which ends the VM.

#include "guest/Mounts.h"

#include <sys/syscall.h>
#include <unistd.h>

using namespace mayfly;

namespace {

Status run(char** command)
{
    for (const Path name : TRY(listFolder("/"))) {
        constexpr int compressedFile = 4;
        if (name.native().starts_with("module-"))
            syscall(SYS_finit_module, TRY(openFile("/" / name)).get(), "",
                    name.extension() == ".ko" ? 0 : compressedFile);
    }
    TRY(guest::mountFilesystem("devtmpfs", "dev", "/dev", 0));
    TRY(guest::mountFilesystem("erofs", "/dev/vda", "/image", MS_RDONLY));
    TRY(guest::mountFilesystem("devtmpfs", "dev", "/image/dev", 0));
    TRY(guest::mountFilesystem("proc", "proc", "/image/proc", 0));
    TRY(checked(chroot("/image"), "enter the image"));
    return checked(execv(command[0], command), "execute the command");
}

} // namespace

int main(int, char** arguments)
{
    std::ignore = writeAll(STDERR_FILENO, run(arguments + 1).error().message + "\n");
    return 1;
}
