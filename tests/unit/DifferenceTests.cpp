#include "behaviour/Difference.h"
#include "behaviour/Noise.h"
#include "behaviour/ProcessTree.h"

#include <gtest/gtest.h>

namespace mayfly::behaviour {
namespace {

TraceEvent forkOf(int64_t child, int64_t parent)
{
    return {.process = child, .act = Act::Fork, .parent = parent};
}

TraceEvent executionOf(int64_t process, std::vector<std::string> command)
{
    return {
        .process = process, .act = Act::Execute, .subject = "/usr/bin/" + command.at(0), .command = command};
}

Behaviour tracedAs(std::vector<TraceEvent> events)
{
    return {.trace = {.coverage = Coverage::Complete, .events = std::move(events)}};
}

std::vector<std::string> linesOfDeeds(const std::vector<Deed>& deeds)
{
    std::vector<std::string> lines;
    std::ranges::transform(deeds, std::back_inserter(lines), [](const Deed& deed) {
        return fmt::format("{} {}", nameOf(deed.kind), deed.subject);
    });
    return lines;
}

TEST(ProcessTree, PutsEachEventUnderItsProcessAndEachProcessUnderItsMaker)
{
    Trace trace{.events = {forkOf(1, 0), executionOf(1, {"sh"}), forkOf(2, 1), forkOf(3, 1)}};
    ProcessTree tree(trace);
    trace.events.insert(
        trace.events.end(),
        {executionOf(3, {"env"}), executionOf(3, {"curl"}), {.process = 3, .act = Act::Exit}});
    tree.catchUp(trace);
    ASSERT_EQ(tree.processes().size(), 3U);
    EXPECT_EQ(tree.processes()[0].children, (std::vector<size_t>{1, 2}));
    EXPECT_FALSE(tree.processes()[1].started);
    EXPECT_EQ(tree.processes()[2].events, (std::vector<size_t>{3, 4, 5, 6}));
    EXPECT_EQ(tree.processes()[2].started, 4U);
    EXPECT_EQ(tree.processes()[2].exit, 6U);
    EXPECT_EQ(tree.nameOf(2, trace), "sh");
    EXPECT_EQ(tree.nameOf(3, trace), "curl");
    EXPECT_EQ(tree.nameOf(9, trace), "process 9");
}

TEST(ProcessTree, HasNoCycleAndABoundedDepthWhateverTheTraceClaims)
{
    Trace trace{.events = {forkOf(1, 1), forkOf(2, 3), forkOf(3, 2), forkOf(2, 3)}};
    for (int64_t child = 4; child < 1000; ++child)
        trace.events.push_back(forkOf(child, child - 1));
    const ProcessTree tree(trace);
    for (size_t position = 0; position < tree.processes().size(); ++position) {
        const TracedProcess& process = tree.processes()[position];
        EXPECT_TRUE(!process.parent || *process.parent < position);
    }
    EXPECT_EQ(tree.processes().back().depth, ProcessTree::deepest);
}

TEST(ProcessTree, QuotesACommandLineAndNamesTheFileThatReallyRan)
{
    EXPECT_EQ(commandLineOf(executionOf(1, {"sh", "-c", "echo it's", ""})), R"(sh -c 'echo it'\''s' '')");
    EXPECT_EQ(commandLineOf({.subject = "/tmp/miner", .command = {"sshd", "-D"}}), "/tmp/miner -D");
    EXPECT_EQ(commandLineOf({.subject = "/tmp/miner"}), "/tmp/miner");
}

TEST(Noise, IsNoDifference)
{
    for (const auto& [one, other] : std::vector<std::pair<const char*, const char*>>{
             {"/proc/41/task/42/stat", "/proc/107/task/9/stat"},
             {"/tmp/tmpa_9xk2qe/out.json", "/tmp/tmpzzbcdefg/out.json"},
             {"/tmp/tmpa_9xk2qe.csv", "/tmp/tmpzzbcdefg.csv"},
             {"rm -f /tmp/tmp.Xk29aLq0Zp", "rm -f /tmp/tmp.aaaaaaaaaa"},
             {"/tmp/build-x7KqP2/a.o", "/tmp/build-0aZZbc/a.o"},
             {"/tmp/lock.41", "/tmp/lock.107"},
             {"/workspace/work/3f2a9c1e-77aa-4bcd-8e01-0123456789ab",
              "/workspace/work/00000000-aaaa-4bcd-8e01-ffffffffffff"},
             {"/workspace/output/log-1767225600.txt", "/workspace/output/log-1767229999.txt"},
             {"/opt/left-pad-1.3.0/index.js", "/opt/left-pad-1.10.2/index.js"},
             {"python3 /workspace/input/old tool/main.py", "python3 /workspace/input/new/main.py"}})
        EXPECT_EQ(withoutNoise(one, "old tool"), withoutNoise(other, "new")) << one;
    EXPECT_EQ(targetWithoutNoise("/v1/ping?id=7&at=1"), targetWithoutNoise("/v1/ping?at=2&id=abc"));
}

TEST(Noise, HidesNothingThatWasChosen)
{
    for (const auto& [one, other] : std::vector<std::pair<const char*, const char*>>{
             {"/tmp/report.txt", "/tmp/payload.txt"},
             {"/tmp/installer", "/tmp/insomniac"},
             {"/home/tool/.ssh/id_rsa", "/home/tool/.ssh/id_ed25519"},
             {"curl http://192.0.2.1/a", "curl http://192.0.2.2/a"},
             {"nc 192.0.2.1 80", "nc 192.0.2.1 4444"},
             {"/workspace/input/tool", "/workspace/input/tools"}})
        EXPECT_NE(withoutNoise(one, "tool"), withoutNoise(other, "tool")) << one;
    EXPECT_NE(targetWithoutNoise("/ping?id=7"), targetWithoutNoise("/ping?id=7&key=8"));
}

TEST(Difference, ListsWhatOnlyOneVersionDidWithTheGravestFirst)
{
    const Behaviour older = tracedAs({executionOf(1, {"python3", "/workspace/input/t-1.0/main.py"}),
                                      {.act = Act::Read, .subject = "/usr/lib/old.so", .startUp = true},
                                      {.act = Act::Read, .subject = "/etc/hosts", .startUp = true},
                                      {.act = Act::Write, .subject = "/workspace/output/old.txt"}});
    Behaviour newer = tracedAs({executionOf(5, {"python3", "/workspace/input/t-1.1/main.py"}),
                                {.act = Act::Read, .subject = "/etc/hosts"},
                                {.process = 5, .act = Act::Read, .subject = "/home/tool/.env"},
                                {.process = 6, .act = Act::Read, .subject = "/home/tool/.env"},
                                executionOf(6, {"curl", "drop.test"})});
    newer.traffic.contacts = {{.host = "drop.test", .port = 80, .requests = {{"POST", "/in"}}}};
    newer.findings = {{"a", Concern::Low, "Ran curl"}, {"b", Concern::High, "Sent a decoy"}};

    const Difference difference = differenceOf({older, "t-1.0/main.py"}, {newer, "t-1.1/main.py"});
    EXPECT_EQ(
        linesOfDeeds(difference.added),
        (std::vector<std::string>{"finding Sent a decoy", "finding Ran curl", "program curl drop.test",
                                  "host drop.test:80", "request POST drop.test/in", "read /home/tool/.env"}));
    EXPECT_EQ(linesOfDeeds(difference.removed), std::vector<std::string>{"write /workspace/output/old.txt"});
    EXPECT_EQ(difference.shared, 2);
    EXPECT_TRUE(difference.complete && difference.caveats.empty());
}

TEST(Difference, SaysWhenARunWasNotSeenWhole)
{
    const Behaviour whole = tracedAs({{.act = Act::Read, .subject = "/etc/passwd"}});
    const Behaviour partial{.trace = {Coverage::Partial, "7 events were lost"}};
    const Difference withGap = differenceOf({partial}, {whole});
    EXPECT_FALSE(withGap.complete);
    EXPECT_EQ(withGap.added.size(), 1U);
    EXPECT_EQ(withGap.caveats, std::vector<std::string>{"The older run's trace is incomplete (7 events were "
                                                        "lost), so it may have done more."});

    const Behaviour expired = remnantOf({.network = {{"drop.test", 443}}}, "it has expired");
    const Difference blind = differenceOf({whole, "", "one policy"}, {expired, "", "another"});
    EXPECT_FALSE(blind.complete);
    EXPECT_TRUE(blind.removed.empty());
    EXPECT_EQ(linesOfDeeds(blind.added), std::vector<std::string>{"host drop.test:443"});
    EXPECT_EQ(blind.caveats.size(), 2U);
}

} // namespace
} // namespace mayfly::behaviour
