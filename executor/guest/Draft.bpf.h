#pragma once

// How Trace.bpf.c composes a record and sends it to the init.

#include "Kernel.bpf.h"
#include "TraceRecord.h"

#include <linux/bpf.h>

#include <bpf/bpf_core_read.h>
#include <bpf/bpf_helpers.h>

enum {
    LongestName = 256,
    LongestPath = 2048,
    LongestText = 4096,
    MostPathBytes = LongestPath + LongestName + 1,
};

/// Each thread has one, because a record is too large for the stack and may wait for its call's result.
struct Draft {
    __u32 isWaiting;
    __u32 textBytes;
    struct TraceRecord record;
    char text[MostPathBytes + LongestText];
};

struct {
    __uint(type, BPF_MAP_TYPE_TASK_STORAGE);
    __uint(map_flags, BPF_F_NO_PREALLOC);
    __type(key, int);
    __type(value, struct Draft);
} drafts SEC(".maps");

struct {
    __uint(type, BPF_MAP_TYPE_RINGBUF);
    __uint(max_entries, RingBytes);
} records SEC(".maps");

struct TraceCounters counters;

/// In a form that the verifier follows, whichever copies of the value the compiler makes.
static __always_inline __u64 atMost(__u64 value, __u64 limit)
{
    asm("if %0 <= %1 goto +1; %0 = %1" : "+r"(value) : "i"(limit));
    return value;
}

/// The init looks several times a second, which costs far less than waking it. If it falls behind, ordinary
/// files are dropped first, and decoys last.
static void send(struct TraceRecord* record, __u64 textBytes)
{
    const __u64 eighths = record->decoy                ? 8
                          : record->kind == Executed   ? 7
                          : record->kind < CallRefused ? 6
                                                       : 5;
    record->nanoseconds = bpf_ktime_get_ns();
    if (bpf_ringbuf_query(&records, BPF_RB_AVAIL_DATA) > RingBytes / 8 * eighths ||
        bpf_ringbuf_output(&records, record, sizeof *record + textBytes, BPF_RB_NO_WAKEUP) != 0)
        __sync_fetch_and_add(&counters.lostRecords, 1);
}

static void sendDraft(struct Draft* draft)
{
    send(&draft->record, atMost(draft->textBytes, sizeof draft->text));
}

static struct Draft* beginDraft(__u32 process, enum TraceKind kind)
{
    struct Draft* draft =
        bpf_task_storage_get(&drafts, bpf_get_current_task_btf(), 0, BPF_LOCAL_STORAGE_GET_F_CREATE);
    if (!draft) {
        __sync_fetch_and_add(&counters.lostRecords, 1);
        return 0;
    }
    draft->record = (struct TraceRecord){.process = process, .kind = kind};
    draft->textBytes = 0;
    return draft;
}

struct Climb {
    struct Draft* draft;
    struct mount* mount;
    struct dentry* dentry;
    struct dentry* rootOfMount;
};

/// One step towards the root. Gives 1 to stop.
static long climb(__u32 step, struct Climb* at)
{
    struct Draft* draft = at->draft;
    struct dentry* dentry = at->dentry;
    if (dentry == at->rootOfMount) {
        struct mount* mount = at->mount;
        struct mount* above = BPF_CORE_READ(mount, mnt_parent);
        at->mount = above;
        at->dentry = BPF_CORE_READ(mount, mnt_mountpoint);
        at->rootOfMount = BPF_CORE_READ(above, mnt.mnt_root);
        return above == mount;
    }
    const __u64 end = atMost(draft->textBytes, sizeof draft->text - LongestName);
    if (end - draft->record.pathBytes > LongestPath) {
        draft->text[end] = 0;
        ++draft->textBytes;
        return 1;
    }
    const long copied =
        bpf_probe_read_kernel_str(draft->text + end, LongestName, BPF_CORE_READ(dentry, d_name.name));
    draft->textBytes += copied > 0 ? copied : 0;
    at->dentry = BPF_CORE_READ(dentry, d_parent);
    return at->dentry == dentry; // a file in no folder, such as a memfd
}

/// The path is read from the kernel's own tree, so no link and no race with the tool's memory can disguise
/// it.
static void addPath(struct Draft* draft, struct vfsmount* mount, struct dentry* dentry)
{
    struct Climb at = {draft, (void*)mount - bpf_core_field_offset(struct mount, mnt), dentry,
                       BPF_CORE_READ(mount, mnt_root)};
    bpf_loop(LongestPath, climb, &at, 0);
}

static void setPath(struct Draft* draft, struct vfsmount* mount, struct dentry* dentry)
{
    addPath(draft, mount, dentry);
    draft->record.pathBytes = draft->textBytes;
}

/// Where the second text goes. It has room for LongestText.
static __always_inline char* afterPath(struct Draft* draft)
{
    return draft->text + atMost(draft->textBytes, MostPathBytes);
}

/// Takes what a helper that copies a string returned.
static void countString(struct Draft* draft, long copied)
{
    draft->textBytes += copied > 0 ? copied - 1 : 0;
}
