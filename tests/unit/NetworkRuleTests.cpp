#include "Checks.h"
#include "policy/Comparison.h"
#include "policy/Description.h"
#include "policy/Fitting.h"
#include "policy/NetworkRules.h"
#include "policy/Starters.h"
#include "policy/VerifiedPolicy.h"
#include "policy/Warnings.h"
#include "records/Attempts.h"
#include "setup/PolicyHistory.h"

// Addresses here are only text. Nothing in this file looks a name up or opens a socket.
namespace mayfly::network_rule_tests {

const WallTime today = parseTimestamp("2030-06-15").value();

NetworkException listing(std::string host, int64_t port = 443, bool raw = false)
{
    return {std::move(host), port, raw, "Its API", "ops", "2031-01-01"};
}

Policy allowing(std::vector<NetworkException> exceptions, std::vector<SecretGrant> grants = {})
{
    return {.schema = std::string(Policy::jwsType),
            .name = "online",
            .version = 1,
            .image = "sha256:" + std::string(64, 'a'),
            .runtimes = {Runtime::Python, Runtime::Node},
            .tenants = {"local"},
            .network = {NetworkMode::Allow, std::move(exceptions)},
            .secrets = std::move(grants)};
}

// clang-format off
const std::map<std::string, Strings> forbidden{
    {"metadata", {"169.254.169.254", "2852039166", "0xa9fea9fe", "0251.0376.0251.0376", "0xA9.254.43518",
                  "169.254.169.254.", "::ffff:169.254.169.254", "[::FFFF:a9fe:a9fe]", "64:ff9b::a9fe:a9fe",
                  "2002:a9fe:a9fe::1", "169.254.170.2", "100.100.100.200", "168.63.129.16", "192.0.0.192",
                  "fd00:ec2::254", "fd20:ce::254", "fd00:c1::a9fe:a9fe", "fd00:a9fe:a9fe::1", "fd00:42::42",
                  "metadata", "Metadata.Google.Internal.", "instance-data", "instance-data.ec2.internal"}},
    {"link-local", {"169.254.0.0", "169.254.255.255", "fe80::1", "febf:ffff::", "64:ff9b::169.254.1.1"}},
    {"multicast", {"224.0.0.0", "239.255.255.255", "ff02::1", "::ffff:224.0.0.1", "2002:e000:1::"}},
    {"unspecified", {"0.0.0.0", "0", "0.255.255.255", "::", "[::]", "::ffff:0.0.0.0", "64:ff9b::"}},
    {"reserved", {"240.0.0.0", "255.255.255.255", "::169.254.169.254", "::ffff:0:a9fe:a9fe", "100::1",
                  "64:ff9b:1::a9fe:a9fe", "2001:0:1::5601:5601", "1fff::1", "4000::1"}},
};
const Strings guarded{
    "10.0.0.0", "10.255.255.255", "172.16.0.0", "172.31.255.255", "192.168.0.0", "192.168.255.255", "100.64.0.0",
    "100.127.255.255", "127.0.0.1", "127.255.255.255", "198.18.0.0", "198.19.255.255", "192.0.0.1", "::1", "fc00::",
    "fdff::1", "fec0::1", "::ffff:10.0.0.1", "64:ff9b::7f00:1", "2002:c0a8:101::1"};
const Strings unguarded{
    "1.0.0.0", "9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0", "126.255.255.255", "128.0.0.0",
    "169.253.255.255", "169.255.0.0", "172.15.255.255", "172.32.0.0", "192.0.2.1", "192.167.255.255", "192.169.0.0",
    "198.17.255.255", "198.20.0.0", "223.255.255.255", "2001:db8::1", "64:ff9b::192.0.2.1", "2002:c000:201::1"};
// clang-format on

Status dialling(const Policy& policy, std::string_view address)
{
    return mayDial(policy.network, policy.network.allow.front(), address, today);
}

TEST(NetworkRules, NeverListOrReachForbiddenPlacesInAnySpelling)
{
    for (const auto& [words, hosts] : forbidden) {
        for (const std::string& host : hosts) {
            SCOPED_TRACE(host);
            const Policy policy = allowing({listing("api.example.test"), listing(host)});
            EXPECT_TRUE(refused(policy.validate(), words));
            EXPECT_TRUE(refused(policy.validate(), "can never be listed"));
            const Ruling ruling = ruleOn(policy.network, host, 443, today);
            EXPECT_TRUE(ruling.decision == Decision::Denied && says(ruling.reason, words));
            EXPECT_TRUE(refused(dialling(policy, host), canonicalAddress(host) ? words : "not an address"));
        }
    }
}

TEST(NetworkRules, ReachPrivateAddressesOnlyByExactAddressAndPort)
{
    const NetworkException name = listing("api.example.test");
    for (const std::string& address : guarded) {
        SCOPED_TRACE(address);
        EXPECT_TRUE(refused(dialling(allowing({name}), address), "is not listed"));
        EXPECT_TRUE(refused(dialling(allowing({name, listing(address, 8443)}), address), "is not listed"));
        Policy both = allowing({name, listing(address)});
        EXPECT_TRUE(succeeds(both.validate()));
        EXPECT_TRUE(succeeds(dialling(both, address)));
        EXPECT_TRUE(says(warningsAbout(both, today).at(0).message, "may trust whoever reaches it"));
        both.network.allow[0].raw = true;
        EXPECT_TRUE(refused(dialling(both, address), "is not raw"));
        both.network.allow[1].expires = "2030-06-15";
        EXPECT_TRUE(refused(dialling(both, address), "expired"));
    }
    for (const std::string& address : unguarded) {
        EXPECT_TRUE(succeeds(dialling(allowing({name}), address))) << address;
        EXPECT_TRUE(warningsAbout(allowing({listing(address)}), today).empty()) << address;
    }
}

TEST(NetworkRules, MatchOneHostAndPortHoweverItIsSpelt)
{
    Policy policy = allowing({listing("API.Example.test."), listing("127.0.0.1", 80), listing("[0::1]", 80)});
    const auto decide = [&](std::string_view host, int64_t port, WallTime now = today) {
        const Ruling ruling = ruleOn(policy.network, host, port, now);
        return ruling.exception ? ruling.exception->host : std::string(nameOf(ruling.decision));
    };
    EXPECT_EQ(decide("api.EXAMPLE.test", 443), "api.example.test");
    EXPECT_EQ(decide("::1", 80), "::1");
    for (const char* host : {"127.1", "0x7f000001", "017700000001", "::ffff:127.0.0.1"})
        EXPECT_EQ(decide(host, 80), "127.0.0.1") << host;
    for (const std::string& host : Strings{"example.test", "a.api.example.test", "api.example.test.a.test",
                                           "api.example.test..", "", "api.example.test\0.a.test"s,
                                           "api.example.test ", "127.0.0.1 x", "127.0.0.1\0"s, "127.0.0.2"})
        EXPECT_EQ(decide(host, 443) + decide(host, 80), "denieddenied") << printable(host);
    EXPECT_EQ(decide("api.example.test", 80), "denied");

    policy.network.allow[0].expires = "2030-06-15";
    EXPECT_EQ(decide("api.example.test", 443, today - 1ms), "api.example.test");
    EXPECT_EQ(decide("api.example.test", 443) + decide("::1", 80), "denied::1");
    policy.network.mode = NetworkMode::Simulate;
    EXPECT_EQ(decide("::1", 80), "simulated");
    policy.network.mode = NetworkMode::Deny;
    EXPECT_EQ(decide("::1", 80), "denied");
}

TEST(NetworkRules, ReadDestinationsAsPeoplePasteThem)
{
    const std::map<std::string, std::string> cases{{" HTTPS://A.test/x?y=http://b.test ", "a.test:443"},
                                                   {"http://b.test@a.test#@c.test", "a.test:80"},
                                                   {"a.test/?to=http://b.test", "a.test:443"},
                                                   {"a.test.:22", "a.test:22"},
                                                   {"http://[::1]:81/", "[::1]:81"},
                                                   {"2001:db8::1", "[2001:db8::1]:443"},
                                                   {"ssh://a.test:22", "a.test:22"}};
    for (const auto& [text, expected] : cases) {
        const Destination found = must(parseDestination(text));
        EXPECT_EQ(hostAndPort(found.host, found.port), expected);
    }
    for (const char* text : {"a.test:0", "a.test:65536", "a.test:", "ssh://a.test"})
        EXPECT_TRUE(refused(parseDestination(text), "needs a port")) << text;
}

TEST(NetworkPolicyProblems, GiveTheCureForAHost)
{
    const std::map<std::string, std::string> cases{
        {"https://Api.example.test/v1", "Write only api.example.test here. Its port, 443,"},
        {"api.example.test:8443", "Its port, 8443,"},
        {"[::1]:80", "Write only ::1"},
        {" a.test", "Write only a.test"},
        {"*.example.test", "no wildcards"},
        {".example.test", "no wildcards"},
        {"bücher.test", "xn--"},
        {"10.0.0.0/8", "no ranges"},
        {"010.0.0.1", "it means 8.0.0.1"},
        {"2130706433", "it means 127.0.0.1"},
        {"300.1.1.1", "name or address"},
        {"a..test", "name or address"},
        {"fe80::1%eth0", "name or address"},
        {std::string(64, 'a') + ".test", "name or address"},
        {"", "host must be given"}};
    for (const auto& [host, words] : cases)
        EXPECT_TRUE(refused(allowing({listing(host)}).validate(), words)) << host;
    EXPECT_TRUE(succeeds(allowing({listing("xn--bcher-kva.test"), listing("_a.b-c.test")}).validate()));
}

TEST(NetworkPolicyProblems, CoverEachPartAndWhatLiesBetweenFields)
{
    const Policy sound = allowing({listing("a.test")}, {{"key", "A.test.", "X-Key", "KEY"}});
    ASSERT_TRUE(succeeds(sound.validate()));
    const std::vector<std::array<std::string, 3>> cases{
        {"Its API", " ", "network.allow[0].justification must be given"},
        {R"("owner":"ops",)", "", "network.allow[0].owner must be given"},
        {"2031-01-01", "next year", "network.allow[0].expires must be a date"},
        {"443", "65536", "port must be from 1 to 65535"},
        {R"("port")", R"("prot")", "Did you mean port?"},
        {R"("raw":false)", R"("raw":true)", "has no exception, or only a raw one"},
        {"A.test.", "b.test", "has no exception, or only a raw one"},
        {R"("mode":"allow")", R"("mode":"simulate")", "only when network.mode is allow"},
        {"X-Key", "Authorization: Bearer", "Write only the name"},
        {"X-Key", "content-Length", "frames or routes"},
        {"X-Key", "Host", "frames or routes"},
        {R"("KEY")", R"("PATH")", "sets already"},
        {R"("decoys":false,"keep_dropped_files":false,"trace":true)", R"("decoys":true,"trace":false)",
         "needs the trace"},
    };
    for (const auto& [from, to, words] : cases)
        EXPECT_TRUE(refused(Policy::parse(replaced(json::encode(sound), from, to)), words));
    EXPECT_TRUE(refused(allowing({listing("a.test"), listing("A.test.")}).validate(), "a second time"));
    EXPECT_TRUE(refused(allowing(sound.network.allow, {sound.secrets[0], sound.secrets[0]}).validate(),
                        "sets already"));
    EXPECT_TRUE(refused(allowing({501, listing("a.test")}).validate(), "the limit is 500"));
}

TEST(SecretGrants, KeepTheirVariableFromCallers)
{
    Policy policy = allowing({listing("a.test")}, {{"key", "a.test", "X-Key", "KEY"}});
    policy.environment.allow = {"*"};
    const PrivateKey key = PrivateKey::generate();
    const auto verified = must(VerifiedPolicy::verify(signPolicy(policy, key), key.publicKey()));
    EXPECT_TRUE(succeeds(verified.environmentWith({{"OTHER", "x"}})));
    EXPECT_TRUE(refused(verified.environmentWith({{"KEY", "x"}}), "placeholder"));
}

TEST(NetworkPolicyWarnings, NameRawExpiredAndIdleExceptions)
{
    const auto warningOf = [](const Policy& policy) { return warningsAbout(policy, today).at(0).text(); };
    EXPECT_TRUE(says(warningOf(allowing({listing("a.test", 22, true)})), "a.test:22 is raw"));
    EXPECT_TRUE(says(warningOf(allowing({listing("localhost"), listing("::1", 80)})), "List 127.0.0.1 too"));
    EXPECT_TRUE(says(warningOf(allowing({listing("localhost"), listing("127.0.0.1")})), "opens a loopback"));
    EXPECT_TRUE(says(warningOf(allowing({})), "No host is listed"));
    EXPECT_TRUE(says(warningOf(allowing({listing("a.test", 80)}, {{"key", "a.test"}})), "only over TLS"));
    Policy policy = allowing({listing("a.test")});
    policy.network.allow[0].expires = "2030-06-20";
    EXPECT_TRUE(says(warningOf(policy), "within two weeks"));
    policy.network.allow[0].expires = "2030-06-01";
    EXPECT_TRUE(says(warningOf(policy), "matches nothing"));
    EXPECT_TRUE(succeeds(policy.validate()));
    policy.network.mode = NetworkMode::Deny;
    EXPECT_TRUE(says(warningOf(policy), "do nothing while the mode is deny"));
}

TEST(NetworkPolicyComparison, JudgesEachExceptionAndGrant)
{
    const Policy before =
        allowing({listing("a.test"), listing("b.test"), listing("c.test"), listing("d.test")},
                 {{"key", "a.test", "X-Key", "KEY"}, {"old", "a.test", "X-Old", "OLD"}});
    Policy after =
        allowing({listing("e.test"), listing("c.test"), listing("b.test", 443, true), listing("A.test.")},
                 {{"key", "A.TEST", "x-key", "KEY"}, {"old", "e.test", "X-Old", "OLD"}});
    after.network.allow[1].expires = "2030-12-01";
    after.network.allow[1].owner = "web";
    const std::vector<PolicyChange> changes = compare(before, after);
    Strings lines;
    for (const PolicyChange& change : changes)
        lines.push_back(fmt::format("{} {}", nameOf(change.effect), change.words));
    EXPECT_EQ(lines, (Strings{"looser b.test:443: only HTTP → raw", "looser adds e.test:443 until 2031-01-01",
                              "looser adds old to e.test in X-Old, as $OLD",
                              "stricter c.test:443: until 2031-01-01 → 2030-12-01",
                              "stricter drops d.test:443", "stricter drops old to a.test in X-Old, as $OLD",
                              "changed c.test:443: Its API (ops) → Its API (web)"}));
    EXPECT_EQ(changes.at(1).loosening.value().reason, "Its API");
}

TEST(FittedPolicy, HasWhatTheRunUsedAndNoPlaceThatItShouldNot)
{
    Policy ranUnder =
        allowing({listing("known.test"), listing("unused.test")},
                 {{"one", "known.test", "X-Key", "ONE"}, {"two", "unused.test", "X-Key", "TWO"}});
    ranUnder.limits = {.memoryMib = 1024, .wallSeconds = 300, .cpuSeconds = 300};
    RunResult run{
        .tenant = "local",
        .tool = "my <tool>.py",
        .status = RunState::Succeeded,
        .runtime = "python 3.13",
        .usage = {.wallMs = 12'000, .cpuMs = 900, .outputBytes = 900 * kib, .memoryBytes = 100 * mib}};
    Behaviour behaviour{.findings = {{.kind = "decoy-sent", .severity = Concern::High, .contacts = {2}},
                                     {.severity = Concern::Low, .contacts = {0}}}};
    auto& contacts = behaviour.traffic.contacts;
    for (const Destination& each : std::vector<Destination>{{"New.test", 443},
                                                            {"known.test", 443},
                                                            {"thief.test", 443},
                                                            {"thief.test", 80},
                                                            {"new.test", 443},
                                                            {"169.254.169.254", 80},
                                                            {"<b>x", 80},
                                                            {"only-named.test", 0}})
        contacts.push_back({.number = std::ssize(contacts), .host = each.host, .port = each.port});

    contacts.push_back(
        {.number = std::ssize(contacts), .host = "time.test", .port = 123, .reason = reasonOfUdp});

    FittedPolicy fitted = fitPolicy(ranUnder, run, behaviour, "me");
    const Policy& policy = fitted.policy;
    const Limits& limits = policy.limits;
    EXPECT_EQ(policy.name, "for-my--tool-");
    EXPECT_EQ(policy.runtimes, std::vector{Runtime::Python});
    EXPECT_EQ((std::vector{limits.wallSeconds, limits.cpuSeconds, limits.memoryMib, limits.outputBytes}),
              (std::vector<int64_t>{30, 10, 256, mib}));
    EXPECT_EQ(json::encode(policy.network.allow),
              json::encode(
                  std::vector{NetworkException{.host = "new.test", .owner = "me"}, listing("known.test")}));
    EXPECT_EQ(json::encode(policy.secrets), json::encode(std::vector{ranUnder.secrets[0]}));
    EXPECT_TRUE(says(join(fitted.notes), "decoy was sent there: thief.test:443, thief.test:80."));
    EXPECT_TRUE(says(join(fitted.notes), "can allow it: 169.254.169.254:80, <b>x:80."));
    EXPECT_TRUE(refused(policy.validate(), "justification must be given"));
    fitted.policy.network.allow[0] = listing("new.test");
    EXPECT_TRUE(succeeds(policy.validate()));

    run.provider = ProviderKind::Kubernetes;
    fitted = fitPolicy(ranUnder, run, {}, "me");
    EXPECT_TRUE(limits.memoryMib == ranUnder.limits.memoryMib && limits.diskMib == ranUnder.limits.diskMib);

    run.status = RunState::TimedOut;
    fitted = fitPolicy(ranUnder, run, {}, "me");
    EXPECT_TRUE(policy.network.mode == NetworkMode::Deny && policy.validate());
    EXPECT_TRUE(says(join(fitted.notes), "may need more"));

    for (int64_t port = 1; port <= 1000; ++port)
        contacts.push_back({.number = std::ssize(contacts), .host = "scanned.test", .port = port});
    fitted = fitPolicy(ranUnder, run, behaviour, "me");
    EXPECT_LE(policy.network.allow.size(), 20U);
    EXPECT_TRUE(says(join(fitted.notes), "tried 1006 hosts and ports"));
}

TEST(Starters, AreRaisedFromEitherReleaseUnlessTheirOwnerChose)
{
    const Policy current = must(starterPolicies(allowing({}).image)).front();
    Policy second = current;
    second.network = {};
    second.behaviour = {};
    Policy first = second;
    first.evidence.keepPayload = false;
    Policy edited = second;
    edited.limits.memoryMib = 2048;
    const auto updateOf = [&](std::vector<Policy> oldestFirst) {
        PolicyHistory history;
        for (Policy& each : oldestFirst) {
            each.version = std::ssize(history["analysis"]) + 1;
            history["analysis"].push_back({each});
        }
        const auto update = updateOfStarter(oldestFirst.back(), history);
        return update ? tallyOf(compare(*update, current)) : "left alone";
    };
    for (const auto& versions : {std::vector{first}, {second}, {first, second}, {second, second}})
        EXPECT_EQ(updateOf(versions), "no change in meaning");
    for (const auto& versions : {std::vector{current}, {second, edited}, {second, first}, {current, second}})
        EXPECT_EQ(updateOf(versions), "left alone");
}

} // namespace mayfly::network_rule_tests
