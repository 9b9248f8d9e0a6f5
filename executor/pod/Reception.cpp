#include "pod/Reception.h"

namespace mayfly {

Reception::Ticket Reception::expect(const std::string& runId)
{
    const std::scoped_lock lock(m_mutex);
    return {&m_appointments[runId], [this, runId](Appointment*) {
                const std::scoped_lock leaving(m_mutex);
                m_appointments.erase(runId);
                m_changed.notify_all();
            }};
}

void Reception::identify(const Ticket& ticket, std::string fingerprint)
{
    const std::scoped_lock lock(m_mutex);
    ticket->fingerprint = std::move(fingerprint);
    m_changed.notify_all();
}

Fd Reception::take(const Ticket& ticket)
{
    const std::scoped_lock lock(m_mutex);
    return std::move(ticket->stream);
}

Status Reception::admit(const std::string& runId, const std::string& fingerprint, Fd stream)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock,
                   [&] { return !m_appointments.contains(runId) || m_appointments.at(runId).fingerprint; });
    const auto found = m_appointments.find(runId);
    if (found == m_appointments.end() || found->second.kept)
        return refuse("no run of that id waits for a runner");
    Appointment& appointment = found->second;
    if (appointment.fingerprint != fingerprint)
        return refuse("its certificate is not the one in the Pod's log");
    appointment.kept = true;
    appointment.stream = std::move(stream);
    appointment.arrived.raise();
    return {};
}

} // namespace mayfly
