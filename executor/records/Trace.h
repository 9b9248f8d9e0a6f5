#pragma once

#include "base/Result.h"

#include <array>
#include <vector>

/// What the guest's kernel saw the tool do. All of it is guest-reported, and its text is `printable`.
namespace mayfly {

enum class Act { Fork, Execute, Exit, Read, Write, Delete, Refused, LookUp, Connect };

constexpr auto namesOf(Act)
{
    return std::to_array<std::string_view>(
        {"fork", "execute", "exit", "read", "write", "delete", "refused", "look-up", "connect"});
}

struct TraceEvent {
    /// Since the tool started.
    int64_t atMs = 0;
    /// Numbers the run's processes from 1 and, unlike a pid, is never used again.
    int64_t process = 0;
    Act act{};
    /// An absolute path, a name that was looked up, HOST:PORT, or what a refused operation was aimed at.
    std::string subject;
    /// The operation that was refused and why, an exit status, or where a file was moved from or to.
    std::string detail;
    /// Of a Fork: the process that made this one, or 0.
    int64_t parent = 0;
    /// Of an Execute.
    std::vector<std::string> command;
    /// The loader or an interpreter reading its own files, which views fold away at first.
    bool startUp = false;
    MAYFLY_FIELDS(atMs, process, act, subject, detail, parent, command, startUp)
};

/// Tells "nothing was seen" from "could not look".
enum class Coverage { NotTraced, Partial, Complete };

constexpr auto namesOf(Coverage)
{
    return std::to_array<std::string_view>({"not-traced", "partial", "complete"});
}

struct Trace {
    Coverage coverage{};
    /// Unless it is complete, why not.
    std::optional<std::string> gap;
    int64_t lostEvents = 0;
    /// In order. A process's repeats of one act on one subject are left out.
    std::vector<TraceEvent> events;
    MAYFLY_FIELDS(coverage, gap, lostEvents, events)
};

} // namespace mayfly
