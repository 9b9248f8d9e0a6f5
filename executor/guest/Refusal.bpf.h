#pragma once

// The record of a refused system call. The kernel never resolved its path, so this has the path as the tool
// gave it, and the folder that it is relative to.

#include "Draft.bpf.h"

#include <asm/ptrace.h>
#include <asm/unistd.h>
#include <linux/fcntl.h>

struct Aim {
    /// Or, where there is no path, the file itself.
    int folder;
    unsigned long path;
};

// clang-format off
static __always_inline struct Aim aimOf(const struct pt_regs* call)
{
    switch (call->orig_rax) {
    case __NR_open: case __NR_creat: case __NR_truncate: case __NR_execve: case __NR_stat: case __NR_lstat:
    case __NR_mkdir: case __NR_mknod: case __NR_rmdir: case __NR_unlink: case __NR_rename: case __NR_link:
    case __NR_chmod: case __NR_chown: case __NR_lchown: case __NR_readlink: case __NR_setxattr:
    case __NR_chdir: case __NR_chroot: case __NR_pivot_root: case __NR_umount2: case __NR_swapon:
        return (struct Aim){AT_FDCWD, call->rdi};
    case __NR_symlink: case __NR_mount:
        return (struct Aim){AT_FDCWD, call->rsi};
    case __NR_openat: case __NR_openat2: case __NR_execveat: case __NR_newfstatat: case __NR_statx:
    case __NR_mkdirat: case __NR_mknodat: case __NR_unlinkat: case __NR_renameat: case __NR_renameat2:
    case __NR_linkat: case __NR_fchmodat: case __NR_fchownat: case __NR_readlinkat: case __NR_utimensat:
        return (struct Aim){call->rdi, call->rsi};
    case __NR_symlinkat:
        return (struct Aim){call->rsi, call->rdx};
    case __NR_fchmod: case __NR_fchown: case __NR_fsetxattr:
        return (struct Aim){call->rdi, 0};
    default:
        return (struct Aim){-1, 0};
    }
}
// clang-format on

static void setFolder(struct Draft* draft, int descriptor)
{
    struct task_struct* task = (void*)bpf_get_current_task();
    if (descriptor == AT_FDCWD) {
        struct fs_struct* places = BPF_CORE_READ(task, fs);
        setPath(draft, BPF_CORE_READ(places, pwd.mnt), BPF_CORE_READ(places, pwd.dentry));
        return;
    }
    struct fdtable* table = BPF_CORE_READ(task, files, fdt);
    struct file* folder = 0;
    if ((unsigned)descriptor < BPF_CORE_READ(table, max_fds))
        bpf_probe_read_kernel(&folder, sizeof folder, BPF_CORE_READ(table, fd) + descriptor);
    if (folder)
        setPath(draft, BPF_CORE_READ(folder, f_path.mnt), BPF_CORE_READ(folder, f_path.dentry));
}

static void noteRefusal(__u32 process, const struct pt_regs* registers, int error)
{
    struct pt_regs call;
    bpf_probe_read_kernel(&call, sizeof call, registers);
    switch (call.orig_rax) {
    case -1UL:        // the return from a signal handler, which has no result
    case __NR_access: // questions, not attempts
    case __NR_faccessat:
    case __NR_faccessat2:
    case __NR_connect: // recorded with the network's attempts
    case __NR_sendto:
    case __NR_sendmsg:
    case __NR_sendmmsg:
        return;
    }
    struct Draft* draft = beginDraft(process, CallRefused);
    if (!draft)
        return;
    draft->record.number = call.orig_rax;
    draft->record.error = error;
    const unsigned long flags = call.orig_rax == __NR_open ? call.rsi : call.rdx;
    draft->record.wasToWrite = (flags & (O_ACCMODE | O_CREAT | O_TRUNC)) != 0;
    const struct Aim aim = aimOf(&call);
    setFolder(draft, aim.folder);
    if (aim.path)
        countString(draft, bpf_probe_read_user_str(afterPath(draft), LongestPath, (void*)aim.path));
    sendDraft(draft);
}
