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

} // namespace

Replay::Replay(const RunResult& result, std::optional<Recording> recording)
    : m_recording(recording ? std::move(*recording) : allAtOnce(result))
{
    std::optional<WallTime> received;
    for (const StateChange& change : result.states) {
        const WallTime at = parseTimestamp(change.at).value_or(WallTime());
        received = received.value_or(at);
        Frame next = m_frames.empty() ? Frame() : m_frames.back();
        next.at = std::max(next.at, std::chrono::duration_cast<Milliseconds>(at - *received));
        next.isStep = true;
        ++next.states;
        m_frames.push_back(next);
        if (change.state == RunState::Running)
            addWhatTheToolDid();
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
    if (entersState || frame + 1 == m_frames.size())
        return timeToRead;
    return std::clamp(m_frames[frame + 1].at - m_frames[frame].at, 0ms, timeToRead);
}

} // namespace mayfly::ui
