#include "broker/RunnerDoor.h"

#include "broker/TlsServer.h"
#include "transport/Endpoint.h"
#include "transport/Splice.h"

#include <openssl/ssl.h>

namespace mayfly::broker {
namespace {

constexpr Seconds timeToIntroduce{10};
constexpr size_t longestRunId = 63;

/// Byte by byte, since what follows is for the engine.
Result<std::string> readRunId(Peer& runner)
{
    for (std::string runId; runId.size() <= longestRunId;) {
        const std::string next = TRY(runner.read(1));
        if (next == "\n")
            return runId;
        if (next.empty())
            break;
        runId += next;
    }
    return refuse("it did not name a run");
}

/// Gives the broker's end of a stream that the run has taken.
Result<Fd> introduce(const EngineClient& engine, Peer& runner, SSL_CTX* context,
                     api::RecordBrokerRefusal& visit, int stopFd)
{
    runner.limitTime(timeToIntroduce);
    visit.fingerprint = TRY(greetClient(runner, context));
    const api::JoinRunner request{TRY(readRunId(runner)), *visit.fingerprint};
    runner.limitTime(Deadline::never());

    SocketPair ends = TRY(makeSocketPair());
    TRY(engine.call(request, stopFd, {ends.theirs.get()}).during(request.runId));
    return std::move(ends.ours);
}

} // namespace

void demandAnyCertificate(SSL_CTX* context)
{
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT,
                       [](int, X509_STORE_CTX*) { return 1; });
}

Status attendRunner(const EngineClient& engine, Fd socket, SSL_CTX* context, RefusalLog& refusals, int stopFd)
{
    Peer runner(std::move(socket), "the runner");
    api::RecordBrokerRefusal visit{.problem = "unknown-runner"};
    if (const auto address = Endpoint::ofPeer(runner.fd()))
        visit.peer = address->text();
    auto stream = introduce(engine, runner, context, visit, stopFd);
    if (!stream) {
        visit.reason = printable(stream.error().message.substr(0, 500));
        return refusals.record(visit);
    }
    Peer run(std::move(*stream), "the engine");
    splice(runner, run);
    return {};
}

} // namespace mayfly::broker
