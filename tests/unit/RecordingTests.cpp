#include "records/Recording.h"

#include <gtest/gtest.h>

namespace mayfly {
namespace {

TEST(Recorder, JoinsOutputThatComesAtOnceWithoutReorderingIt)
{
    Recorder recorder;
    for (const Stream stream :
         {Stream::Stdout, Stream::Stdout, Stream::Stdout, Stream::Stderr, Stream::Stdout})
        recorder.noteOutput(5, stream, 1);
    std::vector<std::pair<int64_t, int64_t>> printed;
    for (const Moment& moment : recorder.recording().moments)
        printed.emplace_back(moment.stdoutBytes, moment.stderrBytes);
    EXPECT_EQ(printed, (decltype(printed){{1, 0}, {3, 1}, {4, 1}}));
}

TEST(Recorder, CoversALongRunInBoundedSize)
{
    constexpr int64_t lastMs = 20'000'000;
    Recorder recorder;
    for (int64_t atMs = 200; atMs <= lastMs; atMs += 200) {
        recorder.noteSample({.wallMs = atMs});
        recorder.noteOutput(atMs, Stream::Stdout, 200);
    }
    const Recording& kept = recorder.recording();
    EXPECT_LE(kept.samples.size(), Recorder::mostSamples);
    EXPECT_LE(kept.moments.size(), Recorder::mostMoments);
    EXPECT_EQ(kept.moments.back().stdoutBytes, lastMs);
    EXPECT_GT(kept.samples.back().wallMs, lastMs - kept.samplePeriodMs);
    for (size_t index = 1; index < kept.samples.size(); ++index)
        ASSERT_EQ(kept.samples[index].wallMs - kept.samples[index - 1].wallMs, kept.samplePeriodMs);
}

} // namespace
} // namespace mayfly
