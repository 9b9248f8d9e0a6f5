#include "lifecycle/Execution.h"

#include "base/Json.h"
#include "evidence/Blobs.h"
#include "lifecycle/ArtifactIntake.h"

namespace mayfly {
namespace {

constexpr Milliseconds measuringPeriod{50};
constexpr Milliseconds newsPeriod{200};

/// How long after its grace period a guest has to say that the tool is dead.
constexpr Seconds timeToAnswer{5};

Ending endedByLimit(std::string key)
{
    return {RunState::LimitExceeded, Outcome::Pass, std::nullopt, std::move(key)};
}

} // namespace

Result<Ending> Execution::run(Fd input, std::optional<TerminalSize> terminal)
{
    m_sinceLaunch = {};
    m_terminal = terminal;
    if (terminal)
        m_recorder.noteTerminal(0, *terminal);
    if (m_interview)
        input = TRY(m_interview->begin());
    m_sandbox.launch(std::move(input));
    std::optional<Ending> ending;
    while (!ending) {
        followTerminalSize();
        if (m_interview)
            m_interview->advance(m_sinceLaunch.elapsedMs());
        TRY(takeEvent(m_nextMeasurement, m_live.cancellation.fd()));
        if (m_exit || m_nextMeasurement.passed())
            TRY(measure());
        ending = firstCause();
    }
    TRY(stop(*ending));
    return *ending;
}

Status Execution::stop(const Ending& ending)
{
    if (m_interview) {
        m_interview->end();
        const Deadline deadline = ending.status == RunState::Succeeded ? Interview::timeToLeave : 0s;
        while (!m_exit && !deadline.passed())
            TRY(takeEvent(deadline, -1));
        TRY(measure());
    }
    if (!m_exit) {
        m_sandbox.requestStop(Seconds(m_limits.graceSeconds));
        m_stopDeadline = Seconds(m_limits.graceSeconds) + timeToAnswer;
    }
    return {};
}

std::optional<Ending> Execution::firstCause()
{
    if (m_outputOverflowed)
        return endedByLimit("output_bytes");
    if (m_exit && m_exit->outOfMemory)
        return endedByLimit("memory_mib");
    if (auto ending = m_interview ? m_interview->ending(m_exit) : std::nullopt)
        return ending;
    if (m_exit)
        return Ending{m_exit->code == 0 ? RunState::Succeeded : RunState::Failed, Outcome::Pass};
    if (auto reason = m_live.cancellation.reason())
        return Ending{RunState::Cancelled, Outcome::Pass, std::move(reason)};
    if (m_usage.cpuMs > m_limits.cpuSeconds * 1000)
        return endedByLimit("cpu_seconds");
    if (m_usage.wallMs >= m_limits.wallSeconds * 1000)
        return Ending{RunState::TimedOut, Outcome::Pass, std::nullopt, "wall_seconds"};
    return std::nullopt;
}

Status Execution::awaitExit()
{
    if (m_exit)
        return {};
    while (!m_exit && !m_stopDeadline.passed())
        TRY(takeEvent(m_stopDeadline, -1));
    TRY(measure());
    return m_exit ? Status() : Failure(m_sandbox.explainSilence());
}

Status Execution::takeEvent(Deadline deadline, int cancelFd)
{
    std::optional<SandboxEvent> event = TRY(m_sandbox.nextEvent(deadline, cancelFd));
    if (m_nextNews.passed())
        tellBehaviour();
    if (!event)
        return {};
    if (auto* chunk = std::get_if<OutputChunk>(&*event))
        return takeOutput(std::move(*chunk));
    if (auto* exit = std::get_if<ToolExit>(&*event))
        takeSample(m_exit.emplace(std::move(*exit)).peaks);
    else if (const auto* sample = std::get_if<Usage>(&*event))
        takeSample(*sample);
    else
        observe(std::move(*event));
    return {};
}

void Execution::observe(SandboxEvent event)
{
    if (auto* news = std::get_if<TraceNews>(&event))
        m_observer.seeTrace(std::move(news->events), news->lostEvents, news->gap);
    else if (auto* contact = std::get_if<Contact>(&event))
        m_observer.seeContact(std::move(*contact));
    else if (const auto* sent = std::get_if<SentBytes>(&event))
        m_observer.seeSent(sent->contact, sent->bytes);
}

void Execution::endTraffic()
{
    m_traffic = m_sandbox.endTraffic(std::bind_front(&Execution::observe, this));
    m_observer.noteUnlisted(m_traffic.unlistedAttempts);
}

Status Execution::takeOutput(OutputChunk chunk)
{
    if (const int64_t room = m_limits.outputBytes - m_usage.outputBytes; std::ssize(chunk.bytes) > room) {
        m_outputOverflowed = true;
        chunk.bytes.resize(room);
    }
    if (chunk.bytes.empty())
        return {};
    m_usage.outputBytes += std::ssize(chunk.bytes);
    TRY(m_output.at(static_cast<size_t>(chunk.stream)).append(chunk.bytes));
    m_recorder.noteOutput(m_sinceLaunch.elapsedMs(), chunk.stream, std::ssize(chunk.bytes));
    m_observer.seeOutput(chunk.stream, chunk.bytes);
    if (m_interview && chunk.stream == Stream::Stdout)
        m_interview->advance(m_sinceLaunch.elapsedMs(), chunk.bytes);
    m_live.feed.publish(std::move(chunk));
    return {};
}

void Execution::takeSample(const Usage& sample)
{
    Usage now = m_usage;
    for (const auto gauge : {&Usage::memoryBytes, &Usage::diskBytes, &Usage::processes}) {
        // A signed record holds only numbers that JSON keeps exactly.
        now.*gauge = std::clamp<int64_t>(sample.*gauge, 0, 1024 * gib);
        m_usage.*gauge = std::max(m_usage.*gauge, now.*gauge);
    }
    // The guest does not get to decide how fast the feed grows.
    if (!m_exit && m_nextSample.passed()) {
        m_nextSample = 100ms;
        m_recorder.noteSample(now);
        m_live.feed.publish(now);
    }
}

void Execution::tellBehaviour()
{
    if (std::optional<BehaviourNews> news = m_observer.takeNews())
        m_live.feed.publish(std::move(*news));
    m_nextNews = newsPeriod;
}

Result<behaviour::Account> Execution::closeAccount(const ArtifactIntake& intake)
{
    for (const auto& [path, content] : intake.received())
        TRY(m_observer.seeArtifact(path, content));
    if (m_interview)
        TRY(m_interview->assess());
    if (!m_exit)
        m_observer.noteGap("the guest stopped answering before the tool had ended");
    tellBehaviour();
    return m_observer.account();
}

void Execution::followTerminalSize()
{
    const std::optional<TerminalSize> wanted = m_live.terminalSize.get();
    if (!m_terminal || !wanted || wanted == m_terminal)
        return;
    m_terminal = wanted;
    m_sandbox.resizeTerminal(*wanted);
    m_recorder.noteTerminal(m_sinceLaunch.elapsedMs(), *wanted);
}

Status Execution::measure()
{
    m_nextMeasurement = measuringPeriod;
    m_usage.wallMs = m_sinceLaunch.elapsedMs();
    m_usage.cpuMs = TRY(m_sandbox.cpuTime()).count();
    return {};
}

Status Execution::keepIn(Db& db, RunResult& result) const
{
    result.usage = m_usage;
    result.recordingSha256 = blobs::put(db, json::encode(m_recorder.recording()));
    if (m_exit)
        result.limitsReached = m_exit->limitsReached;
    std::ranges::copy(m_traffic.limitsReached, std::back_inserter(result.limitsReached));
    for (const Stream stream : {Stream::Stdout, Stream::Stderr}) {
        const Spool& spool = m_output.at(static_cast<size_t>(stream));
        result.output.push_back({stream, spool.size(), TRY(keep(db, result.id, spool.whole()))});
    }
    return m_interview ? m_interview->keepIn(db, result) : Status();
}

} // namespace mayfly
