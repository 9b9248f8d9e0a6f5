#include "ui/BehaviourFeed.h"

#include "dossier/Conduct.h"
#include "ui/Controls.h"

namespace mayfly::ui {
namespace {

using Standing = BehaviourFeed::Standing;

Standing standingOf(const Dossier& dossier)
{
    if (dossier.live)
        return Standing::NotRecorded;
    if (!dossier.verified())
        return Standing::Unverified;
    if (const ChainLink* trace = dossier.link(LinkKind::Trace)) {
        return trace->state == LinkState::Withheld  ? Standing::Withheld
               : trace->state == LinkState::Expired ? Standing::Expired
                                                    : Standing::Recorded;
    }
    return dossier.result.reached(RunState::Running) ? Standing::NotRecorded : Standing::NotRun;
}

template <class Value>
std::optional<Value> valueAt(const std::unordered_map<int64_t, Value>& values, int64_t key)
{
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

/// All that takes time to make.
struct BehaviourFeed::Record {
    Standing standing{};
    std::shared_ptr<const Dossier> dossier;
    Behaviour seen;
    behaviour::ProcessTree tree{seen.trace};

    static Record of(const std::shared_ptr<const Dossier>& dossier)
    {
        if (Result<Behaviour> known = knownBehaviourOf(*dossier))
            return {standingOf(*dossier), dossier, std::move(*known)};
        return {Standing::Unverified, dossier, behaviour::remnantOf(dossier->result, {})};
    }
};

void BehaviourFeed::begin(std::string policy)
{
    m_policy = std::move(policy);
    take({Standing::Live});
}

void BehaviourFeed::add(const BehaviourNews& news)
{
    std::vector<Contact>& contacts = m_behaviour.traffic.contacts;
    std::ranges::copy(news.events, std::back_inserter(m_behaviour.trace.events));
    m_tree.catchUp(m_behaviour.trace);
    for (const Contact& contact : news.contacts) {
        const auto [known, isNew] = m_contactPositions.try_emplace(contact.number, contacts.size());
        (isNew ? contacts.emplace_back() : contacts[known->second]) = contact;
    }
    if (news.findings) {
        m_behaviour.findings = *news.findings;
        indexFindings();
        emit findingsChanged();
    }
    emit changed();
}

void BehaviourFeed::finish(const Home& home, const RunResult& result)
{
    add({.findings = result.findings});
    m_policy = result.policy ? result.policy->name : m_policy;
    m_reading.start(
        [home, id = result.id](const Task::Link& link) -> Result<Record> {
            return Record::of(std::make_shared<Dossier>(TRY(readDossier(home, id, link.stopToken()))));
        },
        [this](Result<Record> record) { record ? take(std::move(*record)) : breakOff(true); });
}

void BehaviourFeed::breakOff(bool toolMayHaveRun)
{
    m_standing = toolMayHaveRun ? Standing::Unverified : Standing::NotRun;
    emit changed();
}

void BehaviourFeed::present(const std::shared_ptr<const Dossier>& dossier, bool isOwn)
{
    const RunResult& run = dossier->result;
    m_policy = isOwn && run.policy ? run.policy->name : std::string();
    take({Standing::Reading, dossier, behaviour::remnantOf(run, {})});
    m_reading.start([dossier] { return Record::of(dossier); },
                    [this](Record record) { take(std::move(record)); });
}

void BehaviourFeed::present(Behaviour behaviour)
{
    take({Standing::Recorded, nullptr, std::move(behaviour)});
}

void BehaviourFeed::take(Record record)
{
    m_reading.abandon();
    emit aboutToBeReplaced();
    m_standing = record.standing;
    m_dossier = std::move(record.dossier);
    m_behaviour = std::move(record.seen);
    m_tree = std::move(record.tree);
    m_contactPositions.clear();
    for (size_t position = 0; position < m_behaviour.traffic.contacts.size(); ++position)
        m_contactPositions.emplace(m_behaviour.traffic.contacts[position].number, position);
    indexFindings();
    emit replaced();
    emit findingsChanged();
    emit changed();
}

void BehaviourFeed::indexFindings()
{
    std::ranges::stable_sort(m_behaviour.findings, std::greater(), &Finding::severity);
    m_citedEvents.clear();
    m_citedContacts.clear();
    for (const Finding& finding : m_behaviour.findings) {
        for (const int64_t event : finding.events)
            m_citedEvents.emplace(event, finding.severity);
        for (const int64_t contact : finding.contacts)
            m_citedContacts.emplace(contact, finding.severity);
    }
}

std::optional<Concern> BehaviourFeed::concernOfEvent(size_t position) const
{
    return valueAt(m_citedEvents, static_cast<int64_t>(position));
}

std::optional<Concern> BehaviourFeed::concernOf(const Contact& contact) const
{
    return valueAt(m_citedContacts, contact.number);
}

std::optional<size_t> BehaviourFeed::findContact(int64_t number) const
{
    return valueAt(m_contactPositions, number);
}

std::optional<Notice> BehaviourFeed::excuse() const
{
    switch (m_standing) {
    case Standing::Live:
        return Notice{{tr("Watching"), "current", Colour::Accent},
                      tr("What the tool does appears as it happens.")};
    case Standing::Reading:
        return Notice{{tr("Reading…"), "pending"}};
    case Standing::NotRun:
        return Notice{{tr("Not run"), "pending"}, tr("The tool was not started.")};
    case Standing::NotRecorded:
        if (m_dossier->live)
            return Notice{{tr("Still live"), "current", Colour::Accent},
                          tr("The record is made when the run ends.")};
        return Notice{
            {tr("Behaviour not observed"), "caution", Colour::Caution},
            tr("This run has no record of behaviour. That does not mean that the tool did nothing.")};
    case Standing::Expired:
        return Notice{{tr("Content no longer kept"), "bin"},
                      tr("Retention removed the events and what was sent. The findings and hosts remain.")};
    case Standing::Withheld:
        return Notice{{tr("Content not in this bundle"), "handover"},
                      tr("The events and what was sent were left out. The findings and hosts remain.")};
    case Standing::Unverified:
        return Notice{{tr("Unverified"), "danger", Colour::Danger},
                      tr("No intact record vouches for this, and some of it may be missing.")};
    case Standing::Recorded:
        break;
    }
    return std::nullopt;
}

Notice BehaviourFeed::coverage() const
{
    if (const auto notice = excuse())
        return *notice;
    const Trace& trace = m_behaviour.trace;
    const QString gap = trace.gap ? shownAsSentence(*trace.gap) + ". " : QString();
    if (trace.coverage == Coverage::NotTraced)
        return {{tr("Not traced"), "caution", Colour::Caution},
                gap + tr("Nothing is known of the tool's processes and files, whatever it did.")};
    if (trace.coverage == Coverage::Partial)
        return {{tr("Trace incomplete"), "caution", Colour::Caution},
                gap + (trace.lostEvents > 0 ? tr("Events lost: %L1.").arg(trace.lostEvents)
                                            : tr("The tool may have done more."))};
    if (trace.events.empty())
        return {{tr("Nothing seen"), "eye", Colour::Good},
                tr("The tool was traced throughout, and no event was lost.")};
    return {{tr("Traced throughout"), "good", Colour::Good}, tr("No event was lost.")};
}

} // namespace mayfly::ui
