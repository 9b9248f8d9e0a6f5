#include "network/Tunnel.h"

#include "policy/NetworkRules.h"
#include "records/Attempts.h"

namespace mayfly {
namespace {

using guest::Approach;

Status checkAttempt(const guest::Attempt& attempt)
{
    constexpr int64_t lastPort = 65535;
    if (attempt.to.host.size() > guest::longestHost || attempt.to.port < 0 || attempt.to.port > lastPort)
        return refuse("it reported an impossible destination");
    return {};
}

bool listsName(const NetworkPolicy& policy, const std::string& name)
{
    return policy.mode == NetworkMode::Allow &&
           std::ranges::any_of(policy.allow, [&](const NetworkException& exception) {
               return isSameHost(exception.host, name) && ruleOn(policy, name, exception.port).exception;
           });
}

/// The guest knows `localhost` without asking, so a connection to that name arrives as one to its address.
std::string aliasOf(const NetworkPolicy& policy, const NetworkException& exception)
{
    const bool isLocal = exception.host == "127.0.0.1" || exception.host == "::1";
    return isLocal && ruleOn(policy, "localhost", exception.port).exception ? "localhost" : "";
}

} // namespace

Result<std::unique_ptr<Tunnel>> Tunnel::open(const NetworkPolicy& policy, std::unique_ptr<Gateway> gateway)
{
    auto tunnel = std::make_unique<Tunnel>(policy, std::move(gateway), TRY(Dialler::create(policy)));
    tunnel->m_streams = TRY(guest::Streams::create());
    tunnel->m_poller = TRY(Poller::create());
    if (!tunnel->m_gateway) {
        tunnel->m_closure = "there is no gateway";
        return tunnel;
    }
    for (const int fd : {tunnel->m_streams.fd(), tunnel->m_dialler.fd(), tunnel->m_gateway->fd()})
        TRY(tunnel->m_poller.watch(fd, EPOLLIN));
    return tunnel;
}

guest::NetworkOrder Tunnel::order() const
{
    guest::NetworkOrder order{.handOverAll = m_policy.mode == NetworkMode::Simulate,
                              .mostAttempts = m_policy.connections,
                              .authority = m_gateway ? m_gateway->certificate() : ""};
    for (const NetworkException& listed : m_policy.allow) {
        if (const auto allowed = ruleOn(m_policy, listed.host, listed.port).exception)
            order.handOver.push_back({allowed->host, allowed->port});
    }
    return order;
}

Status Tunnel::take(const guest::TunnelMessage& message)
{
    if (const auto* attempt = std::get_if<guest::Attempt>(&message))
        return takeAttempt(*attempt);
    if (const auto* omitted = std::get_if<guest::AttemptsOmitted>(&message)) {
        m_end.unlistedAttempts = std::clamp<int64_t>(omitted->count, 1, gib);
        m_end.limitsReached.emplace("network.connections");
        return {};
    }
    const auto& news = std::get<guest::StreamMessage>(message);
    if (const auto* data = std::get_if<guest::StreamData>(&news))
        spend(*data, &Contact::bytesSent);
    return m_streams.take(news);
}

Status Tunnel::takeAttempt(const guest::Attempt& attempt)
{
    TRY(checkAttempt(attempt));
    if (++m_attempts > m_policy.connections)
        return refuse("it went past the limit of connections");
    const guest::Destination& to = attempt.to;
    if (attempt.approach == Approach::LookUp && listsName(m_policy, to.host))
        return {};

    Ruling ruling = ruleOn(m_policy, to.host, to.port);
    if (attempt.approach == Approach::LookUp)
        ruling.reason = "it was only looked up, and no query left the VM";
    else if (auto obstacle = obstacleTo(attempt.approach);
             obstacle && (ruling.decision != Decision::Denied || attempt.approach == Approach::Datagram))
        ruling = {Decision::Denied, std::move(*obstacle)};
    const bool passes = attempt.approach == Approach::HandedOver && ruling.decision != Decision::Denied;
    const int64_t contact =
        m_book.add({.atMs = std::clamp<int64_t>(attempt.atMs, 0, m_sinceStart.elapsedMs()),
                    .process = attempt.process,
                    .host = to.host,
                    .port = to.port,
                    .decision = ruling.decision,
                    .reason = passes ? std::nullopt : std::optional(ruling.reason)});
    const Status connected = passes ? connect(contact, to, ruling.exception) : Status();
    if (!connected)
        m_book.explain(contact, connected.error().message);
    if (attempt.approach == Approach::HandedOver && !(passes && connected))
        m_streams.open({});
    return {};
}

/// What stops an attempt even if the policy does not.
std::optional<std::string> Tunnel::obstacleTo(Approach approach) const
{
    if (approach == Approach::Datagram)
        return reasonOfUdp;
    if (approach == Approach::Unanswered)
        return "it is the VM's own address, and nothing listened there";
    if (approach != Approach::HandedOver)
        return "it failed within the VM, which has no route and no IPv6";
    // An honest guest holds connections back long before this.
    if (m_streams.openCount() + m_pending.size() >= 4 * guest::mostOpenStreams)
        return "too many connections are open at once";
    return m_closure;
}

Status Tunnel::connect(int64_t contact, const guest::Destination& to,
                       const std::optional<NetworkException>& exception)
{
    SocketPair ends = TRY(makeSocketPair());
    const int64_t stream = m_streams.open(std::move(ends.ours));
    m_contactOf[stream] = contact;
    if (!exception) {
        handOver({stream, {contact, to.host, to.port}, std::move(ends.theirs)}, {});
        return {};
    }
    m_pending[contact] = {stream,
                          {contact, exception->host, to.port, exception->raw, aliasOf(m_policy, *exception)},
                          std::move(ends.theirs)};
    m_dialler.dial(contact, *exception);
    return {};
}

void Tunnel::handOver(Pending pending, Fd server)
{
    m_served.insert(pending.route.contact);
    if (const Status served = m_gateway->serve(pending.route, std::move(pending.socket), std::move(server));
        !served)
        loseGateway(served.error());
}

void Tunnel::serve()
{
    if (m_policy.mode == NetworkMode::Deny)
        return;
    m_streams.serveSockets();
    if (const Status taken = takeReports(); !taken)
        loseGateway(taken.error());
    for (Dialler::Outcome& outcome : m_dialler.takeOutcomes())
        takeOutcome(std::move(outcome));
}

void Tunnel::takeOutcome(Dialler::Outcome outcome)
{
    auto pending = m_pending.extract(outcome.contact);
    if (!pending)
        return;
    Contact& contact = m_book.edit(outcome.contact);
    contact.address = std::move(outcome.address);
    if (outcome.socket)
        return handOver(std::move(pending.mapped()), std::move(*outcome.socket));
    if (outcome.socket.error().refusal)
        contact.decision = Decision::Denied;
    m_book.explain(outcome.contact, outcome.socket.error().message);
    m_streams.cut(pending.mapped().stream);
}

Status Tunnel::takeReports()
{
    constexpr int mostAtOnce = 32;
    for (int taken = 0; m_gateway && taken < mostAtOnce; ++taken) {
        std::optional<gateway::Report> report = TRY(m_gateway->nextReport());
        if (!report)
            break;
        if (!m_served.contains(report->contact))
            return refuse(
                "the gateway broke the protocol: it reported on a connection that it does not have");
        if (auto* sent = std::get_if<gateway::Sent>(&report->news))
            m_book.noteSent(report->contact, std::move(sent->bytes));
        else if (std::holds_alternative<gateway::Ended>(report->news))
            m_served.erase(report->contact);
        else
            note(m_book.edit(report->contact), *report);
    }
    return {};
}

std::optional<guest::StreamMessage> Tunnel::nextMessage()
{
    std::optional<guest::StreamMessage> message = m_streams.next();
    const auto* data = message ? std::get_if<guest::StreamData>(&*message) : nullptr;
    return data && !spend(*data, &Contact::bytesReceived) ? m_streams.next() : message;
}

/// False if the bytes are not to pass. Their stream is then closed.
bool Tunnel::spend(const guest::StreamData& data, int64_t Contact::*total)
{
    if (!m_streams.isOpen(data.stream))
        return false;
    const int64_t contact = m_contactOf.at(data.stream);
    if (std::ssize(data.bytes) > m_policy.bytes - m_bytes) {
        const std::string reason = "the run reached its limit of " + sizeInWords(m_policy.bytes);
        m_end.limitsReached.emplace("network.bytes");
        m_book.explain(contact, reason);
        cutAll(reason);
        return false;
    }
    m_bytes += std::ssize(data.bytes);
    m_book.edit(contact).*total += std::ssize(data.bytes);
    return true;
}

void Tunnel::loseGateway(const Error& error)
{
    m_end.gatewayLoss = error.message;
    close(error.message);
}

void Tunnel::close(const std::string& reason)
{
    cutAll(reason);
    m_served.clear();
    m_gateway.reset();
}

void Tunnel::cutAll(const std::string& reason)
{
    m_closure = reason;
    for (const auto& [stream, contact] : m_contactOf) {
        if (m_served.contains(contact) || m_pending.contains(contact))
            m_book.explain(contact, reason);
        m_streams.cut(stream);
    }
    m_pending.clear();
    m_dialler.hangUp();
}

TrafficEnd Tunnel::finish(const EventSink& sink)
{
    const auto tell = [&] {
        while (std::optional<SandboxEvent> event = m_book.nextEvent())
            sink(std::move(*event));
    };
    for (const Deadline deadline = 2s; m_gateway && !deadline.passed(); waitUntilReadable(fd(), 20ms)) {
        m_streams.endWithoutPeer();
        serve();
        tell();
        if (m_served.empty() && m_pending.empty())
            break;
    }
    close("the tool ended first");
    m_book.flush();
    tell();
    return m_end;
}

} // namespace mayfly
