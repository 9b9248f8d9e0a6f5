#pragma once

#include "base/Fd.h"

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>

namespace mayfly {

/// Brings each run that waits for a runner together with the one connection that is that runner's.
class Reception {
public:
    struct Appointment {
        /// Of the runner's certificate, once the cluster has told it.
        std::optional<std::string> fingerprint;
        Fd stream;
        bool kept = false;
        Event arrived;
    };

    /// Connections for the run are turned away once this has gone.
    using Ticket = std::shared_ptr<Appointment>;

    Ticket expect(const std::string& runId);
    void identify(const Ticket& ticket, std::string fingerprint);
    /// Nothing, until `arrived` is raised.
    Fd take(const Ticket& ticket);

    /// Waits until the run knows whom it expects.
    Status admit(const std::string& runId, const std::string& fingerprint, Fd stream);

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<std::string, Appointment> m_appointments;
};

} // namespace mayfly
