#include "broker/Invoking.h"

#include "api/RunClient.h"
#include "broker/ManifestFolder.h"

#include <thread>

namespace mayfly::broker {
namespace {

Answer refuseReuse()
{
    return Answer::refusing(
        {Problem::RequestIdReused, "this request_id was used for another request. Use a new one."});
}

Answer refuseAfter(const api::Screening& screening)
{
    if (screening.objection == api::Screening::Objection::RequestIdReused)
        return refuseReuse();
    return Answer::refusing({enumNamed<Problem>(nameOf(screening.objection.value())).value(),
                             screening.detail + ". Ask the broker's operator for a new ticket."});
}

/// Cancels a run once nobody may, or does, wait for it.
class CallerWatch {
public:
    CallerWatch(const RunClient& run, const ClientFolder& clients, const Client& client, int socket)
        : m_thread([this, &run, clients, &client, socket] {
            std::array<pollfd, 2> watched{{{m_ended.fd(), POLLIN}, {socket, POLLRDHUP}}};
            while (!waitForAny(watched, 250ms)) {
                const auto now = clients.find(client.fingerprint).value_or(std::nullopt);
                if (!now || now->revokedAt)
                    break;
            }
            if (!m_ended.raised())
                run.cancel();
        })
    {
    }
    ~CallerWatch() { m_ended.raise(); }

private:
    Event m_ended;
    std::jthread m_thread;
};

Result<RunResult> runOnce(const EngineClient& engine, const Client& client, const Registration& registration,
                          const Invocation& invocation, int socket)
{
    RunClient run =
        TRY(RunClient::submit(engine, registration.runRequestFor(invocation),
                              TRY(ManifestFolder(engine.home()).parcelOf(registration.manifest))));
    const CallerWatch watch(run, ClientFolder(engine.home()), client, socket);
    for (;;) {
        RunEvent event = run.next();
        if (auto* result = std::get_if<RunResult>(&event))
            return std::move(*result);
        if (auto* error = std::get_if<Error>(&event))
            return Failure(std::move(*error));
    }
}

std::string causeOf(const RunResult& run)
{
    return fmt::format("{} is {}: {}", run.id, nameOf(run.state),
                       run.reason.value_or("no reason is on record"));
}

/// Its request_id is free again, since nothing ran.
Result<Answer> refuseUnstarted(const EngineClient& engine, const api::ScreenInvocation& screen,
                               const RunResult& run)
{
    // A run's record has its reason only in words.
    const std::string reason = run.reason.value_or("");
    if (reason.starts_with("the idempotency key was used"))
        return refuseReuse();
    if (run.status == RunState::Rejected && reason.ends_with("Try again when some have finished."))
        return Answer::refusing(
            {Problem::QueueFull, "the queue is full. Send the same request again later.", causeOf(run)});
    if (const api::Screening now = TRY(engine.call(screen)); now.objection)
        return refuseAfter(now);
    return Answer::refusing(
        {Problem::Unavailable,
         fmt::format("the tool was not started, and the request can be sent again. The broker's operator "
                     "finds the reason under {}.",
                     run.id),
         causeOf(run)});
}

Result<Answer> answerFor(const EngineClient& engine, const api::ScreenInvocation& screen,
                         const RunResult& run)
{
    if (!run.cleanup.absent)
        return Answer::refusing({Problem::CleanupNotProven,
                                 fmt::format("the sandbox of {} is not proven to be gone", run.id),
                                 causeOf(run)});
    if (!run.reached(RunState::Running))
        return refuseUnstarted(engine, screen, run);
    if (!terminalStateOf(run))
        return Answer::refusing(
            {Problem::NoReceipt,
             fmt::format("{} ended as {}, which gets no receipt. This request_id will not run again.", run.id,
                         nameOf(run.state)),
             causeOf(run)});

    std::string body = json::encode(
        ReceiptBody{TRY(engine.call(api::SignBrokerReceipt{screen.invocation, screen.manifest}))});
    if (std::ssize(body) > screen.invocation.responseMaxBytes)
        return Answer::refusing(
            {Problem::NoReceipt, fmt::format("the receipt of {} is larger than response_max_bytes", run.id)});
    Answer answer = Answer::ofJson(std::move(body));
    answer.chunkBytes = screen.invocation.responseChunkBytes;
    return answer;
}

} // namespace

Result<Answer> invoke(const EngineClient& engine, const Client& client, const Invocation& invocation,
                      int socket)
{
    if (invocation.tenantId != client.tenant)
        return Answer::refusing({Problem::WrongTenant, "tenant_id is not the tenant of this certificate",
                                 "it asked as the tenant " + invocation.tenantId, true});
    const ManifestFolder manifests(engine.home());
    const std::string missing = "there is no manifest " + invocation.manifestRef;
    if (!manifests.has(invocation.manifestRef))
        return Answer::refusing({Problem::NotFound, missing});
    const Registration registration = TRY(manifests.open(invocation.manifestRef));
    if (const ToolManifest& manifest = registration.manifest; manifest.tenant != client.tenant)
        return Answer::refusing(
            {Problem::NotFound, missing,
             fmt::format("it asked for the manifest {} of the tenant {}", manifest.ref, manifest.tenant),
             true});

    const api::ScreenInvocation screen{invocation, registration.token};
    const api::Screening screening = TRY(engine.call(screen));
    if (screening.objection)
        return refuseAfter(screening);
    if (screening.earlier)
        return answerFor(engine, screen, *screening.earlier);
    return answerFor(engine, screen, TRY(runOnce(engine, client, registration, invocation, socket)));
}

} // namespace mayfly::broker
