#include "records/Recording.h"

namespace mayfly {
namespace {

/// Output that comes sooner after the last cannot be told from it by eye.
constexpr int64_t finestStepMs = 20;

/// Keeps the first, the third and so on.
template <class Element>
void halve(std::vector<Element>& elements)
{
    for (size_t kept = 1; 2 * kept < elements.size(); ++kept)
        elements[kept] = elements[2 * kept];
    elements.resize((elements.size() + 1) / 2);
}

} // namespace

void Recorder::noteSample(const Usage& sample)
{
    if (m_samplesSeen++ % m_samplesPerKept != 0)
        return;
    if (m_recording.samples.size() == mostSamples) {
        halve(m_recording.samples);
        m_samplesPerKept *= 2;
        m_recording.samplePeriodMs *= 2;
    }
    m_recording.samples.push_back(sample);
}

void Recorder::noteOutput(int64_t atMs, Stream stream, int64_t bytes)
{
    std::vector<Moment>& moments = m_recording.moments;
    // A moment is replayed stdout first, so stdout that joined one with stderr would overtake that.
    const bool keepsOrder =
        stream == Stream::Stderr ||
        (moments.size() > 1 && moments.back().stderrBytes == moments.end()[-2].stderrBytes);
    const bool joinsLast = moments.size() > 1 && keepsOrder && atMs - moments.back().atMs < finestStepMs &&
                           moments.back().terminal == moments.end()[-2].terminal;
    Moment& moment = joinsLast ? moments.back() : addMoment(atMs);
    (stream == Stream::Stdout ? moment.stdoutBytes : moment.stderrBytes) += bytes;
}

void Recorder::noteTerminal(int64_t atMs, TerminalSize size)
{
    addMoment(atMs).terminal = size;
}

Moment& Recorder::addMoment(int64_t atMs)
{
    std::vector<Moment>& moments = m_recording.moments;
    Moment next = moments.empty() ? Moment() : moments.back();
    next.atMs = atMs;
    if (moments.size() == mostMoments)
        halve(moments);
    return moments.emplace_back(next);
}

} // namespace mayfly
