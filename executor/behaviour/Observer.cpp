#include "behaviour/Observer.h"

#include "records/Summary.h"
#include "trust/Base64.h"
#include "wire/Codec.h"

namespace mayfly::behaviour {
namespace {

constexpr size_t longestText = 4096;
constexpr size_t longestCommand = 16 * kib;
constexpr size_t mostWords = 512;
constexpr int64_t mostSentKept = 64 * kib;
constexpr size_t mostAdded = 100;
/// Past the policy's connections, for names that were only looked up and for attempts that the limit denied.
constexpr int64_t spareContacts = 1024;

void tame(std::string& text, size_t longest = longestText)
{
    text = text.size() > longest ? printable(text.substr(0, longest)) + "..." : printable(text);
}

void tame(std::optional<std::string>& text)
{
    if (text)
        tame(*text, 500);
}

/// A signed record holds only numbers that JSON keeps exactly.
void tame(int64_t& number)
{
    number = std::clamp<int64_t>(number, 0, int64_t{1} << 50);
}

void tame(std::vector<std::string>& words)
{
    size_t room = longestCommand;
    for (size_t at = 0; at < words.size(); ++at) {
        if (room == 0 || at == mostWords) {
            words.resize(at + 1);
            words.back() = "...";
            return;
        }
        tame(words[at], room);
        room -= std::min(room, words[at].size());
    }
}

template <class... Members>
void tameAll(Members&... members)
{
    (tame(members), ...);
}

template <class Value>
int64_t weightOf(const Value& value)
{
    return std::ssize(wire::encode(value));
}

std::optional<Finding> findingOnCoverage(const Trace& trace, bool hasOthers)
{
    const std::string why = trace.gap.value_or("");
    if (trace.coverage == Coverage::Partial)
        return Finding{
            "trace-partial", Concern::Low,
            fmt::format("The trace is incomplete. The tool may have done more than it shows: {}.", why)};
    // With no other finding, that is said by having no list at all.
    if (trace.coverage == Coverage::NotTraced && hasOthers)
        return Finding{
            "not-traced", Concern::Info,
            fmt::format("The tool was not traced. Its processes and files were not seen: {}.", why)};
    return std::nullopt;
}

} // namespace

Observer::Observer(const Policy& policy, std::vector<Decoy> decoys)
    : m_mostEvents(policy.behaviour.traceEvents)
    , m_mostContacts(policy.network.connections + spareContacts)
    , m_decoys(std::move(decoys))
{
    m_behaviour.trace.gap =
        policy.behaviour.trace ? "the guest sent no trace" : "the policy turns tracing off";
}

void Observer::seeTrace(std::vector<TraceEvent> events, int64_t lostEvents,
                        const std::optional<std::string>& gap)
{
    Trace& trace = m_behaviour.trace;
    if (trace.coverage == Coverage::NotTraced && trace.events.empty()) {
        trace.coverage = gap ? Coverage::NotTraced : Coverage::Complete;
        tame(trace.gap = gap);
    } else if (gap) {
        noteGap(*gap);
    }
    for (TraceEvent& event : events)
        seeEvent(std::move(event));
    tame(lostEvents);
    tame(trace.lostEvents += lostEvents);
    if (lostEvents > 0)
        noteGap("events came faster than the guest could pass them on");
    m_changed = true;
}

void Observer::noteGap(const std::string& why)
{
    Trace& trace = m_behaviour.trace;
    if (trace.coverage != Coverage::Complete)
        return;
    trace.coverage = Coverage::Partial;
    tame(trace.gap = why);
    m_changed = true;
}

void Observer::seeEvent(TraceEvent event)
{
    Trace& trace = m_behaviour.trace;
    const auto sighted =
        event.act == Act::LookUp ? LeakScan().add(event.subject, m_needles) : std::set<Sighted>();
    if (event.act != Act::Execute)
        event.command.clear();
    tameAll(event.atMs, event.process, event.parent, event.subject, event.detail, event.command);
    const int64_t position = std::ssize(trace.events);
    // So that a flood of lesser events hides as little as can be, processes and the network get a tenth more
    // room than files, executions another, and what a finding points to is always kept.
    const bool isOnFile = contains(std::array{Act::Read, Act::Write, Act::Delete, Act::Refused}, event.act);
    const int64_t tenths = isOnFile ? 0 : event.act == Act::Execute ? 2 : 1;
    const bool fits =
        position < m_mostEvents + tenths * m_mostEvents / 10 && m_traceBytes > (2 - tenths) * 3 * mib;
    const bool kept = m_assessment.see(event, position) || fits;
    seeLeak(
        {Route::Name, lowerCase(event.subject), event.process, kept ? std::optional(position) : std::nullopt},
        sighted);
    if (kept) {
        m_traceBytes -= weightOf(event);
        trace.events.push_back(std::move(event));
    } else {
        ++trace.lostEvents;
        noteGap(position >= m_mostEvents ? "it reached the policy's trace_events" : "it grew too large");
    }
}

void Observer::seeContact(Contact contact)
{
    std::vector<Contact>& contacts = m_behaviour.traffic.contacts;
    const int64_t number = contact.number;
    if (number == std::ssize(contacts) && number < m_mostContacts) {
        contacts.emplace_back();
        m_outflows.emplace_back();
    }
    if (number < 0 || number >= std::ssize(contacts))
        return;
    const auto sighted = LeakScan().add(contact.host, m_needles);
    tame(contact.host, 255);
    tameAll(contact.atMs, contact.process, contact.port, contact.reason, contact.address, contact.bytesSent,
            contact.bytesReceived);

    int64_t& requestBytes = m_outflows[number].requestBytes;
    m_requestBytes += std::exchange(requestBytes, 0);
    size_t kept = 0;
    for (; kept < contact.requests.size() && requestBytes < m_requestBytes; ++kept) {
        HttpRequest& request = contact.requests[kept];
        tameAll(request.method, request.target, request.refusal, request.secrets);
        requestBytes += weightOf(request);
    }
    contact.requests.resize(kept);
    m_requestBytes -= requestBytes;

    seeLeak({.route = Route::Name, .where = contact.host, .contact = number}, sighted);
    contact.sentBase64 = std::move(contacts[number].sentBase64);
    contacts[number] = std::move(contact);
    m_contactsUntold.insert(number);
    m_changed = true;
}

void Observer::seeSent(int64_t contact, std::string_view bytes)
{
    if (contact < 0 || contact >= std::ssize(m_outflows))
        return;
    Outflow& outflow = m_outflows[contact];
    const Contact& known = m_behaviour.traffic.contacts[contact];
    seeLeak({.route = Route::Connection, .where = placeInWords(known.host, known.port), .contact = contact},
            outflow.scan.add(bytes, m_needles));
    const int64_t room =
        std::min({std::ssize(bytes), mostSentKept - std::ssize(outflow.beginning), m_sentBytes});
    if (room == 0)
        return;
    m_sentBytes -= room;
    outflow.beginning += bytes.substr(0, room);
    m_contactsUntold.insert(contact);
    m_changed = true;
}

void Observer::seeOutput(Stream stream, std::string_view bytes)
{
    seeLeak({Route::Output, std::string(nameOf(stream))},
            m_outputScans.at(static_cast<size_t>(stream)).add(bytes, m_needles));
}

Status Observer::seeArtifact(const std::string& path, const FileRange& content)
{
    if (m_needles.empty())
        return {};
    seeLeak({Route::Artifact, "the name " + path}, LeakScan().add(path, m_needles));
    LeakScan scan;
    return content.forEachChunk([&](std::string_view bytes) {
        seeLeak({Route::Artifact, path}, scan.add(bytes, m_needles));
        return Status();
    });
}

void Observer::seeLeak(const Assessment::Leak& leak, const std::set<Sighted>& sighted)
{
    if (sighted.empty())
        return;
    m_assessment.see(leak, sighted);
    m_changed = true;
}

void Observer::add(Finding finding)
{
    tame(finding.summary, 1000);
    if (m_added.size() < mostAdded)
        m_added.push_back(std::move(finding));
    m_changed = true;
}

std::vector<Finding> Observer::findings() const
{
    std::vector<Finding> found = m_assessment.findings(m_behaviour);
    found.insert(found.end(), m_added.begin(), m_added.end());
    if (auto caveat = findingOnCoverage(m_behaviour.trace, !found.empty()))
        found.push_back(std::move(*caveat));
    std::ranges::stable_sort(found, std::greater(), &Finding::severity);
    return found;
}

std::optional<BehaviourNews> Observer::takeNews()
{
    if (!std::exchange(m_changed, false))
        return std::nullopt;
    BehaviourNews news;
    for (const int64_t number : std::exchange(m_contactsUntold, {})) {
        Contact& contact = m_behaviour.traffic.contacts[number];
        contact.sentBase64 = toBase64(m_outflows[number].beginning);
        news.contacts.push_back(contact);
    }
    if (std::vector<Finding> now = findings(); wire::encode(now) != wire::encode(m_behaviour.findings))
        news.findings = m_behaviour.findings = std::move(now);
    if (m_newsBytes <= 0)
        return std::nullopt;
    const std::span untold = std::span(m_behaviour.trace.events).subspan(m_eventsTold);
    news.events.assign(untold.begin(), untold.end());
    m_eventsTold += untold.size();
    m_newsBytes -= weightOf(news);
    if (news.events.empty() && news.contacts.empty() && !news.findings)
        return std::nullopt;
    return news;
}

} // namespace mayfly::behaviour
