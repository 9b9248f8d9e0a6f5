#pragma once

#include "lifecycle/Provider.h"

#include <deque>
#include <set>

namespace mayfly {

/// A run's contacts, as events. However often one changes, it is told again only a few times a second.
class ContactBook {
public:
    /// Gives its number.
    int64_t add(Contact contact);
    Contact& edit(int64_t number);
    /// Keeps the first reason.
    void explain(int64_t number, const std::string& reason);
    void noteSent(int64_t number, std::string bytes);

    /// Makes events of all changes now.
    void flush();
    std::optional<SandboxEvent> nextEvent();

private:
    std::vector<Contact> m_contacts;
    std::set<int64_t> m_changed;
    std::deque<SandboxEvent> m_events;
    Deadline m_nextFlush = 0ms;
};

} // namespace mayfly
