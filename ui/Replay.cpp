#include "ui/Replay.h"

namespace mayfly::ui {
namespace {

constexpr Milliseconds timeToRead{1800};
constexpr Milliseconds shortestStep{300};
/// Of a talkative tool, there are no more steps than this.
constexpr int64_t mostOutputSteps = 40;

Recording allAtOnce(const RunResult& result)
{
    Moment end{result.usage.wallMs};
    for (const OutputDigest& output : result.output)
        (output.stream == Stream::Stdout ? end.stdoutBytes : end.stderrBytes) = output.size;
    return {.moments = {end}};
}

/// Of the last thing that it points to.
std::optional<int64_t> momentOf(const Finding& finding, const Behaviour& behaviour)
{
    std::optional<int64_t> latest;
    const auto consider = [&](const std::vector<int64_t>& positions, const auto& things) {
        for (const int64_t position : positions) {
            if (position >= 0 && position < std::ssize(things))
                latest = std::max(latest.value_or(0), things[position].atMs);
        }
    };
    consider(finding.events, behaviour.trace.events);
    consider(finding.contacts, behaviour.traffic.contacts);
    return latest;
}

} // namespace

Replay::Replay(const RunResult& result, std::optional<Recording> recording, const Behaviour& behaviour)
    : m_recording(recording ? std::move(*recording) : allAtOnce(result))
{
    std::optional<WallTime> received;
    for (const StateChange& change : result.states) {
        const WallTime at = parseTimestamp(change.at).value_or(WallTime());
        received = received.value_or(at);
        Frame next = m_frames.empty() ? Frame() : m_frames.back();
        next.at = std::max(next.at, std::chrono::duration_cast<Milliseconds>(at - *received));
        next.isStep = true;
        next.finding.reset();
        ++next.states;
        m_frames.push_back(next);
        if (change.state == RunState::Running) {
            const size_t running = m_frames.size() - 1;
            addWhatTheToolDid();
            addFindings(behaviour, running);
        }
    }
    if (m_frames.empty())
        m_frames.emplace_back();
}

void Replay::addWhatTheToolDid()
{
    const auto& [period, samples, moments] = m_recording;
    const Milliseconds start = m_frames.back().at;
    const Milliseconds apart =
        std::max(shortestStep, Milliseconds(moments.empty() ? 0 : moments.back().atMs / mostOutputSteps));
    Milliseconds lastStep = start - apart;
    for (Frame next = m_frames.back(); next.samples < samples.size() || next.moments < moments.size();) {
        const bool isOutput =
            next.samples == samples.size() ||
            (next.moments < moments.size() && moments[next.moments].atMs <= samples[next.samples].wallMs);
        next.at =
            start + Milliseconds(isOutput ? moments[next.moments++].atMs : samples[next.samples++].wallMs);
        const bool moreAtOnce = next.moments < moments.size() &&
                                start + Milliseconds(moments[next.moments].atMs) - next.at < shortestStep / 3;
        next.isStep = isOutput && !moreAtOnce && next.at - lastStep >= apart;
        lastStep = next.isStep ? next.at : lastStep;
        m_frames.push_back(next);
    }
}

void Replay::addFindings(const Behaviour& behaviour, size_t running)
{
    for (const Finding& finding : behaviour.findings) {
        const auto moment = momentOf(finding, behaviour);
        if (!moment || finding.severity < Concern::Medium)
            continue;
        const Milliseconds at = m_frames[running].at + Milliseconds(std::max<int64_t>(*moment, 0));
        const auto later = std::ranges::upper_bound(m_frames, at, {}, &Frame::at);
        Frame step = *std::prev(later);
        step.at = at;
        step.isStep = true;
        step.finding = finding;
        m_frames.insert(later, std::move(step));
    }
}

size_t Replay::stepAfter(size_t frame) const
{
    while (frame + 1 < m_frames.size() && !m_frames[++frame].isStep) {
    }
    return frame;
}

size_t Replay::stepBefore(size_t frame) const
{
    while (frame > 0 && !m_frames[--frame].isStep) {
    }
    return frame;
}

Milliseconds Replay::dwellOn(size_t frame) const
{
    const bool entersState = frame == 0 || m_frames[frame].states != m_frames[frame - 1].states;
    if (entersState || m_frames[frame].finding || frame + 1 == m_frames.size())
        return timeToRead;
    return std::clamp(m_frames[frame + 1].at - m_frames[frame].at, 0ms, timeToRead);
}

} // namespace mayfly::ui
