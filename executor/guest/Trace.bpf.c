// Records what the tool's processes do. It runs in the guest's kernel, where the tool cannot reach it.

#include "Draft.bpf.h"
#include "Refusal.bpf.h"

#include <bpf/bpf_tracing.h>
#include <linux/errno.h>
#include <linux/fcntl.h>
#include <linux/stat.h>
#include <stdbool.h>

char licenceOfPrograms[] SEC("license") = "GPL";

/// By pid: the process's number, or 0 if it is not the tool's. The init enters the first.
struct {
    __uint(type, BPF_MAP_TYPE_ARRAY);
    __uint(map_flags, BPF_F_MMAPABLE);
    __uint(max_entries, PidLimit);
    __type(key, __u32);
    __type(value, __u64);
} processes SEC(".maps");

struct {
    __uint(type, BPF_MAP_TYPE_HASH);
    __uint(max_entries, 256);
    __type(key, struct InodeKey);
    __type(value, __u32);
} decoys SEC(".maps");

struct Opening {
    struct InodeKey inode;
    /// A new file often gets the number of one that was just deleted.
    __u64 generation;
    __u32 process;
    __u32 kind;
};

struct {
    __uint(type, BPF_MAP_TYPE_LRU_HASH);
    __uint(max_entries, 16384);
    __type(key, struct Opening);
    __type(value, __u8);
} openings SEC(".maps");

static __u32 currentProcess(void)
{
    const __u32 pid = bpf_get_current_pid_tgid() >> 32;
    const __u64* process = bpf_map_lookup_elem(&processes, &pid);
    return process ? *process : 0;
}

SEC("raw_tp/sched_process_fork")
int BPF_PROG(onFork, struct task_struct* parent, struct task_struct* child)
{
    const __u32 pid = BPF_CORE_READ(child, pid);
    __u64* process = bpf_map_lookup_elem(&processes, &pid);
    if (!process || pid != (__u32)BPF_CORE_READ(child, tgid))
        return 0;
    struct TraceRecord record = {.kind = Forked, .number = currentProcess()};
    if (record.number) {
        record.process = __sync_fetch_and_add(&counters.lastProcess, 1) + 1;
        send(&record, 0);
    }
    *process = record.process;
    return 0;
}

SEC("raw_tp/sched_process_exec")
int BPF_PROG(onExecute, struct task_struct* task)
{
    const __u32 process = currentProcess();
    struct Draft* draft = process ? beginDraft(process, Executed) : 0;
    if (!draft)
        return 0;
    struct mm_struct* memory = BPF_CORE_READ(task, mm);
    struct file* program = BPF_CORE_READ(memory, exe_file);
    setPath(draft, BPF_CORE_READ(program, f_path.mnt), BPF_CORE_READ(program, f_path.dentry));

    // The new program has not run yet, so these are still the arguments that it was given.
    const __u64 start = BPF_CORE_READ(memory, arg_start);
    draft->record.number = BPF_CORE_READ(memory, arg_end) - start;
    const __u64 bytes = atMost(draft->record.number, LongestText);
    if (bpf_probe_read_user(afterPath(draft), bytes, (void*)start) == 0)
        draft->textBytes += bytes;
    sendDraft(draft);
    return 0;
}

SEC("raw_tp/sched_process_exit")
int BPF_PROG(onExit, struct task_struct* task)
{
    struct signal_struct* threads = BPF_CORE_READ(task, signal);
    struct TraceRecord record = {
        .process = currentProcess(), .kind = Ended, .number = BPF_CORE_READ(threads, group_exit_code)};
    if (record.process && BPF_CORE_READ(threads, live.counter) == 0)
        send(&record, 0);
    return 0;
}

/// For a hook that comes while the call may still fail. The record is sent when the call has succeeded.
static struct Draft* propose(enum TraceKind kind, const struct path* place, struct dentry* dentry)
{
    const __u32 process = currentProcess();
    struct Draft* draft = process ? beginDraft(process, kind) : 0;
    if (!draft)
        return 0;
    setPath(draft, place->mnt, dentry);
    if (!draft->isWaiting)
        __sync_fetch_and_add(&counters.waitingDrafts, 1);
    draft->isWaiting = 1;
    return draft;
}

static void noteOpening(__u32 process, enum TraceKind kind, struct file* file)
{
    const struct inode* inode = file->f_inode;
    const struct Opening opening = {{inode->i_sb->s_dev, inode->i_ino}, inode->i_generation, process, kind};
    const __u8 nothing = 0;
    if (bpf_map_lookup_elem(&openings, &opening))
        return;
    struct Draft* draft = beginDraft(process, kind);
    if (!draft)
        return;
    const __u32* decoy = bpf_map_lookup_elem(&decoys, &opening.inode);
    draft->record.decoy = decoy ? *decoy : 0;
    setPath(draft, file->f_path.mnt, file->f_path.dentry);
    sendDraft(draft);
    bpf_map_update_elem(&openings, &opening, &nothing, BPF_ANY);
}

/// Every way of opening a file comes here, once its permissions have been checked.
SEC("fentry/security_file_open")
int BPF_PROG(onOpen, struct file* file)
{
    const __u32 process = currentProcess();
    const bool isNameless = file->f_path.dentry->d_name.len == 0; // a pipe, by way of /dev/stdout
    if (!process || isNameless || (file->f_flags & OPENED_TO_EXECUTE))
        return 0;
    if (S_ISCHR(file->f_inode->i_mode)) { // its driver may yet refuse, as that of /dev/tty often does
        propose(file->f_mode & FMODE_WRITE ? OpenedToWrite : OpenedToRead, &file->f_path,
                file->f_path.dentry);
        return 0;
    }
    const bool isNew = (file->f_mode & FMODE_CREATED) || (file->f_flags & __O_TMPFILE);
    if (isNew)
        noteOpening(process, Created, file);
    else if (file->f_flags & O_TRUNC)
        noteOpening(process, Truncated, file);
    else if (file->f_mode & FMODE_WRITE)
        noteOpening(process, OpenedToWrite, file);
    if (!isNew && (file->f_mode & FMODE_READ))
        noteOpening(process, S_ISDIR(file->f_inode->i_mode) ? Listed : OpenedToRead, file);
    return 0;
}

SEC("fentry/security_path_unlink")
int BPF_PROG(onUnlink, const struct path* folder, struct dentry* dentry)
{
    propose(Unlinked, folder, dentry);
    return 0;
}

SEC("fentry/security_path_rmdir")
int BPF_PROG(onRemoveFolder, const struct path* folder, struct dentry* dentry)
{
    propose(RemovedFolder, folder, dentry);
    return 0;
}

SEC("fentry/security_path_mkdir")
int BPF_PROG(onMakeFolder, const struct path* folder, struct dentry* dentry)
{
    propose(MadeFolder, folder, dentry);
    return 0;
}

SEC("fentry/security_path_truncate")
int BPF_PROG(onTruncate, const struct path* path)
{
    propose(Truncated, path, path->dentry);
    return 0;
}

SEC("fentry/security_path_chmod")
int BPF_PROG(onChangeMode, const struct path* path, unsigned short mode)
{
    struct Draft* draft = propose(ChangedMode, path, path->dentry);
    if (draft)
        draft->record.number = mode & 07777;
    return 0;
}

SEC("fentry/security_path_rename")
int BPF_PROG(onMove, const struct path* oldFolder, struct dentry* old, const struct path* folder,
             struct dentry* dentry)
{
    struct Draft* draft = propose(Moved, folder, dentry);
    if (draft)
        addPath(draft, oldFolder->mnt, old);
    return 0;
}

SEC("fentry/security_path_link")
int BPF_PROG(onLink, struct dentry* old, const struct path* folder, struct dentry* dentry)
{
    struct Draft* draft = propose(Linked, folder, dentry);
    if (draft)
        addPath(draft, folder->mnt, old);
    return 0;
}

SEC("fentry/security_path_symlink")
int BPF_PROG(onSymbolicLink, const struct path* folder, struct dentry* dentry, const char* target)
{
    struct Draft* draft = propose(LinkedSymbolically, folder, dentry);
    if (draft)
        countString(draft, bpf_probe_read_kernel_str(afterPath(draft), LongestText, target));
    return 0;
}

/// A call that the seccomp filter turned away comes here too.
SEC("raw_tp/sys_exit")
int BPF_PROG(onReturn, struct pt_regs* registers, long result)
{
    struct Draft* draft =
        counters.waitingDrafts ? bpf_task_storage_get(&drafts, bpf_get_current_task_btf(), 0, 0) : 0;
    if (draft && draft->isWaiting) {
        draft->isWaiting = 0;
        __sync_fetch_and_add(&counters.waitingDrafts, -1);
        if (result >= 0)
            sendDraft(draft);
    }
    const __u32 process = result == -EPERM || result == -EACCES || result == -EROFS ? currentProcess() : 0;
    if (process)
        noteRefusal(process, registers, -result);
    return 0;
}
