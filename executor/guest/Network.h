#pragma once

#include "guest/Redirect.h"
#include "guest/Resolver.h"
#include "guest/Tracer.h"
#include "wire/Channel.h"
#include "wire/Streams.h"

namespace mayfly::guest {

/// All the network that a tool has. It tells the host of each attempt, and carries the connections that the
/// host may want.
class Network {
public:
    static Result<Network> install(wire::Channel& host, Tracer& tracer);

    Status arrange(const NetworkOrder& order);
    void startClock() { m_sinceStart = {}; }

    [[nodiscard]] int fd() const { return m_poller.fd(); }
    /// Call it when `fd` is readable.
    void serve();
    Status take(const StreamMessage& message) { return m_streams.take(message); }
    /// Sends what the channel has room for.
    void relay();

    /// Once the tool is dead: passes on the last that it sent, and the attempts that led nowhere.
    Status finish();

private:
    Network(wire::Channel& host, Tracer& tracer)
        : m_host(host)
        , m_tracer(tracer)
    {
    }

    void noteQuestions();
    bool noteDials();
    void noteDial(const Dial& dial);
    void admitArrivals();
    Status drain();

    Attempt attemptBy(pid_t pid, Approach approach, Destination to);
    void keepLooseEnd(const std::string& key, std::optional<Attempt> attempt);
    bool count();
    void tell(const TunnelMessage& message);

    wire::Channel& m_host;
    Tracer& m_tracer;
    Resolver m_resolver;
    Redirect m_redirect;
    Streams m_streams;
    Poller m_poller;
    Stopwatch m_sinceStart;
    bool m_arrivalsWait = false;
    int64_t m_attemptsLeft = 0;
    int64_t m_omitted = 0;
    /// By ticket.
    std::map<uint32_t, Attempt> m_expected;
    /// Names that were looked up, and loopback ports that did not answer. Either is commonly followed by a
    /// connection, which empties its entry for good.
    std::map<std::string, std::optional<Attempt>> m_looseEnds;
};

} // namespace mayfly::guest
