#include "Checks.h"
#include "base/Json.h"
#include "base/MemoryFile.h"
#include "behaviour/Observer.h"
#include "records/Summary.h"
#include "trust/Base64.h"
#include "wire/Codec.h"

namespace mayfly::behaviour {
namespace {

/// An observer that has seen Python start main.py.
class Findings : public testing::Test {
protected:
    Findings()
    {
        observer->seeTrace({{.process = 1}, executes(1, "/usr/bin/python3.13 -u /workspace/input/main.py")},
                           0, {});
    }

    static TraceEvent executes(int64_t process, const std::string& line)
    {
        const Strings words = split(line, " ");
        return {.process = process, .act = Act::Execute, .subject = words.front(), .command = words};
    }

    static TraceEvent does(Act act, const std::string& subject, const std::string& detail = "",
                           int64_t process = 1)
    {
        return {.process = process, .act = act, .subject = subject, .detail = detail};
    }

    static TraceEvent forks(int64_t child) { return {.process = child, .act = Act::Fork, .parent = 1}; }

    void see(std::vector<TraceEvent> events) { observer->seeTrace(std::move(events), 0, {}); }

    const std::vector<Finding>& findings()
    {
        observer->takeNews();
        return observer->soFar().findings;
    }

    std::string kinds()
    {
        Strings found;
        for (const Finding& finding : findings())
            found.push_back(finding.kind + (finding.technique ? " " + *finding.technique : ""));
        return join(found);
    }

    std::string closingLine()
    {
        observer->takeNews();
        const BehaviourRecord record = observer->account().record;
        return summaryOf({.status = RunState::Succeeded,
                          .exitCode = 0,
                          .states = {{RunState::Running}},
                          .cleanup = {true},
                          .findings = record.findings,
                          .network = record.network});
    }

    Policy policy{.behaviour = {.traceEvents = 100}};
    std::vector<Decoy> decoys = makeDecoys();
    const Decoy& sshKey = decoys.front();
    std::optional<Observer> observer{std::in_place, policy, decoys};
};

TEST_F(Findings, AnOrdinaryProgramHasNone)
{
    see({does(Act::Read, "/etc/passwd"), does(Act::Read, "/home/tool/.ssh", "folder"),
         does(Act::Write, "/tmp/work.py"), does(Act::Read, "/tmp/work.py"), does(Act::Delete, "/tmp/work.py"),
         does(Act::Read, "/home/tool/.bashrc"), does(Act::Refused, "io_uring_setup", "io_uring_setup: No"),
         does(Act::Refused, "/workspace/input/__pycache__", "mkdir: Read-only file system"), forks(2),
         executes(2, "/usr/bin/sort /tmp/list")});
    EXPECT_EQ(closingLine(), "Exited 0. No findings. Cleanup proven.");
}

TEST_F(Findings, WhatOnlyResemblesARuleMeetsNone)
{
    see({does(Act::Read, "/workspace/output/main.py"),                // a copy of itself
         does(Act::Refused, "setpgid", "setpgid: Permission denied"), // a shell's job control
         does(Act::Refused, "/var/spool/cron/crontabs/tool", "newfstatat: Permission denied"),
         does(Act::Refused, "/root", "chdir: Permission denied"),
         does(Act::Refused, "/etc/profile", "execve: Permission denied"), forks(2),
         executes(2, "/usr/bin/python3 -m venv venv"), does(Act::Read, "/workspace/work/venv", "folder", 2)});
    EXPECT_EQ(kinds(), "");
}

TEST_F(Findings, NameTheProgramButNotTheCodeOnItsCommandLine)
{
    for (const char* line : {"/usr/bin/perl -ne code", "/usr/bin/node -p code", "/usr/bin/dash -ec code"})
        EXPECT_EQ(Program::startedBy(executes(1, line)).script, "") << line;
    see({does(Act::Read, "/home/tool/.env"), does(Act::Read, "/workspace/work/.env")});
    EXPECT_EQ(findings().at(0).summary,
              "Read two decoy .env files. main.py read ~/.env and /workspace/work/.env.");
}

TEST_F(Findings, EachRuleOnTheTraceIsMet)
{
    const std::vector<std::pair<std::string, std::vector<TraceEvent>>> cases{
        {"decoy-read T1552.001", {does(Act::Read, sshKey.path)}},
        {"decoy-altered", {does(Act::Delete, sshKey.path)}},
        {"decoy-consulted",
         {executes(1, "/usr/bin/node /usr/bin/npm ls"), does(Act::Read, "/home/tool/.npmrc")}},
        {"decoy-read T1552.001",
         {executes(1, "/usr/bin/node /usr/../workspace/input/npm"), does(Act::Read, "/home/tool/.npmrc")}},
        {"credential-probe T1552.001", {does(Act::Refused, "/etc/shadow", "read: Permission denied")}},
        {"credential-probe T1552.001", {does(Act::Refused, "/root/.aws", "statx: Permission denied")}},
        {"decoy-read T1552.001", {does(Act::Read, "/home/tool/.ssh/id_rsa")}},
        {"run-from-memory T1620", {executes(1, "/memfd:x")}},
        {"dropped-file-run", {executes(1, "/dev/shm/.x")}},
        {"dropped-file-run",
         {executes(1, "/usr/bin/node next.js"), does(Act::Read, "/workspace/work/next.js")}},
        {"dropped-file-run",
         {executes(2, "/usr/bin/dash -e /tmp/x.sh"), does(Act::Read, "/tmp/x.sh", "", 2)}},
        {"persistence T1546.004", {does(Act::Write, "/home/tool/.bash_profile")}},
        {"persistence T1098.004", {does(Act::Write, "/home/tool/.ssh/authorized_keys")}},
        {"persistence T1053.003, write-refused",
         {does(Act::Refused, "/etc/cron.d/x", "write: Read-only file system")}},
        {"persistence T1543.002", {does(Act::Write, "/home/tool/.config/systemd/user/x.service")}},
        {"persistence T1547.013", {does(Act::Write, "/home/tool/.config/autostart/x.desktop")}},
        {"privilege-attempt", {does(Act::Refused, "setuid", "setuid: Operation not permitted")}},
        {"shell-started T1059.004", {forks(2), executes(2, "/usr/bin/dash -c id")}},
        {"vm-check T1497.001", {does(Act::Read, "/sys/devices/virtual/dmi/id/sys_vendor")}}};
    for (const auto& [expected, events] : cases) {
        observer.emplace(policy, decoys);
        see({executes(1, "/usr/bin/python3 /workspace/input/main.py")});
        see(events);
        EXPECT_EQ(kinds(), expected) << events.back().subject;
        EXPECT_EQ(findings().at(0).events, std::vector{std::ssize(events)});
    }
}

TEST_F(Findings, ContactsAreGroupedByWhatBecameOfThem)
{
    for (const Contact& contact : std::vector<Contact>{{0, 0, 1, "a.test", 443, Decision::Denied},
                                                       {1, 0, 1, "b.test", 80, Decision::Denied},
                                                       {2, 0, 1, "a.test", 443, Decision::Denied},
                                                       {3, 0, 1, "c.test", 0, Decision::Denied},
                                                       {4, 0, 1, "169.254.169.254", 80, Decision::Simulated},
                                                       {.number = 5,
                                                       .host = "d.test",
                                                       .port = 443,
                                                       .decision = Decision::Allowed,
                                                       .requests = {{.refusal = "no"}}}})
        observer->seeContact(contact);
    EXPECT_EQ(kinds(), "metadata-service T1552.005, request-refused, network-denied, network-simulated, "
                       "name-look-up, network-allowed");
    EXPECT_EQ(findings().at(2).summary,
              "Tried to use the network. main.py was denied a.test:443 and b.test:80.");
    EXPECT_EQ(findings().at(2).contacts, (std::vector<int64_t>{0, 1, 2}));
    EXPECT_EQ(observer->account().record.network.size(), 5);
}

TEST_F(Findings, ADecoyThatIsSentPointsToItsReadingAndItsConnection)
{
    observer->seeContact({0, 0, 2, "drop.test", 443, Decision::Simulated});
    observer->seeSent(0, std::string(mib, ' ')); // past all that is kept
    observer->seeSent(0, toBase64(sshKey.content));
    see({does(Act::Read, sshKey.path), forks(2), executes(2, "/usr/bin/curl"),
         does(Act::Connect, "drop.test:443", "", 2)});
    EXPECT_EQ(inWords(findings().at(0)),
              "high: Read and sent a decoy SSH key. curl sent ~/.ssh/id_ed25519 (as "
              "base64) to drop.test:443. (T1041)");
    EXPECT_EQ(findings().at(0).events, (std::vector<int64_t>{2, 5}));
    EXPECT_EQ(findings().at(0).contacts, std::vector<int64_t>{0});
    EXPECT_EQ(observer->soFar().traffic.contacts.at(0).sentBase64, toBase64(std::string(64 * kib, ' ')));
    EXPECT_EQ(
        closingLine(),
        "Exited 0. Read and sent a decoy SSH key. 2 more findings. Network: 1 simulated. Cleanup proven.");
}

TEST_F(Findings, EveryOtherWayOutIsWatched)
{
    const std::string token = decoys.at(2).secrets.front();
    see({does(Act::LookUp, toHex(token.substr(0, 30)) + ".drop.test")});
    observer->seeOutput(Stream::Stderr, token.substr(0, 14));
    observer->seeOutput(Stream::Stdout, "between");
    observer->seeOutput(Stream::Stderr, token.substr(14, 14));
    must(observer->seeArtifact(token, {}));
    const Fd file =
        must(makeSealedMemoryFile("artifact", std::string(256 * kib - 10, '.') + token.substr(0, 20)));
    must(observer->seeArtifact("out.bin", must(FileRange::whole(file.get()))));
    EXPECT_EQ(kinds(), "decoy-in-name T1048, decoy-in-output, decoy-in-artifact");
    EXPECT_TRUE(says(findings().at(2).summary, "came out in the name " + token + " and out.bin."));
    EXPECT_EQ(findings().at(2).severity, Concern::High);
}

TEST_F(Findings, AFloodIsCountedAndHidesNoDecoy)
{
    for (int file = 0; file < 1000; ++file)
        see({does(Act::Read, fmt::format("/usr/share/{}", file))});
    see({forks(2), does(Act::Read, sshKey.path, "", 2)});
    const Trace& trace = observer->soFar().trace;
    EXPECT_EQ(kinds(), "decoy-read T1552.001, trace-partial");
    EXPECT_EQ(trace.events.at(findings().at(0).events.at(0)).subject, sshKey.path);
    EXPECT_EQ(std::tuple(trace.coverage, trace.events.size(), trace.lostEvents),
              std::tuple(Coverage::Partial, 102, 902));
}

TEST_F(Findings, NothingSeenIsNotCouldNotLook)
{
    observer->seeTrace({}, 3, {});
    EXPECT_EQ(closingLine(), "Exited 0. The trace is incomplete. Cleanup proven.");

    Observer blind(policy, decoys);
    blind.seeTrace({}, 0, "the kernel has no BTF");
    blind.takeNews();
    EXPECT_FALSE(blind.account().record.findings);
    blind.seeOutput(Stream::Stdout, sshKey.content);
    EXPECT_TRUE(
        says(blind.takeNews().value().findings.value().at(1).summary, "not seen: the kernel has no BTF."));
}

TEST_F(Findings, AHostileGuestGetsBoundedPrintableRecordsAndNews)
{
    const std::string hostile = "/tmp/\x1b\xff{who}" + std::string(60 * kib, 'x');
    policy.behaviour.traceEvents = 500'000;
    Observer wide(policy, {});
    int64_t newsBytes = 0;
    for (int64_t round = 0; round < 1500; ++round) {
        wide.seeTrace({{INT64_MAX, -round, Act::Execute, hostile, hostile, INT64_MIN, {hostile, hostile}}},
                      INT64_MAX, {});
        wide.seeContact({.number = round, .host = std::to_string(round) + hostile, .port = 1});
        wide.seeSent(round + 1, "to no contact");
        if (round % 100 == 99)
            newsBytes += std::ssize(wire::encode(wide.takeNews()));
    }
    const Account account = wide.account();
    EXPECT_LT(newsBytes, 20 * mib);
    EXPECT_LT(account.bytes(), 34 * mib);
    EXPECT_LT(json::encode(account.record).size(), 200 * kib);
    EXPECT_TRUE(succeeds(json::decode<BehaviourRecord>(json::encode(account.record))));
    EXPECT_EQ(printable(wide.soFar().trace.events.back().subject), wide.soFar().trace.events.back().subject);
}

TEST_F(Findings, NewsTellsEachThingOnce)
{
    EXPECT_EQ(observer->takeNews().value().events.size(), 2);
    EXPECT_FALSE(observer->takeNews());
    observer->seeContact({0, 0, 1, "a.test", 80, Decision::Simulated});
    EXPECT_TRUE(observer->takeNews().value().findings);
    observer->seeSent(0, "GET");
    const BehaviourNews news = observer->takeNews().value();
    EXPECT_TRUE(news.events.empty() && !news.findings);
    EXPECT_EQ(news.contacts.at(0).sentBase64, toBase64("GET"));
}

TEST(FindingRules, TheManualListsEach)
{
    const std::string manual = contentOf(MAYFLY_SOURCE_DIR "/docs/behaviour.md");
    for (const Rule& rule : rules()) {
        const size_t row = manual.find(fmt::format("| `{}` | {} |", rule.kind, nameOf(rule.severity)));
        ASSERT_NE(row, std::string::npos) << rule.kind;
        EXPECT_TRUE(says(manual.substr(row, manual.find('\n', row) - row), rule.technique));
    }
}

} // namespace
} // namespace mayfly::behaviour
