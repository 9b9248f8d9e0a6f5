#include "link/GuestLink.h"

#include "behaviour/StartUp.h"
#include "lifecycle/ArtifactIntake.h"

namespace mayfly {
namespace {

using guest::ToGuest;

Failure outOfTurn()
{
    return refuse("it sent a message out of turn");
}

Usage usageOf(const guest::Gauges& gauges)
{
    return {.cpuMs = gauges.cpuMs,
            .memoryBytes = gauges.memoryBytes,
            .diskBytes = gauges.diskBytes,
            .processes = gauges.processes};
}

Result<ToolExit> exitOf(const guest::Exited& exited)
{
    if (exited.code < 0 || exited.code > 255)
        return refuse("it reported the impossible exit code {}", exited.code);
    ToolExit exit{exited.code, exited.outOfMemory, {}, usageOf(exited.peaks)};
    for (const guest::Quota quota : std::set(exited.quotasReached.begin(), exited.quotasReached.end()))
        exit.limitsReached.emplace_back(nameOf(quota));
    return exit;
}

TraceNews newsOf(guest::TraceBatch batch)
{
    // Whatever the guest said, since views fold such events away.
    for (TraceEvent& event : batch.events)
        event.startUp = behaviour::isStartUp(event);
    return {.events = std::move(batch.events), .lostEvents = batch.lostEvents, .gap = std::move(batch.gap)};
}

} // namespace

/// The guest's own complaint is only its word, and no sign that it broke the protocol.
Failure GuestLink::complaint(const Error& error)
{
    m_hasComplained = true;
    return fail("the guest reports: {}", error.message.substr(0, 500));
}

Result<guest::FromGuest> GuestLink::receive(Deadline deadline, int cancelFd)
{
    auto message = TRY(m_channel.poll<guest::FromGuest>(deadline, {cancelFd}));
    if (!message)
        return deadline.passed() ? silence() : fail("it was cancelled");
    if (const auto* error = std::get_if<Error>(&*message))
        return complaint(*error);
    return std::move(*message);
}

template <class Message>
Result<Message> GuestLink::expect(Deadline deadline, int cancelFd)
{
    guest::FromGuest message = TRY(receive(deadline, cancelFd));
    if (auto* expected = std::get_if<Message>(&message))
        return std::move(*expected);
    return outOfTurn();
}

Failure GuestLink::silence() const
{
    return m_channel.holdsPartOfAMessage() ? refuse("it stopped in the middle of a message")
                                           : fail("the guest did not answer in time");
}

Status GuestLink::greet(guest::Greet greeting, Deadline deadline, int cancelFd)
{
    m_channel.post(ToGuest(greeting));
    TRY(expect<guest::Hello>(deadline, cancelFd));
    return {};
}

void GuestLink::prepare(guest::Prepare order)
{
    std::ignore = m_channel.send(ToGuest(std::move(order)), 0ms); // the rest leaves while Ready is awaited
}

Result<guest::Ready> GuestLink::awaitReady(Deadline deadline, int cancelFd)
{
    return expect<guest::Ready>(deadline, cancelFd);
}

Status GuestLink::standBy(guest::StandBy order, Deadline deadline, int cancelFd)
{
    m_channel.post(ToGuest(std::move(order)));
    TRY(expect<guest::Hello>(deadline, cancelFd));
    return {};
}

void GuestLink::start(Fd input, Tunnel& tunnel)
{
    m_tunnel = &tunnel;
    tunnel.startClock();
    m_input = std::move(input);
    m_silenceLimit = longestSilence;
    m_channel.post(ToGuest(guest::Start{}));
    if (!m_input)
        m_channel.post(ToGuest(guest::InputEnd{}));
}

Result<std::optional<SandboxEvent>> GuestLink::nextEvent(Deadline deadline, int cancelFd)
{
    if (std::optional<SandboxEvent> event = m_tunnel->nextEvent())
        return event;
    m_tunnel->serve();
    forwardStreams();
    if (std::optional<SandboxEvent> event = m_tunnel->nextEvent())
        return event;
    // The second bound holds even if the guest lies about what it took.
    const bool hasRoom =
        m_inputInFlight < guest::inputWindow && std::cmp_less(m_channel.unsentBytes(), guest::inputWindow);
    const int input = hasRoom ? m_input.get() : -1;
    if (waitUntilReadable(input, 0ms))
        forwardInput();
    auto message = TRY(m_channel.poll<guest::FromGuest>(std::min(deadline, m_silenceLimit),
                                                        {cancelFd, m_tunnel->fd(), m_input ? input : -1}));
    if (!message && m_silenceLimit.passed())
        return silence();
    if (!message)
        return std::nullopt;
    m_silenceLimit = longestSilence;
    return interpret(std::move(*message));
}

Result<std::optional<SandboxEvent>> GuestLink::interpret(guest::FromGuest message)
{
    if (auto* output = std::get_if<guest::Output>(&message))
        return OutputChunk{output->isStderr ? Stream::Stderr : Stream::Stdout, std::move(output->bytes)};
    if (const auto* gauges = std::get_if<guest::Gauges>(&message))
        return usageOf(*gauges);
    if (auto* batch = std::get_if<guest::TraceBatch>(&message))
        return newsOf(std::move(*batch));
    if (const auto* exited = std::get_if<guest::Exited>(&message))
        return TRY(exitOf(*exited));
    if (const auto* error = std::get_if<Error>(&message))
        return complaint(*error);
    if (const auto* news = std::get_if<guest::TunnelMessage>(&message)) {
        TRY(m_tunnel->take(*news));
        return std::nullopt;
    }
    const auto* taken = std::get_if<guest::InputTaken>(&message);
    if (!taken || taken->bytes <= 0 || taken->bytes > m_inputInFlight)
        return outOfTurn();
    m_inputInFlight -= taken->bytes;
    return std::nullopt;
}

void GuestLink::forwardInput()
{
    const std::string bytes = readSome(m_input.get(), guest::chunkBytes).value_or("");
    m_inputInFlight += std::ssize(bytes);
    if (bytes.empty())
        m_input.close();
    m_channel.post(bytes.empty() ? ToGuest(guest::InputEnd{}) : ToGuest(guest::Input{bytes}));
}

void GuestLink::forwardStreams()
{
    // So that a Stop never waits behind more than this.
    while (std::cmp_less(m_channel.unsentBytes(), guest::chunkBytes)) {
        std::optional<guest::StreamMessage> message = m_tunnel->nextMessage();
        if (!message)
            return;
        std::ignore = m_channel.send(ToGuest(std::move(*message)), 0ms);
    }
}

void GuestLink::resize(TerminalSize size)
{
    m_channel.post(ToGuest(guest::Resize{size.columns, size.rows}));
}

void GuestLink::stop(Seconds grace)
{
    m_channel.post(ToGuest(guest::Stop{grace.count()}));
    std::ignore = m_channel.flush(0ms);
}

Status GuestLink::collect(ArtifactIntake& intake, Seconds patience)
{
    // Slow enough for an emulated guest on a busy host.
    const Milliseconds perFile = 5ms;
    constexpr int64_t bytesPerSecond = 4 * mib;

    m_channel.post(ToGuest(guest::ListArtifacts{intake.mostOffers(), intake.takesDroppedFiles()}));
    guest::FetchArtifacts fetch;
    Deadline deadline = patience + intake.mostOffers() * perFile;
    for (int64_t position = 0;; ++position) {
        const guest::FromGuest message = TRY(receive(deadline, -1));
        if (const auto* end = std::get_if<guest::OffersEnd>(&message)) {
            intake.noteOmitted(end->omitted);
            break;
        }
        const auto* offer = std::get_if<guest::ArtifactOffer>(&message);
        if (!offer || position >= intake.mostOffers())
            return outOfTurn();
        if (intake.consider(*offer))
            fetch.wanted.push_back(position);
    }

    deadline = patience + std::ssize(fetch.wanted) * perFile + Seconds(intake.bytesOwed() / bytesPerSecond);
    m_channel.post(ToGuest(std::move(fetch)));
    while (intake.bytesOwed() > 0) {
        TRY(intake.receive(TRY(expect<guest::ArtifactData>(deadline, -1)).bytes));
        if (deadline.passed() && intake.bytesOwed() > 0)
            return fail("the guest did not send its artifacts in time");
    }
    return {};
}

Status GuestLink::finish(guest::Finish order, Deadline deadline)
{
    return m_channel.send(ToGuest(std::move(order)), deadline);
}

Failure breachOfProtocol(const Error& refusal)
{
    return refuse("the guest broke the protocol: {}", refusal.message)
        .withCure("It may have been taken over; `mayfly engine pause` stops new runs.");
}

} // namespace mayfly
