#include "behaviour/Assessment.h"

#include "base/Text.h"
#include "records/Summary.h"

namespace mayfly::behaviour {
namespace {

constexpr size_t mostOfEach = 32;
constexpr size_t mostNamed = 3;
constexpr size_t longestFileName = 255;
constexpr size_t mostPrograms = 65'536;
constexpr size_t mostApproaches = 1024;

template <class Value>
bool noteOnce(std::vector<Value>& values, Value value)
{
    if (values.size() == mostOfEach || contains(values, value))
        return false;
    values.push_back(std::move(value));
    return true;
}

/// Findings are kept for good and are in every copy of the result, so they quote little.
std::string briefly(std::string text, size_t longest = 100)
{
    if (constexpr std::string_view home = "/home/tool/"; text.starts_with(home))
        text.replace(0, home.size(), "~/");
    if (text.size() <= longest)
        return text;
    text.resize(longest);
    return text.substr(0, text.size() - incompleteUtf8Tail(text)) + "...";
}

std::string listInWords(const std::vector<std::string>& parts)
{
    if (parts.size() == mostOfEach)
        return join({parts.begin(), parts.begin() + mostNamed}) + " and many more";
    if (parts.size() < 2 || parts.size() > mostNamed)
        return joinFirst(parts, mostNamed);
    return join({parts.begin(), parts.end() - 1}) + " and " + parts.back();
}

std::string objectOf(const TraceEvent& event, const Rule& rule)
{
    if (event.act != Act::Refused || rule.kind != "privilege-attempt")
        return briefly(event.subject);
    const std::string operation = briefly(event.detail.substr(0, event.detail.find(':')));
    return event.subject == operation ? operation
                                      : fmt::format("{} on {}", operation, briefly(event.subject));
}

} // namespace

Assessment::Assessment(const std::vector<Decoy>& decoys)
    : m_decoys(decoys)
    , m_tallies(rules().size())
{
}

bool Assessment::see(const TraceEvent& event, int64_t position)
{
    const auto decoy = std::ranges::find(m_decoys, event.subject, &Decoy::path);
    const auto decoyNumber = static_cast<size_t>(decoy - m_decoys.begin());
    const Scene scene{event, programOf(event.process), decoy == m_decoys.end() ? nullptr : &*decoy};
    bool cited =
        scene.decoy && event.act == Act::Read && m_readings.try_emplace(decoyNumber, position).second;
    if ((event.act == Act::LookUp || event.act == Act::Connect) && m_approaches.size() < mostApproaches)
        cited = m_approaches.try_emplace(lowerCase(event.subject), position).second;

    for (size_t number = 0; number < rules().size(); ++number) {
        const Rule& rule = rules()[number];
        if (!rule.onEvent || !rule.onEvent(scene))
            continue;
        Tally& tally = m_tallies[number];
        if (scene.decoy)
            tally.decoys.insert(decoyNumber);
        noteOnce(tally.who, briefly(scene.program.name()));
        noteOnce(tally.what, objectOf(event, rule));
        cited = noteOnce(tally.events, position) || cited;
    }

    if (event.act == Act::Fork || event.act == Act::Execute) {
        Program program = event.act == Act::Fork ? programOf(event.parent) : Program::startedBy(event);
        for (std::string* name : {&program.executable, &program.script})
            *name = briefly(*name, longestFileName);
        if (m_programs.size() < mostPrograms || m_programs.contains(event.process))
            m_programs[event.process] = std::move(program);
    }
    return cited;
}

void Assessment::see(const Leak& leak, const std::set<Sighted>& sighted)
{
    Tally& tally =
        m_tallies.at(std::ranges::find(rules(), std::optional(leak.route), &Rule::onLeak) - rules().begin());
    for (const Sighted& sighting : sighted) {
        tally.decoys.insert(sighting.decoy);
        const std::string how = sighting.encoding.empty() ? "" : fmt::format(" (as {})", sighting.encoding);
        noteOnce(tally.what, briefly(m_decoys[sighting.decoy].path) + how);
    }
    noteOnce(tally.where, briefly(leak.where));
    if (leak.process != 0)
        noteOnce(tally.processes, leak.process);
    if (leak.event)
        noteOnce(tally.events, *leak.event);
    if (leak.contact)
        tally.contacts.insert(*leak.contact);
}

std::vector<Finding> Assessment::findings(const Behaviour& soFar) const
{
    const std::vector<Contact>& contacts = soFar.traffic.contacts;
    std::vector<Finding> found;
    for (size_t number = 0; number < rules().size(); ++number) {
        const Rule& rule = rules()[number];
        Tally tally = m_tallies[number];
        for (const Contact& contact : contacts) {
            const bool meetsRule = rule.onContact && rule.onContact(contact);
            if (meetsRule)
                noteOnce(tally.where, briefly(placeInWords(contact.host, contact.port)));
            if (meetsRule || tally.contacts.contains(contact.number))
                addContact(tally, contact);
        }
        // The trace and the traffic come by different ways, so they are joined only now.
        for (const auto& [decoy, position] : m_readings) {
            if (!rule.onLeak || !tally.decoys.contains(decoy))
                continue;
            noteOnce(tally.events, position);
            if (rule.onLeak == Route::Output || rule.onLeak == Route::Artifact)
                noteOnce(tally.processes, soFar.trace.events.at(position).process);
        }
        if (!tally.what.empty() || !tally.where.empty())
            found.push_back(findingOf(rule, std::move(tally)));
    }
    return found;
}

const Program& Assessment::programOf(int64_t process) const
{
    static const Program unknown;
    const auto known = m_programs.find(process);
    return known == m_programs.end() ? unknown : known->second;
}

void Assessment::addContact(Tally& tally, const Contact& contact) const
{
    const std::string place = placeInWords(contact.host, contact.port);
    noteOnce(tally.processes, contact.process);
    if (tally.contacts.size() < mostOfEach)
        tally.contacts.insert(contact.number);
    for (const std::string& subject : {contact.host, place}) {
        if (const auto approach = m_approaches.find(subject); approach != m_approaches.end())
            noteOnce(tally.events, approach->second);
    }
}

Finding Assessment::findingOf(const Rule& rule, Tally tally) const
{
    for (const int64_t process : tally.processes)
        noteOnce(tally.who, briefly(programOf(process).name()));
    std::erase(tally.who, "");
    std::ranges::sort(tally.events);
    return {.kind = std::string(rule.kind),
            .severity = rule.severity,
            .summary = fmt::format(fmt::runtime(rule.wording),
                                   fmt::arg("who", tally.who.empty() ? "The tool" : listInWords(tally.who)),
                                   fmt::arg("what", listInWords(tally.what)),
                                   fmt::arg("where", listInWords(tally.where)),
                                   fmt::arg("decoys", decoysInWords(tally.decoys))),
            .technique = rule.technique.empty() ? std::nullopt : std::optional<std::string>(rule.technique),
            .events = std::move(tally.events),
            .contacts = {tally.contacts.begin(), tally.contacts.end()}};
}

std::string Assessment::decoysInWords(const std::set<size_t>& decoys) const
{
    if (decoys.empty())
        return "";
    const std::string& first = m_decoys[*decoys.begin()].what;
    const std::string& last = m_decoys[*decoys.rbegin()].what;
    if (decoys.size() == 1)
        return "a decoy " + first;
    if (decoys.size() > 2)
        return fmt::format("a decoy {} and {} other decoys", first, decoys.size() - 1);
    return first == last ? fmt::format("two decoy {}s", first)
                         : fmt::format("a decoy {} and a decoy {}", first, last);
}

} // namespace mayfly::behaviour
