#include "guest/Network.h"

#include "guest/Mounts.h"
#include "records/Attempts.h"
#include "wire/GuestProtocol.h"

#include <cstring>

namespace mayfly::guest {
namespace {

constexpr int64_t doorKey = 1;

/// The image is read-only, so its bundle is covered with a longer one.
Status trustAuthority(const std::string& certificate)
{
    const Path bundle = "/etc/ssl/certs/ca-certificates.crt";
    const auto trusted = readFile(bundle, 768 * kib);
    TRY(writeFile(authorityFile, certificate));
    TRY(writeFile(trustFile, certificate + trusted.value_or("")));
    return trusted ? bindMount(trustFile, bundle) : Status();
}

std::string keyOfPort(int64_t port)
{
    return fmt::format("port {}", port); // a name cannot hold a bare space
}

} // namespace

Result<Network> Network::install(wire::Channel& host, Tracer& tracer)
{
    Network network(host, tracer);
    network.m_resolver = TRY(Resolver::listen());
    network.m_redirect = TRY(Redirect::install());
    network.m_streams = TRY(Streams::create());
    network.m_poller = TRY(Poller::create());
    for (const int fd : {network.m_resolver.fd(), network.m_redirect.dialsFd(), network.m_streams.fd()})
        TRY(network.m_poller.watch(fd, EPOLLIN));
    TRY(network.m_poller.watch(network.m_redirect.doorFd(), EPOLLIN | EPOLLET, doorKey));
    return network;
}

Status Network::arrange(const NetworkOrder& order)
{
    m_attemptsLeft = order.mostAttempts;
    if (order.handOverAll)
        m_redirect.turnAll();
    for (const Destination& destination : order.handOver)
        TRY(m_redirect.turn(m_resolver.addressOf(destination.host).value(), destination.port));
    return order.authority.empty() ? Status() : trustAuthority(order.authority);
}

void Network::serve()
{
    for (const epoll_event& event : m_poller.news())
        m_arrivalsWait |= event.data.u64 == doorKey;
    noteDials();
    noteQuestions();
    m_streams.serveSockets();
}

void Network::relay()
{
    while (std::cmp_less(m_host.unsentBytes(), chunkBytes)) {
        const std::optional<StreamMessage> message = m_streams.next();
        if (!message)
            break;
        tell(*message);
    }
    admitArrivals();
}

void Network::noteQuestions()
{
    for (const Resolver::Question& question : m_resolver.answerQuestions()) {
        const pid_t pid = m_redirect.askerAt(question.fromPort);
        const std::string name = lowerCase(question.name);
        m_tracer.note(pid, Act::LookUp, question.name, "");
        keepLooseEnd(name, attemptBy(pid, Approach::LookUp, {name, 0}));
    }
}

/// False if there were none.
bool Network::noteDials()
{
    const std::vector<Dial> dials = m_redirect.takeDials();
    for (const Dial& dial : dials)
        noteDial(dial);
    return !dials.empty();
}

void Network::noteDial(const Dial& dial)
{
    in6_addr address{};
    std::memcpy(&address, &dial.to.address, sizeof address);
    const Destination to{m_resolver.hostAt(address), ntohs(static_cast<uint16_t>(dial.to.port))};
    const auto pid = static_cast<pid_t>(dial.pid);
    const bool staysInside = dial.kind == DialOwnServer || dial.kind == DialUnanswered;
    m_tracer.note(pid, Act::Connect,
                  contains(to.host, ':') ? fmt::format("[{}]:{}", to.host, to.port)
                                         : fmt::format("{}:{}", to.host, to.port),
                  staysInside                 ? detailOfOwnPort
                  : dial.kind == DialDatagram ? "UDP"
                                              : "");
    if (dial.kind == DialUnanswered)
        return keepLooseEnd(keyOfPort(to.port), attemptBy(pid, Approach::Unanswered, to));
    // `localhost` is two addresses, of which only one need answer.
    const bool isLoopback = staysInside || to.host == "::1" || to.host == "127.0.0.1";
    keepLooseEnd(isLoopback ? keyOfPort(to.port) : to.host, std::nullopt);
    if (staysInside || !count())
        return;
    if (dial.kind == DialTurned)
        m_expected[dial.ticket] = attemptBy(pid, Approach::HandedOver, to);
    else
        tell(attemptBy(pid, dial.kind == DialDatagram ? Approach::Datagram : Approach::Connection, to));
}

void Network::admitArrivals()
{
    while (m_arrivalsWait && m_streams.openCount() < mostOpenStreams) {
        std::optional<Redirect::Arrival> arrival = m_redirect.takeArrival();
        m_arrivalsWait = arrival.has_value();
        if (!arrival)
            break;
        // Its dial may lie behind a whole ring of others. The bound is for a tool that keeps refilling it.
        constexpr int batchesInRing = 32;
        for (int batch = 0; batch < batchesInRing && !m_expected.contains(arrival->ticket); ++batch) {
            if (!noteDials())
                break;
        }
        if (auto expected = m_expected.extract(arrival->ticket)) {
            m_streams.open(std::move(arrival->socket));
            tell(expected.mapped());
        }
    }
}

Status Network::finish()
{
    TRY(drain());
    for (auto& [ticket, attempt] : m_expected) {
        attempt.approach = Approach::Connection;
        tell(attempt);
    }
    std::multimap<int64_t, Attempt> inOrder;
    for (const auto& [key, attempt] : m_looseEnds) {
        if (attempt)
            inOrder.emplace(attempt->atMs, *attempt);
    }
    for (const auto& [atMs, attempt] : inOrder) {
        if (count())
            tell(attempt);
    }
    m_tracer.noteLost(m_redirect.lostDials());
    if (const int64_t omitted = m_omitted + m_redirect.lostDials(); omitted > 0)
        tell(AttemptsOmitted{omitted});
    return {};
}

/// The tool's sockets outlive it until they are empty, but a server that does not read is not waited for.
Status Network::drain()
{
    for (const Deadline deadline = 3s; !deadline.passed();) {
        const bool idle = !waitUntilReadable(fd(), 0ms);
        if (!idle)
            serve();
        relay();
        if (idle && !m_arrivalsWait && m_streams.hasReadAll())
            break;
        const auto message = TRY(m_host.poll<ToGuest>(idle ? 10ms : 0ms, {fd()}));
        if (const auto* news = message ? std::get_if<StreamMessage>(&*message) : nullptr)
            TRY(take(*news));
    }
    return {};
}

Attempt Network::attemptBy(pid_t pid, Approach approach, Destination to)
{
    return {approach, std::move(to), m_tracer.processOf(pid), m_sinceStart.elapsedMs()};
}

void Network::keepLooseEnd(const std::string& key, std::optional<Attempt> attempt)
{
    constexpr size_t mostLooseEnds = 4096;
    const auto known = m_looseEnds.find(key);
    if (known != m_looseEnds.end() && known->second)
        known->second = std::move(attempt);
    else if (known == m_looseEnds.end() && m_looseEnds.size() < mostLooseEnds)
        m_looseEnds.emplace(key, std::move(attempt));
    else if (known == m_looseEnds.end() && attempt)
        ++m_omitted;
}

/// False if the attempt is past the limit.
bool Network::count()
{
    if (m_attemptsLeft == 0) {
        ++m_omitted;
        return false;
    }
    if (--m_attemptsLeft == 0)
        m_redirect.turnNoMore();
    return true;
}

void Network::tell(const TunnelMessage& message)
{
    // What does not leave now leaves as the host reads.
    std::ignore = m_host.send(FromGuest(message), 0ms);
}

} // namespace mayfly::guest
