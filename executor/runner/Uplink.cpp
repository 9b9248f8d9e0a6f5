#include "runner/Uplink.h"

#include "transport/Endpoint.h"
#include "transport/Splice.h"
#include "transport/TlsClient.h"
#include "wire/GuestProtocol.h"

#include <unistd.h>

#include <thread>

namespace mayfly::runner {
namespace {

/// A cluster may let a new Pod's first packets drop while it sets up its network policy.
constexpr Seconds connectionPatience{20};

} // namespace

Result<wire::Channel> openUplink(const Settings& settings, const std::string& runId)
{
    const auto identity = x509::Identity::make({x509::Use::Client, "Mayfly runner", runId});
    TRY(writeAll(STDOUT_FILENO,
                 fmt::format("{}{}\n", announcement, x509::fingerprintOf(identity.certificate.get()))));

    const Endpoint endpoint = TRY(Endpoint::parse(settings.broker));
    const Owned<SSL_CTX> context = TRY(makeClientContext(settings.brokerAuthority, identity));
    auto broker = std::make_unique<Peer>(TRY(endpoint.connect(connectionPatience)), "the broker");
    broker->limitTime(connectionPatience);
    TRY(greetServer(*broker, context.get(), endpoint.host));
    TRY(broker->write(runId + "\n"));
    broker->limitTime(Deadline::never());

    SocketPair ends = TRY(makeSocketPair());
    auto inner = std::make_unique<Peer>(std::move(ends.theirs), "the runner");
    std::thread([one = std::move(broker), other = std::move(inner)] { splice(*one, *other); }).detach();
    return wire::Channel(std::move(ends.ours), guest::largestToGuest);
}

} // namespace mayfly::runner
