#include "engine/Connection.h"

#include "api/EngineSocket.h"
#include "base/ProcFs.h"
#include "engine/Requests.h"

namespace mayfly {
namespace {

constexpr Seconds clientPatience{30};

Result<Submission> toSubmission(const LayerFolder& layers, api::Submit submit, std::vector<Fd> descriptors,
                                int client)
{
    TRY(submit.request.validate());
    descriptors.resize(2);
    const int seals = fcntl(descriptors[0].get(), F_GET_SEALS);
    if (seals < 0 || (seals & F_SEAL_WRITE) == 0)
        return refuse("the request's parcel is not a sealed memory file");
    if (descriptors[1] && submit.request.idempotencyKey)
        return refuse("an idempotency key cannot cover forwarded stdin")
            .withCure("Give the data with --input.");

    Submission submission{.request = std::move(submit.request),
                          .parcel = {std::move(submit.entries), std::move(descriptors[0])},
                          .input = std::move(descriptors[1])};
    std::optional<FileDigest> layerAsTool;
    if (std::optional<std::string>& layer = submission.request.layer) {
        layer = TRY(layers.find(*layer));
        if (submission.request.layerIsTool)
            layerAsTool = TRY(layers.describe(*layer)).ref();
    }
    submission.digests = TRY(ParcelDigests::of(submission.parcel, layerAsTool));
    const pid_t pid = TRY(engine_socket::peerOfSameUser(client));
    submission.caller = {pid, procfs::stat(pid).value_or(procfs::ProcessStat()).name};
    return submission;
}

/// Only a broken protocol is an error here: the end of the connection is for the caller to notice.
Status takeTerminalSizes(wire::Channel& client, WantedSize& wanted)
{
    auto size = client.poll<TerminalSize>(0ms);
    for (; size && *size; size = client.poll<TerminalSize>(0ms))
        wanted.set(**size);
    return size || !size.error().refusal ? Status() : Failure(size.error());
}

/// Sends the feed at the client's own pace, until it is complete or the client asks for no more.
/// Gives false if the client shut its side first. It is listened to only if there is `wantedSize`.
Result<bool> relayFeed(wire::Channel& client, RunFeed& feed, int64_t& offset, WantedSize* wantedSize)
{
    const std::shared_ptr<const Event> news = feed.subscribe();
    for (;;) {
        news->clear();
        if (wantedSize)
            TRY(takeTerminalSizes(client, *wantedSize));
        if (client.unsentBytes() == 0) {
            const RunFeed::Portion portion = TRY(feed.read(offset));
            if (portion.frames.empty() && portion.complete)
                return true;
            client.postFrames(portion.frames);
            offset += std::ssize(portion.frames);
        }
        const bool sending = client.unsentBytes() > 0;
        const auto wanted =
            static_cast<short>((sending ? POLLOUT : 0) | (wantedSize ? POLLIN | POLLRDHUP : 0));
        std::array<pollfd, 2> watched{{{client.fd(), wanted}, {sending ? -1 : news->fd(), POLLIN}}};
        waitForAny(watched, Deadline::never());
        if ((watched[0].revents & (POLLHUP | POLLERR)) != 0)
            return fail("the client went away");
        if ((watched[0].revents & POLLRDHUP) != 0)
            return false;
        std::ignore = client.flush(0ms); // what does not fit waits for the next round
    }
}

Status attend(Engine& engine, wire::Channel& client, api::Submit submit, std::vector<Fd> descriptors)
{
    auto submission = toSubmission(engine.layers, std::move(submit), std::move(descriptors), client.fd());
    const auto attendance =
        submission ? engine.desk.accept(std::move(*submission)) : Failure(submission.error());
    if (!attendance)
        return client.send(RunEvent(attendance.error()), clientPatience);

    LiveRun& live = *attendance->live;
    int64_t offset = 0;
    if (!attendance->worker.joinable()) {
        // The run is another request's, so this client can leave it and cannot cancel or resize it.
        TRY(client.send(RunEvent(RunAccepted{live.id, true}), clientPatience));
        WantedSize unheeded;
        std::ignore = relayFeed(client, live.feed, offset, &unheeded);
        return {};
    }
    auto complete = relayFeed(client, live.feed, offset, &live.terminalSize);
    if (complete && !*complete) {
        live.cancellation.request("by its caller");
        complete = relayFeed(client, live.feed, offset, nullptr);
    }
    if (!complete)
        live.cancellation.request("its client went away");
    return {};
}

} // namespace

Status serveClient(Engine& engine, Fd socket)
{
    TRY(engine_socket::peerOfSameUser(socket.get()));
    wire::Channel client(std::move(socket), api::largestMessage);
    // A client may connect only to learn whether there is an engine.
    if (!client.send(api::Welcome{}, clientPatience))
        return {};
    auto descriptors = engine_socket::receiveDescriptors(client.fd(), clientPatience);
    if (!descriptors)
        return {};

    auto request = TRY(client.receive<api::Request>(clientPatience));
    return std::visit(
        Overloaded{[&](api::Submit& submit) {
                       return attend(engine, client, std::move(submit), std::move(*descriptors));
                   },
                   [&](const api::JoinRunner& join) {
                       descriptors->resize(1);
                       const Status admitted = engine.pods.reception().admit(join.runId, join.fingerprint,
                                                                             std::move(descriptors->front()));
                       return client.send(wire::toAnswer(admitted), clientPatience);
                   },
                   [&](const auto& other) {
                       const auto answer = wire::toAnswer(Requests(engine, client.fd()).answer(other));
                       return client.send(answer, clientPatience);
                   }},
        request);
}

} // namespace mayfly
