#pragma once

#include "guest/Bpf.h"
#include "guest/TraceRecord.h"
#include "wire/Channel.h"
#include "wire/GuestProtocol.h"

#include <deque>
#include <unordered_set>

namespace mayfly::guest {

/// Has the kernel record what the tool's processes do, and passes that on to the host. Where the kernel
/// cannot, or the policy does not ask for it, it does nothing.
class Tracer {
public:
    /// Loads and attaches the programs, which is slow, and so belongs before a template is saved.
    explicit Tracer(wire::Channel& host);
    Tracer(Tracer&&) = delete;

    /// The order's decoys must have been planted.
    Status begin(const Prepare& order);
    [[nodiscard]] std::optional<std::string> whyUntraced() const;
    /// Makes this the process 1. A rehearsal gets a number that no tool's will, since repeats are left out.
    void follow(pid_t tool, bool isRehearsal);
    /// Makes now the time 0. What happened earlier is kept until now, and has that time too.
    void startClock();

    /// Right even after its exit, until the pid is used again. 0 if it is not traced.
    [[nodiscard]] int64_t processOf(pid_t pid) const;
    /// Adds what the init itself saw a process do.
    void note(pid_t pid, Act act, std::string subject, std::string detail = "");
    /// For what the init should have seen, and missed.
    void noteLost(int64_t events) { m_batch.lostEvents += events; }

    /// Posts what has happened so far, which is all the rest once the tool's processes are dead.
    void relay();

private:
    struct Hooks {
        BpfObject programs;
        BpfRing ring;
        TraceCounters* counters;
        std::array<__u64, PidLimit>* processes;
    };

    struct WatchedDecoy {
        std::string path;
        /// Keeps its inode's number from going to another file.
        Fd hold;
    };

    Result<Hooks> attach();
    Status watch(const std::string& decoy);
    /// Gives false once `relay` has had its share of time.
    bool take(std::string_view bytes);
    void addNotesUpTo(int64_t atMs);
    void add(TraceEvent event);
    bool isRepeat(const TraceEvent& event);
    void postBatch();
    [[nodiscard]] int64_t msAt(Milliseconds sinceBoot) const
    {
        return std::max(sinceBoot - m_origin.value_or(sinceBoot), 0ms).count();
    }

    wire::Channel& m_host;
    Result<Hooks> m_hooks;
    std::vector<WatchedDecoy> m_decoys;
    std::optional<Milliseconds> m_origin;
    std::deque<TraceEvent> m_notes;
    /// A secret, without which a tool could make one event's hash that of another.
    std::string m_salt;
    std::unordered_set<size_t> m_sent;
    TraceBatch m_batch;
    size_t m_batchBytes = 0;
    size_t m_bytesTaken = 0;
};

} // namespace mayfly::guest
