#include "network/ContactBook.h"

namespace mayfly {

int64_t ContactBook::add(Contact contact)
{
    const int64_t number = contact.number = std::ssize(m_contacts);
    // A new one is told at once, so that it keeps its place among the trace and the output.
    m_events.emplace_back(contact);
    m_contacts.push_back(std::move(contact));
    return number;
}

Contact& ContactBook::edit(int64_t number)
{
    m_changed.insert(number);
    return m_contacts.at(number);
}

void ContactBook::explain(int64_t number, const std::string& reason)
{
    if (Contact& contact = edit(number); !contact.reason)
        contact.reason = reason;
}

void ContactBook::noteSent(int64_t number, std::string bytes)
{
    m_events.emplace_back(SentBytes{number, std::move(bytes)});
}

void ContactBook::flush()
{
    m_nextFlush = 200ms;
    for (const int64_t number : std::exchange(m_changed, {}))
        m_events.emplace_back(m_contacts.at(number));
}

std::optional<SandboxEvent> ContactBook::nextEvent()
{
    if (m_events.empty() && m_nextFlush.passed())
        flush();
    if (m_events.empty())
        return std::nullopt;
    SandboxEvent event = std::move(m_events.front());
    m_events.pop_front();
    return event;
}

} // namespace mayfly
