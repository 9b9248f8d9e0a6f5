#pragma once

#include "records/Trace.h"

#include <unordered_map>

namespace mayfly::behaviour {

/// `parent` and `children` are positions in the tree, and the rest are positions in the trace.
struct TracedProcess {
    int64_t number = 0;
    std::optional<size_t> parent;
    std::vector<size_t> children;
    size_t depth = 0;
    /// All of its own, in order. There is at least one.
    std::vector<size_t> events;
    /// Its own first Execute. A process without one is a copy of its parent.
    std::optional<size_t> started;
    /// The Execute of what it ran last, which may be an ancestor's.
    std::optional<size_t> running;
    std::optional<size_t> exit;
};

/// Who started whom. Whatever a trace claims, a parent comes before its children and the depth is bounded, so
/// it is safe to recurse on.
class ProcessTree {
public:
    /// What lies deeper is listed beside its parent.
    static constexpr size_t deepest = 24;

    ProcessTree() = default;
    explicit ProcessTree(const Trace& trace) { catchUp(trace); }

    /// Takes in the events that the same trace has gained.
    void catchUp(const Trace& trace);

    /// In the order in which they were first seen.
    [[nodiscard]] const std::vector<TracedProcess>& processes() const { return m_processes; }
    [[nodiscard]] std::optional<size_t> positionOf(int64_t number) const;

    /// "curl", or "process 7" if its program is not known.
    [[nodiscard]] std::string nameOf(int64_t number, const Trace& trace) const;

private:
    TracedProcess& processOf(const TraceEvent& event);

    std::vector<TracedProcess> m_processes;
    std::unordered_map<int64_t, size_t> m_positions;
    size_t m_eventsTaken = 0;
};

/// Of an Execute, quoted as for a shell. A process chooses its own first word, so the file that really ran
/// stands in for one that names another.
std::string commandLineOf(const TraceEvent& execute);

} // namespace mayfly::behaviour
