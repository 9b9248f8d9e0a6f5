#pragma once

#include "records/RunResult.h"

#include <algorithm>

namespace mayfly {

struct TerminalSize {
    static constexpr int64_t mostColumns = 1000;
    static constexpr int64_t mostRows = 500;

    int64_t columns = 80;
    int64_t rows = 24;
    MAYFLY_FIELDS(columns, rows)

    bool operator==(const TerminalSize&) const = default;

    /// The nearest size that a terminal can have. It has room for a wide character.
    [[nodiscard]] TerminalSize clamped() const
    {
        return {std::clamp<int64_t>(columns, 2, mostColumns), std::clamp<int64_t>(rows, 1, mostRows)};
    }
};

/// By `atMs` after the tool's start, this much of each stream had been printed.
struct Moment {
    int64_t atMs = 0;
    int64_t stdoutBytes = 0;
    int64_t stderrBytes = 0;
    /// From then on, if the tool has a terminal.
    std::optional<TerminalSize> terminal;
    MAYFLY_FIELDS(atMs, stdoutBytes, stderrBytes, terminal)
};

/// When things happened while a tool ran. With the stored output, it is enough to draw and replay the run.
struct Recording {
    /// The longest that samples are apart, unless some were lost.
    int64_t samplePeriodMs = 200;
    /// Each has the gauges as they stood at its `wallMs`, and not their peaks.
    std::vector<Usage> samples;
    std::vector<Moment> moments;
    MAYFLY_FIELDS(samplePeriodMs, samples, moments)
};

/// Makes a recording of bounded size: a long or busy run is recorded more coarsely.
class Recorder {
public:
    static constexpr size_t mostSamples = 2048;
    static constexpr size_t mostMoments = 16384;

    void noteSample(const Usage& sample);
    void noteOutput(int64_t atMs, Stream stream, int64_t bytes);
    void noteTerminal(int64_t atMs, TerminalSize size);

    [[nodiscard]] const Recording& recording() const { return m_recording; }

private:
    Moment& addMoment(int64_t atMs);

    Recording m_recording;
    int64_t m_samplesSeen = 0;
    int64_t m_samplesPerKept = 1;
};

} // namespace mayfly
