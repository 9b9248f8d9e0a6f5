#pragma once

#include "network/Tunnel.h"
#include "wire/Channel.h"
#include "wire/GuestProtocol.h"

namespace mayfly {

/// The engine's side of the guest protocol. Anything but the message that is due is a refusal.
class GuestLink {
public:
    /// A running guest reports several times a second.
    static constexpr Seconds longestSilence{15};

    explicit GuestLink(Fd socket)
        : m_channel(std::move(socket), guest::largestFromGuest)
    {
    }

    Status greet(guest::Greet greeting, Deadline deadline, int cancelFd);
    void prepare(guest::Prepare order);
    Result<guest::Ready> awaitReady(Deadline deadline, int cancelFd);
    Status standBy(guest::StandBy order, Deadline deadline, int cancelFd);
    /// `tunnel` outlives the last `nextEvent`.
    void start(Fd input, Tunnel& tunnel);
    Result<std::optional<SandboxEvent>> nextEvent(Deadline deadline, int cancelFd);
    void resize(TerminalSize size);
    void stop(Seconds grace);
    Status collect(ArtifactIntake& intake, Seconds patience);
    Status finish(guest::Finish order, Deadline deadline);
    [[nodiscard]] Failure silence() const;
    [[nodiscard]] bool hasComplained() const { return m_hasComplained; }

private:
    template <class Message>
    Result<Message> expect(Deadline deadline, int cancelFd);
    Result<guest::FromGuest> receive(Deadline deadline, int cancelFd);
    Result<std::optional<SandboxEvent>> interpret(guest::FromGuest message);
    Failure complaint(const Error& error);
    void forwardInput();
    void forwardStreams();

    wire::Channel m_channel;
    Tunnel* m_tunnel = nullptr;
    Fd m_input;
    int64_t m_inputInFlight = 0;
    Deadline m_silenceLimit = Deadline::never();
    bool m_hasComplained = false;
};

/// One of its refusals, in words for the user.
Failure breachOfProtocol(const Error& refusal);

} // namespace mayfly
