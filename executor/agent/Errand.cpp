#include "agent/Errand.h"

#include "base/Sha256.h"
#include "records/Summary.h"

namespace mayfly::agent {

void Clipping::add(std::string_view bytes)
{
    m_size += bytes.size();
    const size_t forHead = std::min(mostOfEachEnd - m_head.size(), bytes.size());
    m_head += bytes.substr(0, forHead);
    m_tail += bytes.substr(forHead);
    m_tail.erase(0, m_tail.size() - std::min(m_tail.size(), mostOfEachEnd));
}

std::string Clipping::text() const
{
    const size_t leftOut = m_size - m_head.size() - m_tail.size();
    const std::string gap = leftOut > 0 ? fmt::format("\n[{} bytes are left out here]\n", leftOut) : "";
    const std::string whole = m_head + gap + m_tail;
    return isUtf8(whole) ? whole : printableLines(whole);
}

bool Aftermath::answered() const
{
    return run.status == RunState::Succeeded && run.outcome == Outcome::Pass && run.cleanup.absent &&
           exchange;
}

std::string Aftermath::summary() const
{
    const bool unsaid = exchange && exchange->problem && exchange->problem != run.reason;
    return summaryOf(run) + (unsaid ? fmt::format(" At that time, {}.", *exchange->problem) : "");
}

Result<Aftermath> Errand::perform(RunRequest request, const Parcel& parcel)
{
    Aftermath first = TRY(runOnce(request, parcel));
    if (!first.exchange || !first.exchange->endedAtDiscovery || !first.run.cleanup.absent)
        return first;
    request.mcp->skipDiscovery = true;
    if (request.idempotencyKey)
        request.idempotencyKey = sha256Hex(*request.idempotencyKey);
    Aftermath second = TRY(runOnce(request, parcel));
    second.firstAttempt = std::move(first.run);
    return second;
}

Result<Aftermath> Errand::runOnce(const RunRequest& request, const Parcel& parcel)
{
    if (cancelled())
        return fail("it was cancelled");
    RunClient& client =
        m_runs.emplace_back(TRY(RunClient::submit(m_engine, request, parcel, -1, m_cancellation.fd())));
    m_latest = &client;
    if (cancelled())
        client.cancel();
    Aftermath aftermath;
    while (!aftermath.run.status) {
        RunEvent event = client.next();
        if (const auto* error = std::get_if<Error>(&event)) {
            m_endUnknown = !client.runId().empty() && !client.detached();
            return Failure(*error);
        }
        if (const auto* chunk = std::get_if<OutputChunk>(&event))
            (chunk->stream == Stream::Stdout ? aftermath.standardOutput : aftermath.standardError)
                .add(chunk->bytes);
        if (auto* result = std::get_if<RunResult>(&event))
            aftermath.run = std::move(*result);
    }
    if (aftermath.run.exchangeSha256)
        aftermath.exchange =
            TRY(mcp::readExchange(blobs::readerOf(m_engine.home().evidence()), aftermath.run));
    return aftermath;
}

void Errand::cancel()
{
    m_cancellation.raise();
    if (const RunClient* client = m_latest)
        client->cancel();
}

int Errand::failureStatus() const
{
    if (m_endUnknown)
        return exit_status::cleanupNotProven;
    return cancelled() ? exit_status::cancelled : exit_status::refusedOrFailed;
}

} // namespace mayfly::agent
