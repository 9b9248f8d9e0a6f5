#pragma once

#include "behaviour/LeakScan.h"
#include "behaviour/Rules.h"

#include <map>

namespace mayfly::behaviour {

/// Applies the rules as a run goes on, in bounded memory. The text that it is given is `printable`.
class Assessment {
public:
    /// The decoys outlive it.
    explicit Assessment(const std::vector<Decoy>& decoys);

    /// True if a finding now points to it, by the position that it would have in the trace.
    bool see(const TraceEvent& event, int64_t position);

    struct Leak {
        Route route{};
        std::string where;
        /// Who did it, if that is known.
        int64_t process = 0;
        std::optional<int64_t> event;
        std::optional<int64_t> contact;
    };

    void see(const Leak& leak, const std::set<Sighted>& sighted);

    [[nodiscard]] std::vector<Finding> findings(const Behaviour& soFar) const;

private:
    /// What has met one rule: the first of each, in order.
    struct Tally {
        std::vector<int64_t> processes;
        std::vector<std::string> who;
        std::vector<std::string> what;
        std::vector<std::string> where;
        std::set<size_t> decoys;
        std::vector<int64_t> events;
        /// Every one that a decoy left by, so that a policy drafted from the run can leave them all out.
        std::set<int64_t> contacts;
    };

    [[nodiscard]] const Program& programOf(int64_t process) const;
    void addContact(Tally& tally, const Contact& contact) const;
    [[nodiscard]] Finding findingOf(const Rule& rule, Tally tally) const;
    [[nodiscard]] std::string decoysInWords(const std::set<size_t>& decoys) const;

    const std::vector<Decoy>& m_decoys;
    std::map<int64_t, Program> m_programs;
    /// The positions of events: of a decoy's first reading, and by host of the first look-up and connection.
    std::map<size_t, int64_t> m_readings;
    std::map<std::string, int64_t> m_approaches;
    /// One for each rule.
    std::vector<Tally> m_tallies;
};

} // namespace mayfly::behaviour
