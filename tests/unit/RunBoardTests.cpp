#include "lifecycle/RunBoard.h"

#include <gtest/gtest.h>

namespace mayfly {
namespace {

void arrive(RunBoard& board, const std::string& id)
{
    board.add({.id = id});
    board.note(id, StateChange{RunState::Received});
}

void conclude(RunBoard& board, const std::string& id)
{
    board.note(id, RunResult{.id = id, .states = {{RunState::Received}, {RunState::Rejected}}});
}

std::string idsOn(RunBoard& board)
{
    std::string ids;
    for (const Glance& run : board.look("").runs)
        ids += run.id;
    return ids;
}

TEST(RunBoard, ListsLiveRunsBeforeEndedOnesAndNoneThatIsNotOnRecord)
{
    RunBoard board;
    for (const char* id : {"a", "b", "c", "d"})
        arrive(board, id);
    board.add({.id = "e"});
    conclude(board, "d");
    board.note("b", Error{"the engine failed"});
    EXPECT_EQ(idsOn(board), "cabd");
}

TEST(RunBoard, GivesSamplesAndTheResultOnlyForTheCloseUp)
{
    RunBoard board;
    arrive(board, "a");
    arrive(board, "b");
    board.note("a", Usage{.wallMs = 150});
    conclude(board, "a");
    board.note("a", Usage{.wallMs = 300});

    const CloseUp ended = board.look("a").closeUp.value();
    ASSERT_EQ(ended.recording.samples.size(), 1U);
    EXPECT_EQ(ended.recording.samples[0].wallMs, 150);
    EXPECT_EQ(ended.result.value().id, "a");
    EXPECT_TRUE(board.look("b").closeUp.value().recording.samples.empty());
    EXPECT_FALSE(board.look("c").closeUp);
}

TEST(RunBoard, ForgetsEndedRunsByAgeAndByNumber)
{
    RunBoard hasty(0ms);
    arrive(hasty, "a");
    arrive(hasty, "b");
    conclude(hasty, "a");
    EXPECT_EQ(idsOn(hasty), "b");

    RunBoard crowded;
    for (size_t number = 0; number <= RunBoard::mostEnded; ++number) {
        arrive(crowded, std::to_string(number));
        conclude(crowded, std::to_string(number));
    }
    EXPECT_EQ(crowded.look("").runs.size(), RunBoard::mostEnded);
    EXPECT_EQ(crowded.look("").runs.back().id, "1");
}

} // namespace
} // namespace mayfly
