#include "behaviour/Outline.h"

#include "base/Text.h"
#include "behaviour/ProcessTree.h"
#include "records/Summary.h"
#include "trust/Base64.h"

namespace mayfly::behaviour {
namespace {

void addToOutline(const ProcessTree& tree, const TracedProcess& process, const Trace& trace,
                  std::vector<OutlinedProcess>& outline)
{
    OutlinedProcess& line = outline.emplace_back(OutlinedProcess{process.depth});
    line.heading = fmt::format("[{}] {}", process.number,
                               process.started ? commandLineOf(trace.events[*process.started])
                                               : "a copy of " + tree.nameOf(process.number, trace));
    if (process.exit)
        line.heading += fmt::format(" ({})", trace.events[*process.exit].detail);
    std::ranges::copy_if(process.events, std::back_inserter(line.events), [&](size_t at) {
        return at != process.started && at != process.exit && trace.events[at].act != Act::Fork;
    });
    for (const size_t child : process.children)
        addToOutline(tree, tree.processes()[child], trace, outline);
}

} // namespace

std::vector<OutlinedProcess> outlineOf(const Trace& trace)
{
    const ProcessTree tree(trace);
    std::vector<OutlinedProcess> outline;
    for (const TracedProcess& process : tree.processes()) {
        if (!process.parent)
            addToOutline(tree, process, trace, outline);
    }
    return outline;
}

std::string coverageInWords(const Trace& trace)
{
    const std::string why = trace.gap.value_or("no reason was recorded");
    if (trace.coverage == Coverage::NotTraced)
        return fmt::format("There is no trace: {}.", why);
    if (trace.coverage == Coverage::Complete)
        return fmt::format("The trace is complete, with {} events.", trace.events.size());
    return fmt::format("The trace is INCOMPLETE, with {} events and {} known to be lost: {}.",
                       trace.events.size(), trace.lostEvents, why);
}

std::string subjectInWords(const TraceEvent& event)
{
    if (event.act == Act::Execute)
        return commandLineOf(event);
    return event.detail.empty() ? event.subject : fmt::format("{} ({})", event.subject, event.detail);
}

std::string contactInWords(const Contact& contact)
{
    std::string words = inWords(NetworkDecision{contact.host, contact.port, contact.decision});
    if (contact.address)
        words += ", at " + *contact.address;
    if (contact.tls)
        words += ", in TLS";
    if (contact.bytesSent + contact.bytesReceived > 0)
        words += fmt::format(", {} sent and {} received", sizeInWords(contact.bytesSent),
                             sizeInWords(contact.bytesReceived));
    return contact.reason ? words + ": " + *contact.reason : words;
}

std::string requestInWords(const HttpRequest& request)
{
    const std::string answer = request.refusal  ? "refused, since " + *request.refusal
                               : request.status ? std::to_string(*request.status)
                                                : "no answer";
    return fmt::format("{} {}: {}{}", request.method, request.target, answer,
                       request.secrets.empty() ? "" : ", with the secret " + join(request.secrets));
}

std::vector<std::string> sentLinesOf(const Contact& contact, size_t most)
{
    const std::string sent = fromBase64(contact.sentBase64).value_or("");
    std::vector<std::string> lines = split(std::string_view(sent).substr(0, most), "\r\n");
    std::ranges::transform(lines, lines.begin(), printable);
    if (sent.size() > most)
        lines.emplace_back("...");
    return lines;
}

} // namespace mayfly::behaviour
