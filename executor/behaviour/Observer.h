#pragma once

#include "base/Fd.h"
#include "behaviour/Account.h"
#include "behaviour/Assessment.h"
#include "policy/Policy.h"

namespace mayfly::behaviour {

/// Collects what one tool does and keeps its findings current. All that it is given is hostile: it makes the
/// text `printable`, and its memory is bounded however much comes.
class Observer {
public:
    Observer(const Policy& policy, std::vector<Decoy> decoys);
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;

    /// Until this is called without a gap, the tool counts as not traced.
    void seeTrace(std::vector<TraceEvent> events, int64_t lostEvents, const std::optional<std::string>& gap);
    /// The first reason is kept.
    void noteGap(const std::string& why);
    /// A new one has the next number. A later report of the same one replaces it.
    void seeContact(Contact contact);
    void seeSent(int64_t contact, std::string_view bytes);
    void noteUnlisted(int64_t attempts) { m_behaviour.traffic.unlistedAttempts = attempts; }
    void noteLease(SecretLease lease) { m_behaviour.traffic.leases.push_back(std::move(lease)); }
    void seeOutput(Stream stream, std::string_view bytes);
    Status seeArtifact(const std::string& path, const FileRange& content);
    /// One that no rule here could make.
    void add(Finding finding);

    /// What has changed since the last call. A run's news is bounded too, so it may stop before the run does.
    std::optional<BehaviourNews> takeNews();

    /// The findings and the bytes sent are as of the last `takeNews`.
    [[nodiscard]] const Behaviour& soFar() const { return m_behaviour; }
    [[nodiscard]] Account account() const { return Account::of(m_behaviour, m_decoys); }

private:
    void seeEvent(TraceEvent event);
    void seeLeak(const Assessment::Leak& leak, const std::set<Sighted>& sighted);
    [[nodiscard]] std::vector<Finding> findings() const;

    struct Outflow {
        LeakScan scan;
        std::string beginning;
        int64_t requestBytes = 0;
    };

    const int64_t m_mostEvents;
    const int64_t m_mostContacts;
    const std::vector<Decoy> m_decoys;
    const Needles m_needles{m_decoys};
    Assessment m_assessment{m_decoys};
    Behaviour m_behaviour;
    std::vector<Finding> m_added;
    /// One for each contact.
    std::vector<Outflow> m_outflows;
    std::array<LeakScan, 2> m_outputScans;

    /// What is left of each budget.
    int64_t m_traceBytes = 32 * mib;
    int64_t m_sentBytes = 8 * mib;
    int64_t m_requestBytes = 8 * mib;
    int64_t m_newsBytes = 16 * mib;

    bool m_changed = false;
    size_t m_eventsTold = 0;
    std::set<int64_t> m_contactsUntold;
};

} // namespace mayfly::behaviour
