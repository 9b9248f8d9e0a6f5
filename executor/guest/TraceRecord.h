#pragma once

/// What Trace.bpf.c and the init share, and so both C and C++.

#include <linux/types.h>

enum { PidLimit = 32768, RingBytes = 4 << 20 };

enum TraceKind {
    Forked,
    Executed,
    Ended,
    CallRefused,
    OpenedToRead,
    Listed,
    OpenedToWrite,
    Created,
    Truncated,
    MadeFolder,
    ChangedMode,
    Moved,
    Linked,
    LinkedSymbolically,
    Unlinked,
    RemovedFolder,
};

/// Two texts follow it: a path, and then another path, a command line or a string that the tool gave. A path
/// is its names from the last to the first, each ended by a NUL, and an empty name means that more were cut.
struct TraceRecord {
    __u64 nanoseconds;
    __u32 process;
    __u32 kind;
    /// The parent, the length of the command line, the wait status, the system call or the mode.
    __u32 number;
    /// Of a refused call.
    __u16 error;
    __u16 wasToWrite;
    /// Counts from 1, if the file is one.
    __u32 decoy;
    __u32 pathBytes;
};

struct TraceCounters {
    __u64 lostRecords;
    __u32 lastProcess;
    /// Threads that are in a call whose record waits for its result.
    __u32 waitingDrafts;
};

struct InodeKey {
    __u64 device;
    __u64 number;
};
