#pragma once

#include "gateway/Gateway.h"
#include "network/ContactBook.h"
#include "network/Dialler.h"
#include "wire/Streams.h"

namespace mayfly {

/// The host's end of one run's network. It decides on each attempt, dials, hands both sockets to the gateway,
/// enforces the limits and keeps the record. It reads none of the bytes that it carries, and takes the
/// guest's word for nothing but what the tool asked for.
class Tunnel {
public:
    /// Without a gateway, nothing passes.
    static Result<std::unique_ptr<Tunnel>> open(const NetworkPolicy& policy,
                                                std::unique_ptr<Gateway> gateway);
    Tunnel(const NetworkPolicy& policy, std::unique_ptr<Gateway> gateway, Dialler dialler)
        : m_policy(policy)
        , m_gateway(std::move(gateway))
        , m_dialler(std::move(dialler))
    {
    }

    [[nodiscard]] guest::NetworkOrder order() const;
    void startClock() { m_sinceStart = {}; }

    /// Refuses what breaks the protocol.
    Status take(const guest::TunnelMessage& message);
    /// Readable when `serve` has work. Call that now and then regardless.
    [[nodiscard]] int fd() const { return m_poller.fd(); }
    void serve();
    /// Call it whenever the guest's channel has room, until it gives nothing.
    std::optional<guest::StreamMessage> nextMessage();
    std::optional<SandboxEvent> nextEvent() { return m_book.nextEvent(); }

    /// Gives the gateway a moment to report the last that the tool sent, and then ends it.
    TrafficEnd finish(const EventSink& sink);
    /// Cuts every connection and ends the gateway, at once.
    void close(const std::string& reason);

private:
    /// One that waits for its server.
    struct Pending {
        int64_t stream = 0;
        gateway::Route route;
        Fd socket;
    };

    Status takeAttempt(const guest::Attempt& attempt);
    [[nodiscard]] std::optional<std::string> obstacleTo(guest::Approach approach) const;
    Status connect(int64_t contact, const guest::Destination& to,
                   const std::optional<NetworkException>& exception);
    void handOver(Pending pending, Fd server);
    void takeOutcome(Dialler::Outcome outcome);
    Status takeReports();
    bool spend(const guest::StreamData& data, int64_t Contact::*total);
    void loseGateway(const Error& error);
    void cutAll(const std::string& reason);

    const NetworkPolicy& m_policy;
    std::unique_ptr<Gateway> m_gateway;
    Dialler m_dialler;
    guest::Streams m_streams;
    Poller m_poller;
    ContactBook m_book;
    Stopwatch m_sinceStart;
    int64_t m_attempts = 0;
    int64_t m_bytes = 0;
    /// By stream.
    std::map<int64_t, int64_t> m_contactOf;
    /// By contact.
    std::map<int64_t, Pending> m_pending;
    /// The contacts that the gateway has, until it says that they have ended.
    std::set<int64_t> m_served;
    /// Why nothing passes any more.
    std::optional<std::string> m_closure;
    TrafficEnd m_end;
};

} // namespace mayfly
