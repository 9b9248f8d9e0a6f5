#pragma once

#include "records/Behaviour.h"

/// A run's behaviour as lines of text, for the command line and for reports.
namespace mayfly::behaviour {

struct OutlinedProcess {
    size_t depth = 0;
    /// "[2] curl -s https://api.example.test (status 0)".
    std::string heading;
    /// The positions of its events, but for those that the heading tells.
    std::vector<size_t> events;
};

/// Each process, followed by those that it started.
std::vector<OutlinedProcess> outlineOf(const Trace& trace);

/// Whether nothing was there to see, or it could not be seen.
std::string coverageInWords(const Trace& trace);

/// Its subject and detail: "/tmp/notes (created)".
std::string subjectInWords(const TraceEvent& event);

/// "api.example.test:443, simulated, in TLS, 312 bytes sent and 90 bytes received".
std::string contactInWords(const Contact& contact);

/// "POST /upload: 200".
std::string requestInWords(const HttpRequest& request);

/// Up to `most` bytes of what was sent, as printable lines.
std::vector<std::string> sentLinesOf(const Contact& contact, size_t most);

} // namespace mayfly::behaviour
